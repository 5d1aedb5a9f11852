// The game and the word that the ranking and the cheat sheet are asked about, and their links.
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { RankRequest, Refusal } from "../../generated/messages";
import { Button, Check, Entries, Refused, TextField } from "../components/fields";
import { OpenerPlaces } from "../components/places";
import { FamiliarSwitch, familiarIn, familiarInWords } from "../games/familiar";
import { GameSettings } from "../games/picker";
import { shapeOf } from "../games/shape";
import { override } from "../state/overrides";
import { readParams, type Schema, writeParams } from "../state/params";
import { defineView } from "../views/define";

type Among = NonNullable<RankRequest["among"]>;
export const AMONG: Record<Among, string> = {
  accepted: "All",
  familiar: "Everyday",
  answers: "Answers",
};

interface Form {
  opener?: string;
  among?: Among;
  live?: boolean;
}

const FIELDS: Schema<Form> = { opener: "text", among: Object.keys(AMONG), live: "flag" };

const WORDS: Schema<{ familiar?: boolean }> = { familiar: "flag" };
const NAME = "openers";

const view = defineView<Form>({
  name: NAME,
  fresh: {},
  schema: v.object({
    opener: v.optional(v.string()),
    among: v.optional(v.picklist(Object.keys(AMONG))),
  }),
  read: (params) => readParams(params, FIELDS),
  write: (form) => writeParams(form, FIELDS),
});

/** A link also says which words the games are played with, unless that is left to the game. */
export const openers = {
  ...view,
  open(params: URLSearchParams): void {
    view.open(params);
    const { familiar } = readParams(params, WORDS);
    const isOwn = familiar === undefined || familiar === familiarIn();
    override(NAME, { settings: isOwn ? undefined : { familiar } });
  },
  link: () => [...view.link(), ...writeParams(askedWords(), WORDS, { familiar: true })],
};
export const { form, link } = openers;

export const askedWords = () => ({ familiar: familiarIn(NAME) });

/** The game as it is asked of Python. Without a length, a typed word would choose that. */
export function askedChoice() {
  const { choice } = openers.asked();
  return { ...choice, length: shapeOf(choice).length };
}

export function Toolbar() {
  const { live } = form.value;
  const { choice } = openers.game();
  return (
    <div class="toolbar">
      <GameSettings
        {...openers.game()}
        inForce={[familiarInWords(choice, NAME), live && "searched live"]}
      >
        <FamiliarSwitch choice={choice} view={NAME} />
        <Check
          label="Search the best ten live, with no precomputed figures"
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
