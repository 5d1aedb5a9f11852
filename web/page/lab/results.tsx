import { ENGLISH_NAMES } from "../../generated/later-catalogue";
import type { GameChoice } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button } from "../components/fields";
import { describeChoice, exportName, ownRules, STRATEGIES } from "../games/choice";
import { Lettering } from "../games/lettering";
import { shapeOf } from "../games/shape";
import { linkTo } from "../state/params";
import { lookUp } from "../state/values";
import { csv, download } from "../text/export";
import { decimal, labelled, onlyTexts } from "../text/format";
import { upper } from "../text/letters";
import { tr, trn } from "../text/messages";
import { type Compared, meanOf, onCommonGames, verdictOn } from "./comparing";
import { OutcomeCard, openersOf } from "./outcome";
import { lab, type Outcome, type Trial } from "./state";

function saveFigures(choice: GameChoice, outcomes: Compared[], turns: number): void {
  const lengths = Array.from({ length: turns }, (_, n) => n + 1);
  const rows = outcomes.map(({ shown, ...outcome }) => ({
    game: lookUp(ENGLISH_NAMES, choice.game) ?? shapeOf(choice).name,
    mode: choice.mode ?? "normal",
    strategy: outcome.strategy,
    openers: openersOf(outcome).join(" "),
    games: shown?.games ?? 0,
    guesses: shown?.total ?? 0,
    mean: shown?.mean ?? "",
    lost: shown?.failed ?? 0,
    ...Object.fromEntries(lengths.map((n) => [`in ${n}`, shown?.histogram[n] ?? 0])),
    margin: shown?.margin ?? "",
  }));
  const heading = Object.keys(rows[0] ?? {});
  download(`${exportName(choice, "comparison")}.csv`, csv([heading, ...rows.map(Object.values)]));
}

export function Results({ asked, outcomes: all, ended }: Trial) {
  const outcomes = onCommonGames(all);
  const { choice, sample, seed = 0 } = asked;
  const { entry, language, limit } = shapeOf(choice);
  const counts = outcomes.flatMap(({ shown }) => Object.entries(shown?.histogram ?? {}));
  const turns = Math.max(Math.min(limit ?? 1, 6), ...counts.map(([guesses]) => Number(guesses)));
  const tallest = Math.max(1, ...counts.map(([, games]) => games));
  const published = !ownRules(choice).length && entry?.published[choice.mode ?? "normal"];
  const strategies = new Set(outcomes.map(({ strategy }) => strategy));
  function nameOf(outcome: Outcome): string {
    const words = upper(openersOf(outcome).join(" "), language);
    const strategy = STRATEGIES[outcome.strategy];
    if (!words) return strategy;
    return strategies.size > 1 ? `${words} (${strategy})` : words;
  }
  const ranked = outcomes
    .flatMap(({ shown, ...outcome }) =>
      ended && shown?.mean ? { name: nameOf(outcome), tally: shown } : [],
    )
    .sort((a, b) => Number(a.tally.mean) - Number(b.tally.mean));
  const hasMargins = outcomes.some(({ shown }) => shown?.margin);
  return (
    <Lettering choice={choice}>
      <p class="muted">
        {onlyTexts([
          describeChoice(choice),
          sample &&
            trn(
              "a sample of {count} game, seed {seed}",
              "a sample of {count} games, seed {seed}",
              sample,
              { seed: String(seed) },
            ),
        ]).join(" · ")}
      </p>
      {!sample && !entry?.published.normal && entry?.boards === 1 && (
        <p class="muted">
          {tr(
            "The mean counts every answer once, however unlikely. A sample is drawn by likelihood, and is quicker.",
          )}
        </p>
      )}
      {ranked.length > 1 && (
        <p data-testid="lab-verdict">
          <b>{verdictOn(ranked)}</b>{" "}
          {ranked.map(({ name, tally }) => labelled(name, meanOf(tally))).join(" · ")}
        </p>
      )}
      {hasMargins && (
        <p class="muted">{tr("The mean of all games is within the ± margin, 19 times in 20.")}</p>
      )}
      <ul class="outcomes">
        {outcomes.map((outcome, n) => (
          <OutcomeCard
            key={n}
            outcome={outcome}
            turns={turns}
            tallest={tallest}
            isOver={ended}
            choice={choice}
            place={n + 1}
            retry={() => lab.start(asked)}
          />
        ))}
      </ul>
      {published && (
        <p class="muted">
          {trn(
            "Published optimum: {count} guess over all answers, a mean of {mean}, from {word} (Alex Selby's exhaustive search).",
            "Published optimum: {count} guesses over all answers, a mean of {mean}, from {word} (Alex Selby's exhaustive search).",
            published.total,
            { mean: decimal(published.mean, 4), word: published.opener.toUpperCase() },
          )}
        </p>
      )}
      <div class="row">
        <Button onClick={() => saveFigures(choice, outcomes, turns)}>
          {tr("Export figures as CSV")}
        </Button>
        <CopyButton label={tr("Copy link")} text={() => linkTo("lab", lab.link())} />
        <span class="unseen" role="status">
          {outcomes.every((outcome) => outcome.ended) && tr("The games have ended.")}
        </span>
      </div>
    </Lettering>
  );
}
