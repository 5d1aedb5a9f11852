// Checking and comparing plain data, as it comes from storage and links.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function areTexts(values: unknown): values is string[] {
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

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
export const newId = () => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
