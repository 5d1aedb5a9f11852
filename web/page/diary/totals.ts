// What a diary's games add up to. Each game's figures are Python's; these are only their sums.
import type { Turn } from "../../generated/messages";
import type { Figures } from "../records/figures";
import { factsOf, type GameRecord } from "../records/record";

export type Habit = Turn["habit"];
export interface Rated {
  record: GameRecord;
  figures: Figures;
}

const POINTS = 60; // on the chart

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const order = (a: string, b: string) => (a < b ? -1 : Number(a > b));
export const byDate = (a: GameRecord, b: GameRecord) => order(a.date, b.date) || order(a.id, b.id);

/** The games that were played to their end and reviewed. */
export function finished(games: GameRecord[], known: Map<string, Figures> | null): Rated[] {
  return games
    .map((record) => ({ record, figures: known?.get(record.id) }))
    .filter((game): game is Rated => !!game.figures && factsOf(game.record).isOver);
}

/** The habit that costs the most guesses a game, if any costs something. */
function costliest(games: Rated[]): { habit: Habit; cost: number } | undefined {
  const costs = new Map<string, number>();
  for (const { figures } of games) {
    for (const [habit, cost] of Object.entries(figures.habits))
      costs.set(habit, (costs.get(habit) ?? 0) + cost / games.length);
  }
  const [worst] = [...costs].sort((a, b) => b[1] - a[1]);
  return worst && { habit: worst[0] as Habit, cost: worst[1] };
}

/** The player against the solver. A lost game counts as one guess more than was played. */
function duel(games: Rated[]) {
  const pairs = games
    .filter(({ figures, record }) => figures.solver > 0 && !record.gaveUp)
    .map(({ record, figures }) => ({
      player: factsOf(record).rows.length + Number(!factsOf(record).isFound),
      solver: figures.solver,
    }));
  return {
    games: pairs.length,
    player: mean(pairs.map(({ player }) => player)),
    solver: mean(pairs.map(({ solver }) => solver)),
    quicker: pairs.filter(({ player, solver }) => player < solver).length,
    level: pairs.filter(({ player, solver }) => player === solver).length,
    slower: pairs.filter(({ player, solver }) => player > solver).length,
  };
}

export function totalsOf(games: Rated[]) {
  const wins = games.map(({ record }) => factsOf(record)).filter(({ isWon }) => isWon);
  const lengths = wins.map(({ rows }) => rows.length);
  const winsIn = new Map<number, number>();
  for (const length of lengths) winsIn.set(length, (winsIn.get(length) ?? 0) + 1);
  return {
    won: wins.length,
    lost: games.length - wins.length,
    guesses: mean(lengths),
    winsIn,
    skill: mean(games.map(({ figures }) => figures.skill)),
    luck: mean(games.map(({ figures }) => figures.luck)),
    duel: duel(games),
    costliest: costliest(games),
  };
}

export interface Stretch {
  from: string;
  to: string;
  games: number;
  skill: number;
  luck: number;
}

/** The games in order, in stretches of about equal size: one game each, if they are few. */
export function stretchesOf(games: Rated[]): Stretch[] {
  const points = Math.min(games.length, POINTS);
  const edge = (n: number) => Math.round((n * games.length) / points);
  return Array.from({ length: points }, (_, n) => {
    const some = games.slice(edge(n), edge(n + 1));
    return {
      from: some[0]?.record.date ?? "",
      to: some.at(-1)?.record.date ?? "",
      games: some.length,
      skill: mean(some.map(({ figures }) => figures.skill)),
      luck: mean(some.map(({ figures }) => figures.luck)),
    };
  });
}
