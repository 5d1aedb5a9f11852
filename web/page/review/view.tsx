import type { Review as Result } from "../../generated/messages";
import { Button, CopyButton, Entries, Fold, TextArea, TextField } from "../components/fields";
import { GamePicker, GameRules } from "../components/game-picker";
import { Empty, Notes, Problem, Waiting } from "../components/status";
import { Language, Rows } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { shapeOf, withHistory } from "../games";
import type { View } from "../router";
import { update } from "../storage";
import { type Form, form, guarded, link, open, review, reviewed, shareLink } from "./state";
import { Meter, TurnItem } from "./turn";

const EXAMPLE = { choice: { game: "original" }, text: "adieu\nstory\nshort", answer: "short" };

function Overview({ game, result }: { game: Form; result: Result }) {
  const rows = result.turns.map(({ guess, marks }) => ({ guess, marks: [marks] }));
  const shared = { ...game, text: rows.map((row) => `${row.guess}:${row.marks}`).join("\n") };
  return (
    <div class="card stack" data-testid="review-summary" data-final={result.final}>
      <div class="spread">
        <h2>How you played</h2>
        <span role="status" class="muted waiting">
          {!result.final && "Refining…"}
        </span>
      </div>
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
        <CopyButton label="Copy link" text={() => shareLink(shared)} />
      </div>
    </div>
  );
}

function Results({ game }: { game: Form }) {
  const { text, answer, choice } = game;
  const { latest, stale } = useJob({
    job: "review",
    choice: withHistory(choice),
    text,
    answer: answer.trim() || null,
  });
  const { review: result, error, failure } = stale ? {} : latest;
  if (error || failure) return <Problem problem={error ?? failure} />;
  if (!result) return <Waiting>Reviewing…</Waiting>;
  return (
    <Language.Provider value={shapeOf(choice).language}>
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
  useJob({ job: "prepare", choice: withHistory(waiting?.choice ?? choice) });
  if (waiting) {
    return (
      <Empty title="Spoiler ahead">
        <p>
          Someone shared the review of a game of {shapeOf(waiting.choice).name}. It shows their
          guesses and the answer.
        </p>
        <div class="row">
          <Button kind="primary" onClick={() => review(waiting)}>
            Show the review
          </Button>
          <Button onClick={() => Object.assign(guarded, { value: null })}>Not now</Button>
        </div>
      </Empty>
    );
  }
  const submit = () => review(form.value);
  return (
    <div class="view">
      <section class="stack" aria-label="The game">
        <GamePicker
          modes
          oneBoard
          choice={choice}
          onChange={(choice) => update(form, { choice })}
        />
        <Entries class="stack" onEnter={submit}>
          <TextArea
            label="Your guesses, or share text with its words"
            rows={6}
            placeholder={"One guess a line"}
            value={text}
            onChange={(text) => update(form, { text })}
          />
          <TextField
            label="The answer"
            placeholder="if it is not your last guess"
            value={answer}
            onChange={(answer) => update(form, { answer })}
          />
          <button type="button" onClick={submit} class="primary" disabled={!text.trim()}>
            Review
          </button>
        </Entries>
        <Fold title="Rules of this game">
          <GameRules choice={choice} onChange={(choice) => update(form, { choice })} />
        </Fold>
      </section>
      <section class="stack results" aria-label="Review">
        {reviewed.value ? (
          <Results game={reviewed.value} />
        ) : (
          <Empty title="How well did you play?">
            <p>
              See the skill and luck of each guess, what would have been best, and how the solver
              plays the same game.
            </p>
            <div class="row">
              <Button onClick={() => review(EXAMPLE)}>Show an example</Button>
            </div>
          </Empty>
        )}
      </section>
    </div>
  );
}

export const reviewView: View = { title: "Review", Component: Review, open, link };
