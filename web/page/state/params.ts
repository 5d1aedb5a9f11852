// Settings in links. Parameters carry the command line's names: `min_letters` is `min-letters`.
import type { Option } from "../../generated/catalogue";
import { tr } from "../text/messages";

/** Names and values, in order. A name may come more than once. */
export type Params = string[][];
type Kind = "text" | "number" | "flag" | "list" | readonly string[];
export type Schema<T> = { [Field in keyof T]?: Kind };

/** The schema of some declared options, but for those that a view reads in its own way. */
export function schemaOf<T>(options: Option<T>[], ...own: Array<keyof T>): Schema<T> {
  const usual = options.filter(({ name }) => !own.includes(name));
  return Object.fromEntries(usual.map(({ name, kind }) => [name, kind])) as Schema<T>;
}

const nameOf = (field: string) => field.replaceAll("_", "-");
const isOn = (text: string | null) => text !== null && !["0", "false"].includes(text);

export function readParams<T>(params: URLSearchParams, schema: Schema<T>): Partial<T> {
  const values: Record<string, unknown> = {};
  for (const [field, kind] of Object.entries<Kind | undefined>(schema)) {
    const name = nameOf(field);
    const text = params.get(name);
    if (kind === "flag" && isOn(params.get(`no-${name}`))) values[field] = false;
    if (text === null) continue;
    if (kind === "number" && !/^-?\d+(\.\d+)?(e[-+]?\d+)?$/.test(text)) {
      throw new Error(tr("“{name}” must be a number, not “{text}”.", { name, text }));
    }
    if (Array.isArray(kind) && !kind.includes(text)) {
      throw new Error(
        tr("“{name}” must be one of {choices}, not “{text}”.", {
          name,
          choices: kind.join(", "),
          text,
        }),
      );
    }
    if (kind === "number" && !Number.isFinite(Number(text))) {
      throw new Error(tr("“{name}” is too large.", { name }));
    }
    if (kind === "list") values[field] = params.getAll(name);
    else if (kind === "flag") values[field] = isOn(text);
    else values[field] = kind === "number" ? Number(text) : text;
  }
  return values as Partial<T>;
}

/** A flag that is off is written only if it is `usually` on: as `no-history=1`. */
export function writeParams<T>(values: T, schema: Schema<T>, usually: Partial<T> = {}): Params {
  return Object.keys(schema).flatMap((field) => {
    if (values[field as keyof T] === false && usually[field as keyof T])
      return [[`no-${nameOf(field)}`, "1"]];
    const given = [values[field as keyof T]].flat().filter((value) => value || value === 0);
    return given.map((value) => [nameOf(field), value === true ? "1" : String(value)]);
  });
}

export function hashFor(view: string, params: Params): string {
  return `#/${view}${params.length ? `?${new URLSearchParams(params)}` : ""}`;
}

export function linkTo(view: string, params: Params): string {
  return location.href.replace(/#.*/, "") + hashFor(view, params);
}

/** Words as base64, so that a glance at a link gives nothing away. */
export function hide(parts: string[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Throws if the text is not what `hide` wrote. */
export function unhide(hidden: string): string[] {
  try {
    const bytes = Uint8Array.from(atob(hidden.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const parts = JSON.parse(new TextDecoder().decode(bytes));
    if (parts.every((part: unknown) => typeof part === "string")) return parts;
  } catch {
    // Reported below, as for any other content that is not a game.
  }
  throw new Error(tr("The link's game is cut off or damaged."));
}
