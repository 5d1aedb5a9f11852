// Review's second screen: the verdict, and then each turn.
import { useState } from "preact/hooks";
import type { GameChoice, Review } from "../../generated/messages";
import { Meters } from "../components/charts";
import { Button } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline, HistoryNote, Notes, Waiting } from "../components/status";
import { Rows } from "../components/tiles";
import { withoutPast } from "../games/choice";
import { Lettering } from "../games/lettering";
import { GameSettings } from "../games/picker";
import { type Incoming, PictureStatus } from "../reading/incoming";
import { Filing } from "./filing";
import type { Game } from "./links";
import { ShareDialog } from "./share";
import { editReviewed, reviewBy, startAnother } from "./state";
import { TurnItem } from "./turn";

/** The rules of the review. Changes take effect together, as the sheet closes. */
function ReviewSettings({ choice }: { choice: GameChoice }) {
  const [changed, setChanged] = useState<GameChoice>();
  function apply() {
    reviewBy(changed ?? choice);
    setChanged(undefined);
  }
  return <GameSettings choice={changed ?? choice} onChange={setChanged} onClose={apply} />;
}

function Verdict({ game, review }: { game: Game; review: Review }) {
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="stack" data-testid="review-summary" data-final={review.final}>
      <Headline title={review.verdict}>
        <span role="status" class={review.final ? "" : "waiting"}>
          {review.final ? review.summary : "First estimates. Refining…"}
        </span>
      </Headline>
      <div class="card">
        <Meters skill={review.skill} luck={review.luck} />
      </div>
      <Notes notes={review.notes} />
      <div class="row centred">
        <Button kind="primary" disabled={!review.final} onClick={() => setSharing(true)}>
          Share
        </Button>
        <Button onClick={startAnother}>Review another</Button>
        <Button onClick={editReviewed}>
          {review.lacks_answer ? "Edit, or give the answer" : "Edit"}
        </Button>
      </div>
      <Filing game={game} review={review} />
      <HistoryNote note={review.history_note} />
      {isSharing && review.final && (
        <ShareDialog game={game} review={review} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}

interface Props {
  game: Game;
  review?: Review;
  incoming: Incoming;
}

export function Findings({ game, review, incoming }: Props) {
  const mode = review && review.mode !== (game.choice.mode ?? "normal") && { mode: review.mode };
  return (
    <Lettering choice={game.choice}>
      <div class="toolbar findings-toolbar">
        <ReviewSettings choice={{ ...withoutPast(game.choice), ...mode }} />
        <ReviewPlaces shown="review" />
      </div>
      <PictureStatus incoming={incoming} />
      {review ? (
        <div class="findings">
          <Verdict game={game} review={review} />
          <ol class="stack" aria-label="Turns">
            {review.turns.map((turn, number) => (
              <TurnItem key={number} turn={turn} number={number} />
            ))}
          </ol>
          {review.solver.length > 0 && (
            <figure class="card solver">
              <figcaption>The solver's game, not knowing the answer</figcaption>
              <Rows rows={review.solver} />
            </figure>
          )}
        </div>
      ) : (
        <div class="stack alone">
          <Headline title="Reviewing your game" />
          <Waiting>Weighing each guess…</Waiting>
          <Button onClick={editReviewed}>Edit</Button>
        </div>
      )}
    </Lettering>
  );
}
