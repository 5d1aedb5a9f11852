// Hints. Python sends only the one that is asked for, so nothing here could show more.
import { effect, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Hint } from "../../generated/messages";
import { Button } from "../components/fields";
import { Notes, Problem } from "../components/status";
import { useJob } from "../engine/use-job";
import { chooseHints, isUndecided, wantsHints } from "../state/preferences";
import { tr, trc } from "../text/messages";
import { BestWord } from "./advice";
import { Fixes } from "./endings";
import { draft, draftIsFull, position, request } from "./state";

/** From the gentlest to the word itself. */
const HINTS = {
  count: trc("a short button for a hint: words left", "How many?"),
  trap: trc("a short button for a hint", "A trap?"),
  shape: trc("a short button for a hint: the answer's shape", "Its shape"),
  letter: trc("a short button for a hint", "A letter"),
  place: trc("a short button for a hint: where a letter goes", "A place"),
  word: trc("a short button for a hint", "Best word"),
} as const;
const KINDS = Object.keys(HINTS) as Array<keyof typeof HINTS>;

/** How many hints were taken at a position, which one is shown, and whether all advice is. */
const CLOSED = { position: "", count: 0, shown: -1, isAll: false };
const taken = signal(CLOSED);
const takenHere = () => (taken.value.position === position.value ? taken.value : CLOSED);

export function closeHints(): void {
  taken.value = CLOSED;
}

// Coming back to a position, in this game or the next, does not open its hints again.
effect(() => {
  if (position.value !== taken.peek().position || !wantsHints.value) closeHints();
});

export const hintAsked = () => KINDS[takenHere().shown] ?? "nothing";
export const givesHints = () => wantsHints.value && !takenHere().isAll;

function take(shown: number, isAll = false): void {
  const count = Math.max(takenHere().count, shown + 1);
  taken.value = { position: position.value, count, shown, isAll };
}

/** A first game that was pasted or pictured shows no word before the player has said so. */
function Question() {
  return (
    <div class="card best hints" data-testid="hints-or-answer">
      <p class="sentence">
        <b>{tr("Hints, or the answer?")}</b> {tr("You can change your mind at the top.")}
      </p>
      <div class="row centred">
        <Button kind="primary" onClick={() => chooseHints(true)}>
          {tr("Just hints")}
        </Button>
        <Button onClick={() => chooseHints(false)}>{tr("Show the best guess")}</Button>
      </div>
    </div>
  );
}

/** Whether the word in the open row fits the clues, once the player has asked. */
function useFit() {
  const word = (draftIsFull.value && draft.value?.guess) || "";
  const subject = `${position.value} ${word} ${takenHere().shown}`;
  const [askedAt, setAskedAt] = useState("");
  const isAsked = askedAt === subject;
  const asking = isAsked && word ? ({ ...request.value, job: "fit", word } as const) : null;
  const { fit, problem } = useJob(asking, { subject }).current;
  const reply = word
    ? (fit?.sentence ?? tr("Checking…"))
    : tr("Type your word on the board first.");
  return { ask: () => setAskedAt(subject), sentence: isAsked && reply, problem };
}

function Nudges({ hint, isWaiting }: { hint?: Hint; isWaiting: boolean }) {
  const { count, shown } = takenHere();
  const fit = useFit();
  const word = !isWaiting && hint?.word;
  const nudge =
    shown < 0 ? tr("Each hint tells a little more.") : isWaiting ? tr("Thinking…") : hint?.sentence;
  return (
    <div class="card best hints" data-final={!isWaiting}>
      <Notes notes={hint?.notes} />
      <Fixes fixes={hint?.doubts} />
      <div class="spread wrap">
        <h2 class="muted">{word ? tr("Best guess") : tr("Hints")}</h2>
        {word ? (
          <Button kind="more" onClick={() => take(shown, true)}>
            {tr("Show all the advice")}
          </Button>
        ) : (
          <Button kind="more" onClick={fit.ask}>
            {tr("Could my word be it?")}
          </Button>
        )}
      </div>
      {word && <BestWord word={word} />}
      {/* Each hint has a place of its own, so that a second tap cannot take the next. */}
      {!word && (
        <>
          <p class="sentence nudge" role="status" data-testid="hint">
            {fit.sentence || nudge}
          </p>
          <div class="steps">
            {KINDS.map((kind, place) => (
              <button
                key={kind}
                type="button"
                disabled={place > count}
                aria-current={place === shown && !fit.sentence}
                onClick={() => take(place)}
              >
                {HINTS[kind]}
              </button>
            ))}
          </div>
        </>
      )}
      <Problem problem={fit.problem} />
    </div>
  );
}

export function HintCard(props: { hint?: Hint; isWaiting: boolean }) {
  return isUndecided.value ? <Question /> : <Nudges {...props} />;
}
