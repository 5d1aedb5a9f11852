// Each game's figures: a cache, marked with what they were worked out from.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Review, ReviewRequest } from "../../generated/messages";
import { release } from "../engine/files";
import { hiddenLink } from "../games/choice";
import { familiarIn } from "../games/familiar";
import { daysHashed } from "../state/past";
import { hashOf, remembered } from "../state/values";
import { choiceOf, factsOf, type GameRecord } from "./record";
import { Shelf } from "./shelf";

/** What a game's review found. `solver` is the solver's guesses for the same answer, or 0. */
export interface Figures extends Pick<Review, "skill" | "luck"> {
  solver: number;
  /** A simulated keen player's guesses for the same answer. */
  typical?: number;
  /** The answer as the list spells it, with any accents that the player did not type. */
  answer?: string;
  habits: Partial<Review["habits"]>;
  /** Absent if it is not known what they were worked out from. */
  key?: string;
}

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const FIGURES = v.object({
  skill: upTo(100),
  luck: upTo(100),
  solver: upTo(1000),
  typical: v.optional(upTo(1000)),
  answer: v.optional(v.string()),
  habits: v.record(v.string(), upTo(1000)),
});
export const areFigures = (value: unknown): value is Figures => v.is(FIGURES, value);

const VERSION = 1;
const shelf = new Shelf("figures");

/** By the record's id; null until they are read. */
export const figures = signal<Map<string, Figures> | null>(null);

export const figuresLoaded = shelf
  .read()
  .then((entries) =>
    entries.flatMap(([id, text]): Array<[string, Figures]> => {
      const { version, value } = JSON.parse(text ?? "");
      return version === VERSION && areFigures(value) ? [[id, value]] : [];
    }),
  )
  .catch(() => []) // they are worked out again
  .then((found) => {
    figures.value = new Map(found);
  });

export async function saveFigures(found: Array<[string, Figures]>): Promise<void> {
  await figuresLoaded;
  figures.value = new Map([...(figures.peek() ?? []), ...found]);
  const entries = found.map(([id, value]): [string, string] => [
    id,
    JSON.stringify({ version: VERSION, value }),
  ]);
  await shelf.write(entries).catch(() => {});
}

/** A review depends on its record, and on the site's own past answers, which the engine adds. */
export function reviewRequest(record: GameRecord): ReviewRequest {
  const rows = factsOf(record).rows.map((row) =>
    record.wordsOnly ? row.replace(/:.*/, ":") : row,
  );
  const [text, answer] = [rows.join("\n"), record.answer || null];
  const given = record.drill?.given;
  return { job: "review", choice: choiceOf(record), text, answer, familiar: familiarIn(), given };
}

export const reviewLink = (record: GameRecord) =>
  hiddenLink(choiceOf(record), factsOf(record).rows.join("\n"), record.answer);

const keyOf = computed(() => {
  const hashBefore = daysHashed.value;
  familiarIn(); // what is remembered holds only until this changes
  return remembered((record: GameRecord) => {
    const request = reviewRequest(record);
    const before = hashBefore(request.choice?.date ?? "");
    return hashOf(JSON.stringify([release.engine, request, before]));
  });
});

/** Changes whenever a game's figures may. */
export const figuresKey = (record: GameRecord) => keyOf.value(record);

export const isOutdated = (record: GameRecord) =>
  figures.value?.get(record.id)?.key !== figuresKey(record);

/** Keeps the figures of a record's review, once they are final. */
export function noteReview(record: GameRecord, review?: Review): void {
  if (!review?.final || !isOutdated(record)) return;
  const { skill, luck, solver, habits } = review;
  const [typical, answer] = [review.typical ?? undefined, review.answer ?? undefined];
  const found = { skill, luck, solver: solver.length, typical, answer, habits };
  saveFigures([[record.id, { ...found, key: figuresKey(record) }]]);
}

/** A game's answer, if that is known: FORÇA for FORCA, once the game has been reviewed. */
export function spelledAnswer(record: GameRecord): string {
  const { answer } = factsOf(record);
  return (answer && !isOutdated(record) && figures.value?.get(record.id)?.answer) || answer;
}
