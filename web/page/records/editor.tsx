// Changing a game's place in the diary: its date, whose it is, and whether it is there at all.
import { useState } from "preact/hooks";
import { FIRST_DATE } from "../../generated/catalogue";
import { type Closable, Dialog } from "../components/dialog";
import { Button, DateField, Select, TextField } from "../components/fields";
import { today } from "../state/today";
import { spoken } from "../text/dates";
import { tidyName } from "../text/names";
import { move } from "./diary";
import { type GameRecord, type Source, sourceOf } from "./record";

export const WHOSE: Record<Source, string> = {
  mine: "My own game",
  practice: "Practice",
  friend: "A friend's game",
};

function problemWith(date: string): string {
  if (!date) return "Give the day on which it was played.";
  if (date < FIRST_DATE) return `That is before the first Wordle, of ${spoken(FIRST_DATE)}.`;
  return date > today.value || date.length > 10 ? "That date is in the future." : "";
}

export function DiaryEditor(props: Closable & { record: GameRecord; onDelete(): void }) {
  const { record, onClose } = props;
  const [date, setDate] = useState(record.date);
  const [source, setSource] = useState(sourceOf(record));
  const [player, setPlayer] = useState(record.player ?? "");
  const problem = date === record.date ? "" : problemWith(date);
  function save() {
    move(record.id, date, source, tidyName(player));
    onClose();
  }
  function remove() {
    onClose();
    props.onDelete();
  }
  return (
    <Dialog title="In the diary" onClose={onClose}>
      <div class="fields">
        <DateField label="Played on" value={date} onChange={setDate} />
        <Select<Source> label="Whose" value={source} options={WHOSE} onChange={setSource} />
        {source === "friend" && (
          <TextField label="Their name" value={player} onChange={setPlayer} />
        )}
      </div>
      <p class="risk" role="status">
        {problem}
      </p>
      <p class="muted">Only your own games of Wordle count as past answers, from the day after.</p>
      <div class="row actions">
        <Button onClick={remove}>Delete</Button>
        <Button kind="primary" disabled={!!problem} onClick={save}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}
