// A review's place in the diary.
import { useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { Button } from "../components/fields";
import { entryFor } from "../games/shape";
import { records } from "../records/boards";
import { diary, keep } from "../records/diary";
import { DiaryEditor } from "../records/editor";
import { nameInText } from "../records/names";
import { type GameRecord, isSameGame, lacksWords, rowCount, sourceOf } from "../records/record";
import { notifyHere, offerUndo } from "../state/notices";
import { dayOf, listed } from "../state/past";
import { daysAfter, spoken } from "../text/dates";
import { tr, trc } from "../text/messages";
import { entered, keepEntry, record, setRules, startAnother, twinOf } from "./state";

const LATELY = 14; // days

async function remove(game: GameRecord): Promise<void> {
  startAnother();
  if (await records.remove([game.id]))
    offerUndo(tr("The game is deleted from the diary."), () => records.save(game));
  else notifyHere(tr("This browser could not delete the game."));
}

function placeInWords(kept: GameRecord): string {
  const date = spoken(kept.date);
  if (kept.player)
    return tr("In the diary: {player}'s game, {date}.", { player: nameInText(kept.player), date });
  return {
    mine: tr("In the diary: my own game, {date}.", { date }),
    practice: tr("In the diary: practice, {date}.", { date }),
    friend: tr("In the diary: a friend's game, {date}.", { date }),
  }[sourceOf(kept)];
}

export function Place({ kept }: { kept: GameRecord }) {
  const [isEditing, setEditing] = useState(false);
  if (!records.isKept(kept.id))
    return (
      <>
        {tr("This game could not be saved.")}{" "}
        <Button kind="link" onClick={() => records.save(kept)}>
          {tr("Try again")}
        </Button>
      </>
    );
  return (
    <>
      {placeInWords(kept)}{" "}
      <Button kind="link" onClick={() => setEditing(true)}>
        {trc("a verb, on a button", "Change")}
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
      <span>{tr("The result of {date} has just these squares.", { date: spoken(date) })}</span>
      <Button onClick={() => keep({ ...game, date, posted: true })}>
        {tr("It is that day's game")}
      </Button>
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
            {tr("{word} was the answer on {date}.", {
              word: answer.toUpperCase(),
              date: spoken(earlier),
            })}
          </span>
          <Button onClick={() => setRules({ date: earlier })}>{tr("It is that day's game")}</Button>
        </p>
      )}
      {record.value && !earlier && <PostedEarlier game={record.value} />}
      <div class="prompt" data-testid="filing">
        {kept ? (
          <Place kept={kept} />
        ) : (
          <Button kind="link" onClick={() => keepEntry(review)}>
            {tr("Keep it in my diary")}
          </Button>
        )}
      </div>
    </>
  );
}
