// A guess's replies, each of which opens into those of the next guess.
import { useState } from "preact/hooks";
import type { GameChoice, Reply, Sheet } from "../../generated/messages";
import { Problem, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { count, counted, percent, rowText } from "../text/format";

interface Place {
  choice: GameChoice;
  /** The rows before the guess. */
  rows: string[];
}

function Further({ choice, rows, guess }: Place & { guess: string }) {
  const { sheet, error, failure } = useJob({ job: "sheet", choice, rows, opener: guess }).latest;
  return (
    <>
      <Problem problem={error ?? failure} />
      {sheet && <Branches choice={choice} rows={rows} sheet={sheet} />}
      {!sheet?.final && !error && !failure && <Waiting>Searching…</Waiting>}
    </>
  );
}

function Branch({ choice, rows, word, reply }: Place & { word: string; reply: Reply }) {
  const upper = useUpper();
  const [isOpen, setOpen] = useState(false);
  const { marks, remaining, guess, words, probability, expected_guesses, losing, proven } = reply;
  const line = (
    <>
      <Tiles word={word} marks={marks} />
      <span>
        {count(remaining)}
        <span class="unseen"> left, play</span>
      </span>
      <b>{guess ? upper(guess) : "won"}</b>
    </>
  );
  const certainty = proven ? "proven" : losing === null ? "estimated" : "not proven";
  return (
    <li
      class={isOpen ? "open" : undefined}
      data-testid="reply"
      data-marks={marks}
      data-guess={guess}
    >
      {guess && remaining > 1 ? (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary class="branch">{line}</summary>
          {isOpen && (
            <div class="further">
              <p class="muted">
                {percent(probability)} of {rows.length ? "the games that get this far" : "games"},
                and {expected_guesses.toFixed(2)} guesses to go on average ({certainty}). Likeliest
                first: {upper(words.join(" "))}
                {remaining > words.length && ` and ${counted(remaining - words.length, "other")}`}
              </p>
              <Further
                choice={choice}
                rows={[...rows, rowText({ guess: word, marks })]}
                guess={guess}
              />
            </div>
          )}
        </details>
      ) : (
        <p class="branch">{line}</p>
      )}
    </li>
  );
}

/** As many as two printed pages hold, of five letters. */
const MOST_REPLIES = 300;

export function Branches({ sheet, ...place }: Place & { sheet: Sheet }) {
  const { opener, replies, count: all, final } = sheet;
  return (
    <>
      <ol class="branches" aria-label="Replies: words left, and the next guess">
        {replies.slice(0, MOST_REPLIES).map((reply) => (
          <Branch key={reply.marks} {...place} word={opener} reply={reply} />
        ))}
      </ol>
      {final && all > MOST_REPLIES && (
        <p class="muted">
          These are the likeliest {MOST_REPLIES} of {count(all)} replies. The CSV has all.
        </p>
      )}
    </>
  );
}
