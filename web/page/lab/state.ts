// The Lab's settings, and its trial: several contenders playing the same answers.
import { computed, signal } from "@preact/signals";
import type { GameChoice, Played, Settings, Tally } from "../../generated/messages";
import { STRATEGIES } from "../components/game-picker";
import { type EventOf, isProblem, type Running, run, USUAL_WORKERS } from "../engine/engine";
import { Throttled } from "../engine/stream";
import { wordsIn } from "../format";
import { isChoice, linkedChoice, withHistory } from "../games";
import { readParams, writeChoice, writeParams } from "../params";
import { areTexts, stored } from "../storage";

export interface Contender {
  strategy: NonNullable<Settings["strategy"]>;
  openers: string[];
}

export interface Form {
  choice: GameChoice;
  contenders: Contender[];
  sample?: number;
  seed?: number;
}

export interface Outcome extends Contender {
  games: Played[];
  tally?: Tally;
  problem?: EventOf<"error" | "failure">;
  ended: boolean;
}

export const MOST_CONTENDERS = 6;
const NUMBERS = { sample: "number", seed: "number" } as const;
const isStrategy = (name: string): name is Contender["strategy"] => Object.hasOwn(STRATEGIES, name);

export const form = stored<Form>(
  "lab",
  1,
  {
    choice: { game: "original" },
    contenders: [
      { strategy: "optimal", openers: [] },
      { strategy: "optimal", openers: ["adieu"] },
    ],
  },
  ({ choice, contenders }) =>
    isChoice(choice) &&
    contenders.every((one) => isStrategy(one.strategy) && areTexts(one.openers)),
);

const current = signal<Throttled<{ form: Form; outcomes: Outcome[] }> | null>(null);
/** Fresh copies, since a component redraws only for props that are new. */
export const trial = computed(() => {
  const shown = current.value?.shown.value;
  return (
    shown && {
      ...shown,
      outcomes: shown.outcomes.map((outcome) => ({ ...outcome, games: [...outcome.games] })),
    }
  );
});
let jobs: Running[] = [];

export function start(): void {
  stop();
  const { choice, contenders, sample, seed } = form.value;
  const outcomes = contenders.map(
    (contender): Outcome => ({ ...contender, games: [], ended: false }),
  );
  const shown = new Throttled({ form: form.value, outcomes });
  current.value = shown;
  jobs = outcomes.map((outcome) =>
    run(
      {
        job: "bench",
        choice: withHistory(choice),
        settings: { strategy: outcome.strategy },
        openers: outcome.openers,
        sample,
        seed,
      },
      (events, ended) => {
        for (const event of events) {
          if (event.event === "played") outcome.games.push(event);
          else if (event.event === "tally") outcome.tally = event;
          else if (isProblem(event)) outcome.problem = event;
        }
        outcome.ended = ended;
        shown.changed(ended);
      },
      { workers: USUAL_WORKERS },
    ),
  );
}

export function stop(): void {
  for (const job of jobs) job.cancel();
  for (const outcome of current.value?.state.outcomes ?? []) outcome.ended = true;
  current.value?.changed(true);
}

/** Each contender is one `strategy` and one `opener`, whose words are joined by commas. */
export function link(): string[][] {
  const { choice, contenders } = form.value;
  const pairs = contenders.flatMap(({ strategy, openers }) => [
    ["strategy", strategy],
    ["opener", openers.join(",")],
  ]);
  return [...writeChoice(choice), ...pairs, ...writeParams(form.value, NUMBERS)];
}

export function open(params: URLSearchParams): void {
  const [strategies, openers] = [params.getAll("strategy"), params.getAll("opener")];
  const length = Math.min(Math.max(strategies.length, openers.length, 1), MOST_CONTENDERS);
  const contenders = Array.from({ length }, (_, n) => {
    const strategy = strategies[n] ?? strategies[0] ?? "optimal";
    if (!isStrategy(strategy)) throw new Error(`there is no strategy “${strategy}”`);
    return { strategy, openers: wordsIn(openers[n] ?? openers[0] ?? "") };
  });
  form.value = { choice: linkedChoice(params), contenders, ...readParams<Form>(params, NUMBERS) };
  if (readParams<{ start: boolean }>(params, { start: "flag" }).start) start();
}
