// A player who chooses another game may only mean that these rows were of that one.
import type { GameChoice } from "../../generated/messages";
import { rulesIn } from "../games/choice";
import { shapeOf } from "../games/shape";
import { dismiss, notifyHere } from "../state/notices";
import { same } from "../state/values";
import { tr, trc } from "../text/messages";
import { records } from "./boards";
import { factsOf, type GameRecord } from "./record";

/** Games with the same tiles could have the same rows. */
export function tilesIn(choice: GameChoice) {
  const { length, boards, entry } = shapeOf(choice);
  return [length, boards, entry?.language];
}

/** Offers to make a record one of another game, if its rows could be. */
export function offerToMove(
  record: GameRecord,
  to: GameChoice,
  then: (moved: GameRecord) => void,
): void {
  const { id, choice } = record;
  const isSpelledOut =
    shapeOf(choice).entry?.spelled_out_in === to.game &&
    shapeOf(choice).length === shapeOf(to).length &&
    record.rows.every(({ guess }) => /^[a-z]*$/.test(guess));
  const couldBe = isSpelledOut || same(tilesIn(choice), tilesIn(to));
  if (choice.game === to.game || !factsOf(record).rows.length || !couldBe) return;
  const text = tr("Your rows stay with {game}.", { game: shapeOf(choice).name });
  function run(): void {
    dismiss(text);
    const now = records.get(id);
    if (now) then({ ...now, choice: { ...rulesIn(to), mode: now.choice.mode } });
  }
  notifyHere(text, { label: trc("a button: move the rows to this game", "Bring them over"), run });
}
