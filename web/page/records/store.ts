// Every game's record, each stored by itself, so that a write to one cannot harm another.
// IndexedDB holds them all. A record that is changed also gets a copy in localStorage, which counts
// first: that is written before a page can close, and read before the board is first drawn.
import { computed, signal } from "@preact/signals";
import { LIMITS } from "../../generated/catalogue";
import { notify } from "../state/notices";
import {
  followers,
  prefix,
  readItem,
  readItems,
  SITE,
  warnOfStorage,
  warnOfUnsavable,
  writeItem,
} from "../state/storage";
import { sentences } from "../text/format";
import { trc, trn } from "../text/messages";
import { type GameRecord, isRecord } from "./record";
import { type Entries, Shelf } from "./shelf";

export const RECORD_VERSION = 1;
export const FULL = trn(
  "The diary is full: it holds {count} game.",
  "The diary is full: it holds {count} games.",
  LIMITS.diary,
);
const AT_ONCE = 2500; // records that are checked before the page may draw again

export const textOf = (value: unknown) => JSON.stringify({ version: RECORD_VERSION, value });

/** The record in a stored text, unless that is damaged or from a later release. */
export function recordIn(text: string): GameRecord | undefined {
  try {
    const { version, value } = JSON.parse(text);
    return version === RECORD_VERSION && isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export class RecordStore {
  /** Whether all that is stored has been read. Until then, only the copies have. */
  readonly isLoaded = signal(false);
  loaded: Promise<void> = Promise.resolve();
  private readonly revision = signal(0);
  private readonly records = new Map<string, GameRecord>();
  /** The texts that could not be read, by id. They stay stored, and go into exports. */
  private readonly unread = new Map<string, string>();
  /** What this tab has done that storage does not show: null for a record that it removed. */
  private readonly unsaved = new Map<string, string | null>();
  private readonly shelf = new Shelf("records");
  private otherTabs?: BroadcastChannel;
  private copies = new Map<string, string>();
  private prefix = "";

  /** The copy of a record that `isOpen` is kept, for the next visit to start from. */
  constructor(private readonly isOpen: (id: string) => boolean) {}

  readonly all = computed(() => this.watched([...this.records.values()]));
  readonly damaged = computed(() => this.watched([...this.unread]));

  get(id?: string | null): GameRecord | undefined {
    return this.watched(this.records.get(id ?? ""));
  }

  /** Whether storage holds a record as it is now. */
  isKept(id: string): boolean {
    return !!this.get(id) && !this.unsaved.has(id);
  }

  start(): void {
    try {
      this.otherTabs = new BroadcastChannel(`${SITE}:records`);
      this.otherTabs.onmessage = ({ data }) => data.prefix === this.prefix && this.read(data.ids);
    } catch {
      // A sandboxed frame has no other tabs to hear from.
    }
    followers.add(this);
    this.follow();
  }

  /** Takes in the copies that other tabs have written; or, at a frame's new address, everything. */
  follow(): void {
    if (this.prefix !== prefix()) {
      this.prefix = prefix();
      for (const map of [this.records, this.unread, this.unsaved, this.copies]) map.clear();
      this.isLoaded.value = false;
      this.revision.value = this.revision.peek() + 1;
      this.loaded = this.load();
    }
    const before = this.copies;
    this.copies = readItems(this.copyKey(""));
    const changed = [...this.copies].filter(([id, text]) => text !== before.get(id));
    for (const [id] of changed) this.unsaved.delete(id);
    if (changed.length) this.take(changed);
  }

  /** Saves a new record or a changed one. Says whether storage took it; it is shown either way. */
  async save(record: GameRecord): Promise<boolean> {
    const [{ id }, text] = [record, textOf({ ...record, changed: Date.now() })];
    if (!recordIn(text)) {
      warnOfUnsavable();
      return false;
    }
    const isNew = !this.records.has(id) || this.unsaved.has(id);
    const fits = !isNew || this.room + Number(this.records.has(id)) > 0;
    const isCopied = fits && this.copy(id, text);
    if (isCopied) this.unsaved.delete(id);
    else this.unsaved.set(id, text);
    this.take([[id, text]]);
    const isKept = (fits && (await this.write([[id, text]], !isCopied))) || isCopied;
    if (!fits) notify(sentences(FULL, trc("this game", "This one is not kept.")));
    else if (!isKept) warnOfStorage();
    return isKept;
  }

  /** The edit is made to what storage holds now, so that it cannot undo another tab's. */
  async change(id: string, edit: (record: GameRecord) => GameRecord): Promise<boolean> {
    this.follow();
    const record = this.records.get(id);
    return !!record && this.save(edit(record));
  }

  /** How many more records fit. */
  get room(): number {
    return LIMITS.diary - this.records.size;
  }

  /** Stores some texts: all of them, or else none. */
  async add(entries: Entries): Promise<boolean> {
    const isKept = await this.write(entries, true);
    if (isKept) await this.takeInTurn(entries);
    return isKept;
  }

  /** Shows some records that storage would not take. */
  show(entries: Entries): void {
    for (const [id, text] of entries) this.unsaved.set(id, text);
    this.take(entries);
  }

  /** Says whether they are gone. If not, they are as they were. */
  async remove(ids: string[]): Promise<boolean> {
    const entries = ids.map((id): Entries[number] => [id, null]);
    const kept = ids.filter((id) => this.isKept(id)).flatMap((id) => this.records.get(id) ?? []);
    for (const id of ids) this.dropCopy(id);
    this.show(entries);
    if (await this.write(entries)) return true;
    for (const record of kept) {
      this.unsaved.delete(record.id);
      this.copy(record.id, textOf(record));
    }
    this.take(kept.map((record) => [record.id, textOf(record)]));
    return !kept.length;
  }

  /** Reads some records again, or all. */
  async read(ids?: string[]): Promise<Entries> {
    const asked = this.prefix;
    const stored = await this.shelf.read(ids).catch((): Entries => []);
    if (asked !== this.prefix) return [];
    const gone = ids ? [] : [...this.records.keys()].map((id): Entries[number] => [id, null]);
    await this.takeInTurn([...new Map([...gone, ...stored])]);
    return stored;
  }

  private async load(): Promise<void> {
    const stored = new Map(await this.read());
    this.isLoaded.value = true;
    const behind = [...this.copies].filter(([id, text]) => text !== stored.get(id));
    const sound = behind.filter(([, text]) => recordIn(text));
    const copied = [...this.copies];
    if (sound.length && !(await this.write(sound))) return;
    for (const [id, text] of copied)
      if (!this.isOpen(id) && readItem(this.copyKey(id)) === text) this.dropCopy(id);
  }

  /** `replacesCopies`: those are older, and would count over what is written. */
  private async write(entries: Entries, replacesCopies = false): Promise<boolean> {
    const older = replacesCopies ? new Map(this.copies) : undefined;
    try {
      await this.shelf.write(entries);
    } catch {
      return false;
    }
    for (const [id, text] of entries) {
      if (this.unsaved.get(id) === text) this.unsaved.delete(id);
      if (older?.has(id) && older.get(id) === this.copies.get(id)) this.dropCopy(id);
    }
    this.revision.value = this.revision.peek() + 1;
    this.otherTabs?.postMessage({ prefix: this.prefix, ids: entries.map(([id]) => id) });
    return true;
  }

  private async takeInTurn(entries: Entries): Promise<void> {
    for (let start = 0; start < entries.length; start += AT_ONCE) {
      if (start) await new Promise((resume) => setTimeout(resume));
      this.copies = readItems(this.copyKey(""));
      this.take([...entries.slice(start, start + AT_ONCE), ...this.copies]);
    }
  }

  private take(entries: Entries): void {
    for (const [id, stored] of entries) {
      const text = this.unsaved.has(id) ? this.unsaved.get(id) : stored;
      const record = text && recordIn(text);
      if (record && record.id === id) {
        this.records.set(id, record);
        this.unread.delete(id);
      } else if (text) this.unread.set(id, text);
      else {
        this.records.delete(id);
        this.unread.delete(id);
      }
    }
    this.revision.value = this.revision.peek() + 1;
  }

  private copyKey(id: string): string {
    return `${this.prefix}:record/${id}`;
  }

  private copy(id: string, text: string): boolean {
    const isWritten = writeItem(this.copyKey(id), text);
    if (isWritten) this.copies.set(id, text);
    return isWritten;
  }

  private dropCopy(id: string): void {
    writeItem(this.copyKey(id), null);
    this.copies.delete(id);
  }

  /** Whatever asks for this is told of each change. */
  private watched<T>(value: T): T {
    void this.revision.value;
    return value;
  }
}
