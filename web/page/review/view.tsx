import { Button } from "../components/fields";
import { Headline } from "../components/status";
import { USUAL_WORKERS } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { shapeOf } from "../games/shape";
import { IncomingInputs, useIncoming } from "../reading/incoming";
import { showOwn, type View } from "../state/router";
import { Entry } from "./entry";
import { useFiling } from "./filing";
import { Findings } from "./findings";
import type { Game } from "./form";
import { form, guarded, link, open, reveal, reviews, takeReading, underReview } from "./state";

function SpoilerGuard({ game }: { game: Game }) {
  useJob({ job: "prepare", choice: game.choice });
  return (
    <div class="stack alone">
      <Headline title="Spoiler ahead">
        Someone shared the review of a game of {shapeOf(game.choice).name}. It shows their guesses
        and the answer.
      </Headline>
      <div class="row centred">
        <Button kind="primary" onClick={reveal}>
          Show the review
        </Button>
        <Button onClick={showOwn}>Not now</Button>
      </div>
    </div>
  );
}

function Review() {
  const { choice } = form.value;
  const game = underReview.value;
  const { review, problem } = useJob(
    game
      ? { job: "review", choice: game.choice, text: game.text, answer: game.answer.trim() || null }
      : null,
    { workers: USUAL_WORKERS },
  ).current;
  const incoming = useIncoming({ choice, onReading: takeReading });
  useFiling(game, review);
  if (guarded.value) return <SpoilerGuard game={guarded.value} />;
  return (
    <>
      {game && !problem ? (
        <Findings game={game} review={review} incoming={incoming} />
      ) : (
        <Entry incoming={incoming} problem={problem} />
      )}
      <IncomingInputs incoming={incoming} replaced="the game that is here" />
    </>
  );
}

export const reviewView: View = {
  title: "Review",
  Component: Review,
  shown: form,
  results: reviews,
  open,
  link,
};
