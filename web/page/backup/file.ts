// All that the player has stored, as one file. An import adds to what is here.
import { batch } from "@preact/signals";
import { LIMITS } from "../../generated/catalogue";
import { addLists, copyLists, deleteList, isListCopy, type ListCopy } from "../lists/saved";
import { documents } from "../state/storage";
import { isObject, same } from "../state/values";
import { VERSION as DOCUMENT_VERSION, upToDate } from "../state/versions";

const FORMAT = "wordsieve-backup";
const VERSION = 1;
const UNCHANGED = "Nothing was changed.";
const NEWER = `This file is from a newer Wordsieve. Update this one first. ${UNCHANGED}`;

/** Which result or which page of the diary was last shown is of no use elsewhere. */
const ownDocuments = () => [...documents].filter(({ name }) => !/-(result|page)$/.test(name));

export async function backUp(): Promise<string> {
  const used = ownDocuments().filter(({ value, fresh }) => !same(value, fresh));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    documents: Object.fromEntries(
      used.map(({ name, value }) => [name, { version: DOCUMENT_VERSION, value }]),
    ),
    lists: await copyLists(),
  });
}

const damaged = (part: string) => new Error(`This file is damaged: ${part}. ${UNCHANGED}`);

function parse(text: string): { saved: Record<string, unknown>; lists: ListCopy[] } {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw damaged("it is cut off, or was edited");
  }
  if (!isObject(file) || file.format !== FORMAT)
    throw new Error(`This is not a file that Wordsieve's Export made. ${UNCHANGED}`);
  if (Number(file.version) > VERSION) throw new Error(NEWER);
  if (file.version !== VERSION || !isObject(file.documents) || !Array.isArray(file.lists))
    throw damaged("a part of it is missing");
  if (file.lists.some((copy) => copy?.list?.version > 1)) throw new Error(NEWER);
  if (!file.lists.every(isListCopy)) throw damaged("a word list cannot be read");
  return { saved: file.documents, lists: file.lists };
}

/** Each document with what it is to become. Throws before anything is changed. */
function planFor(saved: Record<string, unknown>) {
  return Object.entries(saved).map(([name, content]) => {
    const stored = ownDocuments().find((other) => other.name === name);
    const { version, value: old } = isObject(content) ? content : ({} as Record<string, unknown>);
    if (!stored || Number(version) > DOCUMENT_VERSION) throw new Error(NEWER);
    const value = upToDate(version, old);
    const isWhole = stored.accepts(value);
    const sound = isWhole ? value : (stored.rescue?.(stored.fresh, value) ?? stored.fresh);
    if (!isWhole && same(sound, stored.fresh)) throw damaged(`its “${name}” data cannot be read`);
    stored.follow();
    return { stored, isWhole, before: stored.value, after: stored.merge(stored.value, sound) };
  });
}

/** What has changed since an import stays when that is undone. */
function withoutImport(now: unknown, before: unknown, after: unknown): unknown {
  if (same(now, after)) return before;
  if (!Array.isArray(now) || !Array.isArray(before) || !Array.isArray(after)) return now;
  const imported = new Set(after.slice(before.length).map(({ id }) => id));
  return now.filter(({ id }) => !imported.has(id)); // of the diary's games
}

interface Restored {
  /** How many word lists were new. */
  lists: number;
  /** Whether every game and past answer in the file could be read. */
  isWhole: boolean;
  undo(): void;
}

/** Takes in all that is sound in a file, or else nothing. */
export async function restore(file: Blob): Promise<Restored> {
  if (file.size > LIMITS.backup_bytes)
    throw new Error(`The file is too large; the limit is ${LIMITS.backup_bytes / 1e6} MB.`);
  const { saved, lists } = parse(await file.text());
  planFor(saved);
  const added = await addLists(lists);
  const plan = planFor(saved); // again, since another tab may have written meanwhile
  const isSaved = batch(() => plan.every(({ stored, after }) => stored.change(() => after)));
  function undo(): void {
    batch(() => {
      for (const { stored, before, after } of plan)
        stored.change((now) => withoutImport(now, before, after));
    });
    added.forEach(deleteList);
  }
  if (!isSaved) {
    undo();
    throw new Error(`Storage is full or blocked. ${UNCHANGED}`);
  }
  return { lists: added.length, isWhole: plan.every(({ isWhole }) => isWhole), undo };
}
