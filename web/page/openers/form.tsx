// The game and the word that the ranking and the cheat sheet are asked about, and their links.
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { RankRequest, Refusal } from "../../generated/messages";
import { Button, Check, Entries, Refused, TextField } from "../components/fields";
import { OpenerPlaces } from "../components/places";
import { GameSettings } from "../games/picker";
import { shapeOf } from "../games/shape";
import { readParams, type Schema, writeParams } from "../state/params";
import { defineView } from "../views/define";

type Among = NonNullable<RankRequest["among"]>;
export const AMONG: Record<Among, string> = {
  accepted: "All",
  familiar: "Familiar",
  answers: "Answers",
};

interface Form {
  opener?: string;
  among?: Among;
  live?: boolean;
}

const FIELDS: Schema<Form> = { opener: "text", among: Object.keys(AMONG), live: "flag" };

export const openers = defineView<Form>({
  name: "openers",
  fresh: {},
  schema: v.object({
    opener: v.optional(v.string()),
    among: v.optional(v.picklist(Object.keys(AMONG))),
  }),
  read: (params) => readParams(params, FIELDS),
  write: (form) => writeParams(form, FIELDS),
});
export const { form, link } = openers;

/** The game as it is asked of Python. Without a length, a typed word would choose that. */
export function askedChoice() {
  const { choice } = openers.asked();
  return { ...choice, length: shapeOf(choice).length };
}

export function Toolbar() {
  const { live } = form.value;
  return (
    <div class="toolbar">
      <GameSettings {...openers.game()} inForce={[live && "searched live"]}>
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
