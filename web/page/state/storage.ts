// The player's own data: versioned documents in localStorage, which other tabs share, and which
// may be full, blocked or corrupt at any time.
import { batch, type Signal, signal } from "@preact/signals";
import { notify, notifyHere } from "./notices";
import { same } from "./values";
import { upToDate, VERSION } from "./versions";

export const framed = self !== top;
/** Sites on one origin share storage, so names carry the folder. A file may move, and has none. */
export const SITE = `wordsieve:${location.protocol === "file:" ? "" : location.pathname.replace(/[^/]*$/, "")}`;
/** Each embedding has its own games, under the address that its host gave it. */
export const prefix = () => (framed ? `${SITE}:frame${location.hash}` : SITE);

export const documents = new Set<Stored<unknown>>();

/** Takes in what was stored from elsewhere: by another tab, or under a frame's new address. */
export function followStorage(): void {
  batch(() => {
    for (const stored of documents) stored.follow();
  });
}

addEventListener("storage", followStorage);
addEventListener("pageshow", followStorage); // a page that comes back from Back has missed events

export class Stored<T> {
  /** Whether storage holds the value. If not, a reload loses it. */
  readonly saved = signal(false);
  private readonly state: Signal<T>;
  private key = "";
  private text: string | null = null;
  private writable = true;

  /**
   * A document that fails `isValid` is set aside. One from a later release is left as it is.
   * `merge` takes in an imported one; by default, that replaces the player's.
   * `rescue` adds to the player's whatever is sound in a damaged one.
   */
  constructor(
    readonly name: string,
    readonly fresh: T,
    private readonly isValid: (value: T) => boolean,
    readonly merge: (own: T, imported: T) => T = (_, imported) => imported,
    readonly rescue?: (own: T, damaged: unknown) => T,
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
      if (!this.accepts(unwrap(text).value)) {
        notifyHere("That cannot be saved, so nothing was changed.");
        return false;
      }
      this.state.value = value;
      this.saved.value = this.writable && this.write(text);
      return this.saved.peek();
    });
  }

  accepts(value: unknown): value is T {
    try {
      return value !== undefined && this.isValid(value as T);
    } catch {
      return false;
    }
  }

  follow(): void {
    const key = `${prefix()}:${this.name}`;
    const text = read(key);
    if (key === this.key && text === this.text) return;
    [this.key, this.text, this.writable] = [key, text, true];
    const value = text === null ? undefined : this.parse(text);
    this.state.value = value ?? this.fresh;
    this.saved.value = value !== undefined && this.writable;
    this.rescueCopies();
  }

  private parse(text: string): T | undefined {
    const { version, value } = unwrap(text);
    if (Number(version) > VERSION) {
      this.writable = false;
      notify("Some saved data is from a newer Wordsieve. It is untouched; reload to update.");
      return undefined;
    }
    if (this.accepts(value)) return value;
    // Where there is no room for a copy, the document itself must not be written over.
    this.writable = this.setAside(text);
    const fate = this.writable ? "set aside" : "left as it is";
    notify(`Some of the saved ${this.name} data is corrupt, so it was ${fate}.`);
    return this.writable ? undefined : this.rescue?.(this.fresh, value);
  }

  /** Copies are under NAME:corrupt, NAME:corrupt2 and so on. */
  private copyKey(n: number): string {
    return `${this.key}:corrupt${n > 1 ? n : ""}`;
  }

  private setAside(text: string): boolean {
    let n = 1;
    while (read(this.copyKey(n)) !== null) n++;
    if (!store(this.copyKey(n), text)) return false;
    localStorage.removeItem(this.key);
    this.text = null;
    return true;
  }

  /** Each copy is rescued once, so that what the player then deletes stays deleted. */
  private rescueCopies(): void {
    const { rescue } = this;
    for (let n = 1; rescue && this.writable; n++) {
      const [copy, mark] = [read(this.copyKey(n)), `${this.copyKey(n)}:rescued`];
      if (copy === null) return;
      // The mark is the copy's length, since a tab of an earlier release may replace the copy.
      if (read(mark) === String(copy.length)) continue;
      const value = rescue(this.state.peek(), unwrap(copy).value);
      if (!same(value, this.state.peek())) {
        if (!this.change(() => value)) continue;
        notify(`All that could be read of the ${this.name} data that was set aside is back.`);
      }
      if (this.saved.peek()) store(mark, String(copy.length));
    }
  }

  private write(text: string): boolean {
    if (!store(this.key, text)) return false;
    this.text = text;
    // Firefox asks the player about this, which a game in progress is not worth.
    if (!navigator.userAgent.includes("Firefox")) askToKeep();
    return true;
  }
}

/** A document's version, and its value brought up to date. Text that is no document has neither. */
function unwrap(text: string): { version?: unknown; value?: unknown } {
  try {
    const { version, value } = JSON.parse(text);
    return { version, value: upToDate(version, value) };
  } catch {
    return {};
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    warn(error);
    return false;
  }
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the first write says that storage is blocked
  }
}

let warned = false;

function warn(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const lasting = framed ? "until you leave this page" : "in this page's address";
  if (!warned)
    notify(`Storage is ${full ? "full" : "blocked"}, so your game is kept only ${lasting}.`);
  warned = true;
}

let asked = false;

/** Asks the browser not to clear this site's storage when it runs short of space. */
export function askToKeep(): void {
  if (!asked && !framed) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
