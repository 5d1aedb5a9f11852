// What the page needs to draw a game: its size and keyboard. The rules themselves are in Python.
import { type Entry, GAMES, LANGUAGES, LIMITS } from "../generated/catalogue";
import type { GameChoice } from "../generated/messages";
import { savedLists } from "./lists/saved";
import { readChoice } from "./params";
import { preferences } from "./preferences";

export interface Shape {
  name: string;
  entry?: Entry;
  length: number;
  lengths: number[];
  boards: number;
  limit: number | null;
  language: string;
  keyboard: string[][];
}

export const MAX_BOARDS = 32;

const within = (value: number, most: number) =>
  Number.isInteger(value) && value >= 1 && value <= most;
export const entryFor = (game = "nyt") => (Object.hasOwn(GAMES, game) ? GAMES[game] : undefined);

export function shapeOf(choice: GameChoice): Shape {
  const entry = entryFor(choice.game);
  const saved = savedLists.value.find((list) => list.id === choice.game);
  const [low = 1, high = 0] = entry?.lengths ?? [];
  const language = choice.language || entry?.language || saved?.language || "any";
  const boards = within(choice.boards ?? 0, MAX_BOARDS)
    ? Number(choice.boards)
    : (entry?.boards ?? 1);
  const keys = LANGUAGES[language]?.keyboard.map(tilesOf) ?? [];
  const others =
    saved?.letters.filter((letter) => !keys.flat().includes(letter)).slice(0, 60) ?? [];
  const perRow = Math.max(Math.ceil(others.length / Math.max(3, Math.ceil(others.length / 11))), 6);
  const more = others.flatMap((_, at) => (at % perRow ? [] : [others.slice(at, at + perRow)]));
  const latin = !keys.length && others.every((letter) => /^[a-z]$/.test(letter));
  return {
    name: entry?.name ?? saved?.name ?? "A list that is not on this device",
    entry,
    length: choice.length ?? entry?.length ?? saved?.length ?? 5,
    lengths: saved?.lengths ?? Array.from({ length: high - low + 1 }, (_, n) => low + n),
    boards,
    limit: choice.max_guesses ?? (entry?.absurd ? null : boards + 5),
    language,
    keyboard: latin ? (LANGUAGES.en?.keyboard.map(tilesOf) ?? []) : [...more, ...keys],
  };
}

/** Whether a stored or linked choice can be drawn at all. */
export function isChoice(choice: GameChoice): boolean {
  return typeof choice.game === "string" && within(choice.length ?? 5, LIMITS.length);
}

export function linkedChoice(params: URLSearchParams): GameChoice {
  const choice = readChoice(params);
  if (!entryFor(choice.game) && !choice.game?.startsWith("own-")) {
    throw new Error(`there is no game “${choice.game}”`);
  }
  if (!isChoice(choice)) throw new Error(`“length” must be from 1 to ${LIMITS.length}`);
  if (!within(choice.boards ?? 1, MAX_BOARDS))
    throw new Error(`“boards” must be from 1 to ${MAX_BOARDS}`);
  return choice;
}

/** A choice with what the player knows of the live game's past answers. */
export function withHistory(choice: GameChoice): GameChoice {
  const { history, seen } = preferences.value;
  return entryFor(choice.game)?.history
    ? { ...choice, history, seen: history ? seen : [] }
    : choice;
}

export function tilesOf(word: string): string[] {
  return word.normalize("NFC").match(/\P{M}\p{M}*/gu) ?? [];
}

export function lower(text: string, language = ""): string {
  return text.normalize("NFC").toLocaleLowerCase(language === "tr" ? "tr" : "en");
}

/** Capitals, still one letter a tile: ß does not become SS. */
export function upper(text: string, language = ""): string {
  const capital = (tile: string) => tile.toLocaleUpperCase(language === "tr" ? "tr" : "en");
  return tilesOf(text)
    .map((tile) => (capital(tile).length === tile.length ? capital(tile) : tile))
    .join("");
}
