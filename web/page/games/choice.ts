// A choice of game: in links, with the player's past answers, and in words.
import {
  GAME_OPTIONS,
  LANGUAGES,
  LIMITS,
  SETTING_OPTIONS,
  USUAL_CHOICE,
  USUAL_SETTINGS,
} from "../../generated/catalogue";
import type { GameChoice, Settings } from "../../generated/messages";
import { SAVED_PREFIX } from "../lists/saved";
import {
  hide,
  type Params,
  readParams,
  type Schema,
  schemaOf,
  unhide,
  writeParams,
} from "../state/params";
import { addedBefore } from "../state/past";
import { inForce, lent } from "../state/preferences";
import { today } from "../state/today";
import { lookUp, unusual } from "../state/values";
import { isDate, spoken } from "../text/dates";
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

type Past = Pick<GameChoice, "history" | "seen" | "past">;

const CHOICE: Schema<GameChoice & { hard?: boolean; ultra?: boolean }> = {
  // Absurdle's rules come only with its game, and past answers are read apart.
  ...schemaOf(GAME_OPTIONS, "mode", "absurd", "history", "seen"),
  language: Object.keys(LANGUAGES),
  hard: "flag",
  ultra: "flag",
};

/** A choice with or without reordered wins. What is usual for its game goes without saying. */
export function withReorder({ reorder: _, ...choice }: GameChoice, reorder: boolean): GameChoice {
  return reorder === !!entryFor(choice.game)?.reorder ? choice : { ...choice, reorder };
}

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
  if (choice.date !== undefined && !isDate(choice.date))
    throw new Error(`“date” must be a date like 2025-09-30, not “${choice.date}”`);
  // A game that was shared keeps its rule, whatever the usual one is by now.
  const isShared = params.has("spoiler") || params.has("challenge");
  return withReorder(choice, choice.reorder ?? (!isShared && shapeOf(choice).reorder));
}

/**
 * What a link says of past answers. Saying nothing means the usual, and not the reader's own. But
 * a link with no date is of the reader's today, and so has their dated answers.
 */
export function readPast(params: URLSearchParams, choice: GameChoice): Past {
  if (!entryFor(choice.game)?.history) return {};
  const { history = true } = readParams<Past>(params, { history: "flag" });
  const hidden = params.get("hidden-past");
  const past = hidden ? unhide(hidden)[0] : (params.get("past") ?? (choice.date && ""));
  const seen = params.getAll("seen").flatMap(wordsIn);
  return { history, seen, ...(past !== undefined && { past }) };
}

export function readChoiceAndPast(params: URLSearchParams): GameChoice {
  const choice = readChoice(params);
  return { ...choice, ...readPast(params, choice) };
}

export function writeChoice(choice: GameChoice): Params {
  const { entry, reorder } = shapeOf(choice);
  const modes = { hard: choice.mode === "hard", ultra: choice.mode === "ultra" };
  const past = {
    no_history: choice.history === false,
    seen: choice.seen?.join(","),
    // The sender's yesterday may be the reader's today.
    hidden_past: choice.past && hide([choice.past]),
  };
  return [
    ...writeParams({ ...choice, ...modes, reorder }, CHOICE, { reorder: entry?.reorder }),
    ...writeParams(past, { no_history: "flag", seen: "text", hidden_past: "text" }),
  ];
}

/** A choice with the past answers that have no date. That is all that Cover goes by. */
export function withUndatedPast({ date: _, past: __, ...choice }: GameChoice): GameChoice {
  const { history, seen } = inForce.value;
  return entryFor(choice.game)?.history
    ? { ...choice, history, seen: history ? seen : [] }
    : choice;
}

/** A choice as it is asked of Python: with the live game's date, and its past answers. */
export function withPast(choice: GameChoice): GameChoice {
  if (!entryFor(choice.game)?.history) return choice;
  const date = choice.date || today.value;
  const past = inForce.value.history ? (lent.value.past ?? addedBefore(date)) : "";
  return { ...withUndatedPast(choice), date, past };
}

/** A choice of the live game on some day. Today goes without saying. */
export function onDate({ date: _, ...choice }: GameChoice, date?: string): GameChoice {
  return date && date !== today.value ? { ...choice, date } : choice;
}

export function withoutPast({
  history: _,
  seen: __,
  past: ___,
  ...choice
}: GameChoice): GameChoice {
  return onDate(choice, choice.date);
}

/** The rules of a choice that its game does not have by itself, but for the mode and length. */
export function ownRules(choice: GameChoice): string[] {
  const { entry, language, reorder } = shapeOf(choice);
  const isOwnLanguage = entry && language !== entry.language;
  return onlyTexts([
    choice.boards != null && counted(choice.boards, "board"),
    choice.max_guesses != null && counted(choice.max_guesses, "guess", "guesses"),
    choice.first && `first letter ${choice.first}`,
    isOwnLanguage && `letter rules “${lookUp(LANGUAGES, language)?.name ?? language}”`,
    choice.letter_rules,
    choice.plurals && "plurals",
    reorder !== !!entry?.reorder && (reorder ? "any order wins" : "only its own order wins"),
    choice.date !== today.value && choice.date && spoken(choice.date),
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

/** The settings that are not the usual ones, apart from the strategy: "green bonus 2". */
export function settingsInWords(settings: Settings): string[] {
  const given = unusual(settings, USUAL_SETTINGS);
  const others = SETTING_OPTIONS.filter(({ name }) => name !== "strategy" && name in given);
  return others.map(({ name, kind, label = name }) => {
    const value = kind === "flag" ? !given[name] && "off" : String(given[name]);
    return onlyTexts([label.toLowerCase(), value]).join(" ");
  });
}
