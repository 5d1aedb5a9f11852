import { compact, count } from "../text/format";

interface BarsProps {
  title: string;
  bars: Array<{ label: string; value: number; tone?: "good" | "bad" }>;
  /** For counts that span many powers of ten. */
  logarithmic?: boolean;
  tallest?: number;
}

export function Bars({ title, bars, logarithmic, tallest }: BarsProps) {
  const scale = logarithmic ? Math.log1p : Number;
  const top = scale(tallest ?? Math.max(1, ...bars.map((bar) => bar.value)));
  const label = bars.map((bar) => `${bar.label}: ${count(bar.value)}`).join(", ");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class={bars.length > 9 ? "bars crowded" : "bars"} role="img" aria-label={label}>
        {bars.map(({ label, value, tone }) => (
          <div key={label} title={`${label}: ${count(value)}`}>
            <small>{value > 0 && (value < 10_000 ? count(value) : compact(value))}</small>
            <i
              class={tone}
              style={{ height: `${value && Math.max(2, (84 * scale(value)) / top)}px` }}
            />
            <span>{label}</span>
          </div>
        ))}
      </div>
    </figure>
  );
}

/** A value that only ever steps up, against time. */
export function Steps({
  title,
  steps,
  seconds,
}: {
  title: string;
  steps: Array<[number, number]>;
  seconds: number;
}) {
  const [low = 0, high = 0] = [steps[0]?.[1], steps.at(-1)?.[1]];
  const x = (time: number) => 44 + (268 * time) / Math.max(seconds, 0.001);
  const y = (value: number) => (high > low ? 96 - (84 * (value - low)) / (high - low) : 40);
  const path = steps.map(([time, value], n) =>
    n ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`,
  );
  const shown = (value: number) => String(Number(value.toPrecision(4)));
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox="0 0 320 122"
        role="img"
        aria-label={`${shown(high)} after ${steps.at(-1)?.[0].toFixed(2)} seconds`}
      >
        <path class="axis" d="M44 4V104H312" />
        <path class="line" d={`${path.join("")}H312`} />
        {steps.map(([time, value]) => (
          <circle key={value} cx={x(time)} cy={y(value)} r="3" />
        ))}
        {[...new Set([low, high])].map((value) => (
          <text key={value} x="37" y={y(value) + 4} text-anchor="end">
            {shown(value)}
          </text>
        ))}
        <text x="44" y="119">
          0
        </text>
        <text x="312" y="119" text-anchor="end">
          {seconds.toFixed(seconds < 1 ? 2 : 1)} s
        </text>
      </svg>
    </figure>
  );
}
