// A search: what was asked, and what its events have brought so far.
import type { CoverOptions, Done, Found, GameChoice, Progress } from "../../generated/messages";
import type { Event, JobProblem } from "../engine/engine";

export interface Settings {
  options: CoverOptions;
  workers?: number;
  /** Random draws and the guided search run against an exact one. */
  race?: boolean;
}

export type Form = Settings & { choice: GameChoice };

export interface Search {
  /** The form as it was when the search began, with the past answers that were in force. */
  asked: Form;
  limit: number;
  /** Best first. */
  sets: Found[];
  /** When the best score rose, and to what. Stored results have it under this name. */
  steps: Array<[number, number]>;
  latest?: Progress | Done;
  problem?: JobProblem;
  ended: boolean;
  /** In a race, the other methods' searches. Each keeps only its best set. */
  rivals?: Search[];
}

export const USUAL_LIMIT = 1000;
export const MOST_KEPT = 10_000;

const RACE_SECONDS = 6;

export const isRace = ({ race, options }: Settings) => !!race && options.method === "exact";

export function newSearch(asked: Form): Search {
  const { limit = USUAL_LIMIT } = asked.options;
  const kept = Math.min(limit || MOST_KEPT, MOST_KEPT);
  const search = { asked, limit: kept, sets: [], steps: [], ended: false };
  if (!isRace(asked)) return search;
  const { seconds = RACE_SECONDS } = asked.options;
  const rival = (method: "guided" | "random") =>
    newSearch({ ...asked, options: { ...asked.options, method, seconds, limit: 1 } });
  return { ...search, rivals: [rival("guided"), rival("random")] };
}

export const runnersIn = (search: Search) => [search, ...(search.rivals ?? [])];
export const methodOf = ({ asked }: Search) => asked.options.method ?? "guided";

export const doneOf = ({ latest }: Search) => (latest?.event === "done" ? latest : undefined);

/** The goal of a search for openers; none for a search for letters. */
export const goalOf = ({ method, goal = "bits" }: CoverOptions) =>
  method === "quality" ? goal : undefined;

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

/** The first place from `low` on where a set belongs among some others. */
function placeOf(found: Found, sets: Found[], low: number): number {
  let high = sets.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sets[middle] as Found, found)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Merges in one pass, since thousands of sets can arrive together. */
function keep(search: Search, arrived: Found[]): void {
  const { sets, limit } = search;
  const last = sets[limit - 1];
  const good = last ? arrived.filter((found) => isBefore(found, last)) : arrived;
  if (!good.length) return;
  const merged: Found[] = [];
  let next = 0;
  for (const found of good.sort((a, b) => (isBefore(a, b) ? -1 : 1))) {
    for (const place = placeOf(found, sets, next); next < place; )
      merged.push(sets[next++] as Found);
    merged.push(found);
  }
  search.sets = merged.concat(sets.slice(next)).slice(0, limit);
}

export function take(search: Search, events: Event[]): void {
  const byLetters = !goalOf(search.asked.options);
  for (const event of events) {
    if (event.event === "error" || event.event === "failure") search.problem = event;
    if (event.event !== "found" && event.event !== "progress" && event.event !== "done") continue;
    if (event.event !== "found") search.latest = event;
    const score = event.event === "found" ? event.score : byLetters && event.best;
    if (score && score > (search.steps.at(-1)?.[1] ?? -Infinity))
      search.steps.push([event.seconds, score]);
  }
  const arrived = events.filter((event) => event.event === "found");
  keep(search, arrived);
}
