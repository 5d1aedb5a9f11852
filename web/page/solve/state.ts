// The game on the board, as the player entered it, and every way to change it.
import { computed } from "@preact/signals";
import type { Fix, GameChoice, Row } from "../../generated/messages";
import { isChoice, shapeOf, tilesOf } from "../games";
import { areTexts, stored } from "../storage";

/** A row is `done` once its word and colours were entered. The first that is not takes the keys. */
export interface BoardRow extends Row {
  done: boolean;
  pasted?: boolean;
}

export interface Play {
  choice: GameChoice;
  rows: BoardRow[];
  reject: string[];
  /** Words to start every game with, sent from Cover. */
  opening: string[];
}

const UNDO_STEPS = 40;
const NEXT_MARK: Record<string, string> = { "-": "Y", Y: "G", G: "-" };

function isPlay({ choice, rows, reject, opening }: Play): boolean {
  const isRow = (row: Row) => typeof row.guess === "string" && areTexts(row.marks);
  return isChoice(choice) && rows.every(isRow) && areTexts(reject) && areTexts(opening);
}

const saved = stored(
  "game",
  1,
  {
    play: { choice: { game: "nyt" }, rows: [], reject: [], opening: [] } as Play,
    undo: [] as Play[],
  },
  ({ play, undo }) => [play, ...undo].every(isPlay),
);

export const play = computed(() => saved.value.play);
export const canUndo = computed(() => saved.value.undo.length > 0);
export const shape = computed(() => shapeOf(play.value.choice));

/** The rows before the first unfinished one: those that the advice is for. */
export const entered = computed(() => {
  const { rows } = play.value;
  const open = rows.findIndex((row) => !row.done);
  return open < 0 ? rows : rows.slice(0, open);
});

/** For each board, the number of the row that won it, or -1. */
export const wonAt = computed(() =>
  Array.from({ length: shape.value.boards }, (_, board) =>
    entered.value.findIndex((row) => /^G+$/.test(row.marks[board] ?? "")),
  ),
);

/** The rows to draw: unless the game is won, one of them is open for typing. */
export const rows = computed(() => {
  const { rows, opening } = play.value;
  const complete = rows.length === entered.value.length;
  const draft = withWord({ guess: "", marks: [], done: false }, opening[rows.length] ?? "");
  return complete && wonAt.value.includes(-1) ? [...rows, draft] : rows;
});

export const draft = computed(() => rows.value[entered.value.length]);
export const draftIsFull = computed(
  () => tilesOf(draft.value?.guess ?? "").length === shape.value.length,
);
/** Share text gave this row its colours, and it waits for its word. */
export const lacksWord = computed(() => !!draft.value?.pasted && !draftIsFull.value);
export const lacksFirstLetter = computed(
  () => !!shape.value.entry?.gives_first && !play.value.choice.first && !entered.value.length,
);
export const rowTexts = computed(() =>
  entered.value.map((row) => `${row.guess}:${row.marks.join(",")}`),
);

/** A row with another word. Colours already given stay, and a known green starts out green. */
function withWord(row: BoardRow, word: string): BoardRow {
  const { length, boards } = shape.value;
  const [old, tiles] = [tilesOf(row.guess), tilesOf(word).slice(0, length)];
  const marks = Array.from({ length: boards }, (_, board) =>
    Array.from({ length }, (_, place) => {
      const given = row.marks[board]?.[place] ?? "-";
      if (row.pasted || old[place] === tiles[place] || (!old[place] && given !== "-")) return given;
      const isGreen = (earlier: Row) =>
        earlier.marks[board]?.[place] === "G" && tilesOf(earlier.guess)[place] === tiles[place];
      return entered.value.some(isGreen) ? "G" : "-";
    }).join(""),
  );
  return { ...row, guess: tiles.join(""), marks, done: false };
}

export function change(changes: Partial<Play>, undoable = true): void {
  const { play, undo } = saved.value;
  saved.value = {
    play: { ...play, ...changes },
    undo: undoable ? [...undo, play].slice(-UNDO_STEPS) : undo,
  };
}

export function undo(): void {
  const { undo } = saved.value;
  const play = undo.at(-1);
  if (play) saved.value = { play, undo: undo.slice(0, -1) };
}

function setRow(number: number, row: BoardRow, undoable: boolean): void {
  const all = number < play.value.rows.length ? play.value.rows : rows.value;
  change({ rows: all.with(number, row) }, undoable);
}

export function setDraft(word: string): void {
  if (draft.value) setRow(entered.value.length, withWord(draft.value, word), false);
}

export function typeLetter(letter: string): void {
  setDraft((draft.value?.guess ?? "") + letter);
}

export function erase(): void {
  const tiles = tilesOf(draft.value?.guess ?? "");
  if (tiles.length) setDraft(tiles.slice(0, -1).join(""));
  else if (entered.value.length) editRow(entered.value.length - 1);
}

export function enter(): void {
  if (draft.value && draftIsFull.value)
    setRow(entered.value.length, { ...draft.value, done: true, pasted: undefined }, true);
}

export function editRow(number: number): void {
  const isBlank = (row: BoardRow) => !row.guess && !/[GY]/.test(row.marks.join(""));
  const reopened = play.value.rows.map((row, n) => (n === number ? { ...row, done: false } : row));
  change({ rows: reopened.filter((row) => !isBlank(row)) });
}

export function deleteRow(number: number): void {
  change({ rows: play.value.rows.filter((_, n) => n !== number) });
}

/** Gives a tile a colour: by default, the next one. */
export function colour({
  row: number,
  board,
  place,
  mark,
}: Omit<Fix, "mark" | "remaining" | "text"> & { mark?: string }): void {
  const row = rows.value[number];
  if (!row) return;
  const marks = Array.from({ length: shape.value.boards }, (_, n) => [
    ...(row.marks[n] ?? "").padEnd(shape.value.length, "-"),
  ]);
  marks[board]?.splice(place, 1, mark ?? NEXT_MARK[marks[board][place] ?? "-"] ?? "-");
  setRow(number, { ...row, marks: marks.map((tiles) => tiles.join("")) }, row.done);
}

export function newGame(): void {
  change({ rows: [], choice: { ...play.value.choice, first: undefined } });
}

/** Rows stay if they fit the new game's board. */
export function chooseGame(choice: GameChoice): void {
  const [old, next] = [shape.value, shapeOf(choice)];
  const sameGame = choice.game === play.value.choice.game;
  const fits =
    old.length === next.length &&
    old.boards === next.boards &&
    (sameGame || old.language === next.language);
  change(
    {
      choice,
      ...(!fits && { rows: [], opening: [], reject: [] }),
      ...(!sameGame && { reject: [] }),
    },
    !fits || !sameGame,
  );
}

/** Rows from a link or a paste. One that lacks its word or its colours is left open. */
export function boardRows(given: Row[], boards: number): BoardRow[] {
  const won = new Set<number>();
  return given.map((row) => {
    const grey = "-".repeat(tilesOf(row.guess).length);
    const rest = [...row.marks];
    // Boards that are already won may have been left out.
    const skips = (board: number) => row.marks.length < boards && won.has(board);
    const marks = Array.from(
      { length: Math.max(boards, rest.length) },
      (_, board) => (!skips(board) && rest.shift()) || grey,
    );
    for (const [board, colours] of marks.entries()) if (/^G+$/.test(colours)) won.add(board);
    return {
      guess: row.guess,
      marks,
      done: !!row.guess && row.marks.length > 0,
      pasted: !row.guess,
    };
  });
}
