// What a diary's games add up to. Each game's figures are Python's; these are only their sums.
import type { Turn } from "../../generated/messages";
import type { Figures } from "../records/figures";
import { factsOf, type GameRecord, lacksWords } from "../records/record";

export type Habit = Turn["habit"];
export interface Rated {
  record: GameRecord;
  facts: ReturnType<typeof factsOf>;
  figures: Figures;
}

const POINTS = 60; // on the chart

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const order = (a: string, b: string) => (a < b ? -1 : Number(a > b));
export const byDate = (a: GameRecord, b: GameRecord) => order(a.date, b.date) || order(a.id, b.id);

/** The games that were played from start to end, and reviewed. */
export function finished(games: GameRecord[], known: Map<string, Figures> | null): Rated[] {
  const rated: Rated[] = [];
  for (const record of games) {
    const facts = factsOf(record);
    const figures = known?.get(record.id);
    if (figures && facts.isOver && !record.drill && !lacksWords(record))
      rated.push({ record, facts, figures });
  }
  return rated;
}

/** The habit that costs the most guesses a game, if any costs something. */
function costliest(games: Rated[]): { habit: Habit; cost: number } | undefined {
  const costs = new Map<string, number>();
  for (const { figures } of games) {
    for (const habit in figures.habits)
      costs.set(habit, (costs.get(habit) ?? 0) + (figures.habits[habit as Habit] ?? 0));
  }
  const [worst] = [...costs].sort((a, b) => b[1] - a[1]);
  return worst && { habit: worst[0] as Habit, cost: worst[1] / games.length };
}

/** The player against the solver. A lost game counts as one guess more than was played. */
function duel(games: Rated[]) {
  const sums = { games: 0, player: 0, solver: 0, quicker: 0, level: 0 };
  for (const { record, facts, figures } of games) {
    if (!figures.solver || record.gaveUp) continue;
    const played = facts.rows.length + Number(!facts.isFound);
    sums.games++;
    sums.player += played;
    sums.solver += figures.solver;
    if (played < figures.solver) sums.quicker++;
    if (played === figures.solver) sums.level++;
  }
  return { ...sums, player: sums.player / sums.games, solver: sums.solver / sums.games };
}

/** A simulated keen player's mean guesses, once that is known for all the games of `duel`. */
function keenPlayer(games: Rated[]): number {
  const played = games.filter(({ record, figures }) => figures.solver && !record.gaveUp);
  return mean(played.map(({ figures }) => figures.typical ?? NaN)) || 0;
}

/** The finished games that have only their colours. They count in the results, and have no figures. */
export const unratable = (games: GameRecord[]) =>
  games.filter((game) => lacksWords(game) && factsOf(game).isOver);

export function totalsOf(games: Rated[], unrated: GameRecord[] = []) {
  const sums = { won: 0, guesses: 0 };
  const winsIn = new Map<number, number>();
  const results = [...games.map(({ facts }) => facts), ...unrated.map(factsOf)];
  for (const facts of results) {
    if (!facts.isWon) continue;
    sums.won++;
    sums.guesses += facts.rows.length;
    winsIn.set(facts.rows.length, (winsIn.get(facts.rows.length) ?? 0) + 1);
  }
  return {
    won: sums.won,
    lost: results.length - sums.won,
    guesses: sums.guesses / sums.won,
    winsIn,
    skill: mean(games.map(({ figures }) => figures.skill)),
    luck: mean(games.map(({ figures }) => figures.luck)),
    duel: duel(games),
    keen: keenPlayer(games),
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
