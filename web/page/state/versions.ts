// Stored data has a version. What an earlier release stored is brought up to date as it is read.
import { isObject } from "./values";

/** In version 1, Nerdle's reordered wins were off unless a choice of game said so. Now they are on. */
function withNerdlesRule(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNerdlesRule);
  if (!isObject(value)) return value;
  const { reorder, ...others } = value;
  if (value.game === "nerdle") return reorder ? others : { ...others, reorder: false };
  return Object.fromEntries(Object.entries(value).map(([key, of]) => [key, withNerdlesRule(of)]));
}

/** The first takes version 1 to 2, and so on. */
const MIGRATIONS = [withNerdlesRule];

export const VERSION = MIGRATIONS.length + 1;

/** A stored value as this release has it; undefined if its version is none that it knows. */
export function upToDate(version: unknown, value: unknown): unknown {
  if (typeof version !== "number" || version < 1 || version > VERSION) return undefined;
  return MIGRATIONS.slice(version - 1).reduce((old, migrate) => migrate(old), value);
}

/** A document's version, and its value brought up to date. Text that is no document has neither. */
export function unwrap(text: string): { version?: unknown; value?: unknown } {
  try {
    const { version, value } = JSON.parse(text);
    return { version, value: upToDate(version, value) };
  } catch {
    return {};
  }
}
