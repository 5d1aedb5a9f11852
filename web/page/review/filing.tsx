// A review's place in the diary.
import { useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { Button } from "../components/fields";
import { entryFor } from "../games/shape";
import { records } from "../records/boards";
import { diary, keep } from "../records/diary";
import { DiaryEditor, WHOSE } from "../records/editor";
import { type GameRecord, isSameGame, lacksWords, rowCount, sourceOf } from "../records/record";
import { notifyHere, offerUndo } from "../state/notices";
import { dayOf, listed } from "../state/past";
import { daysAfter, spoken } from "../text/dates";
import { isolated } from "../text/names";
import { entered, keepEntry, record, setRules, startAnother, twinOf } from "./state";

const LATELY = 14; // days

async function remove(game: GameRecord): Promise<void> {
  startAnother();
  if (await records.remove([game.id]))
    offerUndo("The game is deleted from the diary.", () => records.save(game));
  else notifyHere("This browser could not delete the game.");
}

export function Place({ kept }: { kept: GameRecord }) {
  const [isEditing, setEditing] = useState(false);
  const whose = kept.player
    ? `${isolated(kept.player)}'s game`
    : WHOSE[sourceOf(kept)].toLowerCase();
  if (!records.isKept(kept.id))
    return (
      <>
        This game could not be saved.{" "}
        <Button kind="link" onClick={() => records.save(kept)}>
          Try again
        </Button>
      </>
    );
  return (
    <>
      In the diary: {whose}, {spoken(kept.date)}.{" "}
      <Button kind="link" onClick={() => setEditing(true)}>
        Change
      </Button>
      {isEditing && (
        <DiaryEditor
          record={kept}
          onDelete={() => remove(kept)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** The words of an earlier day's result are entered as today's, unless the player says otherwise. */
function PostedEarlier({ game }: { game: GameRecord }) {
  const isThis = (other: GameRecord) =>
    other.date < game.date &&
    other.date >= daysAfter(game.date, -LATELY) &&
    lacksWords(other) &&
    rowCount(other) === rowCount(game) &&
    isSameGame(other, { ...game, date: other.date });
  const date = !game.posted && diary.value.find(isThis)?.date;
  if (!date) return null;
  return (
    <p class="note spread">
      <span>The result of {spoken(date)} has just these squares.</span>
      <Button onClick={() => keep({ ...game, date, posted: true })}>It is that day's game</Button>
    </p>
  );
}

export function Filing({ review }: { review: Review }) {
  const { choice, date, kind } = record.value ?? entered.value;
  const answer = review.answer ?? "";
  const kept = record.value ?? twinOf(review);
  const isDated = kind === "played" && entryFor(choice.game)?.history;
  const earlier = isDated && listed.value[date] !== answer && dayOf(answer, date);
  return (
    <>
      {earlier && (
        <p class="note spread">
          <span>
            {answer.toUpperCase()} was the answer on {spoken(earlier)}.
          </span>
          <Button onClick={() => setRules({ date: earlier })}>It is that day's game</Button>
        </p>
      )}
      {record.value && !earlier && <PostedEarlier game={record.value} />}
      <div class="prompt" data-testid="filing">
        {kept ? (
          <Place kept={kept} />
        ) : (
          <Button kind="link" onClick={() => keepEntry(review)}>
            Keep it in my diary
          </Button>
        )}
      </div>
    </>
  );
}
