// What the page needs to draw a game. Its rules are Python's, by way of the generated catalogue.
import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  type Entry,
  GAMES,
  LANGUAGES,
  LIMITS,
  OWN_LIST_LIMITS,
  PLAIN_TILING,
  USUAL_CHOICE,
} from "../../generated/catalogue";
import type { GameChoice, Tiling } from "../../generated/messages";
import { savedLists } from "../lists/saved";
import { lookUp } from "../state/values";
import { tr } from "../text/messages";

interface Shape {
  name: string;
  entry?: Entry;
  length: number;
  lengths: number[];
  boards: number;
  limit: number | null;
  reorder: boolean;
  language: string;
  tiling: Tiling;
  /** Whether a letter in its place is red, and not green. */
  hasReds: boolean;
}

/** What Python made of a player's own letter rules, by `rulesKey`. */
export const learntTilings = signal<Record<string, Tiling>>({});
export const rulesKey = (language: string, rules = "") => `${language} ${rules}`;

export const within = (value: number, most: number) =>
  Number.isInteger(value) && value >= 1 && value <= most;
export const entryFor = (game = USUAL_CHOICE.game) => lookUp(GAMES, game);

/** A language's keys, under those of any other letters that a list has. */
function keyboardFor(language: string, letters: string[]): string[][] {
  const keys = lookUp(LANGUAGES, language)?.keyboard.map((row) => [...row]) ?? [];
  const others = letters.filter((letter) => !keys.flat().includes(letter)).slice(0, 60);
  if (!keys.length && others.every((letter) => /^[a-z']+$/.test(letter)))
    return keyboardFor("en", others);
  const perRow = Math.max(Math.ceil(others.length / Math.max(3, Math.ceil(others.length / 11))), 6);
  const more = others.flatMap((_, at) => (at % perRow ? [] : [others.slice(at, at + perRow)]));
  return [...more, ...keys];
}

const savedListOf = ({ game }: GameChoice) => savedLists.value.find(({ id }) => id === game);

/** Apart from the shape, which is asked for many times at each key press. */
export function keyboardOf(choice: GameChoice): string[][] {
  const { language, tiling } = shapeOf(choice);
  const keys = keyboardFor(language, savedListOf(choice)?.letters ?? tiling.own_tiles);
  return keys.map((row) => row.filter((key) => !tiling.spelled_out[key]));
}

export function shapeOf(choice: GameChoice): Shape {
  const entry = entryFor(choice.game);
  const saved = savedListOf(choice);
  const language = choice.language || entry?.language || saved?.language || "any";
  const boards = within(choice.boards ?? 0, LIMITS.boards)
    ? Number(choice.boards)
    : (entry?.boards ?? 1);
  const learnt = learntTilings.value[rulesKey(language, choice.letter_rules)];
  return {
    name: entry?.name ?? saved?.name ?? tr("A list that is not on this device"),
    entry,
    length: choice.length ?? entry?.length ?? saved?.length ?? 5,
    lengths: saved?.lengths ?? Object.keys(entry?.lists ?? {}).map(Number),
    boards,
    limit: within(choice.max_guesses ?? 0, LIMITS.rows)
      ? Number(choice.max_guesses)
      : ((entry?.limits ?? OWN_LIST_LIMITS)[boards - 1] ?? null),
    reorder: choice.reorder ?? entry?.reorder ?? false,
    language,
    tiling: learnt ?? lookUp(LANGUAGES, language)?.tiling ?? PLAIN_TILING,
    hasReds: entry?.look === "sutom",
  };
}

/** "Quordle", and not "Quordle (4 boards)". */
export function nameWithoutBoards(choice: GameChoice): string {
  const { name, entry } = shapeOf(choice);
  return entry && entry.boards > 1 ? entry.short_name : name;
}

/** An example in English words, which would be no help in another language's game. */
export const inEnglish = (choice: GameChoice, example: string) =>
  shapeOf(choice).language === "en" ? example : undefined;

const NUMBER = v.nullish(v.number());
const TEXT = v.nullish(v.string());

/** A choice that can be drawn. Whether it can be played is for Python to say. */
export const CHOICE = v.object({
  game: v.string(),
  length: v.nullish(v.custom((length) => within(length as number, LIMITS.length))),
  mode: v.optional(v.picklist(["normal", "hard", "ultra"])),
  boards: NUMBER,
  max_guesses: NUMBER,
  language: TEXT,
  letter_rules: TEXT,
  first: TEXT,
  extra_words: v.optional(v.array(v.string())),
});
