// What a set is worth to a player who finishes the game alone.
import type { GameChoice, Quality } from "../../generated/messages";
import { Button } from "../components/fields";
import { useUpper } from "../components/tiles";
import { pastIn, writeChoice } from "../games/choice";
import { override } from "../state/overrides";
import { handOver } from "../state/router";
import { sentences } from "../text/format";
import { tr, trn } from "../text/messages";
import { byHand } from "./goals";

const NAMED = 6;

interface Props {
  words: string[];
  quality: Quality;
  choice: GameChoice;
  onLeave?(): void;
}

export function ByHand({ words, quality, choice, onLeave }: Props) {
  const lost = quality.loses_on.slice(0, NAMED).map(useUpper());
  function showCard(): void {
    onLeave?.();
    handOver("card", [...writeChoice(choice), ...words.map((word) => ["opener", word])]);
    override("card", { past: pastIn(choice) }); // links leave out the past answers that were added
  }
  return (
    <div class="by-hand" data-testid="by-hand" data-losing={quality.losing_by_hand}>
      <p>
        {sentences(
          byHand(quality, choice),
          lost.length &&
            trn(
              "The answer that you lose most is {words}.",
              "The answers that you lose most are {words}.",
              lost.length,
              { words: lost.join(", ") },
            ),
        )}
      </p>
      <Button kind="more" onClick={showCard}>
        {lost.length ? tr("Card: the groups that need care") : tr("A card to print")}
      </Button>
    </div>
  );
}
