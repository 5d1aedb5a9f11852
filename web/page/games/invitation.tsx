// On a first visit, an offer of the game in the browser's language.
import { GAMES } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { Button } from "../components/fields";
import { framed } from "../state/storage";
import { lookUp } from "../state/values";
import type { OwnOrVisit } from "../state/visit";
import { isHeld } from "./picker";
import { switchGame } from "./switching";

/** Games are named by language tags: "pt-BR" finds `pt-br`, and "de-AT" finds `de`. */
function browsersGame(): string | undefined {
  const tag = navigator.language.toLowerCase();
  return [tag, tag.replace(/-.*/, "")].find((id) => lookUp(GAMES, id)?.invitation);
}

interface Props<T> {
  /** What the view shows. The offer stands until the player has changed that. */
  shown: OwnOrVisit<T>;
  choice: GameChoice;
  onChange(choice: GameChoice): void;
}

export function Invitation<T>({ shown, choice, onChange }: Props<T>) {
  const game = browsersGame();
  const entry = lookUp(GAMES, game);
  const isFirstVisit = shown.own.value === shown.own.fresh && !shown.visit.value;
  if (!game || !entry || !isHeld(entry) || !isFirstVisit || framed) return null;
  return (
    <p class="prompt" lang={game}>
      <Button kind="link" onClick={() => onChange(switchGame(choice, game))}>
        {entry.invitation}
      </Button>
    </p>
  );
}
