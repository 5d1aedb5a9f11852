// The diary's figures: first the habit to mend, and then the charts.
import { Bars } from "../components/charts";
import { Headline, Stats } from "../components/status";
import { shapeOf } from "../games/shape";
import { lookUp } from "../state/values";
import { count, counted, percent } from "../text/format";
import { type Habit, type Rated, totalsOf } from "./totals";
import { Trend } from "./trend";

type Totals = ReturnType<typeof totalsOf>;

const HABITS: Record<Habit, string> = {
  opener: "the choice of first word",
  long_shot: "trying an unlikely word while a far likelier one fits",
  gambling: "going for the win too early, when testing new letters would tell more",
  stalling: "playing words that cannot be the answer when it is time to go for the win",
  blunt: "choosing words that leave too many others alike",
};
const SLIGHT = 0.005; // guesses a game
const FEW_GAMES = 5;

function habitSentence({ costliest, won, lost }: Totals): string {
  if (!costliest || costliest.cost < SLIGHT) return "No habit has cost any guesses so far.";
  const what = won + lost < FEW_GAMES ? "What has cost most so far" : "The costliest habit";
  const habit = lookUp(HABITS, costliest.habit) ?? "something that this release has no name for";
  return `${what} is ${habit}: about ${costliest.cost.toFixed(2)} guesses a game.`;
}

function Duel({ duel }: Totals) {
  if (!duel.games) return null;
  const { player, solver, quicker, level, slower } = duel;
  return (
    <section class="card stack tight" data-testid="diary-duel">
      <h3>Against the solver, on the same words</h3>
      <Stats
        items={[
          ["Guesses played", player.toFixed(2)],
          ["The solver's", solver.toFixed(2)],
        ]}
      />
      <p class="muted">
        Quicker than the solver in {counted(quicker, "game")}, level in {count(level)} and slower in{" "}
        {count(slower)}. A lost game counts one guess extra.
      </p>
    </section>
  );
}

export function Summary({ games }: { games: Rated[] }) {
  const totals = totalsOf(games);
  const { won, lost, guesses, winsIn, skill, luck } = totals;
  const { limit, boards, name } = shapeOf(games.at(-1)?.choice ?? {});
  const [first, last] = [
    Math.min(boards, ...winsIn.keys()),
    Math.max(limit ?? 0, ...winsIn.keys()),
  ];
  const bars = Array.from({ length: Math.max(last - first + 1, 0) }, (_, n) => ({
    label: String(first + n),
    value: winsIn.get(first + n) ?? 0,
    tone: "good" as const,
  }));
  return (
    <div class="stack" data-testid="diary-summary" data-games={games.length}>
      <Headline title={won ? `${guesses.toFixed(2)} guesses a win` : "No win yet"}>
        {habitSentence(totals)}
      </Headline>
      <div class="card stack">
        <Stats
          items={[
            ["Games", count(games.length)],
            ["Won", percent(won / games.length)],
            ["Mean skill", Math.round(skill)],
            ["Mean luck", Math.round(luck)],
          ]}
        />
        <p class="muted">Skill is 100 for the best guess. Luck is 50 for average colours.</p>
        <Bars
          title="Games, by the guesses that they took"
          bars={[...bars, { label: "Lost", value: lost, tone: "bad" }]}
        />
      </div>
      <Duel {...totals} />
      {games.length > 1 && (
        <Trend games={games} source={`${name}, ${counted(games.length, "game")}`} />
      )}
    </div>
  );
}
