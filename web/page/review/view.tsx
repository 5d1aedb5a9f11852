import { useEffect } from "preact/hooks";
import { Button } from "../components/fields";
import { Headline } from "../components/status";
import { USUAL_WORKERS } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { gameOf } from "../games/chosen";
import { shapeOf } from "../games/shape";
import { IncomingInputs, useIncoming } from "../reading/incoming";
import { records } from "../records/boards";
import { noteReview } from "../records/figures";
import { choiceOf, lacksWords } from "../records/record";
import { showOwn, type View } from "../state/router";
import { tr } from "../text/messages";
import { EntryScreen } from "./entry";
import { Findings } from "./findings";
import { link, open } from "./links";
import { SquaresScreen } from "./squares";
import {
  ENTRY,
  entered,
  form,
  keepEntry,
  NAME,
  record,
  request,
  reveal,
  reviews,
  takeReading,
} from "./state";

function SpoilerGuard() {
  const choice = choiceOf(entered.value);
  useJob({ job: "prepare", choice, review: true });
  return (
    <div class="stack alone">
      <Headline title={tr("Spoiler ahead")}>
        {tr(
          "Someone shared the review of a game of {game}. It shows their guesses and the answer.",
          { game: shapeOf(choice).name },
        )}
      </Headline>
      <div class="row centred">
        <Button kind="primary" onClick={reveal}>
          {tr("Show the review")}
        </Button>
        <Button onClick={showOwn}>{tr("Not now")}</Button>
      </div>
    </div>
  );
}

function Review() {
  const [asked, kept, id] = [request.value, record.value, reviews.id.value];
  const { review, squares, problem } = useJob(asked, { workers: USUAL_WORKERS }).current;
  // What is read after a review is a new game, with the rules that are chosen.
  const choice = id ? gameOf(NAME) : choiceOf(entered.value);
  const incoming = useIncoming({ choice, onReading: takeReading });
  const isToKeep = id === ENTRY && form.value.isToKeep;
  useEffect(() => {
    if (kept) noteReview(kept, review);
    else if (review && isToKeep) keepEntry(review);
  }, [kept, isToKeep, !review, review?.final]);
  if (form.value.isGuarded) return <SpoilerGuard />;
  if (id && !asked && !records.isLoaded.value) return null;
  return (
    <>
      {squares || (kept && lacksWords(kept)) ? (
        <SquaresScreen kept={kept} asked={asked?.choice} review={squares} problem={problem} />
      ) : asked && (kept || !problem) ? (
        <Findings
          choice={asked.choice ?? {}}
          review={review}
          problem={problem}
          incoming={incoming}
        />
      ) : (
        <EntryScreen incoming={incoming} problem={problem} />
      )}
      <IncomingInputs incoming={incoming} replaced={tr("These replace the game that is here.")} />
    </>
  );
}

export const reviewView: View = {
  name: NAME,
  tab: "review",
  Component: Review,
  form,
  results: reviews,
  open,
  link,
};
