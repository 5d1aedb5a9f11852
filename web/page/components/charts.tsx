// Bars, meters, and the parts of a drawn chart.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Cells, csv, download } from "../text/export";
import { compact, count, labelled } from "../text/format";
import { tr } from "../text/messages";
import { Button } from "./fields";

export const WIDTH = 320;
const SAVED_SCALE = 4;
const MARGIN = 12;
const CAPTION_LINE = 15;
const LETTERS_A_LINE = 58;
const PAINT = ["fill", "stroke", "stroke-width", "font-size", "font-weight", "font-family"];

/** A file that needs none of the page's styles, with the captions above the drawing. */
function standingAlone(svg: SVGSVGElement, captions: string[]): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const parts = [...copy.querySelectorAll("*")];
  svg.querySelectorAll("*").forEach((part, n) => {
    const style = getComputedStyle(part);
    for (const name of PAINT) parts[n]?.setAttribute(name, style.getPropertyValue(name));
  });
  const page = getComputedStyle(svg);
  function element(name: string, attributes: Record<string, string | number>, text = "") {
    const made = document.createElementNS(svg.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
    made.textContent = text;
    return made;
  }
  const wrapping = new RegExp(`\\S.{0,${LETTERS_A_LINE}}(?= |$)`, "g");
  const lines = captions.flatMap((caption) => caption.match(wrapping) ?? []);
  const above = MARGIN + CAPTION_LINE * lines.length;
  const [width, height] = [WIDTH + 2 * MARGIN, svg.viewBox.baseVal.height + above + MARGIN];
  const ground = page.getPropertyValue("--card");
  copy.prepend(
    element("rect", { x: -MARGIN, y: -above, width, height, fill: ground }),
    ...lines.map((line, n) => {
      const font = { "font-size": n ? 9 : 12, "font-family": page.fontFamily, fill: page.color };
      return element("text", { y: CAPTION_LINE * (n + 1.3) - above, ...font }, line);
    }),
  );
  copy.setAttribute("viewBox", `${-MARGIN} ${-above} ${width} ${height}`);
  copy.setAttribute("width", String(SAVED_SCALE * width));
  copy.setAttribute("height", String(SAVED_SCALE * height));
  return copy;
}

function savePng(name: string, svg: string): void {
  const image = new Image();
  image.onload = () => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    canvas.toBlob((blob) => blob && download(name, blob));
  };
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export interface FigureProps {
  title: string;
  /** What it was made from. A saved file says so too. */
  source: string;
  fileName: string;
}

function SaveData({ fileName, data }: { fileName: string; data(): Cells }) {
  return (
    <Button kind="quiet" onClick={() => download(`${fileName}.csv`, csv(data()))}>
      {tr("Save data")}
    </Button>
  );
}

interface Props extends FigureProps {
  height: number;
  /** Its numbers, under their headings. */
  data(): Cells;
  /** Its content, for those who cannot see it. */
  summary: string;
  /** Where it was touched, from 0 to WIDTH. */
  onPoint?(x: number): void;
  children: ComponentChildren;
}

/** A drawing with a title, which can be saved as it looks. */
export function Figure(props: Props) {
  const { title, source, fileName, height, data, summary, onPoint, children } = props;
  const svg = useRef<SVGSVGElement>(null);
  const text = () =>
    new XMLSerializer().serializeToString(
      standingAlone(svg.current as SVGSVGElement, [title, source]),
    );
  const saveSvg = () => download(`${fileName}.svg`, new Blob([text()], { type: "image/svg+xml" }));
  function point({ clientX }: PointerEvent): void {
    const box = svg.current?.getBoundingClientRect();
    if (box) onPoint?.((WIDTH * (clientX - box.left)) / box.width);
  }
  return (
    <figure class="chart" aria-label={title}>
      <h3>{title}</h3>
      <svg
        ref={svg}
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={summary}
        onPointerDown={point}
        onPointerMove={point}
      >
        {children}
      </svg>
      <div class="row saving">
        <Button kind="quiet" onClick={() => savePng(`${fileName}.png`, text())}>
          {tr("Save PNG")}
        </Button>
        <Button kind="quiet" onClick={saveSvg}>
          {tr("Save SVG")}
        </Button>
        <SaveData fileName={fileName} data={data} />
      </div>
    </figure>
  );
}

const TICKS = 4;

/** A few round values that take in `low` and `high`. */
export function ticksFor(low: number, high: number, whole: boolean): number[] {
  const rough = Math.max((high - low || Math.abs(high) / 20 || 1) / TICKS, whole ? 1 : 0.001);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const start = first === last ? first - 1 : first;
  return Array.from({ length: last - start + 1 }, (_, n) => (start + n) * step);
}

interface LevelsProps {
  levels: number[];
  y(level: number): number;
  left: number;
  right: number;
  /** The room between a level's number and its line. */
  gap?: number;
}

/** A line across a chart at each level, with its number on the left. */
export function Levels({ levels, y, left, right, gap = 6 }: LevelsProps) {
  return levels.map((level) => (
    <g key={level}>
      <path class="axis" d={`M${left} ${y(level)}H${right}`} />
      <text x={left - gap} y={y(level) + 4} text-anchor="end">
        {count(level)}
      </text>
    </g>
  ));
}

/** The name of an axis, or a number along it, centred on a point. */
export function AxisText({
  x,
  y,
  text,
  upright,
}: {
  x: number;
  y: number;
  text: string;
  upright?: boolean;
}) {
  const place = upright ? { transform: `translate(${x} ${y}) rotate(-90)` } : { x, y };
  return (
    <text {...place} text-anchor="middle">
      {text}
    </text>
  );
}

interface BarsProps {
  title: string;
  bars: Array<{ label: string; value: number; isBad?: boolean }>;
  tallest?: number;
}

export function Bars({ title, bars, tallest }: BarsProps) {
  const top = tallest ?? Math.max(1, ...bars.map((bar) => bar.value));
  const label = bars.map((bar) => labelled(bar.label, count(bar.value))).join(", ");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div class={bars.length > 9 ? "bars crowded" : "bars"} role="img" aria-label={label}>
        {bars.map(({ label, value, isBad }) => (
          <div key={label} title={labelled(label, count(value))}>
            <small>{value > 0 && (value < 10_000 ? count(value) : compact(value))}</small>
            <i
              class={isBad ? "bad" : undefined}
              style={{ height: `${value && Math.max(2, (84 * value) / top)}px` }}
            />
            <span>{label}</span>
          </div>
        ))}
      </div>
      <div class="row saving">
        <SaveData
          fileName="wordsieve-guesses"
          data={() => [
            ["guesses", "games"],
            ...bars.map(({ label, value }) => [Number(label) || label, value]),
          ]}
        />
      </div>
    </figure>
  );
}

export function Meters({ skill, luck }: { skill: number; luck: number }) {
  const meters = [
    { name: tr("Skill"), value: skill },
    { name: tr("Luck"), value: luck },
  ];
  return (
    <div class="meters">
      {" "}
      {meters.map(({ name, value }) => (
        <p key={name}>
          <span>{name}</span>
          <i style={{ "--share": `${value}%` }} />
          <b>{count(value)}</b>
        </p>
      ))}
    </div>
  );
}
