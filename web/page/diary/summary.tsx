// The diary's figures: first the results, then the habit to mend, and then the charts.
import { useState } from "preact/hooks";
import { LESSONS } from "../../generated/later-catalogue";
import { AxisText, Bars, Figure, Levels, WIDTH } from "../components/charts";
import { Button } from "../components/fields";
import { Stats } from "../components/status";
import { canDrill, HABITS } from "../games/habits";
import { shapeOf } from "../games/shape";
import type { GameRecord } from "../records/record";
import { handOver } from "../state/router";
import { lookUp } from "../state/values";
import { spoken } from "../text/dates";
import { count, decimal, percent, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { type Rated, type Stretch, stretchesOf, totalsOf } from "./totals";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, WIDTH - 8, 42, 152];

const gamesCounted = (games: number) => trn("{count} game", "{count} games", games);

function whenOf({ from, to, games }: Stretch): string {
  const days =
    from === to
      ? spoken(from)
      : trc("two dates", "{first} to {last}", { first: spoken(from), last: spoken(to) });
  return games > 1 ? `${days}, ${gamesCounted(games)}` : days;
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
    tr("{dates}: skill {skill}, luck {luck}.", {
      dates: whenOf(stretch),
      skill: Math.round(stretch.skill),
      luck: Math.round(stretch.luck),
    });
  return (
    <div class="card">
      <Figure
        title={tr("Skill and luck over time")}
        source={source}
        fileName="wordsieve-diary"
        height={BOTTOM + 34}
        data={() => [
          ["date", "skill", "luck"],
          ...games.map(({ record, figures }) => [record.date, figures.skill, figures.luck]),
        ]}
        summary={sentences(inWords(first), inWords(last))}
        onPoint={(point) => setTouched(Math.max(Math.round((point - LEFT) / step), 0))}
      >
        <text class="reading" x={LEFT} y="12">
          {whenOf(read)}
        </text>
        <path class="line" d={`M${LEFT} 25h16`} />
        <text class="reading" x={LEFT + 21} y="29">
          {tr("Skill {skill}", { skill: Math.round(read.skill) })}
        </text>
        <path class="line luck" stroke-dasharray="4 3" d={`M${LEFT + 125} 25h16`} />
        <text class="reading" x={LEFT + 146} y="29">
          {tr("Luck {luck}", { luck: Math.round(read.luck) })}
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
        <AxisText x={(LEFT + RIGHT) / 2} y={BOTTOM + 31} text={tr("Games, in the order played")} />
      </Figure>
    </div>
  );
}

type Totals = ReturnType<typeof totalsOf>;

const SLIGHT = 0.02; // guesses a game

/** The habit that costs most, and the way to work on it. */
function ToWorkOn({ costliest, game }: Totals & { game: string }) {
  const habit = costliest && costliest.cost >= SLIGHT && lookUp(HABITS, costliest.habit);
  if (!habit) return null;
  const isOpener = costliest.habit === "opener";
  const practise = () =>
    handOver(isOpener ? "openers" : "practice", [
      ["game", game],
      ...(isOpener ? [] : [["drill", costliest.habit]]),
    ]);
  return (
    <section class="card stack tight" data-testid="diary-habit">
      <h3>{tr("To work on: {habit}", { habit })}</h3>
      <p>
        {LESSONS[costliest.habit]}{" "}
        {trn(
          "That could save you about {count} guess in ten games.",
          "That could save you about {count} guesses in ten games.",
          Math.ceil(10 * costliest.cost),
        )}
      </p>
      {canDrill({ game }) && (
        <Button onClick={practise}>
          {isOpener ? tr("Find a stronger opener") : tr("Practise this")}
        </Button>
      )}
    </section>
  );
}

function Duel({ duel, keen }: Totals) {
  if (!duel.games) return null;
  const { player, solver, quicker, level } = duel;
  const yardstick: Array<[string, string]> = keen ? [[tr("A keen player"), decimal(keen, 2)]] : [];
  return (
    <section class="card stack tight" data-testid="diary-duel">
      <h3>{tr("Guesses on the same words")}</h3>
      <Stats
        items={[
          [trc("the player, in a table", "You"), decimal(player, 2)],
          ...yardstick,
          [tr("The solver"), decimal(solver, 2)],
        ]}
      />
      <p class="muted">
        {sentences(
          quicker + level > 0 &&
            trn(
              "You were at least as quick as the solver in {times} of {count} game.",
              "You were at least as quick as the solver in {times} of {count} games.",
              duel.games,
              { times: quicker + level },
            ),
          keen > 0 && tr("The keen player is a simulation."),
          tr("A lost game counts as one guess more, once you have given its answer."),
        )}
      </p>
    </section>
  );
}

export function Summary({ games, unrated }: { games: Rated[]; unrated: GameRecord[] }) {
  const totals = totalsOf(games, unrated);
  const { won, lost, guesses, winsIn, skill, luck } = totals;
  const { game = "", ...rules } = (games.at(-1)?.record ?? unrated[0])?.choice ?? {};
  const { limit, boards, name } = shapeOf({ game, ...rules });
  const first = Math.min(boards, ...winsIn.keys());
  const last = Math.max(limit ?? 0, ...winsIn.keys());
  const bars = Array.from({ length: Math.max(last - first + 1, 0) }, (_, n) => ({
    label: String(first + n),
    value: winsIn.get(first + n) ?? 0,
  }));
  return (
    <div class="stack" data-testid="diary-summary" data-games={won + lost}>
      <div class="card stack">
        <Stats
          items={[
            [tr("Games"), count(won + lost)],
            [trc("a short heading: games won", "Won"), percent(won / (won + lost))],
            [
              trc("a short heading: the mean number of guesses", "Guesses"),
              won ? decimal(guesses, 2) : "–",
            ],
            [tr("Skill"), games.length ? Math.round(skill) : "–"],
            [tr("Luck"), games.length ? Math.round(luck) : "–"],
          ]}
        />
        <p class="muted">
          {sentences(
            tr("Skill is 100 for the best guess. Luck is 50 for average colours."),
            unrated.length > 0 && tr("Both need a game's words, which a chat does not give."),
          )}
        </p>
        <Bars
          title={tr("Games, by the guesses that they took")}
          bars={[...bars, { label: trc("of games: not won", "Lost"), value: lost, isBad: true }]}
        />
      </div>
      <Duel {...totals} />
      <ToWorkOn {...totals} game={game} />
      {games.length > 1 && (
        <Trend games={games} source={`${name}, ${gamesCounted(games.length)}`} />
      )}
    </div>
  );
}
