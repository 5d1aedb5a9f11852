// The Lab's form, and its trials: several contenders playing the same answers.
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Played, Settings, Tally } from "../../generated/messages";
import { type Event, isProblem, type JobProblem } from "../engine/engine";
import { STRATEGIES } from "../games/choice";
import { readParams, writeParams } from "../state/params";
import { TEXTS } from "../state/values";
import { wordsIn } from "../text/format";
import { tr } from "../text/messages";
import { type Asked, defineSearch } from "../views/define";

export interface Contender {
  strategy: NonNullable<Settings["strategy"]>;
  openers: string[];
}

interface Form {
  contenders: Contender[];
  sample?: number;
  seed?: number;
}

export interface Outcome extends Contender {
  games: Played[];
  tally?: Tally;
  /** The tallies at which the games so far were a fair sample: the same for every contender. */
  samples?: Tally[];
  problem?: JobProblem;
  ended: boolean;
}

export interface Trial {
  /** The form as it was when the games began, with the past answers that were in force. */
  asked: Asked<Form>;
  outcomes: Outcome[];
  ended: boolean;
}

export const MOST_CONTENDERS = 6;
const NUMBERS = { sample: "number", seed: "number" } as const;
const STRATEGY = v.picklist(Object.keys(STRATEGIES) as Array<Contender["strategy"]>);

/** Each contender is one `strategy` and one `opener`, whose words are joined by commas. */
function read(params: URLSearchParams): Form {
  const [strategies, openers] = [params.getAll("strategy"), params.getAll("opener")];
  const length = Math.min(Math.max(strategies.length, openers.length, 1), MOST_CONTENDERS);
  const contenders = Array.from({ length }, (_, n) => {
    const strategy = strategies[n] ?? strategies[0] ?? "optimal";
    if (!v.is(STRATEGY, strategy))
      throw new Error(tr("There is no strategy “{strategy}”.", { strategy }));
    return { strategy, openers: wordsIn(openers[n] ?? openers[0] ?? "") };
  });
  return { contenders, ...readParams<Form>(params, NUMBERS) };
}

function take(outcome: Outcome, event: Event): void {
  if (event.event === "played") outcome.games.push(event);
  else if (isProblem(event)) outcome.problem = event;
  else if (event.event === "tally") {
    outcome.tally = event;
    if (event.fair) outcome.samples = [...(outcome.samples ?? []), event];
  }
}

export const lab = defineSearch<Form, Trial>({
  name: "lab",
  fresh: {
    contenders: [
      { strategy: "optimal", openers: [] },
      { strategy: "optimal", openers: ["adieu"] },
    ],
  },
  schema: v.object({ contenders: v.array(v.object({ strategy: STRATEGY, openers: TEXTS })) }),
  read,
  write: (form) => [
    ...form.contenders.flatMap(({ strategy, openers }) => [
      ["strategy", strategy],
      ["opener", openers.join(",")],
    ]),
    ...writeParams(form, NUMBERS),
  ],
  begin: (asked) => ({
    asked,
    outcomes: asked.contenders.map((one) => ({ ...one, games: [], ended: false })),
    ended: false,
  }),
  requests: ({ asked: { choice, contenders, sample, seed } }) =>
    contenders.map(({ strategy, openers }) => ({
      job: "bench",
      choice,
      settings: { strategy },
      openers,
      sample,
      seed,
    })),
  take({ outcomes }, events, { number, ended }) {
    const outcome = outcomes[number] as Outcome;
    for (const event of events) take(outcome, event);
    outcome.ended = ended;
    return ended;
  },
  cutShort: ({ outcomes }) => ({
    outcomes: outcomes.map((outcome) => ({ ...outcome, ended: true })),
  }),
});

export const { form, results: trials } = lab;
export const { running } = trials;

/** Fresh copies, since a component redraws only for props that are new. */
export const trial = computed(() => {
  const shown = trials.shown.value;
  const copy = (outcome: Outcome) => ({ ...outcome, games: [...outcome.games] });
  return shown && { ...shown, outcomes: shown.outcomes.map(copy) };
});
