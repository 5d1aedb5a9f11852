import { compact, count } from "../text/format";

interface BarsProps {
  title: string;
  bars: Array<{ label: string; value: number; tone?: "good" | "bad" }>;
  tallest?: number;
}

export function Bars({ title, bars, tallest }: BarsProps) {
  const top = tallest ?? Math.max(1, ...bars.map((bar) => bar.value));
  const label = bars.map((bar) => `${bar.label}: ${count(bar.value)}`).join(", ");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class={bars.length > 9 ? "bars crowded" : "bars"} role="img" aria-label={label}>
        {bars.map(({ label, value, tone }) => (
          <div key={label} title={`${label}: ${count(value)}`}>
            <small>{value > 0 && (value < 10_000 ? count(value) : compact(value))}</small>
            <i class={tone} style={{ height: `${value && Math.max(2, (84 * value) / top)}px` }} />
            <span>{label}</span>
          </div>
        ))}
      </div>
    </figure>
  );
}

export function Meters({ skill, luck }: { skill: number; luck: number }) {
  return (
    <div class="meters">
      {Object.entries({ Skill: skill, Luck: luck }).map(([name, value]) => (
        <p key={name}>
          <span>{name}</span>
          <i style={{ "--share": `${value}%` }} />
          <b>{value}</b>
        </p>
      ))}
    </div>
  );
}
