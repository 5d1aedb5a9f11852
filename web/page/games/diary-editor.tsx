// Changing a game's place in the diary: its date, whose it is, and whether it is there at all.
import { useState } from "preact/hooks";
import { FIRST_DATE } from "../../generated/catalogue";
import { type Closable, Dialog } from "../components/dialog";
import { Button, DateField, Select } from "../components/fields";
import { changeGame, type DiaryGame, diary, type Source } from "../state/diary";
import { offerUndo } from "../state/notices";
import { today } from "../state/today";
import { spoken } from "../text/dates";
import { entryFor } from "./shape";

export const WHOSE: Record<Source, string> = {
  mine: "My own game",
  practice: "Practice",
  friend: "A friend's game",
};

export function deleteGame(game: DiaryGame): void {
  const without = (games: DiaryGame[]) => games.filter(({ id }) => id !== game.id);
  diary.change(without);
  const name = game.answer.toUpperCase() || "The game";
  offerUndo(`${name}, of ${spoken(game.date)}, is deleted from the diary.`, () =>
    diary.change((games) => [...without(games), game]),
  );
}

/** The live game's figures depend on its date, so they are worked out again. */
export function moveGame({ id, choice, date: old, figures }: DiaryGame, date: string): void {
  const stillHold = date === old || !entryFor(choice.game)?.history;
  changeGame(id, { date, figures: stillHold ? figures : undefined });
}

function problemWith(date: string): string {
  if (!date) return "Give the day on which it was played.";
  if (date < FIRST_DATE) return `That is before the first Wordle, of ${spoken(FIRST_DATE)}.`;
  return date > today.value || date.length > 10 ? "That date is in the future." : "";
}

interface Props extends Closable {
  game: DiaryGame;
  onMoved?(date: string): void;
}

export function DiaryEditor({ game, onMoved, onClose }: Props) {
  const [date, setDate] = useState(game.date);
  const [source, setSource] = useState(game.source);
  const problem = date === game.date ? "" : problemWith(date);
  function save() {
    moveGame(game, date);
    changeGame(game.id, { source });
    onClose();
    if (date !== game.date) onMoved?.(date);
  }
  function remove() {
    onClose();
    deleteGame(game);
  }
  return (
    <Dialog title="In the diary" onClose={onClose}>
      <div class="fields">
        <DateField label="Played on" value={date} onChange={setDate} />
        <Select<Source> label="Whose" value={source} options={WHOSE} onChange={setSource} />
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
