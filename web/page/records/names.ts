// Players' names, as they are stored and as they are shown. Those that we make up are stored in
// English, so that a player stays the same one in every language and in every export.
import { locale, tr, trc } from "../text/messages";
import { isolated, tidyName } from "../text/names";

/** What the player goes by among friends, until they say which name is theirs. */
export const UNNAMED_SELF = "You";
/** What the chat's reader calls someone whom a chat does not name. */
const NUMBERED = /^Player (\d+)$/;

export function shownName(name: string): string {
  if (name === UNNAMED_SELF) return trc("the player, in a table", "You");
  const number = NUMBERED.exec(name)?.[1];
  return number ? tr("Player {number}", { number }) : name;
}

export const nameInText = (name: string) => isolated(shownName(name));

/** A typed name. One that is shown for a player who is here already means that player. */
export function storedName(typed: string, inUse: string[]): string {
  const name = tidyName(typed);
  if (!name || inUse.includes(name)) return name;
  return inUse.find((stored) => shownName(stored) === name) ?? name;
}

const { compare } = new Intl.Collator(locale);
export const byName = (a: string, b: string) => compare(shownName(a), shownName(b));
