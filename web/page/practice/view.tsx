// The practice board, with the coach beside it while it is played, and the review at its end.
import { useEffect } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { Board } from "../board/board";
import { BoardScreen } from "../board/screen";
import { Meters } from "../components/charts";
import { CopyButton } from "../components/dialog";
import { Button, Check } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Alert, Headline, Meanwhile, Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { withPast } from "../games/choice";
import { reviewLink, reviewRequest } from "../games/keeping";
import { GameSettings } from "../games/picker";
import { changeGame, figuresOf, findGame } from "../state/diary";
import { linkTo } from "../state/params";
import { handOver, type View } from "../state/router";
import {
  challengeLink,
  choose,
  editor,
  forDiary,
  type Game,
  giveUp,
  hasCoach,
  isAsking,
  link,
  open,
  practice,
  refusal,
  requestFor,
  rowTexts,
  start,
} from "./state";

interface Props {
  choice: GameChoice;
  game: Game;
}

/** The coach is told only the rows. */
function Coach({ choice, game }: Props) {
  const rows = rowTexts(game);
  const rules = withPast({ ...choice, first: game.first || choice.first });
  const { coached, problem } = useJob(
    { job: "coach", choice: rules, rows },
    { subject: rows.join(" ") },
  ).latest;
  const word = useUpper()(game.rows.at(-1)?.guess ?? "");
  const isBrief = editor.shape.value.boards > 1; // they need the room
  if (problem) return <Problem problem={problem} />;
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

function ChallengeButton({ kind, ...props }: Props & { kind?: "quiet" }) {
  const text = () => linkTo("practice", challengeLink(props));
  return <CopyButton label="Challenge a friend" copied="Link copied" kind={kind} text={text} />;
}

function Ending({ choice, game }: Props) {
  const played = forDiary(choice, game);
  const kept = findGame(played, "practice");
  const request = game.rows.length ? reviewRequest(kept ?? played) : null;
  const { review, problem } = useJob(request, { subject: played.rows.join(" ") }).latest;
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
      {request && !review?.final && !problem && <Waiting>Weighing each guess…</Waiting>}
      <Problem problem={problem} />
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
  const { problem } = useJob(
    game ? requestFor(practice.value, []) : { job: "prepare", choice: withPast(choice) },
  ).current;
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
