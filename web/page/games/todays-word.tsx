// What a game such as Sutom tells of each day's word before the first guess.
import type { GameChoice } from "../../generated/messages";
import { Select } from "../components/fields";
import { useUpper } from "../components/tiles";
import { tr, trc } from "../text/messages";
import { keyboardOf, shapeOf } from "./shape";

interface Props {
  choice: GameChoice;
  onChange(part: GameChoice): void;
}

export function LengthField({ choice, onChange }: Props) {
  const { length, lengths, entry } = shapeOf(choice);
  if (lengths.length < 2) return null;
  return (
    <Select
      label={trc("a field: how many letters a word has", "Letters")}
      value={String(length)}
      options={Object.fromEntries(lengths.map((each) => [each, String(each)]))}
      onChange={(chosen) =>
        onChange({ length: Number(chosen), ...(entry?.gives_first && { first: undefined }) })
      }
    />
  );
}

/** A menu and no field, so that a phone's own keyboard does not cover the board. */
export function TodaysWord({ choice, onChange }: Props) {
  const upper = useUpper();
  if (!shapeOf(choice).entry?.gives_first) return null;
  const letters = keyboardOf(choice).flat().sort();
  return (
    <div class="row centred todays-word" data-testid="todays-word">
      <LengthField choice={choice} onChange={onChange} />
      <Select
        label={tr("First letter")}
        value={choice.first?.toLowerCase() ?? ""}
        options={{ "": "?", ...Object.fromEntries(letters.map((each) => [each, upper(each)])) }}
        onChange={(first) => onChange({ first })}
      />
    </div>
  );
}
