// The practice board, with the coach beside it while it is played, and the review at its end.
import { useEffect, useState } from "preact/hooks";
import { LESSONS } from "../../generated/later-catalogue";
import { Board } from "../board/board";
import { BoardScreen } from "../board/screen";
import { Meters } from "../components/charts";
import { CopyButton, Dialog } from "../components/dialog";
import { Button, Check } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Alert, Cheer, Headline, Meanwhile, Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { withPast } from "../games/choice";
import { FamiliarSwitch, familiarIn } from "../games/familiar";
import { HABITS, habitNamed } from "../games/habits";
import { GameSettings } from "../games/picker";
import { noteReview, reviewRequest } from "../records/figures";
import { factsOf, type GameRecord, hasOwnRows } from "../records/record";
import { linkTo } from "../state/params";
import { showInReview, type View } from "../state/router";
import { lookUp } from "../state/values";
import { sentences } from "../text/format";
import { tr, trc } from "../text/messages";
import {
  challengeLink,
  editor,
  form,
  giveUp,
  hasCoach,
  isAsking,
  link,
  NAME,
  offerDrill,
  offeredDrill,
  open,
  record,
  refusal,
  requestFor,
  rules,
  setRules,
  start,
  switchGame,
} from "./state";

interface Props {
  game: GameRecord;
}

/** The coach is told only the rows. */
function Coach({ game }: Props) {
  const { rows } = factsOf(game);
  const { coached, problem } = useJob(
    { job: "coach", choice: withPast(game.choice), rows, familiar: familiarIn() },
    { subject: rows.join(" ") },
  ).latest;
  const word = useUpper()(editor.entered.value.at(-1)?.guess ?? "");
  const isBrief = editor.shape.value.boards > 1; // they need the room
  if (problem) return <Problem problem={problem} />;
  return (
    <div
      class={`card stack tight turn ${coached?.grade}`}
      data-testid="coach"
      data-final={!!coached?.final}
    >
      <p role="status" class={coached?.final ? "" : "waiting"}>
        {tr("{label}: {value}", {
          label: <b>{word}</b>,
          value: sentences(
            coached?.sentence ?? trc("a guess is", "Being rated…"),
            coached &&
              isBrief &&
              tr("Skill {skill}, luck {luck}.", { skill: coached.skill, luck: coached.luck }),
          ),
        })}
      </p>
      {coached && !isBrief && <Meters skill={coached.skill} luck={coached.luck} />}
    </div>
  );
}

function ChallengeButton({ kind, game }: Props & { kind?: "quiet" }) {
  const text = () => linkTo("practice", challengeLink(game));
  return (
    <CopyButton
      label={tr("Challenge a friend")}
      copied={tr("Link copied")}
      kind={kind}
      text={text}
    />
  );
}

function GiveUp() {
  const [isAsked, setAsked] = useState(false);
  const close = () => setAsked(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setAsked(true)}>
        {tr("Give up")}
      </Button>
      {isAsked && (
        <Dialog title={tr("Give up this game?")} onClose={close}>
          <p>{tr("You will see the answer, and the game counts as lost.")}</p>
          <div class="row">
            <Button onClick={giveUp}>{tr("Show the answer")}</Button>
            <Button kind="primary" onClick={close}>
              {tr("Keep playing")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Ending({ game }: Props) {
  const { isFound } = factsOf(game);
  const request = hasOwnRows(game) ? reviewRequest(game) : null;
  const { review, problem } = useJob(request, { subject: game.id }).current;
  useEffect(() => noteReview(game, review), [review]);
  const words = useUpper()(game.answer.replaceAll(",", ", "));
  const told = !isFound && words;
  const habit = habitNamed(game.drill?.habit);
  const verdict = habit
    ? tr("You found {words}!", { words })
    : (review?.verdict ?? tr("Game over"));
  return (
    <div class="card stack" data-testid="practice-end" data-final={!!review?.final}>
      {isFound && <Cheer />}
      <Headline title={told ? tr("It was {words}", { words }) : verdict}>
        {review?.final && !habit && review.summary}
      </Headline>
      {review?.final && <p class="sentence">{review.lesson ?? review.praise}</p>}
      {review && <Meters skill={review.skill} luck={review.luck} />}
      {request && !review?.final && !problem && <Waiting>{tr("Weighing each guess…")}</Waiting>}
      <Problem problem={problem} />
      <div class="row centred">
        {request && (
          <Button kind="primary" onClick={() => showInReview(game.id)}>
            {tr("See the review")}
          </Button>
        )}
        <Button disabled={isAsking.value} onClick={() => start(habit)}>
          {tr("Play again")}
        </Button>
        <ChallengeButton game={game} />
        {habit && <Button onClick={() => start()}>{tr("Play a whole game")}</Button>}
      </div>
    </div>
  );
}

function CoachSwitch() {
  return (
    <Check
      label={tr("A coach rates each guess")}
      value={hasCoach.value}
      onChange={(wanted) => hasCoach.change(() => wanted)}
    />
  );
}

function Practice() {
  const habit = offeredDrill.value;
  const game = habit ? undefined : record.value;
  const [isOver, turns] = [editor.play.value.over, editor.entered.value.length];
  // This loads the game meanwhile, and shows at once if a link's word does not fit it.
  const { problem } = useJob(
    game ? requestFor(game, []) : { job: "prepare", choice: withPast(rules.value) },
  ).current;
  useEffect(() => {
    return () => {
      refusal.value = ""; // it was about the game that is left
    };
  }, [rules.value.game]);
  const { limit, boards } = editor.shape.value;
  const task = boards > 1 ? tr("Find the hidden words") : tr("Find the hidden word");
  const toolbar = (
    <>
      <GameSettings
        undated
        choice={game && !isOver ? game.choice : rules.value}
        onChange={setRules}
        onGame={switchGame}
      >
        <CoachSwitch />
        <FamiliarSwitch choice={rules.value} />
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
          {habit ? (
            <Headline title={tr("To practise: {habit}", { habit: HABITS[habit] })}>
              {tr("Each game starts with a row or two played.")} {LESSONS[habit]}
            </Headline>
          ) : (
            <Headline title={tr("Play a practice game")}>
              {boards > 1
                ? tr("Find the hidden words, and then get a review.")
                : tr("Find the hidden word, and then get a review.")}
            </Headline>
          )}
          <div class="row centred">
            <CoachSwitch />
          </div>
          {alerts}
          <Button kind="primary" disabled={isAsking.value} onClick={() => start(habit)}>
            {isAsking.value ? tr("Choosing a word…") : trc("a verb, on a button", "Start")}
          </Button>
          {habit && (
            <Button kind="quiet" onClick={() => offerDrill(undefined)}>
              {tr("Not now")}
            </Button>
          )}
          <Meanwhile>{tr("It starts in a moment.")}</Meanwhile>
        </div>
      </>
    );
  }
  const panel = (
    <>
      {alerts}
      {isOver && <Ending game={game} />}
      {!isOver && game.drill && <p class="note">{lookUp(LESSONS, game.drill.habit)}</p>}
      {!isOver && hasCoach.value && turns > (game.drill?.given ?? 0) && <Coach game={game} />}
      <Meanwhile>{tr("You can type already.")}</Meanwhile>
    </>
  );
  return (
    <BoardScreen
      editor={editor}
      toolbar={toolbar}
      panel={panel}
      panelName={trc("a noun: games that do not count", "Practice")}
    >
      {!turns && !isOver && (
        <Headline title={game.challenge ? tr("A friend challenges you") : task}>
          {tr("Type a guess, and press Enter.")}
        </Headline>
      )}
      <Board editor={editor} />
      {!isOver && (
        <div class="row centred tools quiet">
          <p class="prompt">
            {limit
              ? trc("a noun: the turn", "Guess {number} of {limit}", { number: turns + 1, limit })
              : trc("a noun: the turn", "Guess {number}", { number: turns + 1 })}
          </p>
          <ChallengeButton game={game} kind="quiet" />
          <GiveUp />
        </div>
      )}
    </BoardScreen>
  );
}

export const practiceView: View = {
  name: NAME,
  tab: "review",
  Component: Practice,
  form,
  open,
  link,
};
