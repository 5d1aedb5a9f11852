// A review's place in the diary.
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { Button } from "../components/fields";
import { onDate, withoutPast } from "../games/choice";
import { DiaryEditor, moveGame, WHOSE } from "../games/diary-editor";
import { reviewedGame } from "../games/keeping";
import { entryFor } from "../games/shape";
import { changeGame, diary, findGame, keep } from "../state/diary";
import { dayOf, listed } from "../state/past";
import { same } from "../state/values";
import { spoken } from "../text/dates";
import type { Game } from "./form";
import { awaitsDiary, form, reviewBy, reviews } from "./state";

/** Keeps a game that the player asked about, and gives a kept one the figures that it lacks. */
export function useFiling(game?: Game, review?: Review): void {
  useEffect(() => {
    if (!game || !review) return;
    const awaited = same(awaitsDiary.value?.game, reviews.shown.value?.game) && awaitsDiary.value;
    const reviewed = reviewedGame(game.choice, review, awaited ? awaited.source : "mine");
    const kept = findGame(reviewed, awaited ? awaited.source : undefined);
    if (awaited) {
      awaitsDiary.value = null;
      // A link changes no game that is there. It may be the player's own, come back.
      if (form.visit.value && findGame(reviewed)) return;
      const old = diary.value.find(({ id }) => id === awaited.corrects) ?? kept;
      keep({ ...reviewed, date: game.choice.date ?? old?.date ?? reviewed.date }, awaited.corrects);
    } else if (
      review.final &&
      kept &&
      !kept.figures &&
      kept.date === (game.choice.date ?? kept.date)
    )
      changeGame(kept.id, { figures: reviewed.figures });
  }, [game, !review, review?.final]);
}

export function Filing({ game, review }: { game: Game; review: Review }) {
  const [isEditing, setEditing] = useState(false);
  const reviewed = reviewedGame(game.choice, review, "mine");
  const kept = findGame(reviewed);
  const isLive = !!entryFor(game.choice.game)?.history;
  const { answer, date } = reviewed;
  const earlier = isLive && listed.value[date] !== answer && dayOf(answer, date);
  const reviewOn = (day: string) => isLive && reviewBy(onDate(withoutPast(game.choice), day));
  function takeEarlier(day: string) {
    if (kept) moveGame(kept, day);
    reviewOn(day);
  }
  return (
    <>
      {earlier && (
        <p class="note spread">
          <span>
            {answer.toUpperCase()} was the answer on {spoken(earlier)}, so here it counts as a
            repeat.
          </span>
          <Button onClick={() => takeEarlier(earlier)}>It is that day's game</Button>
        </p>
      )}
      <p class="prompt" data-testid="filing">
        {kept && `In the diary: ${WHOSE[kept.source].toLowerCase()}, ${spoken(kept.date)}. `}
        <Button kind="link" onClick={() => (kept ? setEditing(true) : keep(reviewed))}>
          {kept ? "Change" : "Keep it in my diary"}
        </Button>
      </p>
      {isEditing && kept && (
        <DiaryEditor game={kept} onMoved={reviewOn} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
