// One day's grids, side by side.
import { useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import { IconButton } from "../components/icons";
import { Notes, Problem } from "../components/status";
import { useJob } from "../engine/use-job";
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
import { count } from "../text/format";
import { nameOf } from "./players";
import { datesIn, type League, scoreOf } from "./results";

const guessesOf = (game: GameRecord) => Number(scoreOf(game)) || Infinity;

function titleOf(date: string, games: GameRecord[]): string {
  const puzzle = games.map(puzzleOf).find((number) => number !== undefined);
  const names = { [today.value]: "Today", [daysAfter(today.value, -1)]: "Yesterday" };
  const day = names[date] ?? spoken(date);
  return puzzle === undefined ? day : `${day} · No.\u00a0${count(puzzle)}`;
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
              <bdi>{nameOf(game)}</bdi>{" "}
              <span class="muted">
                {scoreOf(game) === "X" ? "lost" : `in ${scoreOf(game)}`}
                {game.choice.mode && game.choice.mode !== "normal" && ", hard mode"}
              </span>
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
            ? ["No accepted word could have made a row that says “no such word”."]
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
    .sort((a, b) => guessesOf(a) - guessesOf(b) || nameOf(a).localeCompare(nameOf(b)))
    .slice(0, LIMITS.players);
  const step = (by: number) => setChosen(dates[dates.indexOf(date) + by] ?? date);
  return (
    <section
      class="card stack"
      aria-label="A day's games"
      data-testid="friends-day"
      data-date={date}
    >
      <div class="spread">
        <IconButton icon="left" label="The day before" onClick={() => step(-1)} />
        <h2 aria-live="polite">{titleOf(date, games)}</h2>
        <IconButton icon="right" label="The day after" onClick={() => step(1)} />
      </div>
      <Grids key={date} games={games} />
    </section>
  );
}
