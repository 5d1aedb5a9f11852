// What stands under Solve's board: what is in force, what to do next, and the buttons.
import { followsOpening } from "../board/play";
import { Button } from "../components/fields";
import { upper } from "../text/letters";
import { closeHints } from "./hints";
import { describeKnown } from "./known";
import {
  canUndo,
  change,
  draftIsFull,
  editor,
  entered,
  lacksFirstLetter,
  newGame,
  play,
  shape,
  undo,
} from "./state";

export function InForce({ onKnown }: { onKnown(): void }) {
  const { opening, known } = play.value;
  return (
    <>
      {opening.length > 0 && (
        <p class="note spread">
          <span>
            Your opening: {upper(opening.join(", "), shape.value.language)}
            {!followsOpening(play.value) && ", from your next game on"}
          </span>
          <Button onClick={() => change((play) => ({ ...play, opening: [] }))}>Drop it</Button>
        </p>
      )}
      {known && (
        <p class="note spread">
          <span>Known: {describeKnown(known)}</span>
          <Button onClick={onKnown}>Edit</Button>
        </p>
      )}
    </>
  );
}

export function Prompt() {
  const { boards, language } = shape.value;
  if (lacksFirstLetter.value) return <p class="prompt">Type the letter that the game gives you.</p>;
  if (editor.lacksWord.value)
    return <p class="prompt">Type the word that you played in row {entered.value.length + 1}.</p>;
  if (!draftIsFull.value) return null;
  return (
    <p class="prompt">
      Tap tiles to colour {boards > 1 ? "each board" : "them"}
      <span class="keys-hint">{!/digits|sums/.test(language) && " (or press 1, 2, 3…)"}</span>, then
      Enter.
    </p>
  );
}

interface Props {
  isNewcomer: boolean;
  onPicture(): void;
  onPaste(): void;
  onKnown(): void;
}

export function Tools({ isNewcomer, onPicture, onPaste, onKnown }: Props) {
  const { rows, known } = play.value;
  const kind = isNewcomer ? undefined : "quiet";
  function startAgain() {
    newGame();
    closeHints();
  }
  return (
    <div class={`row centred tools ${kind ?? ""}`}>
      {!isNewcomer && (
        <Button kind="quiet" disabled={!canUndo.value} onClick={undo}>
          Undo
        </Button>
      )}
      <Button kind={kind ?? "primary"} onClick={onPicture}>
        {isNewcomer ? "Read a screenshot" : "Screenshot"}
      </Button>
      <Button kind={kind} onClick={onPaste}>
        Paste
      </Button>
      {shape.value.boards === 1 && (
        <Button kind={kind} onClick={onKnown}>
          Known letters
        </Button>
      )}
      {!isNewcomer && (
        <Button kind="quiet" disabled={!rows.length && !known} onClick={startAgain}>
          New game
        </Button>
      )}
    </div>
  );
}
