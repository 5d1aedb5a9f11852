// When there is nothing to suggest: the game is over, or no word fits.
import type { Fix, Refusal, Suited } from "../../generated/messages";
import { KNOWN_FIELDS } from "../board/play";
import { Button } from "../components/fields";
import { SettingsButton } from "../components/settings";
import { Alert, Cheer, Headline, Notes } from "../components/status";
import { writeChoice } from "../games/choice";
import { laterParts } from "../games/later-parts";
import { records } from "../records/boards";
import { byDay, streaksOf } from "../records/days";
import { diary } from "../records/diary";
import { type GameRecord, sourceOf } from "../records/record";
import { wantsHints } from "../state/preferences";
import { handOver, showInReview } from "../state/router";
import { isCompact } from "../state/screen";
import { today } from "../state/today";
import { sentences } from "../text/format";
import { tr, trn } from "../text/messages";
import { AddWord } from "./add-word";
import { moveToGame, newGame, record, visit } from "./game";
import { StruckOut } from "./settings";
import { choice, editor, facts, shape } from "./state";

/** A button for each tile that may have the wrong colour. */
export function Fixes({ fixes = [], counts }: { fixes?: Fix[]; counts?: boolean }) {
  return (
    <>
      {fixes.map((fix) => (
        <Button key={fix.text} onClick={() => editor.colour(fix, fix.mark)}>
          {tr("Fix: {correction}", { correction: fix.text })}{" "}
          {counts && `(${trn("{count} word fits", "{count} words fit", fix.remaining)})`}
        </Button>
      ))}
    </>
  );
}

export function OtherGame({ suited }: { suited?: Suited | null }) {
  if (!suited) return null;
  return (
    <Button onClick={() => moveToGame(suited)}>
      {tr("Read it as {game}", { game: suited.name })}
    </Button>
  );
}

export function Clash({ refusal, onKnown }: { refusal: Refusal; onKnown(): void }) {
  const { message, fixes, field, suited, may_lack_answer } = refusal;
  const hints = wantsHints.value;
  return (
    <Alert>
      <p>{message}</p>
      <OtherGame suited={suited} />
      <Fixes fixes={fixes} counts={!hints} />
      {(may_lack_answer || field === "extra_words") && <AddWord key={record.value.id} />}
      {field === "reject" && !hints && <StruckOut />}
      {field !== "extra_words" && (
        <SettingsButton field={field === "reject" && hints ? "game" : field} />
      )}
      {KNOWN_FIELDS.some((name) => name === field) && (
        <Button onClick={onKnown}>{tr("Edit the known letters")}</Button>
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
          {tr("Review this game")}
        </Button>
      )}
      <Button onClick={newGame}>{isOfEarlierDay ? tr("Today's game") : tr("Play again")}</Button>
    </div>
  );
}

/** The player's streak, if this is today's game. */
function streakWith({ choice, date }: GameRecord): number {
  if (date !== today.value || !shape.value.entry?.daily) return 0;
  const own = diary.value.filter(
    (game) => sourceOf(game) === "mine" && game.choice.game === choice.game,
  );
  return streaksOf(byDay(own), date).current;
}

export function Found({ notes }: { notes?: string[] }) {
  const { rows, isWon } = facts.value;
  const title = isWon
    ? trn("Solved in {count} guess!", "Solved in {count} guesses!", rows.length)
    : tr("Found in the end");
  const isKept = !visit.value?.record && records.isKept(record.value.id) && !isCompact.value;
  const streak = streakWith(record.value);
  const { ExportReminder } = laterParts.value;
  return (
    <div class="card stack" aria-live="polite">
      {isWon && <Cheer />}
      <Headline title={title}>
        {sentences(
          isWon &&
            isKept &&
            streak > 1 &&
            trn("That makes {count} win in a row.", "That makes {count} wins in a row.", streak),
          !isWon &&
            trn(
              "It took {count} guess, and the game allows {limit}.",
              "It took {count} guesses, and the game allows {limit}.",
              rows.length,
              { limit: shape.value.limit ?? 0 },
            ),
          isKept && tr("It is in your diary."),
        )}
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
      <h2>{tr("Out of guesses")}</h2>
      <Onward />
    </div>
  );
}
