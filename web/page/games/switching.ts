// Choosing another game from a menu. Each view remembers the rules that each game was left with.
import type { GameChoice } from "../../generated/messages";
import { choiceFor, savedLists } from "../lists/saved";
import { route } from "../state/router";
import { Stored } from "../state/storage";
import { isChoice, shapeOf } from "./shape";

const rules = new Stored<Record<string, GameChoice>>("rules", {}, (saved) =>
  Object.values(saved).every(isChoice),
);

const keyOf = (game = "") => `${route.value}/${game}`;

/** The choice that follows `from` when the player picks a game. The mode goes along if it can. */
export function switchGame(from: GameChoice, game: string): GameChoice {
  rules.change((saved) => ({ ...saved, [keyOf(from.game)]: { ...from, date: undefined } }));
  const list = savedLists.value.find(({ id }) => id === game);
  const next = rules.value[keyOf(game)] ?? (list ? choiceFor(list) : { game });
  const bothHaveModes = [from, next].every((choice) => shapeOf(choice).boards === 1);
  return bothHaveModes ? { ...next, mode: from.mode } : next;
}
