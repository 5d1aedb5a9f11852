// Checking and comparing plain data, as it comes from storage and links.
import { array, string } from "valibot";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const TEXTS = array(string());

/** Equal all the way down. A field that is undefined counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, n) => same(item, b[n]));
  if (isObject(a) && isObject(b))
    return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  return a === b;
}

/** Looks up a name that a user may have chosen, such as "constructor". */
export function lookUp<T>(table: Record<string, T>, name = ""): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The fields that are set, and differ from the usual ones. */
export function unusual<T extends object>(values: T, usual: T): Partial<T> {
  const differs = ([name, value]: [string, unknown]) =>
    value !== undefined && !same(value, usual[name as keyof T]);
  return Object.fromEntries(Object.entries(values).filter(differs)) as Partial<T>;
}

/** Ids sort by age, and two tabs do not make the same one. */
export const newId = () => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

/** A short name for a text (FNV-1a). It tells texts apart, and is no defence against anyone. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A function that works out its result once for each object. */
export function remembered<T extends object, Result>(workOut: (of: T) => Result) {
  const known = new WeakMap<T, Result>();
  return (of: T): Result => {
    if (!known.has(of)) known.set(of, workOut(of));
    return known.get(of) as Result;
  };
}

/** A key's value in a map, which gets a fresh one if it has none. */
export function entry<Value>(map: Map<string, Value>, key: string, fresh: () => Value): Value {
  return map.get(key) ?? (map.set(key, fresh()).get(key) as Value);
}
