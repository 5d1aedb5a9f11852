import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice, Refusal, SuggestRequest } from "../../generated/messages";
import { Button, Fold } from "../components/fields";
import { IconButton } from "../components/icons";
import { Alert, Notes } from "../components/status";
import { useUpper } from "../components/tiles";
import { withPast, writeChoice } from "../games/choice";
import { addSeen } from "../games/past-answers";
import { lent, preferences } from "../state/preferences";
import { handOver } from "../state/router";
import { framed } from "../state/storage";
import { same } from "../state/values";
import { count, counted, percent } from "../text/format";
import { PossibleAnswers } from "./answers";
import {
  change,
  colour,
  draft,
  draftIsFull,
  entered,
  newGame,
  pick,
  play,
  rowTexts,
  shape,
  table,
  unsureRows,
} from "./state";
import { OwnWord, SuggestionItem } from "./suggestion";

const HINTS = ["Show how many words remain", "Show a useful letter", "Show the best word"];

export function Clash({ refusal }: { refusal: Refusal }) {
  return (
    <Alert>
      <p>{refusal.message}</p>
      {refusal.fixes.map((fix) => (
        <Button key={fix.text} onClick={() => colour(fix, fix.mark)}>
          Fix: {fix.text} ({counted(fix.remaining, "word fits", "words fit")})
        </Button>
      ))}
    </Alert>
  );
}

export function Solved({ notes }: { notes: string[] }) {
  const answer = entered.value.at(-1)?.guess ?? "";
  const remembered = preferences.value.seen.includes(answer);
  const name = useUpper()(answer);
  function review() {
    const rows = rowTexts.value.map((row) => ["row", row]);
    handOver("review", [...writeChoice(withPast(play.value.choice)), ...rows]);
  }
  return (
    <div class="card stack">
      <h2 aria-live="polite">Solved in {counted(entered.value.length, "guess", "guesses")}</h2>
      <Notes notes={notes} />
      <div class="row">
        <Button kind="primary" onClick={newGame}>
          Play again
        </Button>
        {shape.value.boards === 1 && <Button onClick={review}>Review this game</Button>}
        {shape.value.entry?.history && (
          <Button disabled={remembered} onClick={() => addSeen([answer])}>
            {remembered ? `${name} is a past answer` : `Remember ${name} as a past answer`}
          </Button>
        )}
      </div>
    </div>
  );
}

export function StruckOut() {
  const { reject } = play.value;
  const upper = useUpper();
  const allow = (word: string) =>
    change((play) => ({ ...play, reject: play.reject.filter((other) => other !== word) }));
  if (!reject.length) return null;
  return (
    <p class="row muted">
      Struck out:
      {reject.map((word) => (
        <span key={word} class="chip">
          <s>{upper(word)}</s>
          <IconButton
            icon="close"
            label={`Allow ${upper(word)} again`}
            onClick={() => allow(word)}
          />
        </span>
      ))}
    </p>
  );
}

interface AdviceProps {
  request: SuggestRequest;
  advice: Advice;
  stale: boolean;
  thinkHarder?(): void;
}

export function AdvicePanel({ request, advice, stale, thinkHarder }: AdviceProps) {
  const position = rowTexts.value.join(" ");
  const [hint, setHint] = useState({ position, level: 0 });
  const level = preferences.value.hints
    ? hint.position === position
      ? hint.level
      : 0
    : HINTS.length;
  const revealed = level === HINTS.length;
  const upper = useUpper();
  const word = draftIsFull.value ? draft.value?.guess : undefined;
  const suggested = revealed && advice.suggestions.some((suggestion) => suggestion.word === word);
  const left =
    entered.value.length || play.value.known
      ? `${counted(advice.remaining, "word")} left${advice.boards.length ? " on all boards" : ""}`
      : "Best openers";
  const list = useRef<HTMLOListElement>(null);
  const turn = entered.value.length;
  useEffect(() => {
    // On a phone, a growing board would push the best guess under the keyboard. A link's notes
    // stand above the board, and must be seen first.
    const hasNotes =
      table.hidesOwn || (table.visit.value && !same(lent.value, {})) || unsureRows.value.length;
    if (turn && !framed && !hasNotes)
      list.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [turn]);
  // Where all are equally likely, none is the likeliest.
  const likeliest = advice.candidates.find(
    ({ probability }) => probability * advice.remaining > 1.001,
  );
  const settled = advice.final && !stale;
  return (
    <div class={stale ? "card advice stale" : "card advice"} data-final={settled}>
      <div class="spread">
        <h2>{level ? (revealed ? left : `${counted(advice.remaining, "word")} left`) : "Hints"}</h2>
        {revealed && !settled && <span class="muted waiting">Refining…</span>}
        {revealed && settled && advice.can_think && thinkHarder && (
          <Button onClick={thinkHarder}>Think harder</Button>
        )}
      </div>
      <p class="unseen" role="status">
        {settled && revealed && `${left}. Best guess: ${advice.suggestions[0]?.word}.`}
      </p>
      <Notes notes={advice.notes} />
      {level === 2 && (
        <p role="status">
          Try a word with <b class="tile">{upper(advice.hint_letter)}</b>
        </p>
      )}
      {!revealed && (
        <Button onClick={() => setHint({ position, level: level + 1 })}>{HINTS[level]}</Button>
      )}
      {word && !suggested && <OwnWord request={request} word={word} />}
      {revealed && (
        <>
          {turn > 0 &&
            likeliest &&
            !advice.boards.length &&
            advice.remaining > 2 &&
            likeliest.word !== advice.suggestions[0]?.word && (
              <p class="muted">
                Likeliest answer:{" "}
                <Button kind="link" onClick={() => pick(likeliest.word)}>
                  {upper(likeliest.word)}
                </Button>{" "}
                ({percent(likeliest.probability)})
              </p>
            )}
          <ol ref={list} aria-label="Suggested guesses">
            {advice.suggestions.map((suggestion) => (
              <SuggestionItem
                key={suggestion.word}
                request={request}
                suggestion={suggestion}
                stale={stale}
              />
            ))}
          </ol>
          <p class="muted">
            Guesses are averages from here on, this one included; an estimate was not searched. Type
            any word to see how it scores.
          </p>
          <Fold
            title={
              advice.remaining > 1
                ? `All ${count(advice.remaining)} possible answers`
                : "The possible answer"
            }
          >
            <PossibleAnswers request={request} />
          </Fold>
        </>
      )}
    </div>
  );
}
