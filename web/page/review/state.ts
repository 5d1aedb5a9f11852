// The game that is being entered in Review, and the one that is under review.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { GameChoice, Reading, Review, ReviewRequest } from "../../generated/messages";
import { editorFor } from "../board/editor";
import * as board from "../board/play";
import { writeChoice } from "../games/choice";
import { changeRules, chooseGame, gameOf } from "../games/chosen";
import { familiarIn } from "../games/familiar";
import { CHOICE, shapeOf } from "../games/shape";
import { records } from "../records/boards";
import { diary, keep, repeatsOf, twinsOf } from "../records/diary";
import { reviewRequest } from "../records/figures";
import { offerToMove } from "../records/moving";
import {
  choiceOf,
  DATE,
  factsOf,
  type GameRecord,
  isSameGame,
  lacksWords,
  newRecord,
  ROWS,
  rowCount,
  SOURCES,
  type Source,
  withSource,
} from "../records/record";
import { answerOf, canEstimate } from "../records/squares";
import { Form } from "../state/form";
import { offerUndo } from "../state/notices";
import { override } from "../state/overrides";
import { addHistoryEntry, type Showing } from "../state/router";
import { Stored } from "../state/storage";
import { same } from "../state/values";
import { lower } from "../text/letters";
import { tr } from "../text/messages";

/** A game that is not a record yet, or a correction of one. What it leaves out is the record's. */
export interface Entry {
  /** The record that it corrects. */
  id?: string;
  choice?: GameChoice;
  date?: string;
  whose?: Source;
  rows: board.BoardRow[];
  answer: string;
  /** The rows came with their colours, so a grey one really is grey. */
  coloured?: boolean;
  /** The rows as a link has them, until Python has read them. */
  text?: string;
  /** The past answers that a link has. They never reach the diary. */
  past?: GameChoice;
  /** It waits behind the warning of a spoiler. */
  isGuarded?: boolean;
  /** It goes into the diary as soon as Python has accepted it. */
  isToKeep?: boolean;
}

export const NAME = "review";
/** Stands for the entry where a record's id would. */
export const ENTRY = "entry";
export const EMPTY: Entry = { rows: [], answer: "" };
const SCHEMA = v.object({
  choice: v.optional(CHOICE),
  date: v.optional(DATE),
  whose: v.optional(v.picklist(Object.keys(SOURCES))),
  rows: ROWS,
  answer: v.string(),
  text: v.optional(v.string()),
});

export const form = new Form(new Stored<Entry>("review-entry", EMPTY, SCHEMA));
const lastReviewed = new Stored("reviewed", "", v.string());

export const reviews: Showing = {
  id: signal<string | null>(null),
  get latest() {
    return lastReviewed.value || null;
  },
  async show(id) {
    reviews.id.value = id;
    if (!id || id === ENTRY) return false;
    await records.loaded;
    if (reviews.id.peek() === id && !records.get(id)) reviews.id.value = null;
    return false;
  },
  keepAsLatest() {
    const id = reviews.id.peek() ?? "";
    if (id !== lastReviewed.value) lastReviewed.change(() => id);
  },
};

function show(id: string | null): void {
  reviews.show(id);
  reviews.keepAsLatest();
}

/** The entry as a record, with its rows as they are on the board. */
export const entered = computed((): GameRecord => {
  const { id, choice, date, whose, rows, answer } = form.value;
  const base = records.get(id) ?? newRecord(gameOf(NAME));
  const game = { ...base, choice: choice ?? base.choice, date: date ?? base.date, rows, answer };
  return whose ? withSource(game, whose) : game;
});

const isGrey = (row: string) => !/:.*[GY*]/.test(row);

/**
 * The entry's rows as text. Those that were left grey go as bare words, for Python to colour, if it
 * can: the answer is given or on the board, or nothing is coloured, and so the last word is it.
 */
export const enteredText = computed(() => {
  const { text, coloured, answer } = form.value;
  const { rows, isFound } = factsOf(entered.value);
  const canColour = !coloured && (answer.trim() || isFound || rows.every(isGrey));
  return (
    text ?? rows.map((row) => (canColour && isGrey(row) ? row.replace(/:.*/, ":") : row)).join("\n")
  );
});

/** The kept game that is under review. */
export const record = computed(() => records.get(reviews.id.value));

/** The review that is shown, of a record or of the entry. */
export const request = computed((): ReviewRequest | null => {
  if (record.value && lacksWords(record.value)) {
    const { word } = answerOf(record.value);
    const isDue = word && canEstimate(record.value.choice);
    return isDue ? { ...reviewRequest(record.value), answer: word } : null;
  }
  if (record.value) return reviewRequest(record.value);
  const [text, { answer, past }] = [enteredText.value, form.value];
  if (reviews.id.value !== ENTRY || !text) return null;
  return {
    job: "review",
    choice: { ...choiceOf(entered.value), ...past },
    text,
    answer: answer.trim() || null,
    familiar: familiarIn(),
  };
});

/** The entry as the diary would keep it, with the colours and the answer that Python has found. */
function asReviewed(review: Review): GameRecord {
  const game = entered.value;
  const rows = review.turns.map(({ guess, marks }) => ({
    guess,
    marks: marks.split(","),
    done: true,
  }));
  const { length } = board.withRows(game, rows).choice;
  const choice = {
    ...game.choice,
    length,
    mode: review.mode === "normal" ? undefined : review.mode,
  };
  const wordsOnly = !/:./.test(enteredText.value) || undefined;
  const coloured = { ...game, choice, rows, wordsOnly, answer: "" };
  const isNeeded = game.answer.trim() && (wordsOnly || factsOf(coloured).answer !== review.answer);
  return isNeeded ? { ...coloured, answer: review.answer ?? "" } : coloured;
}

/** A game whose day was not given may be one of any day. */
const mayBeOfAnyDay = () => !form.value.date && !gameOf(NAME).date;

/** The diary's record of the entry's game, whoever's it is. */
export const twinOf = (review: Review) =>
  twinsOf(asReviewed(review), mayBeOfAnyDay()).find(
    (twin) => rowCount(twin) === review.turns.length,
  );

/** Puts the entry in the diary, and shows its record; unless a link's past answers are in force. */
export async function keepEntry(review: Review): Promise<void> {
  const [entry, game] = [form.value, asReviewed(review)];
  await records.loaded;
  const [old, repeats] = [records.get(entry.id), repeatsOf(game)];
  // A link changes no game that is there. It may be the player's own, come back.
  const twin = form.visit.value && twinOf(review);
  const kept = twin || (await keep(game, mayBeOfAnyDay()));
  if (form.value !== entry || reviews.id.value !== ENTRY || !records.get(kept.id)) return;
  const isAsLinked = same(writeChoice(choiceOf(kept)), writeChoice(choiceOf(game))) && !entry.past;
  batch(() => {
    if (form.visit.value) form.visit.value = isAsLinked ? null : { ...entry, isToKeep: false };
    else form.own.change(() => EMPTY);
    if (!form.visit.value) show(kept.id);
    override(NAME, { past: undefined });
  });
  if (old && !same(factsOf(old), factsOf(kept)))
    offerUndo(tr("The game in your diary is updated."), () =>
      [old, ...repeats].map((each) => records.save(each)),
    );
}

/** What was last read, until the player has seen to it or changed it. */
export const lastRead = signal<Reading | undefined>(undefined);

/** Changes the entry. Once it has a row, it keeps its game, whatever is chosen elsewhere. */
function edit(part: Partial<Entry>): void {
  batch(() => {
    form.change((now) => {
      const next = { ...now, past: undefined, isToKeep: undefined, ...part };
      if (next.id || next.text) return next;
      if (next.rows.length) return { choice: entered.value.choice, ...next };
      return { ...EMPTY, answer: next.answer, whose: next.whose };
    });
    show(null);
    lastRead.value = undefined;
  });
}

function replaceEntry(entry: Entry, notice: string): void {
  const before = form.own.value;
  batch(() => {
    form.visit.value = null;
    form.own.change(() => entry);
    show(null);
  });
  if (before.rows.length && !same(before.rows, entry.rows))
    offerUndo(notice, () => replaceEntry(before, notice));
}

export const clearBoard = () => replaceEntry(EMPTY, tr("The board is cleared."));

const isUnused = (row: board.BoardRow) => board.isBlank(row) && !row.pasted;

export const editor = editorFor({
  // A row that the player leaves grey must stay so, for Python to colour it.
  play: computed(() => ({ ...entered.value, unaided: true })),
  change(change, isUndoable) {
    const before = form.value;
    if (before.text) return;
    const changed = change(editor.play.value).rows;
    const rows = changed.every(isUnused) ? [] : changed;
    edit({ rows });
    if (
      isUndoable &&
      changed.filter((row) => row.guess).length < before.rows.filter((row) => row.guess).length
    )
      offerUndo(tr("A row is deleted."), () => edit(before));
  },
  hasColours: () => !!form.value.coloured,
  onEntered() {
    if (!editor.draft.value && !editor.unsureRows.value.length) review();
  },
});

export const setAnswer = (answer: string) => edit({ answer });

/** Changes the rules or the day of the game that is shown. Those of a kept game are saved at once. */
export function setRules({ date, ...part }: GameChoice): void {
  const changed = <T extends Pick<GameRecord, "choice" | "date">>(game: T): T => ({
    ...game,
    choice: { ...game.choice, ...part },
    date: date ?? game.date,
  });
  const id = record.value?.id ?? records.get(form.value.id)?.id;
  const { choice } = changed(entered.value);
  if (id) records.change(id, changed);
  else if (form.visit.value?.choice)
    form.visit.value = { ...form.value, choice, ...(date && { date }) };
  else {
    if (form.value.choice) form.update({ choice, ...(date && { date }) });
    changeRules(NAME, { ...part, ...(date && { date }) });
  }
}

/** Rows that are being entered go along to another game. A kept game stays what it is. */
export function switchGame(game: string): void {
  const left = record.value;
  const isBeingEntered = !left && !form.value.id && form.value.choice;
  batch(() => {
    chooseGame(game);
    if (isBeingEntered) edit({ choice: gameOf(NAME) });
    else startAnother();
  });
  if (left)
    offerToMove(left, gameOf(NAME), (moved) => records.save(moved).then(() => show(moved.id)));
}

/** Leaves a review, which Back returns to, for an empty board; or for a game left half entered. */
export function startAnother(): void {
  addHistoryEntry();
  batch(() => {
    if (!form.visit.value && (reviews.id.value === ENTRY || form.value.id))
      form.own.change(() => EMPTY);
    form.visit.value = null;
    show(null);
  });
}

const hasColours = ({ rows }: Reading) => rows.every((row) => row.marks.length);

function entryFrom(reading: Reading, asked: GameChoice): Entry {
  const { choice, rows } = board.withReading(newRecord(asked), { ...reading, typed: "" });
  return {
    choice,
    date: reading.date || undefined,
    rows: rows.map((row) => ({ ...row, done: !!row.guess })),
    answer: reading.answer ?? "",
    coloured: hasColours(reading),
  };
}

/** A picture's or a text's game takes the place of the entry, and is reviewed if it is whole. */
export function takeReading(reading: Reading, asked: GameChoice): void {
  const whose = form.value.rows.length ? undefined : form.value.whose;
  replaceEntry(
    { ...entryFrom(reading, asked), whose },
    tr("This has replaced the game that you had here."),
  );
  lastRead.value = reading;
  if (hasColours(reading) && !reading.unsure.length && reading.rows.every((row) => row.guess))
    review();
}

/** Puts the rows of the entry's text on the board. That is no act of the player's. */
export function takeText(reading: Reading): void {
  const { text: _, date, answer, ...others } = form.value;
  const read = entryFrom(reading, entered.value.choice);
  const entry = { ...others, ...read, date: date ?? read.date, answer: answer || read.answer };
  if (form.visit.value) form.visit.value = entry;
  else form.own.change(() => entry);
}

/** Whether the board has a game, with no row left half done. */
export const isWhole = computed(() => {
  const rows = form.value.rows.filter((row) => !isUnused(row));
  const open = rows.filter((row) => !row.done);
  return rows.length > 0 && open.length <= Number(editor.draftIsFull.value);
});

export function review(): void {
  if (!isWhole.value) return;
  const { rows } = board.withRowsChecked(board.withDraftEntered(editor.play.value));
  edit({ rows, isToKeep: true });
  addHistoryEntry();
  show(ENTRY);
}

/** Whether the board has pasted squares that still wait for their words. */
export const hasBareSquares = computed(() => form.value.rows.some((row) => row.pasted));

/** Keeps the entry with only the words that it has, and shows what its colours tell. */
export async function reviewSquares(whose: Source): Promise<void> {
  const entry = form.value;
  const rows = entry.rows
    .filter((row) => !isUnused(row))
    .map(({ guess, marks, done }) => ({ guess: done ? guess : "", marks, done: true }));
  await records.loaded;
  const game = withSource({ ...entered.value, rows, answer: lower(entry.answer.trim()) }, whose);
  // Friends may know whose squares these are.
  const isThis = ({ player, ...other }: GameRecord) =>
    player && isSameGame({ ...other, player: "" }, game);
  const named =
    !entry.id && diary.value.find((other) => rowCount(other) === rows.length && isThis(other));
  const kept = await keep(named ? { ...game, player: named.player } : game);
  if (form.value !== entry || !records.get(kept.id)) return;
  addHistoryEntry();
  batch(() => {
    if (form.visit.value) form.visit.value = null;
    else form.own.change(() => EMPTY);
    show(kept.id);
  });
}

/** Puts the game under review on the board. Its record changes only once it is reviewed again. */
export function editReviewed(): void {
  const game = record.value;
  addHistoryEntry();
  batch(() => {
    if (game) {
      const { id, answer, wordsOnly } = game;
      const grey = (marks: string) =>
        marks.replace(/./g, "-").padEnd(shapeOf(game.choice).length, "-");
      const rows = board
        .enteredRows(game)
        .map((row) => (wordsOnly ? { ...row, marks: row.marks.map(grey) } : row))
        .map((row) => (row.guess ? row : { ...row, done: false, pasted: true }));
      form.visit.value = { id, rows, answer: answer.replaceAll(",", " "), coloured: !wordsOnly };
    }
    reviews.show(null);
  });
}

export function reveal(): void {
  batch(() => {
    form.visit.value = { ...form.value, isGuarded: false, isToKeep: true, whose: "friend" };
    reviews.show(ENTRY);
  });
}

export function showExample(): void {
  form.visit.value = { ...EMPTY, choice: { game: "original" }, text: "adieu\nstory\nshort" };
  reviews.show(ENTRY);
}
