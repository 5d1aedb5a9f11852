// When there is nothing to suggest: the game is over, or no word fits.
import type { Refusal } from "../../generated/messages";
import { KNOWN_FIELDS } from "../board/play";
import { Button } from "../components/fields";
import { SettingsButton } from "../components/settings";
import { Alert, Headline, Notes } from "../components/status";
import { writeChoice } from "../games/choice";
import { laterParts } from "../games/later-parts";
import { records } from "../records/boards";
import { wantsHints } from "../state/preferences";
import { handOver, showInReview } from "../state/router";
import { isCompact } from "../state/screen";
import { today } from "../state/today";
import { counted } from "../text/format";
import { newGame, record, visit } from "./game";
import { StruckOut } from "./settings";
import { choice, editor, facts, shape } from "./state";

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

/** A link's game may be anyone's, so Review gets it as a link too. */
function review(): void {
  const rows = facts.value.rows.map((row) => ["row", row]);
  if (visit.value?.record) handOver("review", [...writeChoice(choice.value), ...rows]);
  else showInReview(record.value.id);
}

function Onward() {
  const isOfEarlierDay = shape.value.entry?.daily && record.value.date < today.value;
  return (
    <div class="row centred">
      {!isCompact.value && (
        <Button kind="primary" onClick={review}>
          Review this game
        </Button>
      )}
      <Button onClick={newGame}>{isOfEarlierDay ? "Today's game" : "Play again"}</Button>
    </div>
  );
}

export function Found({ notes }: { notes?: string[] }) {
  const { rows, isWon } = facts.value;
  const guesses = counted(rows.length, "guess", "guesses");
  const isKept = !visit.value?.record && records.isKept(record.value.id) && !isCompact.value;
  const { ExportReminder } = laterParts.value;
  return (
    <div class="card stack" aria-live="polite">
      <Headline title={isWon ? `Solved in ${guesses}` : "Lost, but found in the end"}>
        {!isWon && `It took ${guesses}, and the game allows ${shape.value.limit}. `}
        {isKept && "It is in your diary."}
      </Headline>
      <Onward />
      <Notes notes={notes} />
      {isKept && ExportReminder && <ExportReminder />}
    </div>
  );
}

export function Lost() {
  return (
    <div class="stack tight lost">
      <h2>Out of guesses</h2>
      <Onward />
    </div>
  );
}
