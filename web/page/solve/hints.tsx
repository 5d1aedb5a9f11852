// Hints. Python sends only what has been asked for, so nothing here could show more.
import { effect, signal } from "@preact/signals";
import type { Hint } from "../../generated/messages";
import { Button } from "../components/fields";
import { Notes } from "../components/status";
import { useUpper } from "../components/tiles";
import { wantsHints } from "../state/preferences";
import { count, counted } from "../text/format";
import { BestWord } from "./advice";
import { position } from "./state";

/** What has been asked for, after each number of hints. */
const STAGES = ["nothing", "count", "letter", "word"] as const;
const BUTTONS = ["How many words fit?", "Give me a useful letter", "Show the best word"];

/** The hints taken, and where. */
const taken = signal({ position: "", hints: 0 });

export function closeHints(): void {
  taken.value = { position: "", hints: 0 };
}

// Coming back to a position, in this game or the next, does not open its hints again.
effect(() => {
  if (position.value !== taken.peek().position || !wantsHints.value) closeHints();
});

const hintsTaken = () => (taken.value.position === position.value ? taken.value.hints : 0);
export const hintAsked = () => STAGES[hintsTaken()] ?? "nothing";
/** After its last hint, a turn can be opened as a whole. */
export const givesHints = () => wantsHints.value && hintsTaken() < STAGES.length;

function take(hints: number): void {
  taken.value = { position: position.value, hints };
}

function wordsLeft(counts: number[]): string {
  if (counts.length === 1) return `${counted(counts[0] ?? 0, "word fits", "words fit")}.`;
  const boards = counts.flatMap((left, board) =>
    left ? `${count(left)} on board ${board + 1}` : [],
  );
  return `Words that fit: ${boards.join(", ")}.`;
}

export function HintCard({ hint, isWaiting }: { hint?: Hint; isWaiting: boolean }) {
  const { counts, word, notes } = hint ?? {};
  const letter = word ? null : hint?.letter;
  const upper = useUpper();
  const hints = hintsTaken();
  return (
    <div class="card best hints" data-final={!isWaiting}>
      <div class="spread">
        <h2 class="muted">{word ? "Best guess" : "Hints"}</h2>
        {word && (
          <Button kind="more" onClick={() => take(STAGES.length)}>
            Show all the advice
          </Button>
        )}
      </div>
      {word && <BestWord word={word} />}
      <p class={isWaiting && hints ? "sentence waiting" : "sentence"} role="status">
        {!hints && "Nothing is shown until you ask."}
        {hints > 0 && (counts ? wordsLeft(counts) : "Thinking…")}{" "}
        {letter && (
          <>
            Try a word with <b data-testid="hint-letter">{upper(letter)}</b>.
          </>
        )}
        {letter === "" && "No new letter would help: work with those that you have."}
      </p>
      {/* Each hint has a place of its own, so that a second tap cannot take the next. */}
      {!word && (
        <div class="steps">
          {BUTTONS.map((name, place) => (
            <Button key={name} disabled={place !== hints} onClick={() => take(place + 1)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <Notes notes={notes} />
    </div>
  );
}
