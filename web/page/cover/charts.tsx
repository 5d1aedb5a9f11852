// A search as it goes: its best set over time, and its random draws against their exact odds.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { AxisText, Figure, type FigureProps, Levels, ticksFor, WIDTH } from "../components/charts";
import { Button } from "../components/fields";
import { compact, count, labelled } from "../text/format";
import { locale, tr, trc } from "../text/messages";
import { GOALS } from "./goals";
import { drawingIn, oddsOf } from "./odds";
import { goalOf, methodOf, runnersIn, type Search } from "./search";
import { describeSearch, lettersIn, type METHODS } from "./wording";

const RIGHT = WIDTH - 14;
const figure = (value: number) => count(Number(value.toFixed(3)));

/** What an axis shows. A saved CSV has the heading, which is in English in every language. */
interface Scale {
  axis: string;
  heading: string;
}

const LETTERS: Scale = {
  axis: trc("a chart's axis; must be short", "Letters"),
  heading: "Letters",
};
const DRAWS = {
  title: tr("Random draws, by their letters"),
  axis: trc("a chart's axis; must be short", "Draws, on a log scale"),
  heading: "draws",
};
const KEPT_SETS = {
  title: tr("The kept sets, by their letters"),
  axis: trc("a chart's axis; must be short", "Sets, on a log scale"),
  heading: "sets",
};
const LEGEND = {
  guided: trc("the guided search, in a chart's legend; at most 10 letters", "Guided"),
  exact: trc("the exact proof, in a chart's legend; at most 10 letters", "Exact"),
  random: trc("random draws, in a chart's legend; at most 10 letters", "Random"),
  quality: "", // it never races
};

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

interface Line {
  method: keyof typeof METHODS;
  /** When the best figure changed, and to what. */
  rises: Array<[number, number]>;
}

interface BestSoFarProps extends FigureProps {
  scale: Scale;
  lines: Line[];
  seconds: number;
}

const DASHES = [undefined, "6 3", "2 3"];

function BestSoFar({ scale: { axis, heading }, lines, seconds, ...about }: BestSoFarProps) {
  const isRace = lines.length > 1;
  const [left, top, bottom] = [56, 26, 140];
  const [pointed, setPointed] = useState<number>();
  const rises = lines.flatMap((line) => line.rises);
  const values = rises.map(([, value]) => value);
  const levels = ticksFor(Math.min(...values), Math.max(...values), values.every(Number.isInteger));
  const start = Math.max(Math.min(...rises.map(([time]) => time), seconds / 2), 0.001);
  const times = powersOfTen(start, seconds).filter((time) => time <= seconds);
  const x = (time: number) => left + (RIGHT - left) * along(time, [...times, seconds], Math.log10);
  const y = (value: number) => bottom - (bottom - top) * along(value, levels);
  const path = ({ rises }: Line) =>
    rises.map(([time, value], n) => (n ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`));
  const away = ([time, value]: [number, number]) =>
    pointed === undefined ? -(isRace ? value : time) : Math.abs(x(time) - pointed);
  // Of those that reach the same figure, the first is read.
  rises.sort((a, b) => a[0] - b[0]);
  const [time, value] = rises.reduce((best, rise) => (away(rise) < away(best) ? rise : best));
  const reading = trc(
    "above a chart, as in “Letters: 25 after 1.2 s”; must be short",
    "{axis}: {value} after {seconds} s",
    { axis, value: figure(value), seconds: figure(time) },
  );
  const data = () => [
    ["method", "seconds", heading],
    ...lines.flatMap(({ method, rises }) => rises.map((rise) => [method, ...rise])),
  ];
  return (
    <Figure
      {...about}
      height={isRace ? 192 : 174}
      data={data}
      summary={reading}
      onPoint={setPointed}
    >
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
      <AxisText
        x={(left + RIGHT) / 2}
        y={171}
        text={trc("a chart's axis; must be short", "Seconds, on a log scale")}
      />
      {lines.map((line, n) => (
        <g key={line.method} class={`runner-${n}`} stroke-dasharray={DASHES[n]}>
          {line.rises.length > 0 && (
            <path class="line" d={`${path(line).join("")}H${x(seconds)}`} />
          )}
          {isRace && <path class="line" d={`M${30 + 95 * n} 185h22`} />}
          {isRace && (
            <text x={56 + 95 * n} y="189">
              {LEGEND[line.method]}
            </text>
          )}
        </g>
      ))}
      <circle cx={x(time)} cy={y(value)} r="4" />
    </Figure>
  );
}

interface CountsProps extends FigureProps, Scale {
  /** How many had each number of letters, and the exact chance of that. */
  counts: number[];
  chances: number[];
  /** The fewest letters that are good enough to keep. */
  good: number;
}

const inWords = new Intl.NumberFormat(locale, {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
}).format;
const asPower = new Intl.NumberFormat(locale, { notation: "scientific", maximumFractionDigits: 0 })
  .format;
const neverDrawn = (chance: number) =>
  trc(
    "in a chart: no draw had so many letters, and the odds of one; must be short",
    "none: 1 in {number}",
    { number: (chance > 1e-18 ? inWords : asPower)(1 / chance) },
  );

function LetterCounts({ axis, heading, counts, chances, good, ...about }: CountsProps) {
  const [left, right, line] = [38, RIGHT - 62, 13];
  const all = counts.reduce((sum, times) => sum + times, 0);
  const rows = Array.from({ length: Math.max(counts.length, chances.length) }, (_, letters) => ({
    letters,
    times: counts[letters] ?? 0,
    chance: chances[letters] ?? 0,
  }));
  const fewest = rows.findIndex(({ times }) => times);
  const bars = rows
    .slice(fewest)
    .filter(({ times, chance }) => times || chance)
    .reverse();
  const powers = powersOfTen(1, Math.max(...bars.map(({ times }) => times)));
  const x = (times: number) => left + 2 + (right - left) * along(times, powers, Math.log10);
  const bottom = line * bars.length + 4;
  const summary = bars.map(({ letters, times }) => labelled(lettersIn(letters), count(times)));
  const data = () => [
    ["letters", heading, ...(chances.length ? ["chance", "expected"] : [])],
    ...rows
      .filter(({ times, chance }) => times || chance)
      .map(({ letters, times, chance }) => [
        letters,
        times,
        ...(chances.length ? [chance, chance * all] : []),
      ]),
  ];
  return (
    <Figure
      {...about}
      height={bottom + (chances.length ? 48 : 34)}
      data={data}
      summary={summary.join(", ")}
    >
      <path class="axis" d={`M${left} 0V${bottom}H${right + 2}`} />
      {powers
        .filter((_, n) => powers.length < 7 || n % 2 === 0)
        .map((tick) => (
          <g key={tick}>
            <path class="axis" d={`M${x(tick)} ${bottom}v4`} />
            <AxisText x={x(tick)} y={bottom + 16} text={compact(tick)} />
          </g>
        ))}
      {bars.map(({ letters, times, chance }, n) => (
        <g key={letters} transform={`translate(0 ${line * n})`}>
          <text x={left - 6} y="11" text-anchor="end">
            {letters}
          </text>
          {times > 0 && (
            <rect
              class={letters < good ? "poor" : undefined}
              x={left}
              y="2"
              width={x(times) - left}
              height="10"
            />
          )}
          {chance * all >= 1 && <path class="expected" d={`M${x(chance * all)} 1v12`} />}
          <text
            class={times ? "reading" : undefined}
            x={x(Math.max(times, chance * all, 1)) + 4}
            y="11"
          >
            {times ? (times < 1e7 ? count(times) : compact(times)) : neverDrawn(chance)}
          </text>
        </g>
      ))}
      <AxisText upright x={10} y={Math.max(bottom / 2, 20)} text={LETTERS.axis} />
      <AxisText x={(left + right) / 2} y={bottom + 31} text={axis} />
      {chances.length > 0 && (
        <g data-testid="exact-odds">
          <path class="expected" d={`M${left} ${bottom + 35}v12`} />
          <text x={left + 6} y={bottom + 45}>
            {trc("a chart's legend; must be short", "What the exact odds expect")}
          </text>
        </g>
      )}
    </Figure>
  );
}

/** Holds the first chart's place, and has its sizes of type looked up before the search is busy. */
function Awaited() {
  return (
    <div class="card" aria-hidden="true">
      <div class="chart">
        <h3>{tr("The best set so far")}</h3>
        <svg viewBox={`0 0 ${WIDTH} 174`} aria-hidden="true">
          <AxisText upright x={10} y={83} text={trc("a chart's axis; must be short", "Best")} />
          <AxisText
            x={WIDTH / 2}
            y={83}
            text={trc("in an empty chart; must be short", "Waiting for the first set")}
          />
        </svg>
        <div class="row saving">
          <Button kind="quiet" disabled onClick={String}>
            {tr("Save data")}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Drawn({ search }: { search: Search }) {
  const goal = goalOf(search.asked.options);
  const source = `Wordsieve · ${describeSearch(search.asked)}`;
  const runners = runnersIn(search);
  const drawing = drawingIn(search) ?? search;
  const { histogram = [], min_letters = 0 } = drawing.latest ?? {};
  const chances = histogram.length ? oddsOf(drawing.asked) : undefined;
  const counts = [...histogram];
  if (!histogram.length && !goal)
    for (const { letters } of search.sets) counts[letters] = (counts[letters] ?? 0) + 1;
  const onAxis = goal ? GOALS[goal].onAxis : Number;
  const lines = runners.map(
    (runner): Line => ({
      method: methodOf(runner),
      // A better score may only break a tie, and leave the figure as it was.
      rises: runner.steps
        .map(([time, score]): [number, number] => [time, onAxis(score)])
        .filter(([, value], n, all) => value !== all[n - 1]?.[1]),
    }),
  );
  const times = runners.flatMap(({ latest, steps }) => [
    latest?.seconds ?? 0,
    steps.at(-1)?.[0] ?? 0,
  ]);
  const hasBegun = lines.some(({ rises }) => rises.length);
  return (
    <>
      {!hasBegun && !search.ended && <Awaited />}
      {hasBegun && (
        <div class="card">
          <BestSoFar
            title={tr("The best set so far")}
            source={source}
            fileName="wordsieve-best-so-far"
            scale={goal ? GOALS[goal] : LETTERS}
            lines={lines}
            seconds={Math.max(...times, 0.002)}
          />
        </div>
      )}
      {counts.filter(Boolean).length > 1 && (
        <div class="card">
          <LetterCounts
            {...(histogram.length ? DRAWS : KEPT_SETS)}
            source={source}
            fileName="wordsieve-letters"
            counts={counts}
            chances={chances ?? []}
            good={min_letters}
          />
          {chances?.length === 0 && (
            <p class="muted">
              {tr("This alphabet is too large for the exact odds to be worked out.")}
            </p>
          )}
        </div>
      )}
    </>
  );
}

const REDRAW_EVERY = 600; // milliseconds

/** Laying a chart out is slow. So it is done only now and then, and never together with the sets. */
export function Charts({ search }: { search: Search }) {
  const { asked, ended } = search;
  const [drawn, setDrawn] = useState<Search>();
  const latest = useRef(search);
  latest.current = search;
  useEffect(() => {
    const draw = () => setDrawn(latest.current);
    const [soon, often] = [setTimeout(draw), ended ? 0 : setInterval(draw, REDRAW_EVERY)];
    return () => {
      clearTimeout(soon);
      clearInterval(often);
    };
  }, [asked, ended]);
  return useMemo(() => drawn?.asked === asked && <Drawn search={drawn} />, [drawn, asked]);
}
