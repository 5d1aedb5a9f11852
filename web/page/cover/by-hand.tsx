// What a set is worth to a player who finishes the game alone.
import type { GameChoice, Quality } from "../../generated/messages";
import { Button } from "../components/fields";
import { useUpper } from "../components/tiles";
import { pastIn, writeChoice } from "../games/choice";
import { override } from "../state/overrides";
import { handOver } from "../state/router";
import { byHand } from "./wording";

const NAMED = 6;

interface Props {
  words: string[];
  quality: Quality;
  choice: GameChoice;
  onLeave?(): void;
}

export function ByHand({ words, quality, choice, onLeave }: Props) {
  const lost = useUpper()(quality.loses_on.slice(0, NAMED).join(", "));
  function showCard(): void {
    onLeave?.();
    handOver("card", [...writeChoice(choice), ...words.map((word) => ["opener", word])]);
    override("card", { past: pastIn(choice) }); // links leave out the past answers that were added
  }
  return (
    <div class="by-hand" data-testid="by-hand" data-losing={quality.losing_by_hand}>
      <p>
        {byHand(quality, choice)} {lost && `The answers that you lose most are ${lost}.`}
      </p>
      <Button kind="more" onClick={showCard}>
        {lost ? "Card: the groups that need care" : "A card to print"}
      </Button>
    </div>
  );
}
