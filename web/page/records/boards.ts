// Which record lies on each game's board in Solve and in Practice, and when a new day clears it.
import * as v from "valibot";
import type { GameChoice } from "../../generated/messages";
import { shapeOf } from "../games/shape";
import { Stored } from "../state/storage";
import { now, today } from "../state/today";
import { TEXTS } from "../state/values";
import { type GameRecord, isEmpty, lacksWords } from "./record";
import { RecordStore } from "./store";

export interface UndoStep {
  /** Some fields of the board's record as they were, or a whole one that lay there. */
  before: Partial<GameRecord> & { id: string };
  /** The records that the step removed, since it made them parts of this one. */
  repeats?: GameRecord[];
}

export interface Board {
  id: string;
  /** The day on which the record was put there. It may be the game of an earlier one. */
  day: string;
  undo: UndoStep[];
  /** Words to start every game with, sent from Cover. */
  opening: string[];
}

const HOUR = 3_600_000;
const BOARD = v.object({
  id: v.string(),
  day: v.string(),
  undo: v.array(
    v.object({ before: v.object({ id: v.string() }), repeats: v.optional(v.array(v.object({}))) }),
  ),
  opening: TEXTS,
});

export const boards = new Stored<Record<string, Board>>(
  "boards",
  {},
  v.record(v.string(), BOARD),
  // A game in play stays on its board.
  (own, imported) => {
    const later = Object.entries(imported).filter(
      ([place, { day }]) => day > (own[place]?.day ?? ""),
    );
    return { ...own, ...Object.fromEntries(later) };
  },
);

export const isOnBoard = (id: string) => Object.values(boards.value).some((on) => on.id === id);

export const records = new RecordStore(isOnBoard);

type Place = Pick<GameRecord, "kind" | "choice">;

/** Each game and word length has a board in Solve, and another in Practice. */
export const placeOf = ({ kind, choice }: Place) =>
  `${kind} ${choice.game} ${shapeOf(choice).length}`;

function isOfEarlierDay({ day }: Board, record: GameRecord): boolean {
  if (day === today.value || record.kind === "practice") return false;
  const isInPlay = !isEmpty(record) && Math.abs(now.value - (record.touched ?? 0)) < HOUR;
  return !!shapeOf(record.choice).entry?.daily && !isInPlay;
}

/** A game's board as it is now. At a new day nothing is written: the old record is just not on it. */
export function boardOf(choice: GameChoice, kind: GameRecord["kind"] = "played") {
  const place = placeOf({ kind, choice });
  const board = boards.value[place];
  const record = records.get(board?.id);
  const opening = board?.opening ?? [];
  // The diary or Review may have made it a friend's game, or one of another kind.
  const isOwn = record && placeOf(record) === place && record.player === undefined;
  const isThere = isOwn && !lacksWords(record); // or else a chat has told how it ended
  return board && isThere && !isOfEarlierDay(board, record)
    ? { ...board, record }
    : { record: undefined, day: today.value, undo: [], opening };
}

/** Whether a reload would find a board as it is. */
export const isBoardSaved = (record?: GameRecord) =>
  boards.saved.value && (!record || records.isKept(record.id));

/** Rows that were changed elsewhere must not be taken back by steps from before that. */
export function forgetSteps(record: GameRecord): void {
  if (boards.value[placeOf(record)]?.id === record.id) changeBoard(record, { undo: [] });
}

export function changeBoard(place: Place, part: Partial<Board>): void {
  const fresh: Board = { id: "", day: today.value, undo: [], opening: [] };
  const name = placeOf(place);
  boards.change((all) => ({ ...all, [name]: { ...fresh, ...all[name], ...part } }));
}

/** Saves a record, and puts it on its board. One that lay there stays in the diary, if it has a row. */
export function putOnBoard(record: GameRecord, undo?: UndoStep[]): void {
  const left = records.get(boards.value[placeOf(record)]?.id);
  const isNew = boardOf(record.choice, record.kind).record?.id !== record.id;
  const touched = Date.now();
  records.save({ ...record, touched });
  if (records.get(record.id)?.touched !== touched) return; // it was refused
  if (isNew) changeBoard(record, { id: record.id, day: today.value, undo: undo ?? [] });
  else if (undo) changeBoard(record, { undo });
  if (left && left.id !== record.id && !left.rows.some((row) => row.done))
    records.remove([left.id]);
}
