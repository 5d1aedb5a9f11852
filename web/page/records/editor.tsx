// Changing a game's place in the diary: its date, whose it is, and whether it is there at all.
import { useState } from "preact/hooks";
import { FIRST_DATE } from "../../generated/catalogue";
import { type Closable, Dialog } from "../components/dialog";
import { Button, DateField, Select, TextField } from "../components/fields";
import { today } from "../state/today";
import { spoken } from "../text/dates";
import { tr, trc } from "../text/messages";
import { diary, move } from "./diary";
import { shownName, storedName } from "./names";
import { type GameRecord, type Source, sourceOf } from "./record";

const WHOSE: Record<Source, string> = {
  mine: tr("My own game"),
  practice: trc("a noun: games that do not count", "Practice"),
  friend: tr("A friend's game"),
};

function problemWith(date: string): string {
  if (!date) return tr("Give the day on which it was played.");
  if (date < FIRST_DATE)
    return tr("That is before the first Wordle, of {date}.", { date: spoken(FIRST_DATE) });
  return date > today.value || date.length > 10 ? tr("That date is in the future.") : "";
}

export function DiaryEditor(props: Closable & { record: GameRecord; onDelete(): void }) {
  const { record, onClose } = props;
  const [date, setDate] = useState(record.date);
  const [source, setSource] = useState(sourceOf(record));
  const [player, setPlayer] = useState(shownName(record.player ?? ""));
  const problem = date === record.date ? "" : problemWith(date);
  function save() {
    const inUse = new Set(diary.value.flatMap((game) => game.player ?? []));
    move(record.id, date, source, storedName(player, [...inUse]));
    onClose();
  }
  function remove() {
    onClose();
    props.onDelete();
  }
  return (
    <Dialog title={tr("In the diary")} onClose={onClose}>
      <div class="fields">
        <DateField label={trc("before a date", "Played on")} value={date} onChange={setDate} />
        <Select<Source>
          label={trc("a field: whose game it is", "Whose")}
          value={source}
          options={WHOSE}
          onChange={setSource}
        />
        {source === "friend" && (
          <TextField
            label={trc("one friend's", "Their name")}
            value={player}
            onChange={setPlayer}
          />
        )}
      </div>
      <p class="risk" role="status">
        {problem}
      </p>
      <p class="muted">
        {tr("Only your own games of Wordle count as past answers, from the day after.")}
      </p>
      <div class="row actions">
        <Button onClick={remove}>{tr("Delete")}</Button>
        <Button kind="primary" disabled={!!problem} onClick={save}>
          {tr("Save")}
        </Button>
      </div>
    </Dialog>
  );
}
