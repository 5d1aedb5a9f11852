// Dates are text such as 2025-09-30, which sorts as they do.
import { FIRST_DATE } from "../../generated/catalogue";
import { formats } from "./messages";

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

/** Such as 30 Sept 2025, as the player's region writes it. */
export const spoken = (date: string) => (isDate(date) ? formats.date(date) : date);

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
