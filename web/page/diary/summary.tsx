// The diary's figures: first the habit to mend, and then the charts.
import { useState } from "preact/hooks";
import { AxisText, Bars, Figure, Levels, WIDTH } from "../components/charts";
import { Headline, Stats } from "../components/status";
import { shapeOf } from "../games/shape";
import { lookUp } from "../state/values";
import { spoken } from "../text/dates";
import { count, counted, percent } from "../text/format";
import { type Habit, type Rated, type Stretch, stretchesOf, totalsOf } from "./totals";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, WIDTH - 8, 42, 152];

function whenOf({ from, to, games }: Stretch): string {
  const days = from === to ? spoken(from) : `${spoken(from)} to ${spoken(to)}`;
  return games > 1 ? `${days}, ${counted(games, "game")}` : days;
}

/** Skill and luck over time. A touch reads a point. */
function Trend({ games, source }: { games: Rated[]; source: string }) {
  const stretches = stretchesOf(games);
  const [touched, setTouched] = useState(Infinity);
  const at = Math.min(touched, stretches.length - 1);
  const [first, last, read] = [stretches[0], stretches.at(-1), stretches[at]];
  if (!first || !last || !read) return null;
  const step = (RIGHT - LEFT) / Math.max(stretches.length - 1, 1);
  const x = (n: number) => LEFT + n * step;
  const y = (score: number) => BOTTOM - ((BOTTOM - TOP) * score) / 100;
  const path = (score: "skill" | "luck") =>
    stretches.map((stretch, n) => `${n ? "L" : "M"}${x(n)} ${y(stretch[score])}`).join("");
  const inWords = (stretch: Stretch) =>
    `${whenOf(stretch)}: skill ${Math.round(stretch.skill)}, luck ${Math.round(stretch.luck)}`;
  return (
    <div class="card">
      <Figure
        title="Skill and luck over time"
        source={source}
        fileName="wordsieve-diary"
        height={BOTTOM + 34}
        summary={`From ${inWords(first)}, to ${inWords(last)}`}
        onPoint={(point) => setTouched(Math.max(Math.round((point - LEFT) / step), 0))}
      >
        <text class="reading" x={LEFT} y="12">
          {whenOf(read)}
        </text>
        <path class="line" d={`M${LEFT} 25h16`} />
        <text class="reading" x={LEFT + 21} y="29">
          Skill {Math.round(read.skill)}
        </text>
        <path class="line luck" stroke-dasharray="4 3" d={`M${LEFT + 85} 25h16`} />
        <text class="reading" x={LEFT + 106} y="29">
          Luck {Math.round(read.luck)}
        </text>
        <Levels levels={[0, 50, 100]} y={y} left={LEFT} right={RIGHT} gap={5} />
        <path class="axis" d={`M${x(at)} ${TOP}V${BOTTOM}`} />
        <path class="line luck" stroke-dasharray="4 3" d={path("luck")} />
        <path class="line" d={path("skill")} />
        <circle class="poor" cx={x(at)} cy={y(read.luck)} r="3.5" />
        <circle cx={x(at)} cy={y(read.skill)} r="3.5" />
        <text x={LEFT} y={BOTTOM + 16}>
          {spoken(first.from)}
        </text>
        <text x={RIGHT} y={BOTTOM + 16} text-anchor="end">
          {spoken(last.to)}
        </text>
        <AxisText x={(LEFT + RIGHT) / 2} y={BOTTOM + 31} text="Games, in the order played" />
      </Figure>
    </div>
  );
}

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
  const { limit, boards, name } = shapeOf(games.at(-1)?.record.choice ?? {});
  const first = Math.min(boards, ...winsIn.keys());
  const last = Math.max(limit ?? 0, ...winsIn.keys());
  const bars = Array.from({ length: Math.max(last - first + 1, 0) }, (_, n) => ({
    label: String(first + n),
    value: winsIn.get(first + n) ?? 0,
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
          bars={[...bars, { label: "Lost", value: lost, isBad: true }]}
        />
      </div>
      <Duel {...totals} />
      {games.length > 1 && (
        <Trend games={games} source={`${name}, ${counted(games.length, "game")}`} />
      )}
    </div>
  );
}
