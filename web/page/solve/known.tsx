import { KNOWN_FIELDS, type Known, withKnown } from "../board/play";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Entries, TextField } from "../components/fields";
import { counted, onlyTexts } from "../text/format";
import { change, play, setKnown, shape } from "./state";

const LABELS: Required<Known> = {
  pattern: "Pattern",
  has: "Has",
  lacks: "Lacks",
  not_at: "Has, but not at",
};

/** The known letters in force, in words. */
export function describeKnown(known: Known = {}): string {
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
            onChange={(text = "") => setKnown({ [name]: text })}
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
