// One opener: the player's, or else the first of the list.
import { useState } from "preact/hooks";
import type { GameChoice, Opener, Ranking, Spread } from "../../generated/messages";
import { AxisText, Figure, Levels, ticksFor, WIDTH } from "../components/charts";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { Tiles, useUpper } from "../components/tiles";
import { writeChoice } from "../games/choice";
import { handOver, switchView } from "../state/router";
import { count, decimal, labelled } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { form, openers } from "./form";
import { bestOfAll, ProveButton, provenFigure } from "./proofs";
import { Searched } from "./searched";
import {
  averageOf,
  figureIn,
  isEstimate,
  placeOf,
  standing,
  trustIn,
  trustInWins,
  winsWithin,
} from "./wording";

export function Certainty({ opener }: { opener: Opener }) {
  if (isEstimate(opener))
    return (
      <span class="certainty estimate">
        {trc("a noun, on a badge beside a figure", "estimate")}
      </span>
    );
  return opener.proven ? (
    <span class="certainty proven">
      <Icon name="check" /> {trc("on a badge beside a figure", "proven")}
    </span>
  ) : null;
}

interface Props {
  title: string;
  opener: Opener;
  ranking: Ranking;
  choice: GameChoice;
}

export function OpenerCard({ title, opener, ranking, choice }: Props) {
  const upper = useUpper();
  const { word, proven, rank } = opener;
  const estimated = isEstimate(opener);
  const { wins_within } = form.value;
  const isSettled = ranking.stage === "done";
  const better = proven ? undefined : provenFigure(choice, word);
  function showSheet(): void {
    form.update({ opener: word });
    switchView("sheet");
  }
  function compare(): void {
    const rival = rank === 1 ? [] : [["opener", ranking.best]];
    handOver("lab", [...writeChoice(openers.asked().choice), ["opener", word], ...rival]);
  }
  return (
    <div
      class="card stack opener-card"
      data-testid={ranking.asked ? "opener-rank" : "opener"}
      data-rank={rank}
      data-expected={figureIn(opener)}
      data-word={word}
      data-estimated={estimated}
    >
      <h3>
        <span class="muted">
          {bestOfAll(choice)?.word === word ? tr("The best of all") : title}
        </span>
        <Certainty opener={opener} />
      </h3>
      <Tiles word={word} />
      <p class="sentence" aria-live="polite">
        <b>
          {labelled(
            upper(word),
            wins_within
              ? placeOf(opener, ranking.count, isSettled)
              : standing(opener, ranking.count, isSettled, upper(ranking.best)),
          )}
        </b>
      </p>
      {wins_within && opener.wins !== null && (
        <p class="sentence" data-testid="wins-within">
          {winsWithin(opener, wins_within)}
        </p>
      )}
      <p class="sentence">{averageOf(opener, !!wins_within)}</p>
      {opener.estimate && !better ? (
        <Searched choice={choice} opener={opener} />
      ) : (
        <p class="sentence muted">
          {better
            ? tr(
                "The proof found the best plan, which takes {mean}. The rank is still that of the first plan.",
                { mean: decimal(better, 4) },
              )
            : wins_within
              ? trustInWins(opener)
              : trustIn(opener)}
        </p>
      )}
      <div class="row centred">
        <Button onClick={showSheet}>{tr("Cheat sheet")}</Button>
        {!proven && !better && !opener.estimate && (
          <ProveButton choice={choice} opener={word}>
            {trc("on a button: prove a word's figure", "Prove it")}
          </ProveButton>
        )}
        <Button onClick={compare}>
          {trc("on a button: have an opener play whole games", "Play it out")}
        </Button>
      </div>
    </div>
  );
}

const [LEFT, RIGHT, TOP, BOTTOM] = [44, WIDTH - 14, 34, 112];

interface SpreadProps {
  spread: Spread;
  opener: Opener;
  source: string;
}

/** How many openers need each number of guesses, and where one of them stands. */
export function SpreadChart({ spread: { start, step, counts }, opener, source }: SpreadProps) {
  const [pointed, setPointed] = useState<number>();
  const name = useUpper()(opener.word);
  const end = start + step * counts.length;
  const ticks = ticksFor(start, end, false).filter((tick) => tick >= start && tick <= end);
  const levels = ticksFor(0, Math.max(...counts), true).filter((level) => level >= 0);
  const x = (guesses: number) => LEFT + ((RIGHT - LEFT) * (guesses - start)) / (end - start);
  const y = (openers: number) => BOTTOM - ((BOTTOM - TOP) * openers) / (levels.at(-1) ?? 1);
  const width = (RIGHT - LEFT) / counts.length;
  const touched = pointed === undefined ? -1 : Math.floor((pointed - LEFT) / width);
  const edge = (bar: number) => decimal(start + bar * step, 2);
  const here = x(figureIn(opener));
  const summary = tr("Openers need from {low} to {high} guesses. {word} needs {mean}.", {
    low: edge(0),
    high: edge(counts.length),
    word: name,
    mean: decimal(figureIn(opener), 2),
  });
  return (
    <Figure
      title={trc("a chart's title: a word among all openers", "Where it stands")}
      source={`${source}. ${tr("Most figures are estimates.")}`}
      fileName={`wordsieve-${opener.word}`}
      height={146}
      data={() => [
        ["from", "to", "openers"],
        ...counts.map((openers, bar) => [start + bar * step, start + (bar + 1) * step, openers]),
      ]}
      summary={summary}
      onPoint={setPointed}
    >
      <text x="0" y="12">
        {trc("a chart's axis, which counts opening words; must be short", "Openers")}
      </text>
      {counts[touched] !== undefined && (
        <text class="reading" x={RIGHT} y="12" text-anchor="end">
          {trn(
            "{count} opener from {low} to {high}",
            "{count} openers from {low} to {high}",
            counts[touched],
            { low: edge(touched), high: edge(touched + 1) },
          )}
        </text>
      )}
      <Levels levels={levels} y={y} left={LEFT} right={RIGHT} />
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
        <AxisText key={tick} x={x(tick)} y={BOTTOM + 14} text={count(Number(tick.toFixed(3)))} />
      ))}
      <AxisText
        x={(LEFT + RIGHT) / 2}
        y={BOTTOM + 30}
        text={trc("a chart's axis; must be short", "Average guesses (mostly estimated)")}
      />
    </Figure>
  );
}
