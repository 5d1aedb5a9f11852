// The one game that the whole page is about, and the rules that each game was left with.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { choiceFor, savedLists } from "../lists/saved";
import { override, overrides, overridesOf } from "../state/overrides";
import { Stored } from "../state/storage";
import { today } from "../state/today";
import { lookUp, same } from "../state/values";
import { pastIn, rulesIn, writeChoice } from "./choice";
import { CHOICE, shapeOf } from "./shape";

export interface Chosen {
  game?: string;
  rules: Record<string, GameChoice>;
  /** Earlier releases stored a game for each view. Those stand until the player chooses one. */
  views?: Record<string, GameChoice>;
}

const CHOICES = v.record(v.string(), CHOICE);

export const chosen = new Stored<Chosen>(
  "chosen",
  { rules: {} },
  v.object({ game: v.optional(v.string()), rules: CHOICES, views: v.optional(CHOICES) }),
  (own, imported) => ({ ...imported, rules: { ...own.rules, ...imported.rules } }),
);

/** The game of a page on which nobody has chosen. In a frame, the host names it. */
export const usualGame = signal<GameChoice>({ game: USUAL_CHOICE.game });

export function rulesOf(game = chosen.value.game ?? usualGame.value.game): GameChoice {
  const list = savedLists.value.find(({ id }) => id === game);
  const usual = game === usualGame.value.game ? usualGame.value : list ? choiceFor(list) : { game };
  return lookUp(chosen.value.rules, game) ?? usual;
}

const namedIn = (view: string) => overridesOf(view).rules ?? chosen.value.views?.[view];

/** The game that a view shows. */
export const gameOf = (view: string): GameChoice => ({
  ...(namedIn(view) ?? rulesOf()),
  ...overridesOf(view).past,
});

/** A choice's day and past answers. Today goes without saying, so that tomorrow follows it. */
const followingToday = (choice: GameChoice) =>
  pastIn(choice.date === today.value ? { ...choice, date: undefined } : choice);

const hasModes = (choice: GameChoice) => shapeOf(choice).boards === 1;

/** The player picks a game, for every view. The mode goes along if it can. */
export function chooseGame(game: string): void {
  const [from, to] = [rulesOf(), rulesOf(game)];
  const next = hasModes(from) && hasModes(to) ? { ...to, mode: from.mode } : to;
  batch(() => {
    chosen.change(({ rules }) => ({ game, rules: { ...rules, [game]: next } }));
    overrides.value = {};
  });
}

/** A newcomer who came by a link to a game, and plays it, has no other choice to leave alone. */
export function chooseFirstGame(game: string): void {
  if (!chosen.value.game) chosen.change((own) => ({ ...own, game }));
}

/** The player changes some rules of the game that a view shows. The choice of game stays. */
export function changeRules(view: string, part: GameChoice): void {
  const [named, rules] = [namedIn(view), rulesIn(part)];
  const { game = "" } = named ?? rulesOf();
  batch(() => {
    override(view, {
      past: { ...overridesOf(view).past, ...followingToday(part) },
      rules: named && { ...named, ...rules },
    });
    if (!Object.keys(rules).length) return;
    chosen.change((own) => ({
      ...own,
      rules: { ...own.rules, [game]: { ...rulesOf(game), ...rules } },
    }));
  });
}

/** Whether a choice has all that a link names. */
export function agrees(choice: GameChoice, linked: GameChoice): boolean {
  const held = writeChoice({ ...choice, length: linked.length && shapeOf(choice).length });
  return writeChoice(linked).every((param) => held.some((other) => same(param, other)));
}

/** Has a view show just the game that a link names. The player's own choice stays as it is. */
export function showLinked(view: string, linked: GameChoice): void {
  const rules = rulesIn(linked);
  const isChosen =
    !chosen.value.views?.[view] && agrees(rules, rulesOf()) && agrees(rulesOf(), rules);
  override(view, {
    rules: isChosen ? undefined : rules,
    areLent: undefined,
    past: followingToday(linked),
  });
}
