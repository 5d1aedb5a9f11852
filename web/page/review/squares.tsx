// Review's screen for a game that has only its colours.
import type { GameChoice, SquaresReview } from "../../generated/messages";
import { Button } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline, Notes, Problem, Waiting } from "../components/status";
import type { JobProblem } from "../engine/engine";
import { describeChoice } from "../games/choice";
import { choiceOf, type GameRecord, marksOf } from "../records/record";
import { ABOUT_ESTIMATES, AnswerField, Grid } from "../records/squares";
import { tr, trc } from "../text/messages";
import { Place } from "./filing";
import { editReviewed, startAnother } from "./state";

interface Props {
  /** Absent for a link's game. */
  kept?: GameRecord;
  /** Absent while the answer is not known. */
  asked?: GameChoice;
  review?: SquaresReview;
  problem?: JobProblem;
}

export function SquaresScreen({ kept, asked, review, problem }: Props) {
  const rows = kept ? marksOf(kept) : (review?.turns.map(({ marks }) => marks) ?? []);
  return (
    <>
      <div class="toolbar findings-toolbar">
        <span class="muted">{describeChoice(kept ? choiceOf(kept) : (asked ?? {}))}</span>
        <ReviewPlaces shown="review" />
      </div>
      <div class="stack narrow" data-testid="squares-review" data-final={!!review}>
        <Headline title={review?.verdict ?? tr("The colours alone")}>
          {review && `${review.summary} ${review.remark}`}
        </Headline>
        <div class="card stack large-squares">
          <Grid rows={rows} review={review} />
          {review && <p class="muted">{ABOUT_ESTIMATES}</p>}
          {asked && !review && !problem && <Waiting>{tr("Reading the colours…")}</Waiting>}
        </div>
        <Problem problem={problem} />
        <Notes notes={review?.notes} />
        {kept && <AnswerField key={kept.id} day={kept} />}
        <div class="row centred">
          <Button onClick={editReviewed}>{tr("Add the words")}</Button>
          <Button onClick={startAnother}>{trc("a button: another game", "Review another")}</Button>
        </div>
        {kept && (
          <div class="prompt" data-testid="filing">
            <Place kept={kept} />
          </div>
        )}
      </div>
    </>
  );
}
