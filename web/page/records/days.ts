// A daily game's results by date: the streak, and the last week.

import { daysAfter } from "../text/dates";
import { factsOf, type GameRecord } from "./record";

/** The game that stands for each day: the first that was finished, or else the first. */
export function byDay(games: GameRecord[]): Map<string, GameRecord> {
  const days = new Map<string, GameRecord>();
  for (const game of games) {
    const first = days.get(game.date);
    if (!first || (factsOf(game).isOver && !factsOf(first).isOver)) days.set(game.date, game);
  }
  return days;
}

/** The wins on days in a row up to today, which may be still to play; and the longest such run. */
export function streaksOf(days: Map<string, GameRecord>, today: string) {
  const runs = new Map<string, number>();
  for (const date of [...days.keys()].sort()) {
    const game = days.get(date);
    if (game && factsOf(game).isWon) runs.set(date, 1 + (runs.get(daysAfter(date, -1)) ?? 0));
  }
  const todays = days.get(today);
  const last = todays && factsOf(todays).isOver ? today : daysAfter(today, -1);
  return { current: runs.get(last) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/** The finished games of the seven days up to today. */
export function weekOf(days: Map<string, GameRecord>, today: string): GameRecord[] {
  const week = Array.from({ length: 7 }, (_, back) => days.get(daysAfter(today, -back)));
  return week.filter((game): game is GameRecord => !!game && factsOf(game).isOver);
}
