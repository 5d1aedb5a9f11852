// Made once, since making a formatter takes far longer than using one.
export const count = new Intl.NumberFormat("en").format;
export const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** A count as a player would give it: "12 likely words, and 19 rare ones". */
export function wordsLeft(likely: number, remaining: number): string {
  if (likely === remaining) return counted(likely, "word");
  if (!likely) return counted(remaining, "rare word");
  return `${counted(likely, "likely word")}, and ${counted(remaining - likely, "rare one")}`;
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 && share > 0.999) return ">99.9%";
  const nearEnd = share > 0 && share < 1 && (share < 0.1 || share > 0.99);
  return `${(100 * share).toFixed(nearEnd ? 1 : 0)}%`;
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
  const inForce = onlyTexts(settings).join(", ");
  return inForce ? `${title}: ${inForce}` : title;
}

export const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** What a search's lower bound says of its plan, unless the bound is too wide to matter. */
export function aboutPlan(within: number | null): string {
  if (within == null || within >= 0.1) return "From the best plan found.";
  const gap = (Math.floor(1000 * within + 1) / 1000).toFixed(3);
  return `No plan is more than ${gap} of a guess better.`;
}
