// What the page needs to draw a game. Its rules are Python's, by way of the generated catalogue.
import { signal } from "@preact/signals";
import {
  type Entry,
  GAMES,
  LANGUAGES,
  LIMITS,
  OWN_LIST_LIMITS,
  USUAL_CHOICE,
} from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { savedLists } from "../lists/saved";
import { lookUp } from "../state/values";
import { tilesOf } from "../text/letters";

export interface Shape {
  name: string;
  entry?: Entry;
  length: number;
  lengths: number[];
  boards: number;
  limit: number | null;
  language: string;
  /** Each letter that counts as another. */
  folds: Record<string, string>;
}

/** The folds that Python gave for a player's own letter rules, by `rulesKey`. */
export const learntFolds = signal<Record<string, Record<string, string>>>({});
export const rulesKey = (language: string, rules = "") => `${language} ${rules}`;

export const within = (value: number, most: number) =>
  Number.isInteger(value) && value >= 1 && value <= most;
export const entryFor = (game = USUAL_CHOICE.game) => lookUp(GAMES, game);

/** A language's keys, under those of any other letters that a list has. */
function keyboardFor(language: string, letters: string[]): string[][] {
  const keys = lookUp(LANGUAGES, language)?.keyboard.map(tilesOf) ?? [];
  const others = letters.filter((letter) => !keys.flat().includes(letter)).slice(0, 60);
  if (!keys.length && others.every((letter) => /^[a-z]$/.test(letter)))
    return keyboardFor("en", []);
  const perRow = Math.max(Math.ceil(others.length / Math.max(3, Math.ceil(others.length / 11))), 6);
  const more = others.flatMap((_, at) => (at % perRow ? [] : [others.slice(at, at + perRow)]));
  return [...more, ...keys];
}

const savedListOf = ({ game }: GameChoice) => savedLists.value.find(({ id }) => id === game);

/** Apart from the shape, which is asked for many times at each key press. */
export function keyboardOf(choice: GameChoice): string[][] {
  return keyboardFor(shapeOf(choice).language, savedListOf(choice)?.letters ?? []);
}

export function shapeOf(choice: GameChoice): Shape {
  const entry = entryFor(choice.game);
  const saved = savedListOf(choice);
  const language = choice.language || entry?.language || saved?.language || "any";
  const boards = within(choice.boards ?? 0, LIMITS.boards)
    ? Number(choice.boards)
    : (entry?.boards ?? 1);
  const learnt = learntFolds.value[rulesKey(language, choice.letter_rules)];
  return {
    name: entry?.name ?? saved?.name ?? "A list that is not on this device",
    entry,
    length: choice.length ?? entry?.length ?? saved?.length ?? 5,
    lengths: saved?.lengths ?? Object.keys(entry?.lists ?? {}).map(Number),
    boards,
    limit: choice.max_guesses ?? (entry?.limits ?? OWN_LIST_LIMITS)[boards - 1] ?? null,
    language,
    folds: learnt ?? lookUp(LANGUAGES, language)?.folds ?? {},
  };
}

/** Whether a stored or linked choice can be drawn at all. */
export function isChoice(choice: GameChoice): boolean {
  const hasDate = choice.date === undefined || typeof choice.date === "string";
  return hasDate && typeof choice.game === "string" && within(choice.length ?? 5, LIMITS.length);
}
