// One game, as the player entered it. Solve and Practice edit a record, Review shows one, and the
// diary lists them. All else about a game is worked out from its record.
import * as v from "valibot";
import { LIMITS } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { enteredRows, isBlank, type Play, rowTextsOf, winningRows } from "../board/play";
import { rulesIn } from "../games/choice";
import { CHOICE, entryFor, shapeOf } from "../games/shape";
import { today } from "../state/today";
import { newId, remembered, TEXTS } from "../state/values";
import { isDate, puzzleOn } from "../text/dates";
import { tr, trc } from "../text/messages";

export interface GameRecord extends Pick<Play, "choice" | "rows" | "reject" | "known"> {
  id: string;
  kind: "played" | "practice";
  /** Absent in the player's own game, and empty for a friend whose name is not known. */
  player?: string;
  date: string;
  /** The puzzle's number, where the date does not give it. */
  puzzle?: number;
  /** A word for each board, joined by commas. Empty if it is not known, or if the rows give it. */
  answer: string;
  /** The player gave only the words, and Python their colours. */
  wordsOnly?: boolean;
  /** A chat has this result. Any words that it has were entered here. */
  posted?: boolean;
  /** Of a practice game: it counts as lost; a friend's link chose the word. */
  gaveUp?: boolean;
  challenge?: boolean;
  /** Of a drill: the habit that it practises, and how many rows were dealt. */
  drill?: { habit: string; given: number };
  /** When it was last played on, and last changed in any way, in milliseconds. */
  touched?: number;
  changed?: number;
}

const LONGEST_NAME = 200;
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const FLAG = v.optional(v.boolean());

export const DATE = v.custom(isDate);
export const ROWS = v.pipe(
  v.array(
    v.object({
      guess: text(LIMITS.typed),
      marks: v.array(v.pipe(text(LIMITS.length), v.regex(/^([-GY]*|\*+)$/))),
      done: v.boolean(),
      untouched: v.optional(v.array(v.number())),
      asked: v.optional(v.number()),
    }),
  ),
  v.maxLength(LIMITS.rows),
);

const USUAL_LETTERS = /^[\p{L}\p{M}\p{N}\p{Cf}'’·+\-*/=×÷−]*$/u;

function hasOnlyLetters({ choice, rows, answer }: GameRecord): boolean {
  const words = rows.map(({ guess }) => guess).join("") + answer.replaceAll(",", "");
  // The player's own rules can make a letter of almost anything.
  const hasOwnLetters = choice.letter_rules || !entryFor(choice.game);
  return hasOwnLetters ? !/[\s:]/.test(words) : USUAL_LETTERS.test(words);
}

/** Rules that Python would refuse, such as a guess limit of 0, are kept: the player can mend them. */
const RECORD = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  kind: v.picklist(["played", "practice"]),
  player: v.optional(text(LONGEST_NAME)),
  date: DATE,
  puzzle: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  choice: CHOICE,
  rows: ROWS,
  reject: TEXTS,
  known: v.optional(v.record(v.string(), v.string())),
  answer: text(LIMITS.typed),
  wordsOnly: FLAG,
  posted: FLAG,
  gaveUp: FLAG,
  challenge: FLAG,
  drill: v.optional(v.object({ habit: text(LONGEST_NAME), given: v.number() })),
  touched: v.optional(v.number()),
  changed: v.optional(v.number()),
});

export const isRecord = (value: unknown): value is GameRecord =>
  v.is(RECORD, value) && hasOnlyLetters(value as GameRecord);

export function newRecord(choice: GameChoice, kind: GameRecord["kind"] = "played"): GameRecord {
  const date = choice.date || today.value;
  return { id: newId(), kind, date, choice: rulesIn(choice), rows: [], reject: [], answer: "" };
}

/** A record's game as Python takes it: only the live game has a date there. */
export const choiceOf = ({ choice, date }: Pick<GameRecord, "choice" | "date">): GameChoice =>
  entryFor(choice.game)?.history ? { ...rulesIn(choice), date } : rulesIn(choice);

export const puzzleOf = ({ choice, date, puzzle }: GameRecord) =>
  puzzle ?? (entryFor(choice.game)?.history ? puzzleOn(date) : undefined);

export const isEmpty = ({ rows, reject, known }: GameRecord) =>
  rows.every(isBlank) && !reject.length && !known;

/** Whether some entered row has only its colours. */
export const lacksWords = ({ rows }: Pick<GameRecord, "rows">) =>
  rows.some(({ done, guess }) => done && !guess);

/** What follows from a record's rows. A game that is found past its limit is over, and not won. */
export const factsOf = remembered((record: GameRecord) => {
  const [entered, wonAt] = [enteredRows(record), winningRows(record)];
  const limit = shapeOf(record.choice).limit ?? Infinity;
  const isFound = !wonAt.includes(-1);
  const winners = wonAt.map((won) => entered[won]?.guess);
  const found = winners.every(Boolean) ? winners.join(",") : "";
  return {
    rows: rowTextsOf(record),
    answer: record.answer || found,
    isFound,
    isWon: isFound && entered.length <= limit,
    isOver: isFound || entered.length >= limit || !!record.gaveUp,
  };
});

export const SOURCES = {
  mine: trc("my own games", "My own"),
  practice: tr("Practice games"),
  friend: tr("Friends' games"),
};
export type Source = keyof typeof SOURCES;

export function sourceOf({ kind, player }: GameRecord): Source {
  if (kind === "practice") return "practice";
  return player === undefined ? "mine" : "friend";
}

export const withSource = (
  record: GameRecord,
  source: Source,
  player = record.player,
): GameRecord => ({
  ...record,
  kind: source === "practice" ? source : "played",
  player: source === "friend" ? (player ?? "") : undefined,
});

/**
 * Whether two records are one game that was entered twice, whole or in part. Where the date of
 * one is only a guess, `anyDay` lets it match on another day, if it is more than an opener.
 */
export function isSameGame(a: GameRecord, b: GameRecord, anyDay = false): boolean {
  if (a.choice.game !== b.choice.game || (a.date !== b.date && !anyDay)) return false;
  const [one, other] = [factsOf(a), factsOf(b)];
  const shared = Math.min(one.rows.length, other.rows.length);
  const isWhole = one.rows.length === other.rows.length && (one.isOver || shared > 1);
  if (!shared || (a.date !== b.date && !isWhole)) return false;
  // Many games have the same colours. Only those of one player on one day are the same game.
  if (lacksWords(a) || lacksWords(b)) {
    const agree = (row: string, n: number) => isSameRow(row, other.rows[n] ?? "");
    return a.date === b.date && a.player === b.player && one.rows.slice(0, shared).every(agree);
  }
  // An equation that wins in any order may be written either way, so a won game goes by its rows.
  const differ = one.answer && other.answer && one.answer !== other.answer;
  if (differ && !(isWhole && one.isFound)) return false;
  return one.rows.slice(0, shared).every((row, n) => row === other.rows[n]);
}

/** The colours of a row as text, without its word. */
export const coloursIn = (row = "") => row.slice(row.indexOf(":") + 1);

const isSameRow = (one: string, other: string) =>
  one === other || one === `:${coloursIn(other)}` || other === `:${coloursIn(one)}`;

/** Each row's marks, with a comma between boards. */
export const marksOf = (record: GameRecord) => factsOf(record).rows.map(coloursIn);

/** Whether the player made a guess, beyond the rows that a drill dealt. */
export const hasOwnRows = (record: GameRecord) => rowCount(record) > (record.drill?.given ?? 0);

export const rowCount = (record: GameRecord) => factsOf(record).rows.length;

/** A record with what another of the same game adds: more rows, their words, or the answer. */
export function completedBy(record: GameRecord, other: GameRecord): GameRecord {
  const [longer, shorter] = rowCount(other) > rowCount(record) ? [other, record] : [record, other];
  const posted = record.posted || other.posted;
  // An answer that was typed for squares alone gives way to one that some words bear out.
  const borneOut = [record, other].find((game) => !lacksWords(game) && factsOf(game).answer);
  const isMixed = lacksWords(record) !== lacksWords(other);
  const answer = isMixed && borneOut ? borneOut.answer : record.answer || other.answer;
  if (!lacksWords(longer))
    return { ...record, rows: longer.rows, wordsOnly: longer.wordsOnly, answer, posted };
  const words = enteredRows(shorter).map(({ guess }) => guess);
  const rows = longer.rows.map((row, n) => ({ ...row, guess: row.guess || (words[n] ?? "") }));
  return { ...record, rows, wordsOnly: undefined, answer, posted };
}
