// One day's grids, side by side.
import { useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import { IconButton } from "../components/icons";
import { Notes, Problem } from "../components/status";
import { useJob } from "../engine/use-job";
import { byName, shownName } from "../records/names";
import { type GameRecord, marksOf, puzzleOf } from "../records/record";
import {
  ABOUT_ESTIMATES,
  AnswerField,
  answerOf,
  canEstimate,
  dayRequest,
  Grid,
  isImpossible,
} from "../records/squares";
import { today } from "../state/today";
import { daysAfter, spoken } from "../text/dates";
import { onlyTexts } from "../text/format";
import { tr, trc } from "../text/messages";
import { nameOf } from "./players";
import { datesIn, type League, scoreOf } from "./results";

const guessesOf = (game: GameRecord) => Number(scoreOf(game)) || Infinity;

function titleOf(date: string, games: GameRecord[]): string {
  const puzzle = games.map(puzzleOf).find((number) => number !== undefined);
  const names = { [today.value]: tr("Today"), [daysAfter(today.value, -1)]: tr("Yesterday") };
  const day = names[date] ?? spoken(date);
  return puzzle === undefined
    ? day
    : `${day} · ${trc("a puzzle's number", "No.\u00a0{number}", { number: puzzle })}`;
}

function resultOf(game: GameRecord): string {
  const [guesses, { mode = "normal" }] = [scoreOf(game), game.choice];
  return onlyTexts([
    guesses === "X"
      ? trc("after a player's name: did not win", "lost")
      : trc("after a player's name: won in so many guesses", "in {guesses}", { guesses }),
    mode !== "normal" && tr("hard mode"),
  ]).join(", ");
}

function Grids({ games }: { games: GameRecord[] }) {
  const [first] = games;
  const answer = first && canEstimate(first.choice) ? answerOf(first).word : "";
  const { day_reviewed, problem } = useJob(answer ? dayRequest(games, answer) : null).current;
  const reviews = day_reviewed?.reviews ?? [];
  return (
    <>
      {reviews[0] && <p data-testid="day-difficulty">{reviews[0].summary}</p>}
      <ol class="grids">
        {games.map((game, n) => (
          <li key={game.id} data-testid="friend-grid" data-player={nameOf(game)}>
            <h3>
              <bdi>{shownName(nameOf(game))}</bdi> <span class="muted">{resultOf(game)}</span>
            </h3>
            <Grid rows={marksOf(game)} review={reviews[n]} />
            {reviews[n]?.remark && <p class="muted">{reviews[n].remark}</p>}
          </li>
        ))}
      </ol>
      {reviews[0] && <p class="muted">{ABOUT_ESTIMATES}</p>}
      <Notes
        notes={
          reviews.some(isImpossible)
            ? [tr("No accepted word could have made a row that says “no such word”.")]
            : []
        }
      />
      <Problem problem={problem} />
      {first && <AnswerField day={first} />}
    </>
  );
}

/** It opens at the last day on which a friend played. */
export function Day({ league }: { league: League }) {
  const dates = datesIn(league);
  const [chosen, setChosen] = useState("");
  const latest = dates.findLast((date) => date <= today.value) ?? dates[0] ?? "";
  const date = dates.includes(chosen) ? chosen : latest;
  const games = [...league.values()]
    .flatMap((days) => days.get(date) ?? [])
    .sort((a, b) => guessesOf(a) - guessesOf(b) || byName(nameOf(a), nameOf(b)))
    .slice(0, LIMITS.players);
  const step = (by: number) => setChosen(dates[dates.indexOf(date) + by] ?? date);
  return (
    <section
      class="card stack"
      aria-label={tr("A day's games")}
      data-testid="friends-day"
      data-date={date}
    >
      <div class="spread">
        <IconButton icon="left" label={tr("The day before")} onClick={() => step(-1)} />
        <h2 aria-live="polite">{titleOf(date, games)}</h2>
        <IconButton icon="right" label={tr("The day after")} onClick={() => step(1)} />
      </div>
      <Grids key={date} games={games} />
    </section>
  );
}
