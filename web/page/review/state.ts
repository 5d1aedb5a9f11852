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
import { entryFor, shapeOf } from "../games/shape";
import { type DiaryGame, diary, findGame, SOURCES, type Source } from "../state/diary";
import { offerUndo } from "../state/notices";
import { type Params, readParams } from "../state/params";
import { dayOf } from "../state/past";
import { lend } from "../state/preferences";
import { Results } from "../state/results";
import { addHistoryEntry } from "../state/router";
import { Stored } from "../state/storage";
import { today } from "../state/today";
import { areTexts, same } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { wordsIn } from "../text/format";
import { lower } from "../text/letters";
import {
  type Form,
  type Game,
  gameOf,
  hiddenLink,
  isAnotherGame,
  readLink,
  withBoard,
} from "./form";

const isForm = ({ choice, text, answer, answered = "", rows = [] }: Form) =>
  isPlay({ ...emptyPlay(choice), rows }) && areTexts([text, answer, answered]);

export const form = new OwnOrVisit<Form>(
  new Stored<Form>("review", { choice: { game: USUAL_CHOICE.game }, text: "", answer: "" }, isForm),
);

/** A review follows from its game alone, so only that is kept. */
export const reviews = new Results<{ game: Game; ended: true }>("review");

/** The game that is shown. One from a link with no date is of its answer's day, or else today. */
export const underReview = computed((): Game | undefined => {
  const game = reviews.shown.value?.game;
  if (!game || game.choice.date || !entryFor(game.choice.game)?.history) return game;
  const day = onDate(game.choice, dayOf(playedIn(game).answer, today.value));
  return { ...game, choice: { ...withPast(day), ...game.choice } };
});

/** A game that goes into the diary as soon as Python has accepted it. */
export const awaitsDiary = signal<{ game: Game; source: Source; corrects?: string } | null>(null);

function reviewAndKeep(game: Game, source: Source, corrects?: string): void {
  awaitsDiary.value = { game, source, corrects };
  reviews.begin({ game, ended: true }, form.visit.value ? "link" : "player");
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
  change(change, isUndoable) {
    const before = onBoard.value;
    if (!before) return;
    const { rows } = change(play.value);
    edit((now) => withBoard(now, rows));
    const undo = () => edit(() => before);
    if (isUndoable && rows.length < (before.rows?.length ?? 0) && before.text !== form.value.text)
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
  addHistoryEntry();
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
  const whose = form.value.text ? undefined : form.value.whose;
  const game = { choice, text: "", answer: "", coloured: hasColours(reading), whose };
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
  addHistoryEntry();
  const game = gameOf(form.value);
  const kept = keptAs(game, form.value);
  // A game that the diary has is reviewed as on its day. By now, its own answer is a past one.
  const isLive = entryFor(game.choice.game)?.history;
  const choice = isLive ? onDate(game.choice, game.choice.date || kept?.date) : game.choice;
  reviewAndKeep(asAsked({ ...game, choice }), kept?.source ?? form.value.whose ?? "mine", kept?.id);
}

/** A game as far as the diary can tell it before Python has coloured it. */
function playedIn({ choice, text, answer }: Game) {
  const rows = text.split("\n");
  const [last = "", marks = ""] = rows.at(-1)?.split(":") ?? [];
  const given = wordsIn(lower(answer)).join(",");
  if (shapeOf(choice).boards > 1) return { choice, rows, answer: given };
  return { choice, rows, answer: given || (/^G*$/.test(marks) ? last : "") };
}

/** The diary's game that this one is, or corrects. */
function keptAs(game: Game, { corrects, whose = "mine" }: Form): DiaryGame | undefined {
  const played = playedIn(game);
  const old = diary.value.find(
    ({ id, choice }) => id === corrects && choice.game === game.choice.game,
  );
  const hasItsAnswer = old?.answer && old.answer === played.answer;
  if (old && (hasItsAnswer || !isAnotherGame(old.rows.join(" "), game.text))) return old;
  const twin = findGame(played, whose);
  return twin?.answer || twin?.figures?.outcome === "lost" ? twin : undefined;
}

/** Puts the game under review on the board. */
export function editReviewed(): void {
  const game = underReview.value;
  const corrects = game && findGame(playedIn(game))?.id;
  addHistoryEntry();
  batch(() => {
    if (game && (form.visit.value || !same(asFilledIn(game), gameOf(form.value))))
      form.visit.value = { ...asFilledIn(game), corrects };
    else if (corrects) form.update({ corrects });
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
  const kept = findGame(playedIn(shown));
  if (isOwn && kept) reviewAndKeep(game, kept.source, kept.id);
  else reviews.begin({ game, ended: true }, isOwn ? "player" : "link");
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
  const game = readLink(params);
  const { whose } = readParams<Form>(params, { whose: Object.keys(SOURCES) });
  const visit = { ...asFilledIn(game), whose };
  if (!game.text) {
    const names = (other: Form) => same(writeChoice(other.choice), writeChoice(visit.choice));
    if (whose || ![form.own.value, form.own.fresh].some(names)) form.visit.value = visit;
    return;
  }
  form.visit.value = visit;
  lend(game.choice);
  if (!start) return;
  if (params.has("spoiler") && !seen) shared.value = { visit, game };
  else reviews.begin({ game, ended: true }, "link");
}

export function link(): Params {
  const game = guarded.value ?? reviews.shown.value?.game;
  return game ? hiddenLink(game) : writeChoice(form.value.choice);
}
