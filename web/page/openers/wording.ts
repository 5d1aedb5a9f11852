// Openers' figures in a player's words.
import type { Opener } from "../../generated/messages";
import { aboutPlan, count, counted, percent } from "../text/format";

const WORTH_SAYING = 0.0004; // one lost game in 2,315 is
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** The figure that an opener goes by. In the live game, a search leaves that as it is. */
export const figureIn = ({ estimate, expected_guesses }: Opener) => estimate ?? expected_guesses;

export const isEstimate = ({ estimate, estimated }: Opener) => estimated || !!estimate;

export const figureOf = (opener: Opener) => figureIn(opener).toFixed(isEstimate(opener) ? 2 : 3);

/** Rounded down, so that only a word that wins every game has 100%. */
export function winsOf({ wins, estimated }: Opener): string {
  const steps = estimated ? 1e3 : 1e4;
  const share = Math.min(Math.floor(steps * (wins ?? 0) + 1e-6), steps - Number(estimated));
  return wins === null ? "–" : `${((100 * share) / steps).toFixed(estimated ? 1 : 2)}%`;
}

/** "6th of 12,972". */
export function placeOf({ rank, rounded_rank }: Opener, of: number, isSettled: boolean): string {
  const exact = `${isSettled ? "" : "about "}${rank}${ENDINGS[ordinals.select(rank)] ?? "th"}`;
  return `${rounded_rank ? `in the ${rounded_rank}` : exact} of ${count(of)}`;
}

/** "6th of 12,972, 0.004 of a guess behind SALET". `best` is the first word, if it is known. */
export function standing(opener: Opener, of: number, isSettled: boolean, best = ""): string {
  const { rank, behind, estimated } = opener;
  const place = placeOf(opener, of, isSettled);
  if (rank === 1) return place;
  const gap = behind.toFixed(estimated ? 2 : behind < 0.0005 ? 4 : 3);
  if (behind < 0) return `${place}, since it loses more games than ${best || "the first"}`;
  if (!Number(gap)) return `${place}, level with ${best || "the first"}`;
  return `${place}, ${gap} ${behind < 1 ? "of a guess" : "guesses"} behind ${best}`.trim();
}

/** Published optima are totals, so a hobbyist looks for this. */
export const inAll = ({ total }: Pick<Opener, "total">) =>
  total ? `, or ${count(total)} over all answers` : "";

/** Whether it ranks behind a word that takes more guesses, but loses fewer games. */
export function isRiskier({ rank, expected_guesses, losing }: Opener, others: Opener[]): boolean {
  if (!losing) return false;
  const safer = others.filter((other) => other.losing !== null && other.losing < losing);
  return safer.some((other) => other.rank < rank && other.expected_guesses > expected_guesses);
}

type Figures = Pick<Opener, "losing" | "proven" | "within">;

/** A further sentence, if a plan loses games often enough to say so. */
export const andLoses = (losing: number | null) =>
  losing && losing >= WORTH_SAYING ? ` It loses ${percent(losing)} of games.` : "";

/** How far a searched figure can be trusted, and what it risks. */
export function trustIn({ losing, proven, within }: Figures): string {
  if (losing === null) return "An estimate.";
  const trust = proven ? "Proven: no plan after it does better." : aboutPlan(within);
  return trust + andLoses(losing);
}

export function trustInWins({ losing, proven }: Figures): string {
  if (losing === null) return "An estimate.";
  return proven
    ? "Proven: this opener cannot win more often than that."
    : "From the best plan found.";
}

export function duration(seconds: number): string {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds >= 2 * size) ?? ["second", 1];
  return counted(Math.round(seconds / size), unit);
}
