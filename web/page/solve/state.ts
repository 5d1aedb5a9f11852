// The game that Solve shows, and every way to change it.
import { batch, computed, signal } from "@preact/signals";
import type { GameChoice, Reading, SuggestRequest } from "../../generated/messages";
import { editorFor } from "../board/editor";
import * as board from "../board/play";
import { ask } from "../engine/engine";
import { pastIn, rulesIn, withPast } from "../games/choice";
import { changeRules, chooseGame, gameOf, rulesOf } from "../games/chosen";
import { shapeOf } from "../games/shape";
import {
  boardOf,
  boards,
  changeBoard,
  placeOf,
  putOnBoard,
  records,
  type UndoStep,
} from "../records/boards";
import { dropRepeats } from "../records/diary";
import { offerToMove } from "../records/moving";
import {
  choiceOf,
  factsOf,
  type GameRecord,
  isEmpty,
  isSameGame,
  newRecord,
} from "../records/record";
import type { OwnOrVisit } from "../state/form";
import { offerUndo, withdrawPassing } from "../state/notices";
import { override, overridesOf } from "../state/overrides";
import { ownSettings, wantsHints } from "../state/preferences";
import { askToKeep, followStorage } from "../state/storage";
import { lookAtClock, today } from "../state/today";
import { same } from "../state/values";
import { tilesOf } from "../text/letters";

type Edit = (record: GameRecord) => GameRecord;

/** What a link shows: a game that is not the player's, or an opening for theirs. */
export interface Visit {
  record?: GameRecord;
  /** Its rows, in a notation that only Python reads. */
  unread?: string;
  opening?: string[];
}

export const NAME = "solve";
const WORDS_LISTED = 8;
const UNDO_STEPS = 60;

export const visit = signal<Visit | null>(null);
const ownBoard = computed(() => boardOf(gameOf(NAME)));

/** A first letter that the game gives belongs to one game, and not to its rules. */
function freshRecord(first?: string): GameRecord {
  const game = gameOf(NAME);
  return newRecord(shapeOf(game).entry?.gives_first ? { ...game, first } : game);
}

/** Until it has a row, the player's game follows the rules that are chosen anywhere. */
export const ownRecord = computed(() => {
  const { record } = ownBoard.value;
  if (!record) return freshRecord();
  const hasRows = !record.rows.every(board.isBlank);
  return hasRows ? record : { ...record, choice: freshRecord(record.choice.first).choice };
});

export const record = computed(() => visit.value?.record ?? ownRecord.value);
export const opening = computed(() => visit.value?.opening ?? ownBoard.value.opening);
export const facts = computed(() => factsOf(record.value));
export const canUndo = computed(() => !visit.value?.record && ownBoard.value.undo.length > 0);

export const play = computed((): board.Play => ({ ...record.value, opening: opening.value }));

/** The word that is known to be the answer, and where. */
export const lastWord = signal({ position: "", word: "" });

export const editor = editorFor({
  play,
  change(edit, isUndoable) {
    const onBoard: Edit = (now) => ({
      ...now,
      rows: edit({ ...now, opening: opening.value }).rows,
    });
    (isUndoable ? change : touch)(onBoard);
  },
  undo,
  onTyped() {
    takeFirstLetter();
    colourCertain();
  },
});
export const { shape, entered, draft, draftIsFull } = editor;
export const lacksFirstLetter = computed(
  () => !!shape.value.entry?.gives_first && !play.value.choice.first && !entered.value.length,
);
/** The guesses have run out, and the answer is not found yet. */
export const isLost = computed(() => facts.value.isOver && !facts.value.isFound);
/** Nothing is known of the answer yet. */
export const isStart = computed(() => !entered.value.length && !play.value.known);

/** The game with its day, and with any past answers that its link gave. */
export const choice = computed(() => ({ ...overridesOf(NAME).past, ...choiceOf(record.value) }));
export const settings = computed(() => overridesOf(NAME).settings ?? ownSettings.value);

export const position = computed(() =>
  JSON.stringify([choice.value, facts.value.rows, play.value.reject, play.value.known]),
);
/** The effort that was asked for at one position. */
const thought = signal({ position: "", effort: 1 });
export const effort = computed(() =>
  thought.value.position === position.value ? thought.value.effort : 1,
);

export function thinkWith(effort: number): void {
  thought.value = { position: position.value, effort };
}

/** The request at the usual effort. Details use it, so that they do not slow a harder search. */
export const usualRequest = computed(
  (): SuggestRequest => ({
    job: "suggest",
    choice: withPast(choice.value),
    rows: facts.value.rows,
    reject: play.value.reject,
    ...board.knownOf(play.value),
    settings: settings.value,
    listed: WORDS_LISTED,
  }),
);
export const request = computed(
  (): SuggestRequest => ({
    ...usualRequest.value,
    settings: { ...settings.value, effort: effort.value },
  }),
);

const withStep = (step: UndoStep) => [...ownBoard.value.undo, step].slice(-UNDO_STEPS);

/** Puts another record on its board. Undo brings back the one that lay there. */
function replaceWith(next: GameRecord): void {
  const { record: left = newRecord(next.choice), undo } = boardOf(next.choice);
  putOnBoard(next, [...undo, left].slice(-UNDO_STEPS));
  if (placeOf(next) !== placeOf(ownRecord.value)) override(NAME, { rules: next.choice });
}

function adopt(): void {
  const { record: linked, opening } = visit.peek() ?? {};
  if (linked && !isEmpty(ownRecord.value)) {
    const fate = factsOf(ownRecord.value).rows.length ? "is in the diary" : "is put away";
    offerUndo(`This has replaced your game, which ${fate}.`, () => undoTo(linked.id));
  }
  visit.value = null;
  if (linked) replaceWith(linked);
  if (opening) changeBoard(ownRecord.value, { opening });
  // A link's usual settings were only for showing it as its sender saw it.
  if (linked && same(overridesOf(NAME).settings, {})) override(NAME, { settings: undefined });
}

export const form: OwnOrVisit = {
  visit,
  get hidesOwn() {
    const theirs = [ownRecord.value, boardOf(rulesOf()).record];
    return !!visit.value?.record && theirs.some((record) => record && !isEmpty(record));
  },
  get isSaved() {
    const { record } = ownBoard.value;
    return boards.saved.value && (!record || records.isKept(record.id));
  },
  adopt: () => batch(adopt),
};

/** The player acts on the game as it is now: another tab, or midnight, may have changed it. */
function act(action: (now: GameRecord) => void): void {
  batch(() => {
    lookAtClock();
    followStorage();
    adopt();
    action(ownRecord.value);
  });
  // Firefox asks the player about this, which a game in progress is not worth.
  if (facts.value.isOver || !navigator.userAgent.includes("Firefox")) askToKeep();
}

/** A change that Undo takes back. */
export function change(edit: Edit): void {
  act((before) => {
    const after = edit(before);
    if (same(before, after)) return;
    const { id, rows, reject, known = {}, choice, date } = before;
    const rules = !same([choice, date], [after.choice, after.date]) && { choice, date };
    // A game that has no day of its own is of the day of its first row.
    const isBegun = factsOf(before).rows.length || shapeOf(choice).entry?.daily;
    const dated = { ...after, wordsOnly: undefined, ...(!isBegun && { date: today.value }) };
    putOnBoard(dated, withStep({ id, rows, reject, known, ...rules }));
    if (factsOf(after).isOver) dropRepeats(ownRecord.value);
  });
}

/** A change that the player can simply type or tap again. */
function touch(edit: Edit): void {
  act((before) => putOnBoard(edit(before)));
}

export function undo(): void {
  if (!canUndo.value) return;
  act((now) => {
    const steps = ownBoard.value.undo;
    const step = steps.at(-1);
    if (step?.id === now.id) {
      const before = { ...now, ...step };
      putOnBoard(board.withKnown(before, before.known ?? {}), steps.slice(0, -1));
    } else if (step) {
      putOnBoard(records.get(step.id) ?? { ...now, ...step }, steps.slice(0, -1));
      records.remove([now.id]); // that step had made it
      leaveLink();
    }
  });
}

/** Goes back to the game that a record replaced. Any rows that were added since stay in the diary. */
function undoTo(id: string): void {
  if (ownRecord.value.id !== id) return;
  const steps = ownBoard.value.undo;
  const at = steps.findLastIndex((step) => step.id !== id);
  const before = records.get(steps[at]?.id);
  if (before && at < steps.length - 1) putOnBoard(before, steps.slice(0, at));
  else undo();
  leaveLink();
}

/** What a link gave, and the offer to undo it, end with its game. */
function leaveLink(): void {
  override(NAME, { past: undefined, settings: undefined });
  withdrawPassing();
}

/** Where the game gives the first letter, typing it is enough. */
function takeFirstLetter(): void {
  if (!shape.value.entry?.gives_first || entered.value.length) return;
  const [first] = tilesOf(draft.value?.guess ?? "", shape.value.tiling);
  if (!first || lacksFirstLetter.value)
    touch((now) => ({ ...now, choice: { ...now.choice, first } }));
}

/** The last word that is left turns green. On several boards, Python fills in what is certain. */
async function colourCertain(): Promise<void> {
  const [row, at] = [draft.value, position.value];
  if (!row || row.pasted || !draftIsFull.value) return;
  if (same(lastWord.value, { position: at, word: row.guess }))
    touch((now) => board.withAllGreen(now, 0));
  if (shape.value.boards === 1 || wantsHints.value || !entered.value.length) return;
  try {
    const { marks } = await ask({ ...request.value, job: "certain", word: row.guess }, "certain");
    // Once the player has begun to colour the row, it is theirs.
    if (same(draft.value, row) && position.value === at && !wantsHints.value)
      touch((now) => board.withCertain(now, marks));
  } catch {
    // The advice for the same rows reports what is wrong.
  }
}

export const strikeOut = (word: string) =>
  change((now) => ({ ...now, reject: [...now.reject, word] }));

export const setKnown = (part: board.Known) =>
  touch((now) => board.withKnown(now, { ...now.known, ...part }));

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

/** Changes rules, for this game and the next. Its day and its given letter are this game's alone. */
export function setRules({ date, ...part }: GameChoice): void {
  const { first: _, ...lasting } = part;
  const isGiven = shape.value.entry?.gives_first;
  batch(() => {
    if (part.length) visit.value = null; // each length has a board of its own
    const isOnBoard = date || (isGiven && "first" in part) || !isEmpty(record.value) || visit.value;
    if (!part.length && isOnBoard && !same(Object.keys(part), Object.keys(pastIn(part))))
      touch((now) => ({ ...now, choice: { ...now.choice, ...rulesIn(part) } }));
    changeRules(NAME, isGiven ? lasting : part);
    if (date) setDay(date);
  });
}

/** A game that is over keeps its day, and the board is cleared for the other. */
function setDay(date: string): void {
  act((now) => {
    if (factsOf(now).isOver && date !== now.date) replaceWith({ ...freshRecord(), date });
    else putOnBoard({ ...now, date });
  });
}

/** What was last read, for as long as its rows are on the board. */
const lastRead = signal<{ reading: Reading; rows: string[] } | null>(null);
export const shownReading = computed(() =>
  same(lastRead.value?.rows, facts.value.rows) ? lastRead.value?.reading : undefined,
);

/** Rows that were read take the place of those of a game in play. After one that is over, they are another. */
export function takeReading(reading: Reading, asked: GameChoice, isPreviewed: boolean): void {
  const notes = [...reading.notes, ...(play.value.known ? ["The known letters are cleared."] : [])];
  batch(() => {
    visit.value = null;
    const now = ownRecord.value;
    const rules = asked.game === now.choice.game ? now.choice : rulesIn(asked);
    const isOver = factsOf(now).isOver;
    const date = reading.date || (isOver ? today.value : now.date);
    const read = board.withReading({ ...newRecord(rules), date }, reading);
    const isInPlay = !isOver && (date === now.date || !factsOf(now).rows.length);
    if (placeOf(read) === placeOf(now) && (isInPlay || isSameGame(read, now, !reading.date)))
      change(() => ({
        ...read,
        id: now.id,
        reject: now.reject,
        ...(isOver && { date: now.date }),
      }));
    else {
      replaceWith(read);
      dropRepeats(read);
    }
  });
  lastRead.value = isPreviewed ? null : { reading: { ...reading, notes }, rows: facts.value.rows };
}

export function confirmRows(): void {
  editor.confirmRows();
  lastRead.value = null;
}
