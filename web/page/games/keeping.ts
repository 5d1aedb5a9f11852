// Between a game as it is asked of Python, and as the diary keeps it.
import type { GameChoice, Review, ReviewRequest } from "../../generated/messages";
import { figuresOf, type NewGame, type Source } from "../state/diary";
import type { Params } from "../state/params";
import { today } from "../state/today";
import { rowText } from "../text/format";
import { withoutPast, withPast, writeChoice } from "./choice";
import { entryFor } from "./shape";

export function asKept(asked: GameChoice, rows: string[], answer: string, source: Source): NewGame {
  const { date: _, ...choice } = withoutPast(asked);
  return { date: asked.date || today.value, source, choice, rows, answer };
}

export function reviewedGame(asked: GameChoice, review: Review, source: Source): NewGame {
  const rows = review.turns.map(rowText);
  const mode = review.mode === "normal" ? undefined : review.mode;
  const game = asKept({ ...asked, mode }, rows, review.answer ?? "", source);
  return review.final ? { ...game, figures: figuresOf(review) } : game;
}

/** A diary's game is reviewed as on its date. */
function choiceOf({ choice, date }: NewGame): GameChoice {
  return withPast(entryFor(choice.game)?.history ? { ...choice, date } : choice);
}

export function reviewRequest(game: NewGame): ReviewRequest {
  const [text, answer] = [game.rows.join("\n"), game.answer || null];
  return { job: "review", choice: choiceOf(game), text, answer };
}

export function reviewLink(game: NewGame): Params {
  const answer = game.answer ? [["answer", game.answer]] : [];
  return [...writeChoice(choiceOf(game)), ...game.rows.map((row) => ["row", row]), ...answer];
}
