// A review's place in the diary.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { Button } from "../components/fields";
import { onDate, withoutPast } from "../games/choice";
import { DiaryEditor, moveGame, WHOSE } from "../games/diary-editor";
import { reviewedGame } from "../games/keeping";
import { entryFor } from "../games/shape";
import { changeGame, findGame, keep } from "../state/diary";
import { dayOf, listed } from "../state/past";
import { same } from "../state/values";
import { spoken } from "../text/dates";
import type { Game } from "./links";
import { awaitsDiary, reviewBy } from "./state";

/** The review that was last written to the diary, whose figures are to follow. */
const filed = signal<Game | null>(null);

/** Keeps a game that the player asked about, and gives a kept one the figures that it lacks. */
export function useFiling(game?: Game, review?: Review): void {
  useEffect(() => {
    if (!game || !review) return;
    const source = same(awaitsDiary.value?.game, game) && awaitsDiary.value?.source;
    const reviewed = reviewedGame(game.choice, review, source || "mine");
    const kept = findGame(reviewed);
    const date = game.choice.date ?? kept?.date ?? reviewed.date;
    if (source) {
      awaitsDiary.value = null;
      // A friend's link changes no game that is there.
      filed.value = source === "friend" && kept ? null : game;
      if (filed.value) keep({ ...reviewed, date });
    } else if (kept && reviewed.figures && kept.date === date) {
      if (!kept.figures || same(filed.value, game))
        changeGame(kept.id, { figures: reviewed.figures });
    }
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
