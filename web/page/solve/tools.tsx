// What stands under Solve's board: what is in force, what to do next, and the buttons.
import { followsOpening, isHidden, KNOWN_FIELDS, type Known, withKnown } from "../board/play";
import { AskedBoard } from "../board/screen";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Entries, TextField } from "../components/fields";
import type { Incoming } from "../reading/incoming";
import { isEmpty } from "../records/record";
import { today } from "../state/today";
import { onlyTexts } from "../text/format";
import { upper } from "../text/letters";
import { tr, trc, trn } from "../text/messages";
import { canUndo, change, dropOpening, newGame, record, undo } from "./game";
import { closeHints } from "./hints";
import { draftIsFull, editor, entered, lacksFirstLetter, play, setKnown, shape } from "./state";

const LABELS: Required<Known> = {
  pattern: trc("a field: the answer with gaps, as in __a_e", "Pattern"),
  has: trc("a field: letters that the answer has", "Has"),
  lacks: trc("a field: letters that the answer lacks", "Lacks"),
  not_at: trc("a field: letters, and places where they are not", "Has, but not at"),
};

/** The known letters in force, in words. */
function describeKnown({ pattern, has, lacks, not_at }: Known): string {
  return onlyTexts([
    pattern &&
      trc("in a list of what is known of the answer", "pattern {letters}", { letters: pattern }),
    has && trc("in a list of what is known of the answer", "has {letters}", { letters: has }),
    lacks && trc("in a list of what is known of the answer", "lacks {letters}", { letters: lacks }),
    not_at &&
      trc("in a list of what is known of the answer", "not at {places}", { places: not_at }),
  ]).join(", ");
}

/** For a player who knows some letters, and has no rows to show for them. */
export function KnownDialog({ onClose, remaining }: Closable & { remaining?: number }) {
  const { known } = play.value;
  const { length } = shape.value;
  const examples: Required<Known> = {
    pattern: "er".padStart(length, "_").slice(-length),
    has: "t",
    lacks: "sai",
    not_at: "t:1,3",
  };
  return (
    <Dialog title={tr("Known letters")} onClose={onClose}>
      <p class="muted">
        {tr("Write _ for an unknown letter, and a letter twice for two. Places count from 1.")}
      </p>
      <Entries class="fields" onEnter={onClose}>
        {KNOWN_FIELDS.map((name) => (
          <TextField
            key={name}
            name={name}
            label={LABELS[name]}
            placeholder={tr("e.g. {example}", { example: examples[name] })}
            value={known?.[name]}
            onChange={(text) => setKnown({ [name]: text })}
          />
        ))}
      </Entries>
      <div class="spread">
        <p role="status">
          {known && !!remaining && trn("{count} word fits", "{count} words fit", remaining)}
        </p>
        <Button disabled={!known} onClick={() => change((play) => withKnown(play, {}))}>
          {trc("a verb, on a button", "Clear")}
        </Button>
        <Button kind="primary" onClick={onClose}>
          {tr("Done")}
        </Button>
      </div>
    </Dialog>
  );
}

export function InForce({ onKnown }: { onKnown(): void }) {
  const { opening = [], known } = play.value;
  const words = upper(opening.join(", "), shape.value.language);
  return (
    <>
      {opening.length > 0 && (
        <p class="note spread">
          <span>
            {followsOpening(play.value)
              ? tr("Your opening: {words}", { words })
              : tr("Your opening: {words}, from your next game on", { words })}
          </span>
          <Button onClick={dropOpening}>
            {trc("a button: stop using this opening", "Drop it")}
          </Button>
        </p>
      )}
      {known && (
        <p class="note spread">
          <span>{tr("Known: {clues}", { clues: describeKnown(known) })}</span>
          <Button onClick={onKnown}>{tr("Edit")}</Button>
        </p>
      )}
    </>
  );
}

export function Prompt() {
  const { boards, language } = shape.value;
  if (lacksFirstLetter.value)
    return <p class="prompt">{tr("Type the letter that the game gives you.")}</p>;
  if (editor.lacksWord.value)
    return (
      <p class="prompt">
        {tr("Type the word that you played in row {number}.", { number: entered.value.length + 1 })}
      </p>
    );
  const inTurn = editor.wonAt.value.indexOf(-1);
  if (!draftIsFull.value && entered.value.some(({ marks }) => isHidden(marks[inTurn])))
    return (
      <p class="prompt">
        {tr("Board {number} shows now. Tap its rows to give their colours.", {
          number: inTurn + 1,
        })}
      </p>
    );
  if (!draftIsFull.value) return null;
  if (boards > 1) return <AskedBoard editor={editor} />;
  const coloursByKey = matchMedia("(hover: hover)").matches && !/digits|sums/.test(language);
  return (
    <p class="prompt">
      {coloursByKey
        ? tr("Tap tiles to colour them (or press 1, 2, 3…), then Enter.")
        : tr("Tap tiles to colour them, then Enter.")}{" "}
      <Button kind="link" onClick={editor.win}>
        {trc("a button: this word was the answer", "That was it")}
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
          {tr("Undo")}
        </Button>
      )}
      <Button kind={kind ?? "primary"} onClick={incoming.choose}>
        {isNewcomer ? tr("Read a screenshot") : tr("Screenshot")}
      </Button>
      <Button kind={kind} onClick={() => incoming.paste("")}>
        {tr("Paste")}
      </Button>
      {shape.value.boards === 1 && (
        <Button kind={kind} onClick={onKnown}>
          {tr("Known letters")}
        </Button>
      )}
      {!isNewcomer && (
        <Button
          kind="quiet"
          disabled={isEmpty(record.value) && record.value.date === today.value}
          onClick={startAgain}
        >
          {tr("New game")}
        </Button>
      )}
    </div>
  );
}
