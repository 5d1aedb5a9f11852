// The live game's past answers that have dates: the site's, an imported list, and the diary's.
import { computed, signal } from "@preact/signals";
import { FIRST_DATE, GAMES } from "../../generated/catalogue";
import { type Answers, isDate, toRuns } from "../text/dates";
import { type DiaryGame, diary } from "./diary";
import { Stored } from "./storage";
import { isObject, lookUp } from "./values";

export const isAnswer = (date: string, word: unknown) =>
  isDate(date) && date >= FIRST_DATE && typeof word === "string" && /^[a-z]{5}$/.test(word);

/** The site's own file. The engine loads it, and adds it to each request. */
export const published = signal<Answers>({});

export const imported = new Stored<Answers>(
  "past",
  {},
  (saved) => isObject(saved) && Object.entries(saved).every((day) => isAnswer(...day)),
  (own, other) => ({ ...other, ...own }),
);

const counts = ({ source, choice, date, answer }: DiaryGame) =>
  source === "mine" && !!lookUp(GAMES, choice.game)?.history && isAnswer(date, answer);

/** The days that the player knows and the site does not. */
export const added = computed((): Answers => {
  const played = diary.value.filter(counts).map(({ date, answer }) => [date, answer] as const);
  const own = [...played.reverse(), ...Object.entries(imported.value)];
  return Object.fromEntries(own.filter(([date]) => !published.value[date]));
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

/** The last day up to a date on which a list has a word as the answer. */
export function dayOf(word: string, upTo: string): string | undefined {
  const days = Object.entries(listed.value).filter(([date, w]) => w === word && date <= upTo);
  return days.sort().at(-1)?.[0];
}
