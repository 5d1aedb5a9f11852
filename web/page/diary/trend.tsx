import { useState } from "preact/hooks";
import { Figure, WIDTH } from "../components/figure";
import { spoken } from "../text/dates";
import { counted } from "../text/format";
import { type Rated, type Stretch, stretchesOf } from "./totals";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, WIDTH - 8, 42, 152];
const TICKS = [0, 50, 100];

function whenOf({ from, to, games }: Stretch): string {
  const days = from === to ? spoken(from) : `${spoken(from)} to ${spoken(to)}`;
  return games > 1 ? `${days}, ${counted(games, "game")}` : days;
}

/** Skill and luck over time. A touch reads a point. */
export function Trend({ games, source }: { games: Rated[]; source: string }) {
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
        {TICKS.map((tick) => (
          <g key={tick}>
            <path class="axis" d={`M${LEFT} ${y(tick)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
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
        <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 31} text-anchor="middle">
          Games, in the order played
        </text>
      </Figure>
    </div>
  );
}
