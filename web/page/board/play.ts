// A game on the board, as the player entered it. Each function gives a changed copy.
import { WINNING_MARKS } from "../../generated/catalogue";
import type { GameChoice, Reading, Row, SuggestRequest } from "../../generated/messages";
import { isChoice, shapeOf } from "../games/shape";
import { areTexts } from "../state/values";
import { rowText } from "../text/format";
import { folded, lower, tilesOf } from "../text/letters";

/** A row is `done` once its word and colours were entered. The first that is not takes the keys. */
export interface BoardRow extends Row {
  done: boolean;
  /** Share text gave it its colours, which stay whatever word is typed. */
  pasted?: boolean;
  /** It was read from a picture or a text with doubt, and the player has yet to check it. */
  unsure?: boolean;
}

/** Known letters, as typed in their fields. */
export type Known = Partial<Record<(typeof KNOWN_FIELDS)[number], string>>;
export const KNOWN_FIELDS = ["pattern", "has", "lacks", "not_at"] as const;

export interface Play {
  choice: GameChoice;
  /** A row keeps its marks for boards that are not in use now, in case they come back. */
  rows: BoardRow[];
  reject: string[];
  /** Words to start every game with, sent from Cover. */
  opening: string[];
  known?: Known;
  /** Only the player colours tiles: no green is filled in, and none goes with its letter. */
  unaided?: boolean;
  /** No more rows can be played. */
  over?: boolean;
}

export interface Tile {
  row: number;
  board: number;
  place: number;
}

const NEXT_MARK: Record<string, string> = { "-": "Y", Y: "G", G: "-" };

export function emptyPlay(choice: GameChoice): Play {
  return { choice, rows: [], reject: [], opening: [] };
}

export function isPlay({ choice, rows, reject, opening, known = {} }: Play): boolean {
  const isRow = (row: Row) => typeof row.guess === "string" && areTexts(row.marks);
  return (
    isChoice(choice) && rows.every(isRow) && [reject, opening, Object.values(known)].every(areTexts)
  );
}

/** With other known letters. A play that has none is the same as one that never had any. */
export function withKnown({ known: _, ...play }: Play, known: Known): Play {
  const filled = Object.entries(known).filter(([, text]) => text);
  return filled.length ? { ...play, known: Object.fromEntries(filled) } : play;
}

/** The known letters as a request has them. */
export function knownOf({ known }: Play): Pick<SuggestRequest, keyof Known> {
  return known ? { ...known, not_at: known.not_at ? [known.not_at] : [] } : {};
}

export const isBlank = (row: BoardRow) => !row.guess && !/[GY]/.test(row.marks.join(""));

/** The rows before the first unfinished one: those that the advice is for. */
export function enteredRows({ choice, rows }: Play): BoardRow[] {
  const { boards } = shapeOf(choice);
  const open = rows.findIndex((row) => !row.done || row.marks.length < boards);
  return open < 0 ? rows : rows.slice(0, open);
}

/** The entered rows as requests and links write them. */
export function rowTextsOf(play: Play): string[] {
  const { boards } = shapeOf(play.choice);
  return enteredRows(play).map(({ guess, marks }) =>
    rowText({ guess, marks: marks.slice(0, boards) }),
  );
}

/** For each board, the number of the row that won it, or -1. */
export function winningRows(play: Play): number[] {
  const { boards, length } = shapeOf(play.choice);
  const entered = enteredRows(play);
  return Array.from({ length: boards }, (_, board) =>
    entered.findIndex((row) => row.marks[board] === WINNING_MARKS[length]),
  );
}

/** Whether the entered rows are the opening's words, as far as both go. */
export function followsOpening(play: Play): boolean {
  return enteredRows(play).every((row, turn) => row.guess === (play.opening[turn] ?? row.guess));
}

/** The rows to draw: unless the game is won, one of them is open for typing. */
export function drawnRows(play: Play): BoardRow[] {
  const { rows, opening } = play;
  if (play.over || enteredRows(play).length < rows.length || !winningRows(play).includes(-1))
    return rows;
  const word = (followsOpening(play) && opening[rows.length]) || "";
  return [...rows, withWord(play, { guess: "", marks: [], done: false }, word)];
}

/** The row that takes the keys. */
export function draftOf(play: Play): BoardRow | undefined {
  return drawnRows(play)[enteredRows(play).length];
}

export function isFull(play: Play): boolean {
  const { length, tiling } = shapeOf(play.choice);
  return tilesOf(draftOf(play)?.guess ?? "", tiling).length === length;
}

/** The marks that a letter has had on a board, in one place or in any. */
export function marksOf(play: Play, board: number): (letter: string, place?: number) => string[] {
  const { tiling } = shapeOf(play.choice);
  const fold = (tile: string) => folded(tile, tiling);
  const tiles = enteredRows(play).flatMap(({ guess, marks }) =>
    tilesOf(guess, tiling).map((tile, at) => ({
      tile: fold(tile),
      at,
      mark: marks[board]?.[at] ?? "",
    })),
  );
  return (letter, place) =>
    tiles
      .filter(({ tile, at }) => tile === fold(letter) && at === (place ?? at))
      .map(({ mark }) => mark);
}

/** The first letter that the game gives away, once it is known. */
export function givenLetter(play: Play): string {
  const { entry, language, tiling } = shapeOf(play.choice);
  const shown = entry?.gives_first && enteredRows(play)[0]?.guess;
  return tilesOf(lower(play.choice.first || shown || "", language), tiling)[0] ?? "";
}

/** A row with another word. Colours already given stay, and a known green starts out green. */
function withWord(play: Play, row: BoardRow, word: string): BoardRow {
  const { length, boards, tiling, entry } = shapeOf(play.choice);
  const [old, tiles] = [tilesOf(row.guess, tiling), tilesOf(word, tiling).slice(0, length)];
  const fold = (tile = "") => folded(tile, tiling);
  const first = givenLetter(play) || (entry?.gives_first && tiles[0]);
  const startsAsGiven = first && fold(first) === fold(tiles[0]);
  const marks = Array.from({ length: Math.max(boards, row.marks.length) }, (_, board) => {
    const earlier = marksOf(play, board);
    return Array.from({ length }, (_, place) => {
      const given = row.marks[board]?.[place] ?? "-";
      if (row.pasted || old[place] === tiles[place] || (!old[place] && given !== "-")) return given;
      if (play.unaided) return given;
      if (place === 0 && startsAsGiven) return "G";
      return earlier(tiles[place] ?? "", place).includes("G") ? "G" : "-";
    }).join("");
  });
  return { ...row, guess: tiles.join(""), marks, done: false };
}

function withRow(play: Play, number: number, row: BoardRow): Play {
  const rows = number < play.rows.length ? play.rows : drawnRows(play);
  return { ...play, rows: rows.with(number, row) };
}

export function withDraft(play: Play, word: string): Play {
  const draft = draftOf(play);
  return draft ? withRow(play, enteredRows(play).length, withWord(play, draft, word)) : play;
}

export function withDraftEntered(play: Play): Play {
  const draft = draftOf(play);
  if (!draft || !isFull(play)) return play;
  const row = { ...withWord(play, draft, draft.guess), done: true, pasted: undefined };
  return withRow(play, enteredRows(play).length, row);
}

export function withRowReopened(play: Play, number: number): Play {
  const rows = play.rows.map((row, n) =>
    n === number ? { ...row, done: false, unsure: undefined } : row,
  );
  return { ...play, rows: rows.filter((row) => !isBlank(row)) };
}

/** Gives a tile a colour: by default, the next one. */
export function withColour(play: Play, { row: number, board, place }: Tile, mark?: string): Play {
  const row = drawnRows(play)[number];
  if (!row) return play;
  const { length, boards } = shapeOf(play.choice);
  const marks = Array.from({ length: Math.max(boards, row.marks.length) }, (_, n) => [
    ...(row.marks[n] ?? "").padEnd(length, "-"),
  ]);
  marks[board]?.splice(place, 1, mark ?? NEXT_MARK[marks[board][place] ?? "-"] ?? "-");
  const done = row.done && row.marks.length >= boards;
  return withRow(play, number, { ...row, done, marks: marks.map((tiles) => tiles.join("")) });
}

/** Colours the open row's grey tiles as they are sure to be. `certain` has ? for the others. */
export function withCertain(play: Play, certain: string[]): Play {
  const draft = draftOf(play);
  if (!draft) return play;
  const marks = draft.marks.map((given, board) =>
    given.replace(/-/g, (grey, place) => certain[board]?.[place]?.replace("?", grey) ?? grey),
  );
  return withRow(play, enteredRows(play).length, { ...draft, marks });
}

/**
 * With rows from a link or a paste, which have a place for each board. One that lacks its word or
 * its colours is left open. A game with several lengths takes that of the rows.
 */
export function withRows(play: Play, given: Row[]): Play {
  const { lengths, boards, language, tiling } = shapeOf(play.choice);
  const length = given[0]?.marks[0]?.length || tilesOf(given[0]?.guess ?? "", tiling).length;
  const rows = given.map(({ guess, marks }) => ({
    guess: lower(guess, language),
    marks: Array.from({ length: boards }, (_, board) => marks[board] || "-".repeat(length)),
    done: !!guess && marks.length > 0,
    pasted: !guess,
  }));
  const resized = lengths.includes(length) && length !== shapeOf(play.choice).length;
  if (!resized) return { ...play, rows };
  const reject = play.reject.filter((word) => tilesOf(word, tiling).length === length);
  return { choice: { ...play.choice, length }, rows, reject, opening: [] };
}

/** With what was read from a picture or a text, in place of the rows and the known letters. */
export function withReading(play: Play, choice: GameChoice, reading: Reading): Play {
  const { rows, mode, unsure, typed } = reading;
  const kept = choice.game === play.choice.game ? withKnown(play, {}) : emptyPlay(choice);
  const read = withRows({ ...kept, choice: { ...choice, mode } }, rows);
  const marked = withRowsUnsure(read, unsure);
  return typed ? withDraft(marked, typed) : marked;
}

export function withRowsUnsure(play: Play, numbers: number[]): Play {
  const rows = play.rows.map((row, n) => (numbers.includes(n) ? { ...row, unsure: true } : row));
  return { ...play, rows };
}

export function withRowsChecked(play: Play): Play {
  return { ...play, rows: play.rows.map(({ unsure: _, ...row }) => row) };
}
