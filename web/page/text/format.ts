// Numbers, lists and small phrases, in the player's language.
import { formats, locale, tr, trn } from "./messages";

// Made once, since making a formatter takes far longer than using one.
export const count = new Intl.NumberFormat(locale).format;
export const compact = new Intl.NumberFormat(locale, {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

/** A number with just so many decimals: 3.40, or 3,40. */
export const decimal = (value: number, decimals: number) => formats.number(value, decimals);

/** A, B and C; A, B or C. */
export const allOf = (items: string[]) => formats.list(items, "conjunction");
export const anyOf = (items: string[]) => formats.list(items, "disjunction");

/** Whole sentences, one after another. Conditions that did not hold are left out. */
export const sentences = (...parts: unknown[]) => onlyTexts(parts).join(" ");

/** A count as a player would give it, to stand alone: "12 likely words, and 19 rare ones". */
export function wordsLeft(likely: number, remaining: number): string {
  if (likely === remaining) return trn("{count} word", "{count} words", likely);
  if (!likely) return trn("{count} rare word", "{count} rare words", remaining);
  return tr("{likely_words}, and {rare_ones}", {
    likely_words: trn("{count} likely word", "{count} likely words", likely),
    rare_ones: trn("{count} rare one", "{count} rare ones", remaining - likely),
  });
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return `<${formats.percent(0.001, 1)}`;
  if (share < 1 && share > 0.999) return `>${formats.percent(0.999, 1)}`;
  const nearEnd = share > 0 && share < 1 && (share < 0.1 || share > 0.99);
  return formats.percent(share, nearEnd ? 1 : 0);
}

export const wordsIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

/** A row as requests and links write it: "crane:--Y-G", with a comma between boards. */
export const rowText = ({ guess, marks }: { guess: string; marks: string | string[] }) =>
  `${guess}:${[marks].flat().join(",")}`;

/** The items that are text. The others are conditions that did not hold. */
export const onlyTexts = (items: unknown[]) =>
  items.filter((item): item is string => typeof item === "string" && item !== "");

/** A folded section's title, with the settings that are in force inside it. */
export function titled(title: string, settings: unknown[]): string {
  const value = onlyTexts(settings).join(", ");
  return value ? labelled(title, value) : title;
}

/** "Boards: 2". French has a space before the colon. */
export const labelled = (label: string, value: string) => tr("{label}: {value}", { label, value });

export const megabytes = (bytes: number) => decimal(bytes / 1e6, 1);

/** What a search's lower bound says of its plan, unless the bound is too wide to matter. */
export function aboutPlan(within: number | null): string {
  if (within == null || within >= 0.1) return tr("From the best plan found.");
  const gap = decimal(Math.floor(1000 * within + 1) / 1000, 3);
  return tr("No plan is more than {gap} of a guess better.", { gap });
}
