// Dates are text such as 2025-09-30, which sorts as they do.
import { FIRST_DATE } from "../../generated/catalogue";

const DAY = 86_400_000; // milliseconds

/** An answer for each of some dates. */
export type Answers = Record<string, string>;

export function isDate(text: unknown): text is string {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** The date of a moment, where the player is. */
export function dateAt(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export const daysAfter = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** The number of a day's Wordle. */
export const puzzleOn = (date: string) => (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY;

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** Such as 30 Sep 2025. */
export function spoken(date: string): string {
  const [year, month = 0, day] = date.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

/** Answers as requests and links carry them: 2021-06-19.cigar.rebut_2021-06-22.humph. */
export function toRuns(answers: Answers): string {
  let [runs, before] = ["", 0];
  for (const date of Object.keys(answers).sort()) {
    const time = Date.parse(date);
    runs += time - before === DAY ? `.${answers[date]}` : `_${date}.${answers[date]}`;
    before = time;
  }
  return runs.slice(1);
}

export const PAST_HEADING = "date,word\n";

export function toCsv(answers: Answers): string {
  const dates = Object.keys(answers).sort();
  return PAST_HEADING + dates.map((date) => `${date},${answers[date]}\n`).join("");
}
