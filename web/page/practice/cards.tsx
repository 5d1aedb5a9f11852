// What stands beside the practice board: the coach while it is played, and the review at its end.
import { useEffect } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { Meters } from "../components/charts";
import { CopyButton } from "../components/dialog";
import { Button } from "../components/fields";
import { Headline, Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { withPast } from "../games/choice";
import { reviewLink, reviewRequest } from "../games/keeping";
import { changeGame, figuresOf, findGame } from "../state/diary";
import { linkTo } from "../state/params";
import { handOver } from "../state/router";
import { challengeLink, editor, forDiary, type Game, isAsking, rowTexts, start } from "./state";

interface Props {
  choice: GameChoice;
  game: Game;
}

/** The coach is told only the rows. */
export function Coach({ choice, game }: Props) {
  const rows = rowTexts(game);
  const rules = withPast({ ...choice, first: game.first || choice.first });
  const { latest } = useJob({ job: "coach", choice: rules, rows }, { subject: rows.join(" ") });
  const { coached, error, failure } = latest;
  const word = useUpper()(game.rows.at(-1)?.guess ?? "");
  const isBrief = editor.shape.value.boards > 1; // they need the room
  if (error || failure) return <Problem problem={error ?? failure} />;
  return (
    <div class="card stack tight" data-testid="coach" data-final={!!coached?.final}>
      <p role="status" class={coached?.final ? "" : "waiting"}>
        <b>{word}:</b> {coached?.sentence ?? "Being rated…"}
        {coached && isBrief && ` Skill ${coached.skill}, luck ${coached.luck}.`}
      </p>
      {coached && !isBrief && <Meters skill={coached.skill} luck={coached.luck} />}
    </div>
  );
}

export function ChallengeButton({ kind, ...props }: Props & { kind?: "quiet" }) {
  const text = () => linkTo("practice", challengeLink(props));
  return <CopyButton label="Challenge a friend" copied="Link copied" kind={kind} text={text} />;
}

export function Ending({ choice, game }: Props) {
  const played = forDiary(choice, game);
  const kept = findGame(played, "practice");
  const request = game.rows.length ? reviewRequest(kept ?? played) : null;
  const { latest } = useJob(request, { subject: played.rows.join(" ") });
  const { review, error, failure } = latest;
  useEffect(() => {
    if (review?.final && kept && !kept.figures) changeGame(kept.id, { figures: figuresOf(review) });
  }, [review]);
  const answers = useUpper()(game.hidden.join(", "));
  const told = editor.wonAt.value.includes(-1) && answers;
  return (
    <div class="card stack" data-testid="practice-end" data-final={!!review?.final}>
      <Headline title={told ? `It was ${answers}` : (review?.verdict ?? "Game over")}>
        {review?.final && review.summary}
      </Headline>
      {review && <Meters skill={review.skill} luck={review.luck} />}
      {request && !review?.final && !error && !failure && <Waiting>Weighing each guess…</Waiting>}
      <Problem problem={error ?? failure} />
      <div class="row centred">
        {request && (
          <Button kind="primary" onClick={() => handOver("review", reviewLink(kept ?? played))}>
            See the review
          </Button>
        )}
        <Button disabled={isAsking.value} onClick={start}>
          Play again
        </Button>
        <ChallengeButton choice={choice} game={game} />
      </div>
    </div>
  );
}
