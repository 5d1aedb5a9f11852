// The replies that a guess can get, likeliest first.
import { useState } from "preact/hooks";
import type { Bin, SuggestRequest } from "../../generated/messages";
import { useJob } from "../engine/use-job";
import { percent } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Button } from "./fields";
import { Tiles, useUpper } from "./tiles";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 30;
const WORDS_NAMED = 5;

interface Props {
  word: string;
  bins: Bin[];
  /** The reply that the game gave. */
  landed?: string;
  /** The position before the guess, if each reply is to have its next guess. */
  request?: SuggestRequest;
}

/** Each few replies ask for their own next guesses, so only those that are shown are searched. */
function SomeReplies({ word, bins, landed, request, likeliest }: Props & { likeliest: number }) {
  const upper = useUpper();
  const replies = bins.map((bin) => bin.marks);
  const { following, problem } = useJob(
    request && bins.length ? { ...request, job: "follow", word, replies } : null,
  ).current;
  function next(marks: string): string {
    const guess = following?.guesses[marks];
    if (guess === undefined) return problem ? trc("in place of the next guess", "not known") : "…";
    return guess ? upper(guess) : trc("in place of the next guess", "a win");
  }
  function someWords(all: string[], size: number): string {
    const words = upper(all.slice(0, WORDS_NAMED).join(" "));
    if (size <= WORDS_NAMED) return words;
    return trn("{words} and {count} more", "{words} and {count} more", size - WORDS_NAMED, {
      words,
    });
  }
  return (
    <>
      {" "}
      {bins.map(({ marks, size, probability, words }) => (
        <li key={marks} class={marks === landed ? "landed" : ""}>
          <Tiles word={word} marks={marks} />
          <span class="chance" style={{ "--share": `${(100 * probability) / likeliest}%` }}>
            {percent(probability)}
          </span>
          {request && <b data-testid="next-guess">{next(marks)}</b>}
          {marks === landed && <b>{trc("marks the colours that the player got", "yours")}</b>}
          <span class="muted">{someWords(words, size)}</span>
        </li>
      ))}
    </>
  );
}

export function Replies(props: Props) {
  const { bins, landed, request } = props;
  const [presses, setPresses] = useState(0);
  const parts = [bins.slice(0, FIRST_SHOWN)];
  for (let press = 0; press < presses; press++) {
    const start = FIRST_SHOWN + press * MORE_SHOWN;
    parts.push(bins.slice(start, start + MORE_SHOWN));
  }
  parts.push(bins.slice(parts.flat().length).filter((bin) => bin.marks === landed));
  const unshown = bins.length - parts.flat().length;
  return (
    <div class="replies">
      <p class="muted" aria-hidden="true">
        <span>{tr("Colours")}</span>
        <span>{trc("a column: the probability", "Chance")}</span>
        <span>{request && trc("a column: the next guess", "Then play")}</span>
      </p>
      <ol aria-label={request ? tr("Colours: chance, next guess and words") : tr("Colours")}>
        {parts.map((part, number) => (
          <SomeReplies key={number} {...props} bins={part} likeliest={bins[0]?.probability ?? 1} />
        ))}
      </ol>
      {unshown > 0 && (
        <Button kind="quiet" onClick={() => setPresses(presses + 1)}>
          {trn("Show more colours ({count} to go)", "Show more colours ({count} to go)", unshown)}
        </Button>
      )}
    </div>
  );
}
