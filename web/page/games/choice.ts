// A choice of game: in links, with the player's past answers, and in words.
import { LANGUAGES, LIMITS, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, Settings } from "../../generated/messages";
import { SAVED_PREFIX } from "../lists/saved";
import { type Params, readParams, type Schema, writeParams } from "../state/params";
import { type Assumptions, inForce } from "../state/preferences";
import { lookUp } from "../state/values";
import { counted, onlyTexts, wordsIn } from "../text/format";
import { entryFor, isChoice, shapeOf, within } from "./shape";

export const MODES = { normal: "Normal", hard: "Hard", ultra: "Ultra hard" };
export const STRATEGIES: Record<NonNullable<Settings["strategy"]>, string> = {
  optimal: "Optimal",
  entropy: "Entropy",
  minimax: "Minimax",
  positional: "Positional",
  "dual-list": "Dual list",
  clustered: "Clustered",
};

type Past = Pick<Assumptions, "history" | "seen">;

const CHOICE: Schema<GameChoice & { hard?: boolean; ultra?: boolean }> = {
  game: "text",
  length: "number",
  language: Object.keys(LANGUAGES),
  letter_rules: "text",
  plurals: "flag",
  hard: "flag",
  ultra: "flag",
  boards: "number",
  max_guesses: "number",
  first: "text",
};

/** The game that a link names. Throws if it is none that the page could draw. */
export function readChoice(params: URLSearchParams): GameChoice {
  const { hard, ultra, ...named } = readParams(params, CHOICE);
  const choice: GameChoice = { game: USUAL_CHOICE.game, ...named };
  if (hard || ultra) choice.mode = ultra ? "ultra" : "hard";
  if (!entryFor(choice.game) && !choice.game?.startsWith(SAVED_PREFIX)) {
    throw new Error(`there is no game “${choice.game}”`);
  }
  if (!isChoice(choice)) throw new Error(`“length” must be from 1 to ${LIMITS.length}`);
  if (!within(choice.boards ?? 1, LIMITS.boards))
    throw new Error(`“boards” must be from 1 to ${LIMITS.boards}`);
  return choice;
}

/** What a link says of past answers. Saying nothing means the usual, and not the reader's own. */
export function readPast(params: URLSearchParams, choice: GameChoice): Partial<Past> {
  if (!entryFor(choice.game)?.history) return {};
  const { no_history } = readParams<{ no_history: boolean }>(params, { no_history: "flag" });
  return { history: !no_history, seen: params.getAll("seen").flatMap(wordsIn) };
}

export function writeChoice(choice: GameChoice): Params {
  const modes = { hard: choice.mode === "hard", ultra: choice.mode === "ultra" };
  const past = { no_history: choice.history === false, seen: choice.seen?.join(",") };
  return [
    ...writeParams({ ...choice, ...modes }, CHOICE),
    ...writeParams(past, { no_history: "flag", seen: "text" }),
  ];
}

/** A choice as it is asked of Python: with what is assumed of the live game's past answers. */
export function withPast(choice: GameChoice): GameChoice {
  const { history, seen } = inForce.value;
  return entryFor(choice.game)?.history
    ? { ...choice, history, seen: history ? seen : [] }
    : choice;
}

export function withoutPast({ history: _, seen: __, ...choice }: GameChoice): GameChoice {
  return choice;
}

/** The rules of a choice that its game does not have by itself, but for the mode and length. */
export function ownRules(choice: GameChoice): string[] {
  const { entry, language } = shapeOf(choice);
  const isOwnLanguage = entry && language !== entry.language;
  return onlyTexts([
    choice.boards != null && counted(choice.boards, "board"),
    choice.max_guesses != null && counted(choice.max_guesses, "guess", "guesses"),
    choice.first && `first letter ${choice.first}`,
    isOwnLanguage && `letter rules “${lookUp(LANGUAGES, language)?.name ?? language}”`,
    choice.letter_rules,
    choice.plurals && "plurals",
    choice.history === false && "past answers ignored",
    choice.seen?.length && counted(choice.seen.length, "added past answer"),
  ]);
}

/** What a result was computed for. */
export function describeChoice(choice: GameChoice): string {
  const { name, length, lengths } = shapeOf(choice);
  const mode = choice.mode !== "normal" && choice.mode && `${MODES[choice.mode]} mode`;
  const letters = lengths.length > 1 && `${length} letters`;
  return onlyTexts([name, letters, mode, ...ownRules(choice)]).join(" · ");
}

/** A file's name without its ending, which tells it from those of other games. */
export function exportName(choice: GameChoice, ...parts: string[]): string {
  const { entry, name } = shapeOf(choice);
  const mode = choice.mode !== "normal" && choice.mode;
  return onlyTexts(["wordsieve", entry ? choice.game : name, mode, ...parts])
    .join("-")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
}
