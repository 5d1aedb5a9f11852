// Review's second screen: the verdict, and then each turn.
import { useState } from "preact/hooks";
import type { GameChoice, Review, Turn } from "../../generated/messages";
import { Meters } from "../components/charts";
import { Button } from "../components/fields";
import { Icon, IconButton } from "../components/icons";
import { ReviewPlaces } from "../components/places";
import { Replies } from "../components/replies";
import { Cheer, Headline, Notes, Problem, Stats, Waiting } from "../components/status";
import { LookUp, Rows, Tiles, useUpper } from "../components/tiles";
import type { JobProblem } from "../engine/engine";
import { FamiliarSwitch, familiarInWords } from "../games/familiar";
import { Lettering } from "../games/lettering";
import { GameSettings } from "../games/picker";
import { type Incoming, PictureStatus } from "../reading/incoming";
import { decimal, percent, rowText, wordsLeft } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Filing } from "./filing";
import { ShareDialog } from "./share";
import { editReviewed, setRules, startAnother, switchGame } from "./state";

function Details({ turn }: { turn: Turn }) {
  const { guess, best, expected, best_expected, losing, estimated, note, foul } = turn;
  const upper = useUpper();
  const figures: Array<[string, string]> = [
    [estimated ? tr("Guesses to go (estimate)") : tr("Guesses to go"), decimal(expected, 2)],
    [
      trc("the guesses to go, had this word been played", "With {word}", { word: upper(best) }),
      decimal(best_expected, 2),
    ],
    [tr("Risk of losing"), losing === null ? trc("of a risk", "unknown") : percent(losing)],
  ];
  return (
    <>
      <Meters skill={turn.skill} luck={turn.luck} />
      <Stats items={best === guess ? figures.toSpliced(1, 1) : figures} />
      <Notes notes={note && !foul && turn.habit !== "clue" ? [note] : []} />
      <LookUp word={best}>{tr("Look up {word}", { word: upper(best) })}</LookUp>
      {turn.groups.length > 0 && <Replies word={guess} bins={turn.groups} landed={turn.marks} />}
    </>
  );
}

/** The word once, and its colours on each board that was in play. */
function OnBoards({ turn }: { turn: Turn }) {
  return (
    <>
      <b>{useUpper()(turn.guess)}</b>
      <ol class="on-boards">
        {turn.marks.split(",").map(
          (marks, board) =>
            marks && (
              <li key={board}>
                <span class="unseen">{tr("Board {number}", { number: board + 1 })}</span>
                <span aria-hidden="true">{board + 1}</span> <Tiles marks={marks} />
              </li>
            ),
        )}
      </ol>
    </>
  );
}

const GRADES: Record<Turn["grade"], string> = {
  brilliant: trc("a guess's grade", "Brilliant"),
  best: trc("a guess's grade", "Great"),
  good: trc("a guess's grade", "Good"),
  weak: trc("a weak guess's grade: some advice follows", "Tip"),
};

function Left({ turn }: { turn: Turn }) {
  const { likely, remaining, likely_words, marks } = turn;
  const named = useUpper()(likely_words.join(", "));
  const bold = <b>{named}</b>;
  const withRare =
    remaining > likely
      ? trn(
          "{words}, and {count} rare word",
          "{words}, and {count} rare words",
          remaining - likely,
          { words: bold },
        )
      : bold;
  const words = named ? withRare : wordsLeft(likely, remaining);
  const isOnBoards = marks.split(",").filter(Boolean).length > 1;
  return (
    <p class="muted" data-testid="turn-left">
      {isOnBoards ? tr("Left on all boards: {words}.", { words }) : tr("Left: {words}.", { words })}
    </p>
  );
}

function TurnItem({ turn, number }: { turn: Turn; number: number }) {
  const { guess, marks, won, foul, comment, grade } = turn;
  const [isOpen, setOpen] = useState(false);
  return (
    <li class={`card stack tight turn ${grade}`} data-testid="review-turn">
      <div class="spread wrap" data-testid="board-row" data-row={rowText(turn)}>
        {marks.includes(",") ? <OnBoards turn={turn} /> : <Tiles word={guess} marks={marks} />}
        <p>
          <span class="grade">
            {grade !== "weak" && <Icon name={grade === "good" ? "check" : "star"} />}
            {GRADES[grade]}
          </span>
          <IconButton
            icon="down"
            label={tr("The figures of turn {number}", { number: number + 1 })}
            expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </p>
      </div>
      <p>
        {foul && <b class="risk">{foul} </b>}
        {comment}
      </p>
      {!won && <Left turn={turn} />}
      {isOpen && <Details turn={turn} />}
    </li>
  );
}

/** What went well, and the one thing to take away. */
function Takeaways({ review: { praise, lesson, final } }: { review: Review }) {
  return (
    <dl class="takeaways">
      <dt>{tr("What went well")}</dt>
      <dd data-testid="review-praise">{final ? praise : "…"}</dd>
      {final && lesson && (
        <>
          <dt>{tr("For next time")}</dt>
          <dd data-testid="review-lesson">{lesson}</dd>
        </>
      )}
    </dl>
  );
}

function Verdict({ review }: { review: Review }) {
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="stack" data-testid="review-summary" data-final={review.final}>
      {review.outcome === "won" && <Cheer />}
      <Headline title={review.verdict}>
        <span role="status" class={review.final ? "" : "waiting"}>
          {review.final ? review.summary : tr("Looking closely at each guess…")}
        </span>
      </Headline>
      <div class="card stack">
        <Takeaways review={review} />
        <Meters skill={review.skill} luck={review.luck} />
      </div>
      <Notes notes={review.notes} />
      <div class="row centred">
        <Button kind="primary" disabled={!review.final} onClick={() => setSharing(true)}>
          {tr("Share")}
        </Button>
        <Button onClick={startAnother}>{trc("a button: another game", "Review another")}</Button>
        <Button onClick={editReviewed}>
          {review.lacks_answer ? tr("Edit, or give the answer") : tr("Edit")}
        </Button>
      </div>
      <Filing review={review} />
      {isSharing && review.final && (
        <ShareDialog review={review} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}

interface Props {
  choice: GameChoice;
  review?: Review;
  problem?: JobProblem;
  incoming: Incoming;
}

export function Findings({ choice, review, problem, incoming }: Props) {
  const judged = { ...choice, mode: review?.mode ?? choice.mode };
  return (
    <Lettering choice={choice}>
      <div class="toolbar findings-toolbar">
        <GameSettings
          dayOnly
          choice={judged}
          onChange={setRules}
          onGame={switchGame}
          inForce={[familiarInWords(choice)]}
        >
          <FamiliarSwitch choice={choice} />
        </GameSettings>
        <ReviewPlaces shown="review" />
      </div>
      <PictureStatus incoming={incoming} />
      {review ? (
        <div class="findings">
          <Verdict review={review} />
          <ol class="stack" aria-label={trc("of a game", "Turns")}>
            {review.turns.map((turn, number) => (
              <TurnItem key={number} turn={turn} number={number} />
            ))}
          </ol>
          {review.solver.length > 0 && (
            <figure class="card solver">
              <figcaption>{tr("How the solver played it")}</figcaption>
              <Rows rows={review.solver} />
            </figure>
          )}
        </div>
      ) : (
        <div class="stack alone">
          <Headline
            title={problem ? tr("This game cannot be reviewed") : tr("Reviewing your game")}
          />
          {problem ? (
            <Problem problem={problem} />
          ) : (
            <Waiting>{tr("Weighing each guess…")}</Waiting>
          )}
          <div class="row centred">
            <Button onClick={editReviewed}>{tr("Edit")}</Button>
            {problem && (
              <Button onClick={startAnother}>
                {trc("a button: another game", "Review another")}
              </Button>
            )}
          </div>
        </div>
      )}
    </Lettering>
  );
}
