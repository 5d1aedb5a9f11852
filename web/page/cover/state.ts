// Cover's settings, and the run that is shown.
import { computed, signal } from "@preact/signals";
import type { CoverOptions, Done, Found, GameChoice, Progress } from "../../generated/messages";
import {
  type Event,
  type EventOf,
  isProblem,
  MAX_WORKERS,
  type Running,
  run,
  USUAL_WORKERS,
} from "../engine/engine";
import { Throttled } from "../engine/stream";
import { isChoice, linkedChoice, withHistory } from "../games";
import { readParams, type Schema, writeChoice, writeParams } from "../params";
import { areTexts, stored } from "../storage";

export interface Form {
  choice: GameChoice;
  options: CoverOptions;
  workers?: number;
}

export interface Run {
  form: Form;
  limit: number;
  /** Best first. */
  sets: Found[];
  /** When the best score rose, and to what. */
  steps: Array<[number, number]>;
  latest?: Progress | Done;
  problem?: EventOf<"error" | "failure">;
  ended: boolean;
  stopped: boolean;
}

export const METHODS = {
  guided: "Guided search",
  random: "Random draws",
  exact: "Exact proof",
  quality: "Best openers",
};
export const GOALS = {
  bits: "Information",
  groups: "Groups",
  largest: "Worst case",
  pinned: "Pinned down",
  colours: "Colours",
};
export const USUAL_LIMIT = 1000;
export const MOST_KEPT = 10_000;

const OPTIONS: Schema<CoverOptions> = {
  method: Object.keys(METHODS),
  pool: ["accepted", "answers"],
  size: "number",
  min_letters: "number",
  seconds: "number",
  trials: "number",
  limit: "number",
  seed: "number",
  include: "list",
  ban: "list",
  require: "text",
  avoid: "text",
  common: "flag",
  no_plurals: "flag",
  goal: Object.keys(GOALS),
  green_worth: "number",
};

export const form = stored<Form>(
  "cover",
  1,
  { choice: { game: "nyt" }, options: { size: 5 } },
  ({ choice, options }) =>
    isChoice(choice) && areTexts(options.include ?? []) && areTexts(options.ban ?? []),
);

const current = signal<Throttled<Run> | null>(null);
export const shownRun = computed(() => current.value?.shown.value);
let running: Running | undefined;

export const firstWords = ({ words }: Found) =>
  // A family that fills two places gives a different word to each.
  words.map(
    (family, place) =>
      family[words.slice(0, place).filter((other) => other[0] === family[0]).length] ?? "",
  );

function isBefore(a: Found, b: Found): boolean {
  if (a.score !== b.score) return a.score > b.score;
  const place = a.words.findIndex((family, n) => family[0] !== b.words[n]?.[0]);
  return (a.words[place]?.[0] ?? "") < (b.words[place]?.[0] ?? "");
}

function keep(state: Run, found: Found): void {
  let [low, high] = [0, state.sets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(state.sets[middle] as Found, found)) low = middle + 1;
    else high = middle;
  }
  state.sets.splice(low, 0, found);
  if (state.sets.length > state.limit) state.sets.pop();
}

function take(state: Run, event: Event): void {
  if (isProblem(event)) state.problem = event;
  if (event.event !== "found" && event.event !== "progress" && event.event !== "done") return;
  if (event.event === "found") keep(state, event);
  else state.latest = event;
  const byLetters = state.form.options.method !== "quality";
  const score = event.event === "found" ? event.score : byLetters && event.best;
  if (score && score > (state.steps.at(-1)?.[1] ?? -Infinity))
    state.steps.push([event.seconds, score]);
}

export function start(): void {
  running?.cancel();
  const { choice, options, workers = USUAL_WORKERS } = form.value;
  const limit = Math.min(
    options.limit || (options.limit === 0 ? MOST_KEPT : USUAL_LIMIT),
    MOST_KEPT,
  );
  const shown = new Throttled<Run>({
    form: form.value,
    limit,
    sets: [],
    steps: [],
    ended: false,
    stopped: false,
  });
  const { state } = shown;
  current.value = shown;
  const count =
    options.method === "exact" ? 1 : Math.max(1, Math.min(Math.round(workers), MAX_WORKERS));
  running = run(
    { job: "cover", choice: withHistory(choice), options: { ...options, limit } },
    (events, ended) => {
      const first = !state.sets.length;
      for (const event of events) take(state, event);
      state.ended = ended;
      shown.changed(ended || first);
    },
    { workers: count },
  );
}

export function stop(): void {
  const shown = current.value;
  if (!shown) return;
  shown.state.stopped = true;
  // Before its first report a run has nothing to wind up, and Python may not even be there yet.
  shown.state.ended = !shown.state.latest && !shown.state.sets.length;
  if (shown.state.ended) running?.cancel();
  else running?.stop();
  shown.changed(true);
}

export function paramsOf({ choice, options, workers }: Form): string[][] {
  return [
    ...writeChoice(choice),
    ...writeParams(options, OPTIONS),
    ...writeParams({ jobs: workers }, { jobs: "number" }),
  ];
}

/** A run's seed and trial count decide its sets, on any machine. */
export function replayParams({ form, latest }: Run): string[][] {
  const chance = latest?.seed != null && {
    seed: latest.seed,
    trials: latest.trials || 1,
    seconds: undefined,
  };
  return [
    ...paramsOf({ choice: form.choice, options: { ...form.options, ...chance } }),
    ["start", "1"],
  ];
}

export function open(params: URLSearchParams): void {
  const extras = readParams<{ jobs: number; start: boolean }>(params, {
    jobs: "number",
    start: "flag",
  });
  form.value = {
    choice: linkedChoice(params),
    options: { size: 5, ...readParams(params, OPTIONS) },
    workers: extras.jobs,
  };
  if (extras.start) start();
}
