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
import { count, decimal, sentences } from "../text/format";
import { locale, tr, trn } from "../text/messages";
import { mean } from "./totals";

const MONTH = new Intl.DateTimeFormat(locale, { month: "long", year: "numeric", timeZone: "UTC" });
const WEEKDAY = new Intl.DateTimeFormat(locale, { weekday: "narrow", timeZone: "UTC" });
const A_MONDAY = "2024-01-01";
const WEEKDAYS = Array.from({ length: 7 }, (_, n) =>
  WEEKDAY.format(new Date(daysAfter(A_MONDAY, n))),
);

function weekInWords(week: GameRecord[]): string {
  const wins = week.filter((game) => factsOf(game).isWon);
  if (!week.length) return tr("You have not finished a game in the last seven days.");
  if (!wins.length)
    return trn(
      "In the last seven days you played {count} game.",
      "In the last seven days you played {count} games.",
      week.length,
    );
  const guesses = mean(wins.map((game) => factsOf(game).rows.length));
  const typical = mean(wins.map((game) => figures.value?.get(game.id)?.typical ?? NaN));
  return sentences(
    trn(
      "In the last seven days you won {wins} of {count} game, in {average} guesses on average.",
      "In the last seven days you won {wins} of {count} games, in {average} guesses on average.",
      week.length,
      { wins: wins.length, average: decimal(guesses, 1) },
    ),
    typical &&
      tr("A keen player takes {average} on the words that you found, in our simulation.", {
        average: decimal(typical, 1),
      }),
  );
}

/** A day's style, its mark, and its result in words. */
function resultOf(game: GameRecord): [kind: string, mark: string, said: string] {
  const { isWon, isOver, rows } = factsOf(game);
  const [date, guesses] = [spoken(game.date), count(rows.length)];
  if (isWon) return ["win", guesses, tr("{date}: won in {guesses}", { date, guesses })];
  if (isOver) return ["lost", "X", tr("{date}: lost", { date })];
  return ["open", "…", tr("{date}: not finished", { date })];
}

function Day({ date, game }: { date: string; game?: GameRecord }) {
  const number = <small>{Number(date.slice(8))}</small>;
  const current = date === today.value ? "date" : undefined;
  if (!game) return <span aria-current={current}>{number}</span>;
  const [kind, mark, said] = resultOf(game);
  return (
    <button
      type="button"
      class={kind}
      aria-current={current}
      aria-label={said}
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
    <section class="card stack tight calendar" aria-label={tr("Calendar")}>
      <div class="spread">
        <IconButton
          icon="left"
          label={tr("The month before")}
          onClick={() => setChosen(firstOfMonth(daysAfter(first, -1)))}
        />
        <h3 aria-live="polite">{MONTH.format(new Date(first))}</h3>
        <IconButton
          icon="right"
          label={tr("The month after")}
          onClick={() => setChosen(next < thisMonth ? next : "")}
        />
      </div>
      <div class="month">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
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
      ? trn("{count} win in a row", "{count} wins in a row", current)
      : current
        ? tr("A streak begins")
        : tr("Your next win starts a streak");
  return (
    <div class="stack" data-testid="diary-days" data-streak={current}>
      <Headline title={title}>
        {sentences(
          weekInWords(weekOf(days, today.value)),
          longest > Math.max(current, 1) &&
            trn(
              "Your longest streak is {count} day.",
              "Your longest streak is {count} days.",
              longest,
            ),
        )}
      </Headline>
      <Month days={days} />
    </div>
  );
}
