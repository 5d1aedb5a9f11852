// All that the player has stored, as one file. An import adds to what is here.
import { batch } from "@preact/signals";
import { is } from "valibot";
import { LIMITS } from "../../generated/catalogue";
import { addLists, copyLists, deleteList, isListCopy, type ListCopy } from "../lists/saved";
import { forgetSteps, records } from "../records/boards";
import { isListed } from "../records/diary";
import { figures, figuresLoaded, saveFigures } from "../records/figures";
import { RECORD_VERSION } from "../records/store";
import { documents, followStorage } from "../state/storage";
import { isObject, same } from "../state/values";
import { VERSION as DOCUMENT_VERSION, upToDate } from "../state/versions";
import { sentences } from "../text/format";
import { tr } from "../text/messages";
import { type Contents, entriesOf, whatIsNew, withIds } from "./contents";
import { fromEarlier } from "./earlier";

const FORMAT = "wordsieve-backup";
const VERSION = 2;
const NEWER = tr("This file is from a newer Wordsieve. Update this one first.");

/** Which result was last shown, and when this device last exported, is of no use elsewhere. */
const ownDocuments = () =>
  [...documents].filter(({ name }) => !/-(result|page)$|^(reviewed|exported)$/.test(name));

export async function backUp(): Promise<string> {
  await Promise.all([records.loaded, figuresLoaded]);
  followStorage();
  await records.read();
  const used = ownDocuments().filter(({ value, fresh }) => !same(value, fresh));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    documents: Object.fromEntries(
      used.map(({ name, value }) => [name, { version: DOCUMENT_VERSION, value }]),
    ),
    games: records.all.value.map((record) => ({
      version: RECORD_VERSION,
      record,
      figures: figures.value?.get(record.id),
    })),
    damaged: records.damaged.value.map(([, text]) => text),
    lists: await copyLists(),
  });
}

const refusal = (reason: string) => new Error(sentences(reason, tr("Nothing was changed.")));

function parse(text: string): Contents & { lists: ListCopy[] } {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT))
      throw refusal(tr("This file is damaged: it is cut off, or was edited."));
  }
  if (!isObject(file) || file.format !== FORMAT)
    throw refusal(tr("This is not a file that Wordsieve's Export made."));
  if (Number(file.version) > VERSION) throw refusal(NEWER);
  const { version, lists, games = version === 1 && [], damaged: unread = [] } = file;
  if (
    !isObject(file.documents) ||
    !Array.isArray(lists) ||
    !Array.isArray(games) ||
    !Array.isArray(unread)
  )
    throw refusal(tr("This file is damaged: a part of it is missing."));
  if (lists.some((copy) => copy?.list?.version > 1)) throw refusal(NEWER);
  if (games.some((game) => game?.version > RECORD_VERSION)) throw refusal(NEWER);
  if (!lists.every(isListCopy))
    throw refusal(tr("This file is damaged: a word list cannot be read."));
  const values = Object.entries(file.documents).map(([name, content]) => {
    const { version, value } = isObject(content) ? content : ({} as Record<string, unknown>);
    if (Number(version) > DOCUMENT_VERSION) throw refusal(NEWER);
    return [name, upToDate(version, value) ?? null];
  });
  const read = {
    games: games.map((game) => ({ record: game, ...game })),
    documents: Object.fromEntries(values),
  };
  return {
    ...(version === 1 ? fromEarlier(read.documents) : read),
    damaged: unread.map(String),
    lists,
  };
}

/** Each sound document with what it is to become. */
function planFor(values: Contents["documents"]) {
  followStorage();
  return ownDocuments()
    .filter(({ name, schema }) => is(schema, values[name]))
    .map((stored) => ({
      stored,
      before: stored.value,
      after: stored.merge(stored.value, values[stored.name]),
    }));
}

export interface Restored {
  /** How many games and word lists were new. */
  games: number;
  lists: number;
  /** How many games that were here the file has more of, or a later state. */
  updated: number;
  /** How many games are damaged, how many did not fit, and how many of the settings are damaged. */
  heldBack: number;
  leftOut: number;
  unread: number;
  undo(): Promise<void>;
}

/** Takes in all that is sound in a file, or else nothing. */
export async function restore(file: Blob): Promise<Restored> {
  if (file.size > LIMITS.backup_bytes)
    throw new Error(
      tr("The file is too large; the limit is {megabytes} MB.", {
        megabytes: LIMITS.backup_bytes / 1e6,
      }),
    );
  const contents = parse(await file.text());
  if (contents.games.length + contents.damaged.length > 2 * LIMITS.diary)
    throw new Error(
      tr("The file has too many games; a diary holds {limit}.", { limit: LIMITS.diary }),
    );
  await records.loaded;
  await records.read();
  const news = whatIsNew(contents);
  const replaced = news.sound.flatMap(({ id }) => records.get(id) ?? []);
  const fresh = news.sound.filter(({ id }) => !records.get(id));
  const added = fresh.toSorted((a, b) => b.date.localeCompare(a.date)).slice(0, records.room);
  const taken = [...added, ...news.sound.filter(({ id }) => records.get(id))];
  const unread = news.unread.filter(([id]) => !records.damaged.value.some(([own]) => own === id));

  const lists = await addLists(contents.lists);
  const areKept = await records.add([...entriesOf(taken), ...unread]);
  const plan = areKept ? planFor(withIds(contents.documents, news.renamed)) : [];
  const isSaved =
    areKept && batch(() => plan.every(({ stored, after }) => stored.change(() => after)));

  /** What has changed since an import stays when that is undone. */
  async function undo(): Promise<void> {
    batch(() => {
      for (const { stored, before, after } of plan)
        stored.change((now) => (same(now, after) ? before : now));
    });
    const asImported = new Set(
      taken.filter((record) => same(records.get(record.id), record)).map(({ id }) => id),
    );
    const ids = added.map(({ id }) => id).filter((id) => asImported.has(id));
    await records.remove([...ids, ...unread.map(([id]) => id)]);
    await records.add(entriesOf(replaced.filter(({ id }) => asImported.has(id))));
    await Promise.all(lists.map(deleteList));
  }
  if (!isSaved) {
    await undo();
    throw refusal(tr("Storage is full or blocked."));
  }
  replaced.forEach(forgetSteps);
  await saveFigures(news.figures);
  return {
    games: added.filter(isListed).length,
    lists: lists.length,
    updated: replaced.length,
    heldBack: news.unread.length,
    leftOut: fresh.length - added.length,
    unread: Object.keys(contents.documents).length - plan.length,
    undo,
  };
}
