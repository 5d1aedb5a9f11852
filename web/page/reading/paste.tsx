import { useState } from "preact/hooks";
import type { GameChoice, Reading } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button, TextArea } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { suitedChoice } from "./incoming";
import { Preview } from "./preview";

interface Props extends Closable {
  initial: string;
  choice: GameChoice;
  /** What the rows take the place of. */
  replaced: string;
  onReading(reading: Reading, choice: GameChoice): void;
}

export function PasteDialog({ onClose, initial, ...props }: Props) {
  const [text, setText] = useState(initial);
  const [other, setOther] = useState<GameChoice>();
  const [way, setWay] = useState(0);
  const choice = other ?? props.choice;
  const { latest, stale } = useJob(text.trim() ? { job: "read", choice, text } : null);
  const { reading, error, failure } = latest;
  const suited = error?.suited;
  function use() {
    if (!reading) return;
    props.onReading({ ...reading, ...reading.ways[way] }, choice);
    onClose();
  }
  function edit(text: string) {
    setText(text);
    setWay(0);
    setOther(undefined);
  }
  return (
    <Dialog title="Paste rows" onClose={onClose}>
      <TextArea
        label="Guesses, rows, or a game's share text"
        rows={5}
        placeholder={"crane --Y-G\n⬛🟨⬛🟩🟩 stale"}
        value={text}
        onChange={edit}
      />
      {reading && <Preview reading={reading} way={way} onWay={setWay} />}
      {stale && text.trim() && !reading && !error && <Waiting>Reading…</Waiting>}
      <Problem problem={error ?? failure} />
      {suited && (
        <Button onClick={() => setOther(suitedChoice(suited))}>Read it as {suited.name}</Button>
      )}
      <p class="muted">
        These replace {props.replaced}. If the text has only squares, you type the words next.
      </p>
      <Button kind="primary" disabled={!reading || stale} onClick={use}>
        Use these rows
      </Button>
    </Dialog>
  );
}
