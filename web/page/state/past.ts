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
  (own, damaged) => {
    const days = Object.entries(damaged ?? {}).filter((day) => isAnswer(...day));
    return { ...(Object.fromEntries(days) as Answers), ...own };
  },
);

const counts = ({ source, choice, date, answer }: DiaryGame) =>
  source === "mine" && !!lookUp(GAMES, choice.game)?.history && isAnswer(date, answer);

/** The player's own answers of the live game, by date. */
const ownAnswers = computed(() => {
  const answers = new Map<string, Set<string>>();
  for (const { date, answer } of diary.value.filter(counts))
    answers.set(date, (answers.get(date) ?? new Set<string>()).add(answer));
  return [...answers].map(([date, words]) => ({ date, words: [...words] }));
});

/** A day has one Wordle. Where the diary has several, some are misdated, and none counts. */
export const crowdedDays = computed(() =>
  ownAnswers.value.filter(({ words }) => words.length > 1).map(({ date }) => date),
);

/** The days that the player knows and the site does not. */
export const added = computed((): Answers => {
  const played = ownAnswers.value.flatMap(({ date, words: [word = "", other] }) =>
    other ? [] : [[date, word] as const],
  );
  const own = [...played, ...Object.entries(imported.value)];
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
