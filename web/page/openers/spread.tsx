import { useState } from "preact/hooks";
import type { Opener, Spread } from "../../generated/messages";
import { Figure, WIDTH } from "../components/figure";
import { ticksFor } from "../components/ticks";
import { useUpper } from "../components/tiles";
import { count, counted } from "../text/format";

const [LEFT, RIGHT, TOP, BOTTOM] = [44, WIDTH - 14, 34, 112];

interface Props {
  spread: Spread;
  opener: Opener;
  source: string;
}

/** How many openers need each number of guesses, and where one of them stands. */
export function SpreadChart({ spread: { start, step, counts }, opener, source }: Props) {
  const [pointed, setPointed] = useState<number>();
  const name = useUpper()(opener.word);
  const end = start + step * counts.length;
  const ticks = ticksFor(start, end, false).filter((tick) => tick >= start && tick <= end);
  const levels = ticksFor(0, Math.max(...counts), true).filter((level) => level >= 0);
  const x = (guesses: number) => LEFT + ((RIGHT - LEFT) * (guesses - start)) / (end - start);
  const y = (openers: number) => BOTTOM - ((BOTTOM - TOP) * openers) / (levels.at(-1) ?? 1);
  const width = (RIGHT - LEFT) / counts.length;
  const touched = pointed === undefined ? -1 : Math.floor((pointed - LEFT) / width);
  const [from, to] = [touched, touched + 1].map((bar) => (start + bar * step).toFixed(2));
  const here = x(opener.expected_guesses);
  const summary = `Openers need from ${start.toFixed(2)} to ${end.toFixed(2)} guesses. ${name} needs ${opener.expected_guesses.toFixed(2)}.`;
  return (
    <Figure
      title="Where it stands"
      source={`${source}. Most figures are estimates.`}
      fileName={`wordsieve-${opener.word}`}
      height={146}
      summary={summary}
      onPoint={setPointed}
    >
      <text x="0" y="12">
        Openers
      </text>
      {counts[touched] !== undefined && (
        <text class="reading" x={RIGHT} y="12" text-anchor="end">
          {counted(counts[touched], "opener")} from {from} to {to}
        </text>
      )}
      {levels.map((level) => (
        <g key={level}>
          <path class="axis" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
            {count(level)}
          </text>
        </g>
      ))}
      {counts.map((openers, bar) => {
        const height = openers && Math.max(BOTTOM - y(openers), 1);
        const box = { x: LEFT + bar * width, y: BOTTOM - height, width: width - 0.6, height };
        return <rect key={bar} class={bar === touched ? "" : "poor"} {...box} />;
      })}
      <path class="line" d={`M${here} ${TOP - 4}V${BOTTOM}`} />
      <text class="reading" x={here} y={TOP - 8} text-anchor={here < WIDTH / 2 ? "start" : "end"}>
        {name}
      </text>
      {ticks.map((tick) => (
        <text key={tick} x={x(tick)} y={BOTTOM + 14} text-anchor="middle">
          {count(Number(tick.toFixed(3)))}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 30} text-anchor="middle">
        Average guesses (mostly estimated)
      </text>
    </Figure>
  );
}
