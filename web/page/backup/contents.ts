// Taking in games and documents: from an export, or from what an earlier release stored here.
import { is } from "valibot";
import { type Board, boards, records } from "../records/boards";
import { areFigures, type Figures, saveFigures } from "../records/figures";
import {
  coloursIn,
  completedBy,
  factsOf,
  type GameRecord,
  isSameGame,
  rowCount,
  sourceOf,
} from "../records/record";
import type { Entries } from "../records/shelf";
import { recordIn, textOf } from "../records/store";
import { notify } from "../state/notices";
import {
  documents,
  followStorage,
  isEarlier,
  prefix,
  readItem,
  readItems,
  setAside,
  warnOfCorrupt,
  warnOfNewer,
  writeItem,
} from "../state/storage";
import { hashOf, same } from "../state/values";
import { unwrap, VERSION } from "../state/versions";
import { trn } from "../text/messages";
import { FORMS, fromEarlier, GONE, readDiary } from "./earlier";

export interface Contents {
  /** None of this is checked yet. */
  games: Array<{ record: unknown; figures?: unknown }>;
  /** Stored texts that could not be read. */
  damaged: string[];
  documents: Record<string, unknown>;
}

/** Games that could be the same have the same key. */
const keyOf = (record: GameRecord) =>
  `${record.choice.game} ${record.date} ${sourceOf(record)} ${record.player} ${coloursIn(factsOf(record).rows[0])}`;

/** What a record here is to become, given another of the same game. The later change counts. */
function joined(own: GameRecord, other: GameRecord): GameRecord {
  const isLater = other.id === own.id && (other.changed ?? 0) > (own.changed ?? 0);
  const [later, earlier] = isLater ? [other, own] : [own, other];
  const goesOn = !rowCount(later) || isSameGame(later, { ...earlier, date: later.date });
  return goesOn ? completedBy(later, earlier) : later;
}

/**
 * Those of some games that are new here, or that change a record here. In a diary that was once
 * lost, the games that were entered again are `repeated` among them.
 */
export function whatIsNew({ games, damaged }: Omit<Contents, "documents">, repeated = false) {
  const alike = new Map<string, GameRecord[]>();
  const note = (record: GameRecord) =>
    alike.set(keyOf(record), [...(alike.get(keyOf(record)) ?? []), record]);
  records.all.value.filter(({ kind }) => kind === "played").forEach(note);
  const [sound, unread] = [new Map<string, GameRecord>(), new Map<string, string>()];
  const figures: Array<[string, Figures]> = [];
  /** The ids of games that are here under another. */
  const renamed = new Map<string, string>();
  const texts = [...games.map(({ record }) => textOf(record)), ...damaged];
  for (const [n, text] of texts.entries()) {
    const record = recordIn(text);
    if (!record) {
      unread.set(`damaged-${hashOf(text)}-${text.length}`, text);
      continue;
    }
    const twin =
      records.get(record.id) ??
      alike.get(keyOf(record))?.find((other) => isSameGame(other, record));
    const id = twin?.id ?? record.id;
    const own = sound.get(id) ?? twin;
    const kept = own ? joined(own, record) : record;
    renamed.set(record.id, id);
    if (same(kept, own)) continue;
    sound.set(id, kept);
    if (repeated && kept.kind === "played") note(kept);
    // Nothing vouches for these figures, so they stand only until they are worked out again.
    const found = games[n]?.figures;
    if (areFigures(found)) figures.push([id, { ...found, key: undefined }]);
  }
  return { sound: [...sound.values()], unread: [...unread], figures, renamed };
}

export const entriesOf = (some: GameRecord[]): Entries =>
  some.map((record) => [record.id, textOf(record)]);

/** Some documents, with each board pointing at the record that is here. */
export function withIds(
  values: Contents["documents"],
  renamed: Map<string, string>,
): Contents["documents"] {
  if (!is(boards.schema, values.boards)) return values;
  const here = Object.entries(values.boards as Record<string, Board>).map(([place, board]) => {
    const id = renamed.get(board.id) ?? board.id;
    return [place, id === board.id ? board : { ...board, id, undo: [] }];
  });
  return { ...values, boards: Object.fromEntries(here) };
}

/** The whole games in a list that is cut off, or otherwise no JSON. */
function gamesInBroken(text: string): Contents["games"] {
  const pieces = text.slice(text.indexOf("[") + 1).split(/(?<=\}),(?=\{"(?:id|date)")/);
  return pieces.flatMap((piece) => {
    const { value } = unwrap(`{"version":1,"value":${piece.replace(/\]\}$/, "")}}`);
    return readDiary([value ?? piece]);
  });
}

/** Brings what earlier releases stored here up to date. It is removed only once its new form is stored. */
export async function upgradeStorage(): Promise<void> {
  const start = `${prefix()}:`;
  await records.loaded;
  const texts = [...readItems(start)].filter(([name, text]) => isEarlier(name, text));
  const taken = texts.filter(([, text]) => !(Number(unwrap(text).version) > VERSION));
  if (taken.length < texts.length) warnOfNewer();
  const [earlier, games] = [{} as Record<string, unknown>, [] as Contents["games"]];
  for (const [name, text] of taken) {
    const { value } = unwrap(text);
    if (!name.startsWith("diary")) earlier[name] = value;
    else games.push(...(Array.isArray(value) ? readDiary(value) : gamesInBroken(text)));
  }
  const { documents: upgraded, unread } = fromEarlier(earlier, games);
  const news = whatIsNew({ games, damaged: [] }, true);
  const entries = [...entriesOf(news.sound), ...news.unread];
  const isKept = await records.add(entries);
  if (!isKept) records.show(entries);
  await saveFigures(news.figures);

  const done = taken.filter(([name, text]) => isKept && readItem(start + name) === text);
  // The diary goes first, to make room.
  for (const [name] of done) if (name.startsWith("diary")) writeItem(start + name, null);
  followStorage();
  const values = withIds(upgraded, news.renamed);
  const areSaved = [...documents].map((stored) => {
    const value = values[stored.name];
    // A tab of the earlier release may have gone on writing, after this one had taken over.
    if (!is(stored.schema, value) || (stored.saved.peek() && !FORMS.includes(stored.name)))
      return true;
    return stored.change(() => value);
  });
  for (const [name, text] of done) {
    if (unread.includes(name) && setAside(start + name, text)) warnOfCorrupt(name, true);
    else if (GONE.includes(name) && areSaved.every(Boolean) && !unread.includes(name))
      writeItem(start + name, null);
  }
  if (news.unread.length)
    notify(
      trn(
        "{count} saved game is damaged. All the others are in the diary.",
        "{count} saved games are damaged. All the others are in the diary.",
        news.unread.length,
      ),
    );
}
