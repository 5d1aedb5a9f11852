// The player's settings: versioned documents in localStorage, which other tabs share, and which
// may be full, blocked or corrupt at any time.
import { batch, type Signal, signal } from "@preact/signals";
import { type GenericSchema, is } from "valibot";
import { tr } from "../text/messages";
import { notify, notifyHere } from "./notices";
import { unwrap, VERSION } from "./versions";

export const framed = self !== top;
/** Sites on one origin share storage, so names carry the folder. A file may move, and has none. */
export const SITE = `wordsieve:${location.protocol === "file:" ? "" : location.pathname.replace(/[^/]*$/, "")}`;
/** Each embedding has its own games, under the address that its host gave it. */
export const prefix = () => (framed ? `${SITE}:frame${location.hash}` : SITE);

export const documents = new Set<Stored<unknown>>();
/** Whatever else keeps something in localStorage. */
export const followers = new Set<{ follow(): void }>();

/** Takes in what was stored from elsewhere: by another tab, or under a frame's new address. */
export function followStorage(): void {
  batch(() => {
    for (const stored of [...documents, ...followers]) stored.follow();
  });
}

addEventListener("storage", followStorage);
addEventListener("pageshow", followStorage); // a page that comes back from Back has missed events

export const warnOfNewer = () =>
  notify(tr("Some saved data is from a newer Wordsieve. It is untouched; reload to update."));
export const warnOfUnsavable = () =>
  notifyHere(tr("That cannot be saved, so nothing was changed."));

export function warnOfCorrupt(name: string, isSetAside: boolean): void {
  notify(
    isSetAside
      ? tr("The saved data “{name}” is corrupt, so it was set aside.", { name })
      : tr("The saved data “{name}” is corrupt, so it was left as it is.", { name }),
  );
}

export class Stored<T> {
  /** Whether storage holds the value. If not, a reload loses it. */
  readonly saved = signal(false);
  private readonly state: Signal<T>;
  private key = "";
  private text: string | null = null;
  private writable = true;

  /**
   * A document that fails its schema is set aside. One from a later release is left as it is.
   * `merge` takes in an imported one; by default, that replaces the player's.
   */
  constructor(
    readonly name: string,
    readonly fresh: T,
    readonly schema: GenericSchema,
    readonly merge: (own: T, imported: T) => T = (_, imported) => imported,
  ) {
    this.state = signal(fresh);
    documents.add(this as Stored<unknown>);
    this.follow();
  }

  get value(): T {
    return this.state.value;
  }

  /**
   * The edit is made to what storage holds now, so that it cannot undo another tab's. One that
   * could not be read back is refused. Says whether storage took it.
   */
  change(edit: (value: T) => T): boolean {
    return batch(() => {
      this.follow();
      const value = edit(this.state.peek());
      const text = JSON.stringify({ version: VERSION, value });
      if (!is(this.schema, unwrap(text).value)) {
        warnOfUnsavable();
        return false;
      }
      this.state.value = value;
      this.saved.value = this.writable && this.write(text);
      return this.saved.peek();
    });
  }

  follow(): void {
    const key = `${prefix()}:${this.name}`;
    const text = readItem(key);
    if (key === this.key && text === this.text) return;
    [this.key, this.text, this.writable] = [key, text, true];
    const value = text === null ? undefined : this.parse(text);
    this.state.value = value ?? this.fresh;
    this.saved.value = value !== undefined;
  }

  private parse(text: string): T | undefined {
    const { version, value } = unwrap(text);
    if (is(this.schema, value)) return value as T;
    const isNewer = Number(version) > VERSION;
    // Where there is no room for a copy, the document itself must not be written over.
    this.writable = !isNewer && setAside(this.key, text);
    if (this.writable) this.text = null;
    if (isNewer) warnOfNewer();
    else warnOfCorrupt(this.name, this.writable);
    return undefined;
  }

  private write(text: string): boolean {
    if (!writeItem(this.key, text)) {
      warnOfStorage();
      return false;
    }
    this.text = text;
    return true;
  }
}

/** Moves a corrupt document to NAME:corrupt, or else to NAME:corrupt2 and so on. */
export function setAside(key: string, text: string): boolean {
  const copyKey = (n: number) => `${key}:corrupt${n > 1 ? n : ""}`;
  let n = 1;
  while (readItem(copyKey(n)) !== null) n++;
  return writeItem(copyKey(n), text) && writeItem(key, null);
}

export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the first write says that storage is blocked
  }
}

/** The items whose keys start in some way, by the rest of their keys. */
export function readItems(start: string): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return new Map(keys.map((key) => [key.slice(start.length), readItem(key) ?? ""]));
  } catch {
    return new Map();
  }
}

/** Whether a document is one in which earlier releases kept games. `backup/earlier.ts` reads those. */
export const isEarlier = (name: string, text: string) =>
  /^(diary(:corrupt\d*)?|game|practice|review(-result)?|rules)$/.test(name) ||
  (/^(openers|cover|lab)$/.test(name) && text.includes('"choice":'));

export const hasEarlierData = () =>
  [...readItems(`${prefix()}:`)].some((item) => isEarlier(...item));

let isFull = false;

/** Null removes an item. Says whether storage did as it was told. */
export function writeItem(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch (error) {
    isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return false;
  }
}

let warned = false;

export function warnOfStorage(): void {
  const cause = isFull ? tr("Storage is full.") : tr("Storage is blocked.");
  const effect = framed
    ? tr("Your game is kept only until you leave this page.")
    : tr("Your game is kept only in this page's address.");
  if (!warned) notify(`${cause} ${effect}`); // text/format.ts must not load before the language
  warned = true;
}

/** Whether the browser has promised not to clear this site's storage by itself. */
export const isLasting = signal<boolean | undefined>(undefined);
let asked = false;

/** Asks for that promise. */
export function askToKeep(): void {
  if (!asked && !framed)
    navigator.storage?.persist?.().then(
      (promised) => Object.assign(isLasting, { value: promised }),
      () => {},
    );
  asked = true;
}
