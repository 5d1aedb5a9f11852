// How a search went about it, with its charts, for those who check.
import { useState } from "preact/hooks";
import { AxisText, Figure, type FigureProps, Levels, ticksFor, WIDTH } from "../components/charts";
import { type Closable, Dialog } from "../components/dialog";
import { Stats } from "../components/status";
import { compact, count, counted } from "../text/format";
import { doneOf, goalOf, type Search } from "./search";
import { ABOUT_METHODS, describeSearch, GOALS, METHODS } from "./wording";

const RIGHT = WIDTH - 14;
const figure = (value: number) => count(Number(value.toFixed(3)));

function powersOfTen(low: number, high: number): number[] {
  const first = Math.floor(Math.log10(low));
  const length = Math.max(Math.ceil(Math.log10(high)) - first, 1) + 1;
  return Array.from({ length }, (_, n) => 10 ** (first + n));
}

/** Where a value stands between the ends of some ticks, from 0 to 1. */
function along(value: number, ticks: number[], scale: (value: number) => number = Number): number {
  const [low, high] = [scale(ticks[0] ?? 0), scale(ticks.at(-1) ?? 1)];
  return Math.max((scale(value) - low) / (high - low), 0);
}

interface BestSoFarProps extends FigureProps {
  axis: string;
  /** When the best figure changed, and to what. */
  rises: Array<[number, number]>;
  seconds: number;
}

function BestSoFar({ axis, rises, seconds, ...about }: BestSoFarProps) {
  const [left, top, bottom] = [56, 26, 140];
  const [pointed, setPointed] = useState<number>();
  const values = rises.map(([, value]) => value);
  const levels = ticksFor(Math.min(...values), Math.max(...values), values.every(Number.isInteger));
  const start = Math.max(Math.min(rises[0]?.[0] ?? 0, seconds / 2), 0.001);
  const times = powersOfTen(start, seconds).filter((time) => time <= seconds);
  const x = (time: number) => left + (RIGHT - left) * along(time, [...times, seconds], Math.log10);
  const y = (value: number) => bottom - (bottom - top) * along(value, levels);
  const path = rises.map(([time, value], n) =>
    n ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`,
  );
  const away = ([time]: [number, number]) =>
    pointed === undefined ? -time : Math.abs(x(time) - pointed);
  const [time, value] = rises.reduce((best, rise) => (away(rise) <= away(best) ? rise : best));
  const reading = `${axis}: ${figure(value)} after ${figure(time)} s`;
  return (
    <Figure {...about} height={174} summary={reading} onPoint={setPointed}>
      <text class="reading" x={RIGHT} y="12" text-anchor="end">
        {reading}
      </text>
      <Levels levels={levels} y={y} left={left} right={RIGHT} />
      {times.map((tick) => (
        <g key={tick}>
          <path class="axis" d={`M${x(tick)} ${top}V${bottom + 4}`} />
          <AxisText x={x(tick)} y={bottom + 16} text={count(tick)} />
        </g>
      ))}
      <AxisText upright x={10} y={(top + bottom) / 2} text={axis} />
      <AxisText x={(left + RIGHT) / 2} y={171} text="Seconds, on a log scale" />
      <path class="line" d={`${path.join("")}H${x(seconds)}`} />
      <circle cx={x(time)} cy={y(value)} r="4" />
    </Figure>
  );
}

interface CountsProps extends FigureProps {
  /** What is counted. */
  axis: string;
  /** How many had each number of letters. */
  counts: number[];
  /** The fewest letters that are good enough to keep. */
  good: number;
}

function LetterCounts({ axis, counts, good, ...about }: CountsProps) {
  const [left, right, line] = [38, RIGHT - 56, 15];
  const bars = counts.flatMap((times, letters) => (times ? [{ times, letters }] : [])).reverse();
  const powers = powersOfTen(1, Math.max(...bars.map(({ times }) => times)));
  const x = (times: number) => left + 2 + (right - left) * along(times, powers, Math.log10);
  const bottom = line * bars.length + 4;
  const summary = bars
    .map(({ letters, times }) => `${letters} letters: ${count(times)}`)
    .join(", ");
  return (
    <Figure {...about} height={bottom + 34} summary={summary}>
      <path class="axis" d={`M${left} 0V${bottom}H${right + 2}`} />
      {powers
        .filter((_, n) => powers.length < 7 || n % 2 === 0)
        .map((tick) => (
          <g key={tick}>
            <path class="axis" d={`M${x(tick)} ${bottom}v4`} />
            <AxisText x={x(tick)} y={bottom + 16} text={compact(tick)} />
          </g>
        ))}
      {bars.map(({ letters, times }, n) => (
        <g key={letters} transform={`translate(0 ${line * n})`}>
          <text x={left - 6} y="12" text-anchor="end">
            {letters}
          </text>
          <rect
            class={letters < good ? "poor" : undefined}
            x={left}
            y="2"
            width={x(times) - left}
            height="12"
          />
          <text class="reading" x={x(times) + 4} y="12">
            {times < 1e8 ? count(times) : compact(times)}
          </text>
        </g>
      ))}
      <AxisText upright x={10} y={Math.max(bottom / 2, 20)} text="Letters" />
      <AxisText x={(left + right) / 2} y={bottom + 31} text={`${axis}, on a log scale`} />
    </Figure>
  );
}

const ABOUT_GUESSES =
  " It goes by an estimate, and then plays every game with the leaders. Sets that were found before can give it a head start.";

function Charts({ search }: { search: Search }) {
  const { asked, latest, sets, steps: rises } = search;
  const goal = goalOf(asked.options);
  const source = `Wordsieve · ${describeSearch(asked)}`;
  const { histogram = [], min_letters = 0, seconds = 0 } = latest ?? {};
  const counts = [...histogram];
  if (!histogram.length)
    for (const { letters } of sets) counts[letters] = (counts[letters] ?? 0) + 1;
  const onAxis = goal ? GOALS[goal].onAxis : Number;
  return (
    <>
      {rises.length > 0 && (
        <BestSoFar
          title="The best set so far"
          source={source}
          fileName="wordsieve-best-so-far"
          axis={goal ? GOALS[goal].axis : "Letters"}
          rises={rises.map(([time, score]) => [time, onAxis(score)])}
          seconds={Math.max(seconds, rises.at(-1)?.[0] ?? 0, 0.002)}
        />
      )}
      {!goal && counts.filter(Boolean).length > 1 && (
        <LetterCounts
          title={`${histogram.length ? "All trials" : "The kept sets"}, by their letters`}
          source={source}
          fileName="wordsieve-letters"
          axis={histogram.length ? "Trials" : "Sets"}
          counts={counts}
          good={min_letters}
        />
      )}
    </>
  );
}

export function MethodDialog({ search, onClose }: Closable & { search: Search }) {
  const { method = "guided" } = search.asked.options;
  const { trials = 0, seconds = 0, seed } = search.latest ?? {};
  const offensive = doneOf(search)?.offensive;
  return (
    <Dialog title="How it searched" onClose={onClose}>
      <p>
        <b>{METHODS[method]}.</b> {ABOUT_METHODS[method]}
        {goalOf(search.asked.options) === "guesses" && ABOUT_GUESSES}
        {!!offensive && ` It left out ${counted(offensive, "offensive word")}.`}
      </p>
      <Stats
        items={[
          ["Sets kept", count(search.sets.length)],
          ["Trials", compact(trials)],
          ["Trials a second", compact(Math.round(trials / (seconds || 1)))],
          ["Seconds", seconds.toFixed(2)],
          ["Seed", seed == null ? "none" : String(seed)],
        ]}
      />
      <p class="muted">
        A trial is a whole set that was scored.{seed != null && " The seed settles all chance."}
      </p>
      <Charts search={search} />
    </Dialog>
  );
}
