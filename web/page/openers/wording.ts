// Openers' figures in a player's words.
import type { Opener } from "../../generated/messages";
import { aboutPlan, count, decimal, percent, sentences } from "../text/format";
import { formats, tr, trc, trn } from "../text/messages";

const WORTH_SAYING = 0.0004; // one lost game in 2,315 is

/** The figure that an opener goes by. In the live game, a search leaves that as it is. */
export const figureIn = ({ estimate, expected_guesses }: Opener) => estimate ?? expected_guesses;

export const isEstimate = ({ estimate, estimated }: Opener) => estimated || !!estimate;

export const figureOf = (opener: Opener) => decimal(figureIn(opener), isEstimate(opener) ? 2 : 3);

/** Rounded down, so that only a word that wins every game has 100%. */
export function winsOf({ wins, estimated }: Opener): string {
  const steps = estimated ? 1e3 : 1e4;
  const share = Math.min(Math.floor(steps * (wins ?? 0) + 1e-6), steps - Number(estimated));
  return wins === null ? "–" : formats.percent(share / steps, estimated ? 1 : 2);
}

export function winsWithin(opener: Opener, limit: number): string {
  const wins = { percent: winsOf(opener) };
  return isEstimate(opener)
    ? trn(
        "Wins about {percent} of games within {count} guess.",
        "Wins about {percent} of games within {count} guesses.",
        limit,
        wins,
      )
    : trn(
        "Wins {percent} of games within {count} guess.",
        "Wins {percent} of games within {count} guesses.",
        limit,
        wins,
      );
}

function ordinal(number: number): string {
  switch (formats.ordinal(number)) {
    case "one":
      return trc("a word's rank, as in “1st of 12,972”", "{number}st", { number });
    case "two":
      return trc("a word's rank, as in “2nd of 12,972”", "{number}nd", { number });
    case "few":
      return trc("a word's rank, as in “3rd of 12,972”", "{number}rd", { number });
    default:
      return trc("a word's rank, as in “4th of 12,972”", "{number}th", { number });
  }
}

/** `rounded_rank` is data, and the same in every language: "top 10", "top 2%" or "bottom 40%". */
function bandOf({ rounded_rank }: Opener) {
  const [, end, number, isShare] = /^(top|bottom) (\d+)(%?)$/.exec(rounded_rank) ?? [];
  if (!end) return undefined;
  const size = Number(number);
  return { isTop: end === "top", number: isShare ? formats.percent(size / 100, 0) : count(size) };
}

/** A rank in the list: "No. 6", or "top 2%". */
export function rankOf(opener: Opener): string {
  const band = bandOf(opener);
  if (!band) return trc("a word's rank; must be short", "No. {number}", { number: opener.rank });
  return band.isTop
    ? trc("a word's rank, as in “top 10” or “top 2%”; must be short", "top {number}", band)
    : trc("a word's rank, as in “bottom 40%”; must be short", "bottom {number}", band);
}

/** "6th of 12,972". */
export function placeOf(opener: Opener, total: number, isSettled: boolean): string {
  const band = bandOf(opener);
  if (band) {
    const { isTop, number } = band;
    return isTop
      ? trc(
          "a word's rank among all words; the number is “10” or “2%”",
          "in the top {number} of {total}",
          { number, total },
        )
      : trc(
          "a word's rank among all words; the number is “40%”",
          "in the bottom {number} of {total}",
          { number, total },
        );
  }
  const place = { rank: ordinal(opener.rank), total };
  return isSettled
    ? trc("a word's rank, as in “6th of 12,972”", "{rank} of {total}", place)
    : trc("a word's rank, as in “about 6th of 12,972”", "about {rank} of {total}", place);
}

/** How an opener compares with the first, which is `word`. */
function gapTo(word: string, { behind, estimated }: Opener): string {
  if (behind < 0)
    return trc("follows a word's rank", "behind {word} for losing more games", { word });
  const decimals = estimated ? 2 : behind < 0.0005 ? 4 : 3;
  if (!Number(behind.toFixed(decimals)))
    return trc("follows a word's rank", "level with {word}", { word });
  const gap = decimal(behind, decimals);
  return behind < 1
    ? trc("follows a word's rank", "{gap} of a guess behind {word}", { gap, word })
    : trc("follows a word's rank", "{gap} guesses behind {word}", { gap, word });
}

/** "6th of 12,972, 0.004 of a guess behind SALET". `best` is the first word. */
export function standing(opener: Opener, total: number, isSettled: boolean, best: string): string {
  const place = placeOf(opener, total, isSettled);
  return opener.rank === 1 ? place : `${place}, ${gapTo(best, opener)}`;
}

/** Published optima are totals, so a hobbyist looks for this. */
export const inAll = ({ total }: Pick<Opener, "total">) =>
  total ? trn("That is {count} over all answers.", "That is {count} over all answers.", total) : "";

export const winsIn = (mean: string, isEstimated: boolean) =>
  isEstimated
    ? tr("Wins in about {mean} guesses on average.", { mean })
    : tr("Wins in {mean} guesses on average.", { mean });

/** An opener's guesses, which may be those of play for the most wins. */
export function averageOf(opener: Opener, isForWins: boolean): string {
  const [mean, isEstimated] = [figureOf(opener), isEstimate(opener)];
  const forWins = isEstimated
    ? tr("That play takes about {mean} guesses on average.", { mean })
    : tr("That play takes {mean} guesses on average.", { mean });
  return sentences(isForWins ? forWins : winsIn(mean, isEstimated), inAll(opener));
}

/** Whether it ranks behind a word that takes more guesses, but loses fewer games. */
export function isRiskier({ rank, expected_guesses, losing }: Opener, others: Opener[]): boolean {
  if (!losing) return false;
  const safer = others.filter((other) => other.losing !== null && other.losing < losing);
  return safer.some((other) => other.rank < rank && other.expected_guesses > expected_guesses);
}

type Figures = Pick<Opener, "losing" | "proven" | "within">;

/** A further sentence, if a plan loses games often enough to say so. */
export const lossesOf = (losing: number | null) =>
  losing && losing >= WORTH_SAYING
    ? tr("It loses {percent} of games.", { percent: percent(losing) })
    : "";

/** How far a searched figure can be trusted, and what it risks. */
export function trustIn({ losing, proven, within }: Figures): string {
  if (losing === null) return tr("An estimate.");
  const trust = proven ? tr("Proven: no plan after it does better.") : aboutPlan(within);
  return sentences(trust, lossesOf(losing));
}

export function trustInWins({ losing, proven }: Figures): string {
  if (losing === null) return tr("An estimate.");
  return proven
    ? tr("Proven: this opener cannot win more often than that.")
    : tr("From the best plan found.");
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function timeLeft(seconds: number): string {
  const inUnitsOf = (size: number) => Math.round(seconds / size);
  if (seconds >= 2 * DAY)
    return trn("About {count} day left.", "About {count} days left.", inUnitsOf(DAY));
  if (seconds >= 2 * HOUR)
    return trn("About {count} hour left.", "About {count} hours left.", inUnitsOf(HOUR));
  if (seconds >= 2 * MINUTE)
    return trn("About {count} minute left.", "About {count} minutes left.", inUnitsOf(MINUTE));
  return trn("About {count} second left.", "About {count} seconds left.", inUnitsOf(1));
}
