import type { Review as Result } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button, Entries, Refused, TextArea, TextField } from "../components/fields";
import { Empty, Notes, Problem, Waiting } from "../components/status";
import { Language, Rows } from "../components/tiles";
import { type Latest, useJob } from "../engine/use-job";
import { describeChoice, withPast } from "../games/choice";
import { refusalOf } from "../games/forms";
import { GamePicker, GameRules } from "../games/picker";
import { shapeOf } from "../games/shape";
import { PictureStatus, ScreenshotButton, useIncoming } from "../reading/incoming";
import { linkTo } from "../state/params";
import { showOwn, type View } from "../state/router";
import { type Game, hiddenLink } from "./links";
import {
  form,
  guarded,
  link,
  open,
  reveal,
  review,
  reviews,
  setAnswer,
  setText,
  showExample,
  takeReading,
  takeText,
} from "./state";
import { Meter, TurnItem } from "./turn";
import { Understood } from "./understood";

function Overview({ game, result }: { game: Game; result: Result }) {
  const rows = result.turns.map(({ guess, marks }) => ({ guess, marks: [marks] }));
  // Only the rows are shared, so the mode that the rest of the text gave must be named.
  const choice = { ...game.choice, mode: result.mode };
  const text = rows.map((row) => `${row.guess}:${row.marks}`).join("\n");
  return (
    <div class="card stack" data-testid="review-summary" data-final={result.final}>
      <div class="spread">
        <h2>How you played</h2>
        <span role="status" class="muted waiting">
          {!result.final && "Refining…"}
        </span>
      </div>
      <p class="muted">{describeChoice(choice)}</p>
      <div class="meters">
        <Meter name="Skill" value={result.skill} />
        <Meter name="Luck" value={result.luck} />
      </div>
      <div class="charts">
        <figure>
          <figcaption>You</figcaption>
          <Rows rows={rows} />
        </figure>
        {result.solver.length > 0 && (
          <figure>
            <figcaption>The solver, not knowing the answer</figcaption>
            <Rows rows={result.solver} />
          </figure>
        )}
      </div>
      <Notes notes={result.notes} />
      <div class="row">
        <CopyButton label="Copy spoiler-free text" text={() => result.share_text} />
        <CopyButton
          label="Copy link"
          text={() => linkTo("review", hiddenLink({ ...game, choice, text }))}
        />
      </div>
    </div>
  );
}

function Findings({ game, events }: { game: Game; events: Latest }) {
  const { review: result, error, failure } = events;
  if (error || failure) return <Problem problem={error ?? failure} />;
  if (!result) return <Waiting>Reviewing…</Waiting>;
  return (
    <Language.Provider value={shapeOf(game.choice).language}>
      <Overview game={game} result={result} />
      <ol class="stack" aria-label="Turns">
        {result.turns.map((turn, number) => (
          <TurnItem key={number} turn={turn} />
        ))}
      </ol>
    </Language.Provider>
  );
}

function Review() {
  const { choice, text, answer } = form.value;
  const waiting = guarded.value;
  const game = reviews.shown.value?.game;
  const { latest, stale } = useJob(
    game
      ? { job: "review", choice: game.choice, text: game.text, answer: game.answer.trim() || null }
      : { job: "prepare", choice: waiting?.choice ?? withPast(choice) },
  );
  const incoming = useIncoming({
    choice,
    oneBoard: true,
    onReading: takeReading,
    onText: takeText,
  });
  const events = stale || !game ? {} : latest;
  if (waiting) {
    return (
      <Empty title="Spoiler ahead">
        <p>
          Someone shared the review of a game of {shapeOf(waiting.choice).name}. It shows their
          guesses and the answer.
        </p>
        <div class="row">
          <Button kind="primary" onClick={reveal}>
            Show the review
          </Button>
          <Button onClick={showOwn}>Not now</Button>
        </div>
      </Empty>
    );
  }
  return (
    <div class="view">
      <Refused.Provider value={refusalOf({ choice, text, answer }, game, events.error)}>
        <section class="stack" aria-label="The game">
          <GamePicker
            modes
            oneBoard
            choice={choice}
            onChange={(choice) => form.update({ choice })}
          />
          <Entries class="stack" onEnter={review}>
            <TextArea
              label="Your guesses, or share text with its words"
              name="text"
              rows={6}
              placeholder={"One guess a line"}
              value={text}
              onChange={setText}
            />
            <div class="row">
              <ScreenshotButton incoming={incoming} />
              <p class="muted">or paste or drop one here</p>
            </div>
            <PictureStatus incoming={incoming} />
            <Understood />
            <TextField
              label="The answer"
              name="answer"
              placeholder="if it is not your last guess"
              value={answer}
              onChange={setAnswer}
            />
            <button type="button" onClick={review} class="primary" disabled={!text.trim()}>
              Review
            </button>
          </Entries>
          <GameRules choice={choice} onChange={(choice) => form.update({ choice })} />
        </section>
      </Refused.Provider>
      <section class="stack results" aria-label="Review">
        {game ? (
          <Findings game={game} events={events} />
        ) : (
          <Empty title="How well did you play?">
            <p>
              See the skill and luck of each guess, what would have been best, and how the solver
              plays the same game.
            </p>
            <div class="row">
              <Button onClick={showExample}>Show an example</Button>
            </div>
          </Empty>
        )}
      </section>
    </div>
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
