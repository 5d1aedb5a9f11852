// The live game's past answers: the site's, and the player's own.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { FIRST_DATE } from "../../generated/catalogue";
import { type Answers, isDate, toRuns } from "../text/dates";
import { Stored } from "./storage";
import { hashOf } from "./values";

export const isAnswer = (date: string, word: unknown) =>
  typeof word === "string" && /^[a-z]{5}$/.test(word) && date >= FIRST_DATE && isDate(date);

/** The site's own file. The engine loads it, and adds it to each request. */
export const published = signal<Answers>({});

/** Gives a hash of the site's days before a date. So a new day changes no result of an older one. */
export const daysHashed = computed(() => {
  let hash = "";
  const days = Object.entries(published.value).sort();
  const hashes = days.map(([date, word]) => {
    hash = hashOf(hash + date + word);
    return { date, hash };
  });
  hashes.reverse();
  return (before: string) => hashes.find(({ date }) => date < before)?.hash;
});

/** The dated answers that the player added. */
export const imported = new Stored<Answers>(
  "past",
  {},
  v.record(v.string(), v.string()),
  (own, other) => ({ ...other, ...own }),
);

/** The answers of the player's own games. The app plugs the diary in here. */
export const played = signal<ReadonlySignal<Answers>>(signal({}));

/** The days that the player knows and the site does not. */
export const added = computed((): Answers => {
  const own = Object.entries({ ...played.value.value, ...imported.value });
  return Object.fromEntries(own.filter((day) => !published.value[day[0]] && isAnswer(...day)));
});

/** Asked for many times at each key press, so each date's text is made once. */
const runs = computed(() => ({ answers: added.value, before: new Map<string, string>() }));

/** The added answers before a date, as a request carries them. */
export function addedBefore(date: string): string {
  const { answers, before } = runs.value;
  if (!before.has(date))
    before.set(date, toRuns(Object.fromEntries(Object.entries(answers).filter(([d]) => d < date))));
  return before.get(date) ?? "";
}

/** Every day that a list gives. The diary's dates are only the player's word. */
export const listed = computed((): Answers => ({ ...imported.value, ...published.value }));

/** The last day up to a date on which a word was the answer. */
export function dayOf(word: string, upTo: string, answers = listed.value): string | undefined {
  const days = Object.entries(answers).filter(([date, w]) => w === word && date <= upTo);
  return days.sort().at(-1)?.[0];
}
