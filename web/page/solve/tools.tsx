// What stands under Solve's board: what is in force, what to do next, and the buttons.
import { followsOpening, isHidden, KNOWN_FIELDS, type Known, withKnown } from "../board/play";
import { AskedBoard } from "../board/screen";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Entries, TextField } from "../components/fields";
import type { Incoming } from "../reading/incoming";
import { isEmpty } from "../records/record";
import { today } from "../state/today";
import { counted, onlyTexts } from "../text/format";
import { upper } from "../text/letters";
import { canUndo, change, dropOpening, newGame, record, undo } from "./game";
import { closeHints } from "./hints";
import { draftIsFull, editor, entered, lacksFirstLetter, play, setKnown, shape } from "./state";

const LABELS: Required<Known> = {
  pattern: "Pattern",
  has: "Has",
  lacks: "Lacks",
  not_at: "Has, but not at",
};

/** The known letters in force, in words. */
function describeKnown(known: Known = {}): string {
  const parts = KNOWN_FIELDS.map(
    (name) => known[name] && `${name.replace("_", " ")} ${known[name]}`,
  );
  return onlyTexts(parts).join(", ");
}

/** For a player who knows some letters, and has no rows to show for them. */
export function KnownDialog({ onClose, remaining }: Closable & { remaining?: number }) {
  const { known } = play.value;
  const { length } = shape.value;
  const examples: Known = {
    pattern: "er".padStart(length, "_").slice(-length),
    has: "t",
    lacks: "sai",
    not_at: "t:1,3",
  };
  return (
    <Dialog title="Known letters" onClose={onClose}>
      <p class="muted">
        Write _ for an unknown letter, and a letter twice for two. Places count from 1.
      </p>
      <Entries class="fields" onEnter={onClose}>
        {KNOWN_FIELDS.map((name) => (
          <TextField
            key={name}
            name={name}
            label={LABELS[name]}
            placeholder={`e.g. ${examples[name]}`}
            value={known?.[name]}
            onChange={(text) => setKnown({ [name]: text })}
          />
        ))}
      </Entries>
      <div class="spread">
        <p role="status">{known && !!remaining && counted(remaining, "word fits", "words fit")}</p>
        <Button disabled={!known} onClick={() => change((play) => withKnown(play, {}))}>
          Clear
        </Button>
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

export function InForce({ onKnown }: { onKnown(): void }) {
  const { opening = [], known } = play.value;
  return (
    <>
      {opening.length > 0 && (
        <p class="note spread">
          <span>
            Your opening: {upper(opening.join(", "), shape.value.language)}
            {!followsOpening(play.value) && ", from your next game on"}
          </span>
          <Button onClick={dropOpening}>Drop it</Button>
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
  const inTurn = editor.wonAt.value.indexOf(-1);
  if (!draftIsFull.value && entered.value.some(({ marks }) => isHidden(marks[inTurn])))
    return <p class="prompt">Board {inTurn + 1} shows now. Tap its rows to give their colours.</p>;
  if (!draftIsFull.value) return null;
  if (boards > 1) return <AskedBoard editor={editor} />;
  return (
    <p class="prompt">
      Tap tiles to colour them
      <span class="keys-hint">{!/digits|sums/.test(language) && " (or press 1, 2, 3…)"}</span>, then
      Enter.{" "}
      <Button kind="link" onClick={editor.win}>
        That was it
      </Button>
    </p>
  );
}

interface Props {
  isNewcomer: boolean;
  incoming: Incoming;
  onKnown(): void;
}

export function Tools({ isNewcomer, incoming, onKnown }: Props) {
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
      <Button kind={kind ?? "primary"} onClick={incoming.choose}>
        {isNewcomer ? "Read a screenshot" : "Screenshot"}
      </Button>
      <Button kind={kind} onClick={() => incoming.paste("")}>
        Paste
      </Button>
      {shape.value.boards === 1 && (
        <Button kind={kind} onClick={onKnown}>
          Known letters
        </Button>
      )}
      {!isNewcomer && (
        <Button
          kind="quiet"
          disabled={isEmpty(record.value) && record.value.date === today.value}
          onClick={startAgain}
        >
          New game
        </Button>
      )}
    </div>
  );
}
