// A game on the board, as the player entered it. Each function gives a changed copy.
import { WINNING_MARKS } from "../../generated/catalogue";
import type { GameChoice, Reading, Row, SuggestRequest } from "../../generated/messages";
import { shapeOf } from "../games/shape";
import { rowText } from "../text/format";
import { folded, lower, tilesOf } from "../text/letters";

/** A row is `done` once its word and colours were entered. The first that is not takes the keys. */
export interface BoardRow extends Row {
  done: boolean;
  /** Share text gave it its colours, which stay whatever word is typed. */
  pasted?: boolean;
  /** It was read from a picture or a text with doubt, and the player has yet to check it. */
  unsure?: boolean;
  /** With several boards: those whose colours the player has yet to give, and the one in hand. */
  untouched?: number[];
  asked?: number;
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
  opening?: string[];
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

/** Fills the marks of a board that the game does not show yet. */
export const HIDDEN = "*";
const NEXT_MARK: Record<string, string> = { "-": "Y", Y: "G", G: "-" };

/** With other known letters. A play that has none is the same as one that never had any. */
export function withKnown<P extends Play>(play: P, known: Known): P {
  const filled = Object.entries(known).filter(([, text]) => text);
  return { ...play, known: filled.length ? Object.fromEntries(filled) : undefined };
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

/** The entered rows as requests and links write them. Of several boards, a solved one has no marks. */
export function rowTextsOf(play: Play): string[] {
  const wonAt = winningRows(play);
  const isOver = (won: number, turn: number) => wonAt.length > 1 && won >= 0 && turn > won;
  return enteredRows(play).map(({ guess, marks }, turn) =>
    rowText({
      guess,
      marks: wonAt.map((won, board) => (isOver(won, turn) ? "" : (marks[board] ?? ""))),
    }),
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
  return enteredRows(play).every((row, turn) => row.guess === (play.opening?.[turn] ?? row.guess));
}

/** The rows to draw: unless the game is won, one of them is open for typing. */
export function drawnRows(play: Play): BoardRow[] {
  const { rows, opening = [] } = play;
  if (play.over || enteredRows(play).length < rows.length || !winningRows(play).includes(-1))
    return rows;
  const word = (followsOpening(play) && opening[rows.length]) || "";
  // A board that was hidden stays so until its turn, which comes when those before it are solved.
  const inTurn = winningRows(play).indexOf(-1);
  const marks = (rows.at(-1)?.marks ?? []).map((last, board) =>
    board > inTurn && isHidden(last) ? last : "",
  );
  return [
    ...rows,
    withWord(
      play,
      { guess: "", marks: marks.slice(0, shapeOf(play.choice).boards), done: false },
      word,
    ),
  ];
}

export const isHidden = (marks = "") => marks.startsWith(HIDDEN);

/** The board whose colours the player is to give next, once the open row has its word. */
export function askedBoard(play: Play): number | undefined {
  // In Review, a player who colours nothing gives the answers in the end.
  const givesColours = !play.unaided || play.rows.some((row) => /[GY]/.test(String(row.marks)));
  const { asked, untouched } = draftOf(play) ?? {};
  return givesColours && isFull(play) ? (asked ?? untouched?.[0]) : undefined;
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
      if (row.pasted || given === HIDDEN || old[place] === tiles[place]) return given;
      if (!old[place] && given !== "-") return given;
      if (play.unaided) return given;
      if (place === 0 && startsAsGiven) return "G";
      return earlier(tiles[place] ?? "", place).includes("G") ? "G" : "-";
    }).join("");
  });
  const next = { ...row, guess: tiles.join(""), marks, done: false };
  if (boards === 1 || row.pasted || (next.guess === row.guess && row.marks.length >= boards))
    return next;
  const untouched = winningRows(play).flatMap((won, board) =>
    won < 0 && !isHidden(marks[board]) ? board : [],
  );
  return { ...next, untouched, asked: undefined };
}

function withRow<P extends Play>(play: P, number: number, row: BoardRow): P {
  const rows = number < play.rows.length ? play.rows : drawnRows(play);
  return { ...play, rows: rows.with(number, row) };
}

export function withDraft<P extends Play>(play: P, word: string): P {
  const draft = draftOf(play);
  return draft ? withRow(play, enteredRows(play).length, withWord(play, draft, word)) : play;
}

export function withDraftEntered(play: Play): Play {
  const draft = draftOf(play);
  if (!draft || !isFull(play)) return play;
  const { guess, marks, unsure } = withWord(play, draft, draft.guess);
  return withRow(play, enteredRows(play).length, { guess, marks, done: true, unsure });
}

/** The open row with one board seen to. It keeps the colours that it has, unless it gets others. */
export function withBoardGiven<P extends Play>(play: P, board: number, marks?: string): P {
  const draft = draftOf(play);
  if (!draft) return play;
  const row = withWord(play, draft, draft.guess);
  return withRow(play, enteredRows(play).length, {
    ...row,
    marks: marks ? row.marks.with(board, marks) : row.marks,
    untouched: row.untouched?.filter((other) => other !== board),
    asked: undefined,
  });
}

export const withAllGreen = <P extends Play>(play: P, board: number): P =>
  withBoardGiven(play, board, WINNING_MARKS[shapeOf(play.choice).length]);

export function withRowReopened(play: Play, number: number): Play {
  const rows = play.rows.map((row, n) =>
    n === number ? { ...row, done: false, unsure: undefined } : row,
  );
  return { ...play, rows: rows.filter((row) => !isBlank(row)) };
}

/** Gives a tile a colour: by default, the next one. A first tap on a hidden row makes it all grey. */
export function withColour(play: Play, { row: number, board, place }: Tile, mark?: string): Play {
  const row = drawnRows(play)[number];
  if (!row) return play;
  const { length, boards } = shapeOf(play.choice);
  const marks = Array.from({ length: Math.max(boards, row.marks.length) }, (_, n) => [
    ...(row.marks[n] ?? "").padEnd(length, "-"),
  ]);
  const old = marks[board] ?? [];
  const next = mark ?? NEXT_MARK[old[place] ?? "-"] ?? "-";
  marks[board] = old
    .map((other) => (other === HIDDEN ? "-" : other))
    .with(Math.min(place, old.length - 1), next);
  const done = row.done && row.marks.length >= boards;
  const inHand = row.untouched && {
    untouched: row.untouched.filter((other) => other !== board),
    asked: board,
  };
  return withRow(play, number, {
    ...row,
    ...inHand,
    done,
    marks: marks.map((tiles) => tiles.join("")),
  });
}

/** Colours the open row's grey tiles as they are sure to be. `certain` has ? for the others. */
export function withCertain<P extends Play>(play: P, certain: string[]): P {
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
export function withRows<P extends Play>(play: P, given: Row[]): P {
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
  return { ...play, choice: { ...play.choice, length }, rows, reject };
}

/** With what was read from a picture or a text, in place of the rows and the known letters. */
export function withReading<P extends Play>(play: P, { rows, mode, unsure, typed }: Reading): P {
  const choice = { ...play.choice, mode: mode === "normal" ? undefined : mode };
  const read = withRows({ ...withKnown(play, {}), choice }, rows);
  const marked = read.rows.map((row, n) => (unsure.includes(n) ? { ...row, unsure: true } : row));
  return typed ? withDraft({ ...read, rows: marked }, typed) : { ...read, rows: marked };
}

export function withRowsChecked(play: Play): Play {
  return { ...play, rows: play.rows.map(({ unsure: _, ...row }) => row) };
}
