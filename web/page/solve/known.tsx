import { Button, Fold, TextField } from "../components/fields";
import { titled } from "../text/format";
import { KNOWN_FIELDS, type Known, withKnown } from "./play";
import { change, play, setKnown, shape } from "./state";

const LABELS: Required<Known> = {
  pattern: "Pattern",
  has: "Has",
  lacks: "Lacks",
  not_at: "Has, but not at",
};

/** For a player who knows some letters, and has no rows to show for them. */
export function KnownLetters() {
  const { known } = play.value;
  const { length, boards } = shape.value;
  if (boards > 1 && !known) return null;
  const examples: Known = {
    pattern: "er".padStart(length, "_").slice(-length),
    has: "t",
    lacks: "sai",
    not_at: "t:1,3",
  };
  const inForce = KNOWN_FIELDS.map(
    (name) => known?.[name] && `${name.replace("_", " ")} ${known[name]}`,
  );
  return (
    <Fold title={titled("Known letters", inForce)} holds={[...KNOWN_FIELDS]}>
      <div class="fields">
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
      </div>
      <div class="spread">
        <p class="muted">
          Write _ for an unknown letter, and a letter twice for two. Places count from 1.
        </p>
        <Button disabled={!known} onClick={() => change((play) => withKnown(play, {}))}>
          Clear
        </Button>
      </div>
    </Fold>
  );
}
