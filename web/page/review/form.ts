// Review's form, as the player filled it in.
import { lower } from "../text/letters";
import type { Game } from "./links";

export interface Form extends Game {
  /** The text that the answer was last reviewed with; empty if it has been typed since. */
  answered?: string;
}

/** Whether a text has lost half the words of another. Games often share only their opener. */
function isAnotherGame(old: string, text: string): boolean {
  const wordsOf = (text: string) => [...new Set(lower(text).match(/[\p{L}\p{N}]+/gu))];
  const [before, now] = [wordsOf(old), new Set(wordsOf(text))];
  return before.length > 0 && 2 * before.filter((word) => now.has(word)).length <= before.length;
}

/** With other guesses. An answer belongs to its game, so it goes when the game does. */
export function withText(form: Form, text: string): Form {
  const answered = form.answered ?? form.text;
  return isAnotherGame(answered, text)
    ? { ...form, text, answer: "", answered: "" }
    : { ...form, text, answered };
}
