// The user's own lists, in IndexedDB. Each has a small description, and a text for each length.
import { signal } from "@preact/signals";
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import type { GameChoice, Imported } from "../../generated/messages";
import { notify } from "../notices";
import { areTexts, SITE } from "../storage";

const VERSION = 1;

export interface SavedList {
  version: number;
  id: string;
  name: string;
  language: string;
  letterRules: string;
  length: number;
  lengths: number[];
  letters: string[];
  words: number;
  hasFrequencies: boolean;
}

export const savedLists = signal<SavedList[]>([]);

/** Lists that storage would not take last for this visit. */
const unsaved = new Map<string, string>();
let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore(`${SITE}:lists`, "lists");
  return opened;
}

const textKey = (id: string, length: number) => `saved/${id}/${length}`;

function isReadable(list: SavedList | undefined): list is SavedList {
  return (
    list?.version === VERSION &&
    typeof list.name === "string" &&
    Array.isArray(list.lengths) &&
    areTexts(list.letters)
  );
}

export async function loadSavedLists(): Promise<void> {
  try {
    const ids = (await keys<string>(store())).filter((key) => key.startsWith("own-"));
    const lists = await getMany<SavedList>(ids, store());
    savedLists.value = lists.filter(isReadable);
    if (!lists.every(isReadable))
      notify("A saved list is corrupt or from a newer Wordsieve. It is left untouched.");
  } catch {
    // Blocked storage holds no lists. Saving one says so.
  }
}

export function choiceFor(list: SavedList): GameChoice {
  return {
    game: list.id,
    length: list.length,
    language: list.language,
    letter_rules: list.letterRules,
  };
}

export async function saveList(
  about: Pick<SavedList, "name" | "language" | "letterRules" | "length">,
  imported: Imported,
): Promise<SavedList> {
  const list: SavedList = {
    ...about,
    version: VERSION,
    id: `own-${Date.now().toString(36)}`,
    lengths: imported.lengths.map(({ length }) => length),
    letters: imported.letters,
    words: imported.lengths.reduce((sum, { accepted }) => sum + accepted, 0),
    hasFrequencies: imported.has_frequencies,
  };
  const texts = imported.lengths.map(({ length, text }): [string, string] => [
    textKey(list.id, length),
    text,
  ]);
  try {
    await setMany([...texts, [list.id, list]], store());
  } catch {
    for (const [key, text] of texts) unsaved.set(key, text);
    notify("Storage is full or blocked, so this list lasts only until you leave the page.");
  }
  savedLists.value = [...savedLists.value, list];
  return list;
}

export async function deleteList({ id, lengths }: SavedList): Promise<void> {
  const texts = lengths.map((length) => textKey(id, length));
  if (!texts.every((key) => unsaved.delete(key))) await delMany([id, ...texts], store());
  savedLists.value = savedLists.value.filter((list) => list.id !== id);
}

export async function savedText(name: string): Promise<string> {
  const text =
    unsaved.get(name) ?? (await (async () => get<string>(name, store()))().catch(() => undefined));
  if (typeof text !== "string")
    throw new Error("This list is not saved on this device. Add it, or choose another game.");
  return text;
}

/** A list as files that import back to the same list. The second is empty if all words are answers. */
export async function exportList(list: SavedList): Promise<{ answers: string; accepted: string }> {
  const texts = await Promise.all(
    list.lengths.map((length) => savedText(textKey(list.id, length))),
  );
  const lines = texts.join("").split("\n").filter(Boolean);
  const text = (kept: string[], weights: boolean) =>
    kept.map((line) => `${weights ? line : line.split("\t")[0]}\n`).join("");
  const answers = lines.filter((line) => !line.endsWith("\t0"));
  return {
    answers: (list.hasFrequencies ? "word\tfrequency\n" : "") + text(answers, list.hasFrequencies),
    accepted: text(
      lines.filter((line) => line.endsWith("\t0")),
      false,
    ),
  };
}
