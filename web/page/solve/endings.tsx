// When there is nothing to suggest: the game is over, or no word fits.
import type { Refusal } from "../../generated/messages";
import { KNOWN_FIELDS } from "../board/play";
import { Button } from "../components/fields";
import { SettingsButton } from "../components/settings";
import { Alert, Headline, Notes } from "../components/status";
import { useUpper } from "../components/tiles";
import { withPast, writeChoice } from "../games/choice";
import { asKept } from "../games/keeping";
import { findGame, keep } from "../state/diary";
import { wantsHints } from "../state/preferences";
import { handOver } from "../state/router";
import { isCompact } from "../state/screen";
import { counted } from "../text/format";
import { StruckOut } from "./settings";
import { editor, entered, isWon, newGame, play, plays, rowTexts, shape } from "./state";

export function Clash({ refusal, onKnown }: { refusal: Refusal; onKnown(): void }) {
  const { message, fixes, field } = refusal;
  const hints = wantsHints.value;
  return (
    <Alert>
      <p>{message}</p>
      {fixes.map((fix) => (
        <Button key={fix.text} onClick={() => editor.colour(fix, fix.mark)}>
          Fix: {fix.text} {!hints && `(${counted(fix.remaining, "word fits", "words fit")})`}
        </Button>
      ))}
      {field === "reject" && !hints && <StruckOut />}
      <SettingsButton field={field === "reject" && hints ? "game" : field} />
      {KNOWN_FIELDS.some((name) => name === field) && (
        <Button onClick={onKnown}>Edit the known letters</Button>
      )}
    </Alert>
  );
}

/** The game on the board, as the diary keeps it. */
function played() {
  const answers = isWon.value ? editor.wonAt.value.map((won) => entered.value[won]?.guess) : [];
  return asKept(play.value.choice, rowTexts.value, answers.join(","), "mine");
}

function remember(): void {
  if (!findGame(played(), "mine")) keep(played());
}

function ReviewButton() {
  function review() {
    if (!plays.visit.value) remember(); // a link's game may be anyone's
    const rows = rowTexts.value.map((row) => ["row", row]);
    handOver("review", [...writeChoice(withPast(play.value.choice)), ...rows]);
  }
  if (isCompact.value) return null;
  return (
    <Button kind="primary" onClick={review}>
      Review this game
    </Button>
  );
}

export function Won({ notes }: { notes?: string[] }) {
  const answer = entered.value.at(-1)?.guess ?? "";
  const remembered = !!findGame(played(), "mine");
  const name = useUpper()(answer);
  return (
    <div class="card stack" aria-live="polite">
      <Headline title={`Solved in ${counted(entered.value.length, "guess", "guesses")}`} />
      <div class="row centred">
        <ReviewButton />
        <Button onClick={newGame}>Play again</Button>
        {shape.value.entry?.history && (
          <Button kind="quiet" disabled={remembered} onClick={remember}>
            {remembered ? `${name} is in your diary` : `Remember ${name} as a past answer`}
          </Button>
        )}
      </div>
      <Notes notes={notes} />
    </div>
  );
}

export function Lost() {
  return (
    <div class="row centred lost">
      <h2>Out of guesses</h2>
      <ReviewButton />
      <Button onClick={newGame}>Play again</Button>
    </div>
  );
}
