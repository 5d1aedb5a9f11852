// The player's own data: versioned documents in localStorage, which other tabs share, and which
// may be full, blocked or corrupt at any time.
import { batch, type Signal, signal } from "@preact/signals";
import { notify } from "./notices";

export const VERSION = 1;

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
   */
  constructor(
    readonly name: string,
    readonly fresh: T,
    private readonly isValid: (value: T) => boolean,
    readonly merge: (own: T, imported: T) => T = (_, imported) => imported,
  ) {
    this.state = signal(fresh);
    documents.add(this as Stored<unknown>);
    this.follow();
  }

  get value(): T {
    return this.state.value;
  }

  /** The edit is made to what storage holds now, so that it cannot undo another tab's. */
  change(edit: (value: T) => T): void {
    batch(() => {
      this.follow();
      this.state.value = edit(this.state.peek());
      this.saved.value = this.writable && this.write();
    });
  }

  accepts(value: unknown): value is T {
    try {
      return this.isValid(value as T);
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
    this.saved.value = value !== undefined;
  }

  private parse(text: string): T | undefined {
    try {
      const { version, value } = JSON.parse(text);
      if (version > VERSION) {
        this.writable = false;
        notify("Some saved data is from a newer Wordsieve. It is untouched; reload to update.");
        return undefined;
      }
      if (version === VERSION && this.isValid(value)) return value;
    } catch {
      // Set aside below, like anything else that is no document.
    }
    notify(`The saved ${this.name} data is corrupt, so it was set aside and you start afresh.`);
    try {
      localStorage.setItem(`${this.key}:corrupt`, text);
      localStorage.removeItem(this.key);
    } catch (error) {
      warn(error);
    }
    return undefined;
  }

  private write(): boolean {
    const text = JSON.stringify({ version: VERSION, value: this.state.peek() });
    try {
      localStorage.setItem(this.key, text);
    } catch (error) {
      warn(error);
      return false;
    }
    this.text = text;
    // Firefox asks the player about this, which a game in progress is not worth.
    if (!navigator.userAgent.includes("Firefox")) askToKeep();
    return true;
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
