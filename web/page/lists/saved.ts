// The user's own lists, in IndexedDB. Each has a small description, and a text for each length.
import { computed, signal } from "@preact/signals";
import {
  createStore,
  delMany,
  get,
  getMany,
  keys,
  setMany,
  type UseStore,
  update,
} from "idb-keyval";
import { is } from "valibot";
import type { GameChoice, Imported } from "../../generated/messages";
import type { OwnLists } from "../engine/files";
import { notify } from "../state/notices";
import { askToKeep, SITE } from "../state/storage";
import { same, TEXTS } from "../state/values";
import { allOf } from "../text/format";
import { tr, trn } from "../text/messages";

export const SAVED_PREFIX = "own-";
export const DAYS_TO_UNDO = 7;
export const LONGEST_NAME = 80;
const VERSION = 1;
const NOT_HERE = tr("This list is not saved on this device. Add it, or choose another game.");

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
  /** When it was deleted. Its words stay for a while, for Undo. */
  deleted?: number;
}

const stored = signal<SavedList[]>([]);
/** Lists that storage would not take last for this visit. */
const unsaved = signal<SavedList[]>([]);
const unsavedTexts = new Map<string, string>();

const everyList = computed(() => [...stored.value, ...unsaved.value]);
export const savedLists = computed(() => everyList.value.filter((list) => !list.deleted));
export const deletedLists = computed(() => everyList.value.filter((list) => list.deleted));

let opened: UseStore | undefined;
let otherTabs: BroadcastChannel | undefined;
let loaded = Promise.resolve();

function store(): UseStore {
  opened ??= createStore(`${SITE}:lists`, "lists");
  return opened;
}

const textKey = (id: string, length: number) => `saved/${id}/${length}`;
const textKeys = ({ id, lengths }: SavedList) => lengths.map((length) => textKey(id, length));

function isReadable(list: SavedList | undefined): list is SavedList {
  return (
    list?.version === VERSION &&
    typeof list.name === "string" &&
    Array.isArray(list.lengths) &&
    is(TEXTS, list.letters)
  );
}

async function load(): Promise<void> {
  try {
    const ids = (await keys<string>(store())).filter((key) => key.startsWith(SAVED_PREFIX));
    const lists = (await getMany<SavedList>(ids, store())).filter(Boolean);
    const readable = lists.filter(isReadable);
    if (!same(readable, stored.peek())) stored.value = readable;
    if (readable.length < lists.length)
      notify(tr("A saved list is corrupt or from a newer Wordsieve. It is left untouched."));
  } catch {
    // Blocked storage holds no lists. Saving one says so.
  }
}

async function changed(): Promise<void> {
  otherTabs?.postMessage(null);
  await load();
}

/** Reads the lists, follows other tabs' changes to them, and clears out those deleted long ago. */
export async function loadSavedLists(): Promise<void> {
  try {
    otherTabs = new BroadcastChannel(`${SITE}:lists`);
    otherTabs.onmessage = load;
  } catch {
    // A sandboxed frame has no other tabs to hear from.
  }
  loaded = load();
  await loaded;
  const longAgo = Date.now() - DAYS_TO_UNDO * 86_400_000;
  const expired = deletedLists.value.filter((list) => Number(list.deleted) < longAgo);
  await Promise.allSettled(expired.map(eraseList));
}

export function choiceFor(list: SavedList): GameChoice {
  return {
    game: list.id,
    length: list.length,
    language: list.language,
    letter_rules: list.letterRules,
  };
}

function isTaken(name: string, id = ""): boolean {
  const plain = (text: string) => text.normalize("NFC").toLowerCase();
  return savedLists.value.some((list) => list.id !== id && plain(list.name) === plain(name));
}

/** This name, or the first of "name 2", "name 3" and so on that no list has. */
export function freeName(wanted: string): string {
  const stem = wanted.slice(0, LONGEST_NAME - 4);
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
  return name;
}

function checkName(name: string, id?: string): void {
  if (!name) throw new Error(tr("Give the list a name."));
  if (name.length > LONGEST_NAME)
    throw new Error(
      trn(
        "The name is too long; the limit is {count} character.",
        "The name is too long; the limit is {count} characters.",
        LONGEST_NAME,
      ),
    );
  if (isTaken(name, id)) throw new Error(tr("There is already a list called “{name}”.", { name }));
}

type About = Pick<SavedList, "name" | "language" | "letterRules" | "length">;

/** The saved list that has just these words and letter rules, if there is one. */
export async function twinOf(
  about: Pick<About, "language" | "letterRules">,
  imported: Imported,
): Promise<SavedList | undefined> {
  const lengths = imported.lengths.map(({ length }) => length);
  const texts = imported.lengths.map(({ text }) => text);
  for (const list of savedLists.value) {
    const alike = same(list, { ...list, ...about, lengths });
    if (alike && same(await Promise.all(textKeys(list).map(savedText)), texts)) return list;
  }
  return undefined;
}

export async function saveList(about: About, imported: Imported): Promise<SavedList> {
  await load();
  checkName(about.name);
  const list: SavedList = {
    ...about,
    version: VERSION,
    id: `${SAVED_PREFIX}${Date.now().toString(36)}`,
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
    askToKeep();
    await changed();
  } catch {
    for (const [key, text] of texts) unsavedTexts.set(key, text);
    unsaved.value = [...unsaved.value, list];
    notify(tr("Storage is full or blocked, so this list lasts only until you leave the page."));
  }
  return list;
}

async function describeAs({ id }: SavedList, change: Partial<SavedList>): Promise<void> {
  if (unsaved.value.some((list) => list.id === id)) {
    unsaved.value = unsaved.value.map((list) => (list.id === id ? { ...list, ...change } : list));
    return;
  }
  await update<SavedList | undefined>(id, (list) => list && { ...list, ...change }, store());
  await changed();
}

export async function renameList(list: SavedList, name: string): Promise<void> {
  checkName(name, list.id);
  await describeAs(list, { name });
}

export const deleteList = (list: SavedList) => describeAs(list, { deleted: Date.now() });

export const restoreList = (list: SavedList) =>
  describeAs(list, {
    deleted: undefined,
    ...(isTaken(list.name) && { name: freeName(list.name) }),
  });

async function eraseList(list: SavedList): Promise<void> {
  await delMany([list.id, ...textKeys(list)], store());
  await changed();
}

async function savedText(name: string): Promise<string> {
  try {
    const text = unsavedTexts.get(name) ?? (await get<string>(name, store()));
    if (typeof text === "string") return text;
  } catch {
    // Storage that is blocked holds no lists.
  }
  throw new Error(NOT_HERE);
}

/** The words of a list in the saved form: a word, a tab and its weight a line. */
export async function linesOf(list: SavedList): Promise<string[]> {
  const texts = await Promise.all(textKeys(list).map(savedText));
  return texts.join("").split("\n").filter(Boolean);
}

/** A list with its words, for the file that holds all of a player's data. */
export interface ListCopy {
  list: SavedList;
  texts: string[];
}

export function copyLists(): Promise<ListCopy[]> {
  const copy = async (list: SavedList) => ({
    list,
    texts: await Promise.all(textKeys(list).map(savedText)),
  });
  return loaded.then(() => Promise.all(savedLists.value.map(copy)));
}

export function isListCopy(copy: Partial<ListCopy> | null): copy is ListCopy {
  const { list, texts } = copy ?? {};
  if (!isReadable(list) || !is(TEXTS, texts) || texts.length !== list.lengths.length) return false;
  const isLine = (line: string) => !line || /^[^\t]+\t[\d.e+-]+$/.test(line);
  return (
    new RegExp(`^${SAVED_PREFIX}[a-z0-9]+$`).test(list.id) &&
    is(TEXTS, [list.language, list.letterRules]) &&
    [list.words, ...list.lengths].every(Number.isInteger) &&
    list.lengths.includes(list.length) &&
    texts.every((text) => text !== "" && text.split("\n").every(isLine))
  );
}

/** Saves those of some lists that are not here, all or none, and gives them. */
export async function addLists(copies: ListCopy[]): Promise<SavedList[]> {
  await load();
  const isHere = ({ list }: ListCopy) => savedLists.value.some(({ id }) => id === list.id);
  const named = (list: SavedList) => (isTaken(list.name) ? freeName(list.name) : list.name);
  const added = copies
    .filter((copy) => !isHere(copy))
    .map(({ list, texts }) => ({ list: { ...list, name: named(list) }, texts }));
  const entries = added.flatMap(
    ({ list, texts }): Array<[string, unknown]> => [
      [list.id, list],
      ...textKeys(list).map((key, n): [string, unknown] => [key, texts[n]]),
    ],
  );
  if (!entries.length) return [];
  try {
    await setMany(entries, store());
  } catch {
    throw new Error(tr("Storage is full or blocked, so nothing was imported."));
  }
  await changed();
  return added.map(({ list }) => list);
}

export const forEngine: OwnLists = {
  async complete(choice) {
    if (!choice?.game?.startsWith(SAVED_PREFIX)) return choice;
    await loaded;
    const list = savedLists.peek().find(({ id }) => id === choice.game);
    if (!list) throw new Error(NOT_HERE);
    const length = choice.length ?? list.length;
    if (!list.lengths.includes(length))
      throw new Error(
        trn(
          "“{name}” has no words of {count} letter. Its word lengths: {lengths}.",
          "“{name}” has no words of {count} letters. Its word lengths: {lengths}.",
          length,
          { name: list.name, lengths: allOf(list.lengths.map(String)) },
        ),
      );
    if (choice.language) return { ...choice, length };
    const letter_rules = choice.letter_rules ?? list.letterRules;
    return { ...choice, length, language: list.language, letter_rules };
  },
  file(name) {
    if (!name.startsWith("saved/")) return undefined;
    return savedText(name).then((text) => new Blob([text]).arrayBuffer());
  },
};
