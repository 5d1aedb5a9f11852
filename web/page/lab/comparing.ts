// Which of the contenders' games can be set side by side.
import type { Played, Tally } from "../../generated/messages";
import { decimal } from "../text/format";
import { tr, trc } from "../text/messages";
import type { Outcome } from "./state";

/** An outcome, with the games that count and their tally. */
export interface Compared extends Outcome {
  counted: Played[];
  shown?: Tally;
}

function samplesOf({ samples, tally }: Outcome): Tally[] {
  // A result that was saved without its samples is fair only if it is whole.
  return samples ?? (tally && tally.games === tally.planned ? [tally] : []);
}

/** Each contender on the largest fair sample that all have played, if they have one yet. */
export function onCommonGames(outcomes: Outcome[]): Compared[] {
  const playing = outcomes.filter((outcome) => !outcome.problem);
  const common = Math.min(...playing.map((outcome) => samplesOf(outcome).at(-1)?.games ?? 0));
  return outcomes.map((outcome) => {
    const shown = samplesOf(outcome).findLast((tally) => tally.games === common);
    return { ...outcome, shown, counted: outcome.games.slice(0, shown?.games ?? 0) };
  });
}

/** "3.4212" of all games, and "3.43 ± 0.07" of a sample. */
export function meanOf({ mean, margin, decimals = 4 }: Tally): string {
  if (mean === null) return trc("there is no mean", "none");
  return decimal(mean, decimals) + (margin ? `\u00a0±\u00a0${decimal(margin, decimals)}` : "");
}

/** Which contender won, given their tallies in order of their means. */
export function verdictOn([first, second]: Array<{ name: string; tally: Tally }>): string {
  if (!first || !second) return "";
  const both = { first: first.name, second: second.name };
  const gap = Number(second.tally.mean) - Number(first.tally.mean);
  const margins = (first.tally.margin ?? 0) + (second.tally.margin ?? 0);
  if (gap > margins) return tr("{contender} takes the fewest guesses.", { contender: first.name });
  return margins
    ? tr("Too close to call between {first} and {second}: play more games.", both)
    : tr("{first} and {second} are level.", both);
}
