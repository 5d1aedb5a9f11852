// Reviewing, one after another, the games that have no figures yet.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useJob } from "../engine/use-job";
import { reviewRequest } from "../games/keeping";
import { changeGame, type DiaryGame, figuresOf } from "../state/diary";

/** Why a game could not be reviewed, by its id. The next visit tries again. */
export const problems = signal<Record<string, string>>({});

/** Gives how many games are waiting. */
export function useRating(games: DiaryGame[]): number {
  const waiting = games.filter(({ id, figures }) => !figures && !problems.value[id]);
  const next = waiting.at(0);
  const { latest, stale } = useJob(next ? reviewRequest(next) : null, { subject: next?.id });
  const { review, error, failure } = stale ? {} : latest;
  const problem = error ?? failure;
  useEffect(() => {
    if (next && review?.final) changeGame(next.id, { figures: figuresOf(review) });
    else if (next && problem) problems.value = { ...problems.value, [next.id]: problem.message };
  }, [review, problem]);
  return waiting.length;
}
