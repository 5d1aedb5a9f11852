import { Board } from "../board/board";
import { BoardScreen } from "../board/screen";
import { Button, Check } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Alert, Headline, Meanwhile, Problem } from "../components/status";
import { useJob } from "../engine/use-job";
import { withPast } from "../games/choice";
import { GameSettings } from "../games/picker";
import type { View } from "../state/router";
import { ChallengeButton, Coach, Ending } from "./cards";
import {
  choose,
  editor,
  giveUp,
  hasCoach,
  isAsking,
  link,
  open,
  practice,
  refusal,
  requestFor,
  start,
} from "./state";

function CoachSwitch() {
  return (
    <Check
      label="A coach rates each guess"
      value={hasCoach.value}
      onChange={(wanted) => hasCoach.change(() => wanted)}
    />
  );
}

function Practice() {
  const { choice, game } = practice.value;
  // This loads the game meanwhile, and shows at once if a link's word does not fit it.
  const { latest, stale } = useJob(
    game ? requestFor(practice.value, []) : { job: "prepare", choice: withPast(choice) },
  );
  const problem = stale ? undefined : (latest.error ?? latest.failure);
  const { limit, boards } = editor.shape.value;
  const words = boards > 1 ? "words" : "word";
  const toolbar = (
    <>
      <GameSettings undated choice={choice} onChange={choose}>
        <CoachSwitch />
      </GameSettings>
      <ReviewPlaces shown="practice" />
    </>
  );
  const alerts = (
    <>
      <Problem problem={problem} />
      {refusal.value && !problem && <Alert>{refusal.value}</Alert>}
    </>
  );
  if (!game) {
    return (
      <>
        <div class="toolbar findings-toolbar">{toolbar}</div>
        <div class="stack alone">
          <Headline title="Play a practice game">
            Find the hidden {words}, and then get a review.
          </Headline>
          <div class="row centred">
            <CoachSwitch />
          </div>
          {alerts}
          <Button kind="primary" disabled={isAsking.value} onClick={start}>
            {isAsking.value ? "Choosing a word…" : "Start"}
          </Button>
          <Meanwhile>It starts in a moment.</Meanwhile>
        </div>
      </>
    );
  }
  const panel = (
    <>
      {alerts}
      {game.over && <Ending choice={choice} game={game} />}
      {!game.over && hasCoach.value && game.rows.length > 0 && (
        <Coach choice={choice} game={game} />
      )}
      <Meanwhile>You can type already.</Meanwhile>
    </>
  );
  return (
    <BoardScreen editor={editor} toolbar={toolbar} panel={panel} panelName="Practice">
      {!game.rows.length && !game.over && (
        <Headline title={game.challenge ? "A friend challenges you" : `Find the hidden ${words}`}>
          Type a guess, and press Enter.
        </Headline>
      )}
      <Board editor={editor} />
      {!game.over && (
        <div class="row centred tools quiet">
          <p class="prompt">
            Guess {game.rows.length + 1}
            {limit && ` of ${limit}`}
          </p>
          <ChallengeButton choice={choice} game={game} kind="quiet" />
          <Button kind="quiet" onClick={giveUp}>
            Give up
          </Button>
        </div>
      )}
    </BoardScreen>
  );
}

export const practiceView: View = {
  title: "Review",
  Component: Practice,
  shown: practice,
  open,
  link,
};
