// The game and the word that the ranking and the cheat sheet are asked about, and their links.
import { useEffect, useState } from "preact/hooks";
import type { GameChoice, RankRequest, Refusal } from "../../generated/messages";
import { Button, Check, Entries, Refused, TextField } from "../components/fields";
import { OpenerPlaces } from "../components/places";
import { readChoiceAndPast, withPast, writeChoice } from "../games/choice";
import { visitForm } from "../games/forms";
import { GameSettings } from "../games/picker";
import { isChoice, shapeOf } from "../games/shape";
import { type Params, readParams, type Schema, writeParams } from "../state/params";
import { Stored } from "../state/storage";
import { OwnOrVisit } from "../state/visit";

type Among = NonNullable<RankRequest["among"]>;
export const AMONG: Record<Among, string> = {
  accepted: "All",
  familiar: "Familiar",
  answers: "Answers",
};

interface Form {
  choice: GameChoice;
  opener?: string;
  among?: Among;
  live?: boolean;
}

const FIELDS: Schema<Form> = { opener: "text", among: Object.keys(AMONG), live: "flag" };
const isForm = ({ choice, opener = "", among = "accepted" }: Form) =>
  isChoice(choice) && typeof opener === "string" && Object.hasOwn(AMONG, among);

export const form = new OwnOrVisit(
  new Stored<Form>("openers", { choice: { game: "nyt" } }, isForm),
);

/** The game as it is asked of Python. Without a length, a typed word would choose that. */
export function askedChoice(): GameChoice {
  const choice = withPast(form.value.choice);
  return { ...choice, length: shapeOf(choice).length };
}

export const link = (): Params => [
  ...writeChoice(withPast(form.value.choice)),
  ...writeParams(form.value, FIELDS),
];

/** Throws if the link is mangled. */
export function open(params: URLSearchParams): void {
  visitForm(form, { choice: readChoiceAndPast(params), ...readParams(params, FIELDS) }, true);
}

export function Toolbar() {
  const { choice, live } = form.value;
  return (
    <div class="toolbar">
      <GameSettings
        oneBoard
        choice={choice}
        onChange={(choice) => form.update({ choice })}
        inForce={[live && "searched live"]}
      >
        <Check
          label="Ignore the precomputed figures, and search live"
          value={live}
          onChange={(live) => form.update({ live })}
        />
      </GameSettings>
      <OpenerPlaces shown="openers" />
    </div>
  );
}

export function OpenerField({ action, refusal }: { action: string; refusal?: Refusal }) {
  const { opener = "" } = form.value;
  const [typed, setTyped] = useState(opener);
  useEffect(() => setTyped(opener), [opener]);
  const enter = () => form.update({ opener: typed.trim() });
  return (
    <Refused.Provider value={typed.trim() === opener ? refusal : undefined}>
      <Entries class="opener-field" onEnter={enter}>
        <TextField
          label="Your starting word"
          name={refusal?.field}
          value={typed}
          onChange={setTyped}
        />
        <Button kind="primary" onClick={enter}>
          {action}
        </Button>
      </Entries>
    </Refused.Provider>
  );
}
