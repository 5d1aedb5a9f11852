// On a first visit, an offer of the game in the browser's language.
import { GAMES } from "../../generated/catalogue";
import { Button } from "../components/fields";
import { isHeld } from "../games/picker";
import { switchGame } from "../games/switching";
import { framed } from "../state/storage";
import { lookUp } from "../state/values";
import { chooseGame, play, table } from "./state";

/** Games are named by language tags: "pt-BR" finds `pt-br`, and "de-AT" finds `de`. */
function browsersGame(): string | undefined {
  const tag = navigator.language.toLowerCase();
  return [tag, tag.replace(/-.*/, "")].find((id) => lookUp(GAMES, id)?.invitation);
}

export function Invitation() {
  const game = browsersGame();
  const entry = lookUp(GAMES, game);
  const isFirstVisit = table.own.value === table.own.fresh && !table.visit.value;
  if (!game || !entry || !isHeld(entry) || !isFirstVisit || framed) return null;
  return (
    <p class="prompt" lang={game}>
      <Button kind="link" onClick={() => chooseGame(switchGame(play.value.choice, game))}>
        {entry.invitation}
      </Button>
    </p>
  );
}
