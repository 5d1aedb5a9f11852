// Review's form as the player filled it in, the game that it makes, and that game's links.
import type { GameChoice } from "../../generated/messages";
import { type BoardRow, emptyPlay, winningRows } from "../board/play";
import { onDate, readChoiceAndPast, writeChoice } from "../games/choice";
import type { Source } from "../state/diary";
import { hide, type Params, unhide } from "../state/params";
import { wordsIn } from "../text/format";
import { lower } from "../text/letters";

/** A game to review. Its choice has the past answers that it is judged by. */
export interface Game {
  choice: GameChoice;
  text: string;
  answer: string;
}

const VERSION = "2";
const VERSIONS = ["1", VERSION]; // the first had no past answers in its hidden part

/**
 * A link to share has its words in base64, so that it gives nothing away. It hides the added past
 * answers too, since the game's own answer may be among them.
 */
export function hiddenLink({ choice, text, answer }: Game): Params {
  const { seen = [], past = "" } = choice;
  return [
    ...writeChoice({ ...choice, seen: [], past: "" }),
    ["v", VERSION],
    ["spoiler", hide([text, answer, seen.join(","), past])],
  ];
}

/** The game in a link; its text is empty if the link only chooses one. Throws if it is mangled. */
export function readLink(params: URLSearchParams): Game {
  const choice = readChoiceAndPast(params);
  const hidden = params.get("spoiler");
  if (hidden === null)
    return { choice, text: params.getAll("row").join("\n"), answer: params.get("answer") ?? "" };
  if (!VERSIONS.includes(params.get("v") ?? ""))
    throw new Error("it is not of a version that this Wordsieve knows");
  const [text = "", answer = "", seen, past] = unhide(hidden);
  const told = { ...(seen && { seen: wordsIn(seen) }), ...(past && { past }) };
  return { choice: { ...choice, ...told }, text, answer };
}

export interface Form extends Game {
  /** The text that the answer was last reviewed with; empty if it has been typed since. */
  answered?: string;
  /** The board, once the game has been on it. Until then there is only the text. */
  rows?: BoardRow[];
  /** The rows came with their colours, so a grey one really is grey. */
  coloured?: boolean;
  /** The id of the diary's game that was put here to be corrected. */
  corrects?: string;
  /** Whose game this is, if not the player's. */
  whose?: Source;
}

/** Whether a text has lost half the words of another. Games often share only their opener. */
export function isAnotherGame(old: string, text: string): boolean {
  const wordsOf = (text: string) => [
    ...new Set(lower(text.replace(/:[-GY,]*/g, "")).match(/[\p{L}\p{N}]+/gu)),
  ];
  const [before, now] = [wordsOf(old), new Set(wordsOf(text))];
  return before.length > 0 && 2 * before.filter((word) => now.has(word)).length <= before.length;
}

/** With other guesses. An answer and a date belong to their game, so they go when it does. */
export function withText(form: Form, text: string): Form {
  const answered = form.answered ?? form.text;
  return isAnotherGame(answered, text)
    ? { ...form, choice: onDate(form.choice), text, answer: "", answered: "" }
    : { ...form, text, answered };
}

/** With another board. Its words stand in the text too, which decides whose the answer is. */
export function withBoard(form: Form, rows: BoardRow[]): Form {
  const words = rows.flatMap((row) => row.guess || []).join("\n");
  return { ...withText(form, words), rows, coloured: form.coloured && rows.length > 0 };
}

/**
 * The game to review. Rows that were left grey go as bare words, for Python to colour, if it can:
 * the answer is given or on the board, or nothing is coloured, and so the last word is the answer.
 */
export function gameOf({ choice, text, answer, rows, coloured }: Form): Game {
  if (!rows) return { choice, text, answer };
  const entered = rows.filter((row) => row.done);
  const wonAt = winningRows({ ...emptyPlay(choice), rows: entered });
  // One board that is won early keeps its later rows, for Python to say what is wrong with them.
  const isOver = (won: number, turn: number) => wonAt.length > 1 && won >= 0 && turn > won;
  const played = entered.map(({ guess, marks }, turn) => ({
    guess,
    marks: wonAt.map((won, board) => (isOver(won, turn) ? "" : marks[board])).join(","),
  }));
  const isGrey = ({ marks }: { marks: string }) => !/[GY]/.test(marks);
  const hasAnswer = answer.trim() || !wonAt.includes(-1);
  const canColour = !coloured && (hasAnswer || played.every(isGrey));
  const lines = played.map((row) => `${row.guess}:${canColour && isGrey(row) ? "" : row.marks}`);
  return { choice, text: lines.join("\n"), answer };
}
