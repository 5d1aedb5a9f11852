// What leads the diary of a daily game: the streak, the week in a sentence, and a month of results.
import { useState } from "preact/hooks";
import { IconButton } from "../components/icons";
import { Headline } from "../components/status";
import { byDay, streaksOf, weekOf } from "../records/days";
import { figures } from "../records/figures";
import { factsOf, type GameRecord } from "../records/record";
import { showInReview } from "../state/router";
import { today } from "../state/today";
import { daysAfter, spoken } from "../text/dates";
import { count, counted } from "../text/format";
import { mean } from "./totals";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function weekInWords(week: GameRecord[]): string {
  const wins = week.filter((game) => factsOf(game).isWon);
  const games = counted(week.length, "game");
  if (!week.length) return "You have not finished a game in the last seven days.";
  if (!wins.length) return `In the last seven days you played ${games}.`;
  const guesses = mean(wins.map((game) => factsOf(game).rows.length)).toFixed(1);
  const typical = mean(wins.map((game) => figures.value?.get(game.id)?.typical ?? NaN));
  const own = `In the last seven days you won ${wins.length} of ${games}, in ${guesses} guesses on average.`;
  return typical
    ? `${own} A keen player takes ${typical.toFixed(1)} on those words, in our simulation.`
    : own;
}

function Day({ date, game }: { date: string; game?: GameRecord }) {
  const number = <small>{Number(date.slice(8))}</small>;
  const current = date === today.value ? "date" : undefined;
  if (!game) return <span aria-current={current}>{number}</span>;
  const { isWon, isOver, rows } = factsOf(game);
  const unwon = isOver ? ["lost", "X", "lost"] : ["open", "…", "not finished"];
  const [kind, mark, result] = isWon ? ["win", rows.length, `won in ${rows.length}`] : unwon;
  return (
    <button
      type="button"
      class={String(kind)}
      aria-current={current}
      aria-label={`${spoken(date)}: ${result}`}
      onClick={() => showInReview(game.id)}
    >
      {number}
      <b>{mark}</b>
    </button>
  );
}

const firstOfMonth = (date: string) => `${date.slice(0, 8)}01`;

function Month({ days }: { days: Map<string, GameRecord> }) {
  const thisMonth = firstOfMonth(today.value);
  const [chosen, setChosen] = useState("");
  const first = chosen || thisMonth;
  const next = firstOfMonth(daysAfter(first, 31));
  const blanks = (new Date(first).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: 31 }, (_, n) => daysAfter(first, n)).filter((d) => d < next);
  return (
    <section class="card stack tight calendar" aria-label="Calendar">
      <div class="spread">
        <IconButton
          icon="left"
          label="The month before"
          onClick={() => setChosen(firstOfMonth(daysAfter(first, -1)))}
        />
        <h3 aria-live="polite">{spoken(first).slice(2)}</h3>
        <IconButton
          icon="right"
          label="The month after"
          onClick={() => setChosen(next < thisMonth ? next : "")}
        />
      </div>
      <div class="month">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name.slice(0, 2)}
          </small>
        ))}
        {blanks > 0 && <i style={{ gridColumn: `span ${blanks}` }} />}
        {dates.map((date) => (
          <Day key={date} date={date} game={days.get(date)} />
        ))}
      </div>
    </section>
  );
}

/** `games` are oldest first. */
export function Days({ games }: { games: GameRecord[] }) {
  const days = byDay(games);
  const { current, longest } = streaksOf(days, today.value);
  const title =
    current > 1
      ? `${count(current)} wins in a row`
      : current
        ? "A streak begins"
        : "Your next win starts a streak";
  return (
    <div class="stack" data-testid="diary-days" data-streak={current}>
      <Headline title={title}>
        {weekInWords(weekOf(days, today.value))}
        {longest > Math.max(current, 1) && ` Your longest streak is ${counted(longest, "day")}.`}
      </Headline>
      <Month days={days} />
    </div>
  );
}
