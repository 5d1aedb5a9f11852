// One line of a cheat sheet or a tree: a guess's colours, the words left, and the next guess.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Tiles, useUpper } from "../components/tiles";
import { count } from "../text/format";
import { trc, trn } from "../text/messages";

interface Props {
  word: string;
  marks: string;
  left: number;
  /** None after the winning colours. */
  guess?: string | null;
  /** What the line opens into. It is drawn only then. */
  further?(guess: string): ComponentChildren;
}

export function Branch({ word, marks, left, guess, further }: Props) {
  const upper = useUpper();
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      <Tiles word={word} marks={marks} />
      <span>
        <span aria-hidden="true">{count(left)}</span>
        <span class="unseen">
          {trn("{count} word left. Next guess:", "{count} words left. Next guess:", left)}
        </span>
      </span>
      <b>
        {guess
          ? upper(guess)
          : trc("in place of the next guess, when the game is won; must be short", "won")}
      </b>
    </>
  );
  return (
    <li
      class={isOpen ? "open" : undefined}
      data-testid="reply"
      data-marks={marks}
      data-guess={guess}
    >
      {guess && further ? (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary class="branch">{line}</summary>
          {isOpen && <div class="further">{further(guess)}</div>}
        </details>
      ) : (
        <p class="branch">{line}</p>
      )}
    </li>
  );
}
