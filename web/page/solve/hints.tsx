// Hints. Python sends only what has been asked for, so nothing here could show more.
import { effect, signal } from "@preact/signals";
import type { Hint } from "../../generated/messages";
import { Button } from "../components/fields";
import { Notes, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { wantsHints } from "../state/preferences";
import { count, counted } from "../text/format";
import { BestWord } from "./advice";
import { position } from "./state";

const STAGES = [
  { asked: "nothing", next: "How many words fit?" },
  { asked: "count", next: "Give me a useful letter" },
  { asked: "letter", next: "Show the best word" },
  { asked: "word", next: "Show all the advice" },
] as const;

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
export const hintStage = () => STAGES[hintsTaken()] ?? STAGES[0];
/** After its last hint, a turn can be opened as a whole. */
export const givesHints = () => wantsHints.value && hintsTaken() < STAGES.length;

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
  const stage = hintStage();
  // Until one hint has come, a second tap must not take the next.
  const isThinking = isWaiting && stage.asked !== "nothing";
  function takeNext() {
    taken.value = { position: position.value, hints: STAGES.indexOf(stage) + 1 };
  }
  return (
    <div class="card best hints" data-final={!isWaiting}>
      <h2 class="muted">{word ? "Best guess" : "Hints"}</h2>
      {word && <BestWord word={word} />}
      <p class="sentence" role="status">
        {stage.asked === "nothing" && "Nothing is shown until you ask."}
        {counts && wordsLeft(counts)}{" "}
        {letter && (
          <>
            Try a word with <b data-testid="hint-letter">{upper(letter)}</b>.
          </>
        )}
        {letter === "" && "No new letter would help: work with those that you have."}
      </p>
      {isThinking && <Waiting>Thinking…</Waiting>}
      <Button disabled={isThinking} onClick={takeNext}>
        {stage.next}
      </Button>
      <Notes notes={notes} />
    </div>
  );
}
