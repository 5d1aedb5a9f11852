import { Button } from "../components/fields";
import { STRATEGIES, settingsInWords } from "../games/choice";
import { type Lent, lent } from "../state/preferences";
import { showOwn, type View } from "../state/router";
import { counted, onlyTexts } from "../text/format";

function inWords({ history, seen, past, settings }: Lent): string {
  return onlyTexts([
    history !== undefined && (history ? "past answers are unlikely" : "past answers are ignored"),
    seen && (seen.length ? counted(seen.length, "added past answer") : "no added past answers"),
    past !== undefined && (past ? "its sender's dated answers" : "none of your dated answers"),
    settings && `${STRATEGIES[settings.strategy ?? "optimal"]} strategy`,
    ...settingsInWords(settings ?? {}),
  ]).join(", ");
}

/** Says what a link has put in place of the player's own, and offers theirs. */
export function VisitNote({ view: { shown } }: { view: View }) {
  const assumed = inWords(lent.value);
  function dropLent() {
    lent.value = {};
  }
  return (
    <div class="visit" role="status">
      {shown.hidesOwn && (
        <div class="note spread">
          <p>What you had here before is kept.</p>
          <Button onClick={showOwn}>Back to mine</Button>
        </div>
      )}
      {assumed && (
        <div class="note spread">
          <p>The link assumes: {assumed}.</p>
          <Button onClick={dropLent}>Use mine</Button>
        </div>
      )}
    </div>
  );
}
