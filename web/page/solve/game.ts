// The record on Solve's board, and the ways in which it comes, changes and goes.
import { batch, computed, signal } from "@preact/signals";
import type { GameChoice, Reading, Suited } from "../../generated/messages";
import { isBlank, withKnown, withReading } from "../board/play";
import { rulesIn } from "../games/choice";
import { changeRules, chooseFirstGame, chooseGame, gameOf, rulesOf } from "../games/chosen";
import { shapeOf } from "../games/shape";
import {
  boardOf,
  boards,
  changeBoard,
  isBoardSaved,
  placeOf,
  putOnBoard,
  records,
  type UndoStep,
} from "../records/boards";
import { repeatsOf } from "../records/diary";
import { offerToMove } from "../records/moving";
import { factsOf, type GameRecord, isEmpty, isSameGame, newRecord } from "../records/record";
import type { OwnOrVisit } from "../state/form";
import { dismiss, offerUndo, withdrawPassing } from "../state/notices";
import { override, overridesOf } from "../state/overrides";
import { askToKeep, followStorage } from "../state/storage";
import { lookAtClock, today } from "../state/today";
import { same } from "../state/values";
import { tr } from "../text/messages";

export type Edit = (record: GameRecord) => GameRecord;

/** What a link shows: a game that is not the player's, or an opening for theirs. */
export interface Visit {
  record?: GameRecord;
  /** Its rows, in a notation that only Python reads. */
  unread?: string;
  opening?: string[];
}

export const NAME = "solve";
const UNDO_STEPS = 60;

export const visit = signal<Visit | null>(null);
const ownBoard = computed(() => boardOf(gameOf(NAME)));

/** A first letter that the game gives belongs to one game, and not to its rules. */
function freshRecord(first?: string): GameRecord {
  const game = gameOf(NAME);
  return newRecord(shapeOf(game).entry?.gives_first ? { ...game, first } : game);
}

/** Until it has a row, the player's game follows the rules that are chosen anywhere. */
const ownRecord = computed(() => {
  const { record } = ownBoard.value;
  if (!record) return freshRecord();
  const hasRows = !record.rows.every(isBlank);
  return hasRows ? record : { ...record, choice: freshRecord(record.choice.first).choice };
});

export const record = computed(() => visit.value?.record ?? ownRecord.value);
export const opening = computed(() => visit.value?.opening ?? ownBoard.value.opening);
export const canUndo = computed(() => !visit.value?.record && ownBoard.value.undo.length > 0);

/** Puts a record on its board, as a step to undo. It takes in those that hold only a part of it. */
function takeStep(next: GameRecord, before: UndoStep["before"]): void {
  const repeats = repeatsOf(next);
  const steps = [...boardOf(next.choice).undo, { before, repeats }];
  putOnBoard(
    { ...next, posted: next.posted ?? repeats.find(({ posted }) => posted)?.posted },
    steps.slice(-UNDO_STEPS),
  );
  if (repeats.length && records.isKept(next.id)) records.remove(repeats.map(({ id }) => id));
}

/** Puts another record on its board. The one that lay there stays in the diary. */
function replaceWith(next: GameRecord): void {
  takeStep(next, boardOf(next.choice).record ?? newRecord(next.choice));
  if (placeOf(next) !== placeOf(ownRecord.value)) override(NAME, { rules: next.choice });
}

function adopt(): void {
  const { record: linked, opening } = visit.peek() ?? {};
  visit.value = null;
  if (opening) changeBoard(ownRecord.value, { opening });
  if (!linked) return;
  const left = ownRecord.value;
  replaceWith(linked);
  if (!isEmpty(left))
    offerUndo(tr("This has replaced your game on the board."), () => goBackTo(left.id));
  // A link's usual settings were only for showing it as its sender saw it.
  if (same(overridesOf(NAME).settings, {})) override(NAME, { settings: undefined });
}

export const form: OwnOrVisit = {
  visit,
  get hidesOwn() {
    const theirs = [ownRecord.value, boardOf(rulesOf()).record];
    return !!visit.value?.record && theirs.some((record) => record && !isEmpty(record));
  },
  get isSaved() {
    return isBoardSaved(ownBoard.value.record);
  },
  adopt: () => batch(adopt),
};

/** The player acts on the game as it is now: another tab, or midnight, may have changed it. */
function act(action: (now: GameRecord) => void): void {
  batch(() => {
    lookAtClock();
    followStorage();
    const { rules } = overridesOf(NAME);
    if (rules?.game && same(boards.value, {})) chooseFirstGame(rules.game);
    adopt();
    action(ownRecord.value);
  });
  // Firefox asks the player about this, which a game in progress is not worth.
  if (factsOf(record.value).isOver || !navigator.userAgent.includes("Firefox")) askToKeep();
}

const aboutMove = (choice: GameChoice) =>
  tr("This is now a game of {game}.", { game: shapeOf(choice).name });

/** A change that Undo takes back. */
export function change(edit: Edit): void {
  act((before) => {
    const after = { ...edit(before) };
    if (same(before, after)) return;
    dismiss(aboutMove(before.choice)); // its Undo would be taken for that of this step
    const { id, rows, reject, known = {}, choice, date, answer } = before;
    // A game that has no day of its own is of the day of its first row.
    if (!factsOf(before).rows.length && !shapeOf(choice).entry?.daily) after.date = today.value;
    const played = { ...after, wordsOnly: undefined };
    const next = factsOf(played).isFound ? { ...played, answer: "" } : played;
    // Undo leaves alone what the step did, since Review or the diary may have corrected it.
    const rules = !same([choice, date], [next.choice, next.date]) && { choice, date };
    takeStep(next, {
      id,
      rows,
      reject,
      known,
      ...rules,
      ...(answer !== next.answer && { answer }),
    });
  });
}

/** A change that the player can simply type or tap again. */
export function touch(edit: Edit): void {
  act((before) => putOnBoard(edit(before)));
}

export function undo(): void {
  if (!canUndo.value) return;
  act((now) => {
    const steps = ownBoard.value.undo;
    const { before, repeats = [] } = steps.at(-1) ?? {};
    if (!before) return;
    for (const repeat of repeats) if (!records.get(repeat.id)) records.save(repeat);
    const back = { ...now, ...before };
    if (before.id === now.id) putOnBoard(withKnown(back, back.known ?? {}), steps.slice(0, -1));
    else {
      putOnBoard(records.get(before.id) ?? (before as GameRecord), steps.slice(0, -1));
      records.remove([now.id]); // that step had made it
      leaveLink();
    }
  });
}

/** Goes back to the game that a link's replaced. If that has been played on, it stays in the diary. */
function goBackTo(id: string): void {
  const steps = ownBoard.value.undo;
  const at = steps.findLastIndex(({ before }) => before.id === id);
  const left = records.get(id) ?? (steps[at]?.before as GameRecord | undefined);
  if (at < 0 || !left) return;
  if (at === steps.length - 1) undo();
  else putOnBoard(left, steps.slice(0, at));
  leaveLink();
}

/** What a link gave, and the offer to undo it, end with its game. */
function leaveLink(): void {
  override(NAME, { past: undefined, settings: undefined });
  withdrawPassing();
}

export const dropOpening = () => act((now) => changeBoard(now, { opening: [] }));

/** The game on the board stays in the diary. A link's game is only left. */
export function newGame(): void {
  batch(() => {
    lookAtClock();
    visit.value = null;
    leaveLink();
    if (ownBoard.value.record) replaceWith(freshRecord());
  });
}

/** Another game has a board of its own. */
export function switchGame(game: string): void {
  const left = ownBoard.value.record;
  batch(() => {
    visit.value = null;
    chooseGame(game);
  });
  if (left && isEmpty(ownRecord.value)) offerToMove(left, gameOf(NAME), putOnBoard);
}

/** Makes the game on the board one of another game, and chooses that. */
function moveTo(choice: GameChoice): void {
  const moved = { ...record.value, choice };
  const { game = "", length } = choice;
  batch(() => {
    switchGame(game);
    withdrawPassing();
    if (shapeOf(gameOf(NAME)).length !== shapeOf(choice).length)
      changeRules(NAME, { length: length ?? undefined });
    putOnBoard(moved);
  });
}

/** The rows on the board were of another game all along. */
export function moveToGame({ game, length, boards }: Suited): void {
  const before = record.value.choice;
  moveTo({ ...rulesOf(game), length, boards: boards ?? undefined, mode: before.mode });
  offerUndo(aboutMove({ game }), () => moveTo(before));
}

/** Answers that the list lacks are added for the game on the board alone. */
export const setExtraWords = (words: string[]) =>
  change((now) => ({
    ...now,
    choice: { ...now.choice, extra_words: words.length ? words : undefined },
  }));

/** A game that is over keeps its day, and the board is cleared for the other. */
function setDay(date: string): void {
  act((now) => {
    if (factsOf(now).isOver && date !== now.date) replaceWith({ ...freshRecord(), date });
    else putOnBoard({ ...now, date });
  });
}

/** Takes one change from the settings. A rule holds for this game and the next. */
export function setRules(part: GameChoice): void {
  const rules = rulesIn(part);
  const inRecord = () => touch((now) => ({ ...now, choice: { ...now.choice, ...rules } }));
  batch(() => {
    if (part.date) setDay(part.date);
    else if (part.length) {
      visit.value = null; // each length has a board of its own
      changeRules(NAME, part);
    } else if ("first" in part && shapeOf(record.value.choice).entry?.gives_first) inRecord();
    else {
      if (Object.keys(rules).length && (visit.value || !isEmpty(record.value))) inRecord();
      changeRules(NAME, part);
    }
  });
}

/** Rows that were read correct today's game, or carry it on. Any others are a game of their own. */
export function takeRows(reading: Reading, asked: GameChoice): void {
  batch(() => {
    lookAtClock();
    visit.value = null;
    const now = ownRecord.value;
    const isInPlay = !factsOf(now).isOver && ownBoard.value.day === today.value;
    const rules = asked.game === now.choice.game ? now.choice : rulesIn(asked);
    const date = reading.date || (isInPlay ? now.date : today.value);
    // A word that was added is for the game on the board, and not for another that is read.
    const read = withReading({ ...newRecord({ ...rules, extra_words: undefined }), date }, reading);
    const choice = { ...read.choice, extra_words: now.choice.extra_words };
    const inPlace = (date: string) =>
      change(() => ({ ...read, id: now.id, reject: now.reject, choice, date }));

    if (placeOf(read) !== placeOf(now)) replaceWith(read);
    else if (
      isSameGame(read, now) ||
      (!reading.date && isSameGame({ ...read, date: now.date }, now))
    )
      inPlace(now.date);
    else if (isInPlay && (date === now.date || !factsOf(now).rows.length)) inPlace(date);
    else replaceWith(read);
  });
}
