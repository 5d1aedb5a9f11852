// Review's form, and the game that is under review.
import { batch, computed, signal } from "@preact/signals";
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, Reading } from "../../generated/messages";
import { editorFor } from "../board/editor";
import {
  emptyPlay,
  isBlank,
  isPlay,
  type Play,
  withDraftEntered,
  withRows,
  withRowsChecked,
  withRowsUnsure,
} from "../board/play";
import { onDate, withPast, writeChoice } from "../games/choice";
import { asAsked, asFilledIn } from "../games/forms";
import { entryFor } from "../games/shape";
import { findGame, type Source } from "../state/diary";
import { offerUndo } from "../state/notices";
import type { Params } from "../state/params";
import { lend } from "../state/preferences";
import { Results } from "../state/results";
import { addStep } from "../state/router";
import { Stored } from "../state/storage";
import { areTexts, same } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { type Form, gameOf, withBoard } from "./form";
import { type Game, hiddenLink, readLink } from "./links";

const isForm = ({ choice, text, answer, answered = "", rows = [] }: Form) =>
  isPlay({ ...emptyPlay(choice), rows }) && areTexts([text, answer, answered]);

export const form = new OwnOrVisit<Form>(
  new Stored<Form>("review", { choice: { game: USUAL_CHOICE.game }, text: "", answer: "" }, isForm),
);

/** A review follows from its game alone, so only that is kept. */
export const reviews = new Results<{ game: Game; ended: true }>("review");

/** A game that goes into the diary as soon as Python has accepted it. */
export const awaitsDiary = signal<{ game: Game; source: Source } | null>(null);

function reviewAndKeep(game: Game, source: Source): void {
  awaitsDiary.value = { game, source };
  reviews.begin({ game, ended: true }, source === "friend" ? "link" : "player");
}

const shared = signal<{ visit: Form; game: Game } | null>(null);
/** A shared game that waits behind the spoiler guard. */
export const guarded = computed(() =>
  shared.value && shared.value.visit === form.visit.value ? shared.value.game : null,
);

/** What Python has read in a form that has only text: a link's, or one of an earlier release. */
export const readText = signal<{ text: string; reading: Reading } | null>(null);

function playOf(choice: GameChoice, { rows }: Reading): Play {
  const play = withRows(emptyPlay(choice), rows);
  return { ...play, rows: play.rows.map((row) => ({ ...row, done: !!row.guess })) };
}

const hasColours = ({ rows }: Reading) => rows.every((row) => row.marks.length);

/** The form with its board; null while that has yet to be read from its text. */
export const onBoard = computed((): Form | null => {
  const now = form.value;
  if (now.rows || !now.text.trim()) return now;
  if (readText.value?.text !== now.text) return null;
  const { reading } = readText.value;
  const dated = onDate(now.choice, now.choice.date || reading.date);
  const { choice, rows } = playOf({ ...dated, mode: reading.mode }, reading);
  const answer = now.answer || (reading.answer ?? "");
  return { ...now, choice, rows, answer, coloured: hasColours(reading) };
});

const play = computed(() => {
  const { choice, rows = [] } = onBoard.value ?? form.value;
  // A row that the player leaves grey must stay so, for Python to colour it.
  return { ...emptyPlay(choice), rows, unaided: true };
});

/** What was last read, until the player has seen to it or changed it. */
export const lastRead = signal<Reading | undefined>(undefined);

/** Changes the form. A review that was shown, or refused, was of another game. */
function edit(change: (now: Form) => Form): void {
  batch(() => {
    form.change((now) => change(now.rows ? now : (onBoard.value ?? now)));
    reviews.putAway();
    lastRead.value = undefined;
  });
}

export const editor = editorFor({
  play,
  change(change, isStep) {
    const before = onBoard.value;
    if (!before) return;
    const { rows } = change(play.value);
    edit((now) => withBoard(now, rows));
    const undo = () => edit(() => before);
    if (isStep && rows.length < (before.rows?.length ?? 0) && before.text !== form.value.text)
      offerUndo("A row is deleted.", undo);
    else if (before.answer && !form.value.answer)
      offerUndo("The answer was that of another game, so it is cleared.", () =>
        setAnswer(before.answer),
      );
  },
  hasColours: () => !!onBoard.value?.coloured,
  onEntered() {
    if (!editor.draft.value && !editor.unsureRows.value.length) review();
  },
});

export const setAnswer = (answer: string) => edit((now) => ({ ...now, answer, answered: "" }));
export const setChoice = (choice: GameChoice) => edit((now) => ({ ...now, choice }));

function replaceGame(game: Form, notice: string): void {
  const before = form.value;
  edit(() => game);
  if (before.text.trim() && gameOf(before).text !== gameOf(game).text)
    offerUndo(notice, () => edit(() => before));
}

const emptied = ({ choice }: Form): Form => ({ choice: onDate(choice), text: "", answer: "" });

export const clearBoard = () => replaceGame(emptied(form.value), "The board is cleared.");

/** Leaves a review, which Back returns to, for an empty board; or for a game left half entered. */
export function startAnother(): void {
  const reviewed = reviews.shown.value?.game.text;
  addStep();
  batch(() => {
    form.visit.value = null;
    const own = form.value;
    const isReviewed = own.answered === own.text || gameOf(own).text === reviewed;
    edit((now) => (isReviewed ? emptied(now) : now));
  });
}

/** A picture's or a text's game takes the place of the form's, and is reviewed if it is whole. */
export function takeReading(reading: Reading, chosen: GameChoice): void {
  // A day that was chosen for an empty board was meant for this game.
  const date = reading.date || (form.value.text ? undefined : chosen.date);
  const read = playOf({ ...onDate(chosen, date), mode: reading.mode }, reading);
  const { choice, rows } = withRowsUnsure(read, reading.unsure);
  const game = { choice, text: "", answer: "", coloured: hasColours(reading) };
  replaceGame(
    { ...withBoard(game, rows), answer: reading.answer ?? "" },
    "This has replaced the game that you had here.",
  );
  lastRead.value = reading;
  if (hasColours(reading) && !reading.unsure.length && rows.every((row) => row.guess)) review();
}

/** Whether the board has a game, with no row left half done. */
export const isWhole = computed(() => {
  const rows = play.value.rows.filter((row) => !isBlank(row));
  const open = rows.filter((row) => !row.done);
  return rows.length > 0 && open.length <= Number(editor.draftIsFull.value);
});

export function review(): void {
  if (!isWhole.value) return;
  const { rows } = withRowsChecked(withDraftEntered(play.value));
  edit((now) => {
    const entered = withBoard(now, rows);
    return { ...entered, answer: now.answer, answered: entered.text };
  });
  addStep();
  reviewAndKeep(asAsked(onKeptDate(gameOf(form.value))), "mine");
}

/** A game that the diary has is reviewed as on its day. By now, its own answer is a past one. */
function onKeptDate(game: Game): Game {
  if (game.choice.date || !entryFor(game.choice.game)?.history) return game;
  const rows = game.text.split("\n");
  const answer = game.answer.trim().toLowerCase() || (rows.at(-1)?.split(":")[0] ?? "");
  const kept = findGame({ choice: game.choice, rows, answer });
  const isOver = kept && (kept.answer || kept.figures?.outcome === "lost");
  return isOver ? { ...game, choice: onDate(game.choice, kept.date) } : game;
}

/** Puts the game under review on the board. */
export function editReviewed(): void {
  const game = reviews.shown.value?.game;
  addStep();
  batch(() => {
    if (game && !same(asFilledIn(game), gameOf(form.value))) form.visit.value = asFilledIn(game);
    reviews.show(null);
  });
}

/** Reviews the same game by other rules. */
export function reviewBy(choice: GameChoice): void {
  const shown = reviews.shown.value?.game;
  const game = shown && asAsked({ ...shown, choice });
  if (!game || same(game, shown)) return;
  const isOwn = !form.visit.value && same(asFilledIn(shown), gameOf(form.value));
  if (isOwn) form.update({ choice });
  else form.visit.value = asFilledIn(game);
  if (isOwn) reviewAndKeep(game, "mine");
  else reviews.begin({ game, ended: true }, "link");
}

export function reveal(): void {
  if (guarded.value) reviewAndKeep(guarded.value, "friend");
  shared.value = null;
}

export function showExample(): void {
  form.visit.value = { choice: { game: "original" }, text: "adieu\nstory\nshort", answer: "short" };
  reviews.begin({ game: form.visit.value, ended: true }, "link");
}

export function open(params: URLSearchParams, start: boolean, seen: boolean): void {
  const linked = readLink(params);
  const visit = asFilledIn(linked);
  if (!linked.text) {
    const names = (other: Form) => same(writeChoice(other.choice), writeChoice(visit.choice));
    if (![form.own.value, form.own.fresh].some(names)) form.visit.value = visit;
    return;
  }
  form.visit.value = visit;
  lend(linked.choice);
  const game = { ...linked, choice: { ...withPast(linked.choice), ...linked.choice } };
  if (!start) return;
  if (params.has("spoiler") && !seen) shared.value = { visit, game };
  else reviews.begin({ game, ended: true }, "link");
}

export function link(): Params {
  const game = guarded.value ?? reviews.shown.value?.game;
  return game ? hiddenLink(game) : writeChoice(form.value.choice);
}
