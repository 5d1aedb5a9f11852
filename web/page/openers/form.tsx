// The game and the word that the ranking and the cheat sheet are asked about, and their links.
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { RankRequest, Refusal } from "../../generated/messages";
import { Button, Check, Entries, Refused, Select, TextField } from "../components/fields";
import { OpenerPlaces } from "../components/places";
import { FamiliarSwitch, familiarIn, familiarInWords } from "../games/familiar";
import { GameSettings } from "../games/picker";
import { shapeOf } from "../games/shape";
import { override } from "../state/overrides";
import { readParams, type Schema, writeParams } from "../state/params";
import { tr, trc, trn } from "../text/messages";
import { defineView } from "../views/define";

type Among = NonNullable<RankRequest["among"]>;
export const AMONG: Record<Among, string> = {
  accepted: trc("which words to list; must be short", "All"),
  familiar: trc("which words to list; must be short", "Everyday"),
  answers: trc("which words to list; must be short", "Answers"),
};

export type Order = NonNullable<RankRequest["sort"]>;
export const ORDERS: Record<Order, string> = {
  guesses: trc("a column's heading; must be short", "Guesses"),
  bits: tr("Bits"),
  groups: trc("a column's heading; must be short", "Groups"),
  largest: trc("the largest group of answers; a column's heading; must be short", "Largest"),
};

interface Form {
  opener?: string;
  among?: Among;
  live?: boolean;
  wins_within?: number;
  sort?: Order;
}

const FIELDS: Schema<Form> = {
  opener: "text",
  among: Object.keys(AMONG),
  live: "flag",
  wins_within: "number",
  sort: Object.keys(ORDERS),
};

const WORDS: Schema<{ familiar?: boolean }> = { familiar: "flag" };
const NAME = "openers";

const view = defineView<Form>({
  name: NAME,
  fresh: {},
  schema: v.object({
    opener: v.optional(v.string()),
    among: v.optional(v.picklist(Object.keys(AMONG))),
    wins_within: v.optional(v.number()),
    sort: v.optional(v.picklist(Object.keys(ORDERS))),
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
export function gameChoice() {
  const { choice } = openers.asked();
  return { ...choice, length: shapeOf(choice).length };
}

/** The same, with the limit that makes the search play for the most wins within it. */
export function askedChoice() {
  const { wins_within } = form.value;
  return { ...gameChoice(), ...(wins_within ? { max_guesses: wins_within } : {}) };
}

const WITHIN = [3, 4, 5];

export function MeaningOfBest() {
  const { wins_within = 0 } = form.value;
  const label = (limit: number) =>
    limit
      ? trn("Most wins within {count} guess", "Most wins within {count} guesses", limit)
      : tr("Fewest guesses");
  const limits = [...new Set([0, ...WITHIN, wins_within])];
  return (
    <Select
      label={trc("a field: what “best” stands for", "Best means")}
      value={String(wins_within)}
      options={Object.fromEntries(limits.map((limit) => [limit, label(limit)]))}
      onChange={(limit) => form.update({ wins_within: Number(limit) || undefined })}
    />
  );
}

export function Toolbar({ shown = "openers" }: { shown?: "openers" | "tree" }) {
  const { live, wins_within } = form.value;
  const { choice } = openers.game();
  return (
    <div class="toolbar">
      <GameSettings
        {...openers.game()}
        inForce={[
          familiarInWords(choice, NAME),
          live && trc("without precomputed figures, in a list of settings", "searched live"),
          !!wins_within &&
            trc(
              "the number is a count of guesses; in a list of settings",
              "most wins within {number}",
              { number: wins_within },
            ),
        ]}
      >
        <FamiliarSwitch choice={choice} view={NAME} />
        <MeaningOfBest />
        <Check
          label={tr("Search the best ten live, with no precomputed figures")}
          value={live}
          onChange={(live) => form.update({ live })}
        />
      </GameSettings>
      <OpenerPlaces shown={shown} />
    </div>
  );
}

export function OpenerField(props: { action: string; refusal?: Refusal; onEnter?(): void }) {
  const { action, refusal, onEnter } = props;
  const { opener = "" } = form.value;
  const [typed, setTyped] = useState(opener);
  useEffect(() => setTyped(opener), [opener]);
  function enter(): void {
    form.update({ opener: typed.trim() });
    onEnter?.();
  }
  return (
    <Refused.Provider value={typed.trim() === opener ? refusal : undefined}>
      <Entries class="field-and-button" onEnter={enter}>
        <TextField
          label={tr("Your starting word")}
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
