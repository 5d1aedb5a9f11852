// Settings in links. Parameters carry the command line's names: `min_letters` is `min-letters`.
import type { GameChoice } from "../generated/messages";

type Kind = "text" | "number" | "flag" | "list" | readonly string[];
export type Schema<T> = { [Field in keyof T]?: Kind };

const nameOf = (field: string) => field.replaceAll("_", "-");

export function readParams<T>(params: URLSearchParams, schema: Schema<T>): Partial<T> {
  const values: Record<string, unknown> = {};
  for (const [field, kind] of Object.entries<Kind | undefined>(schema)) {
    const name = nameOf(field);
    const text = params.get(name);
    if (text === null) continue;
    if (kind === "number" && !/^-?\d+(\.\d+)?(e\+?\d+)?$/.test(text)) {
      throw new Error(`“${name}” must be a number, not “${text}”`);
    }
    if (Array.isArray(kind) && !kind.includes(text)) {
      throw new Error(`“${name}” must be one of ${kind.join(", ")}, not “${text}”`);
    }
    if (kind === "list") values[field] = params.getAll(name);
    else if (kind === "flag") values[field] = !["0", "false"].includes(text);
    else values[field] = kind === "number" ? Number(text) : text;
  }
  return values as Partial<T>;
}

export function writeParams<T>(values: T, schema: Schema<T>): string[][] {
  return Object.keys(schema).flatMap((field) => {
    const given = [values[field as keyof T]].flat().filter((value) => value || value === 0);
    return given.map((value) => [nameOf(field), value === true ? "1" : String(value)]);
  });
}

type ChoiceParams = GameChoice & { hard?: boolean; ultra?: boolean };
const CHOICE: Schema<ChoiceParams> = {
  game: "text",
  length: "number",
  language: "text",
  letter_rules: "text",
  plurals: "flag",
  hard: "flag",
  ultra: "flag",
  boards: "number",
  max_guesses: "number",
  first: "text",
};

export function readChoice(params: URLSearchParams): GameChoice {
  const { hard, ultra, ...choice } = readParams(params, CHOICE);
  return { game: "nyt", ...choice, ...((hard || ultra) && { mode: ultra ? "ultra" : "hard" }) };
}

export function writeChoice(choice: GameChoice): string[][] {
  return writeParams(
    { ...choice, hard: choice.mode === "hard", ultra: choice.mode === "ultra" },
    CHOICE,
  );
}

export function hashFor(view: string, params: string[][]): string {
  return `#/${view}${params.length ? `?${new URLSearchParams(params)}` : ""}`;
}

export function linkTo(view: string, params: string[][]): string {
  return location.href.replace(/#.*/, "") + hashFor(view, params);
}
