// Versioned documents in localStorage, which may be full, blocked or corrupt at any time.
import { type Signal, signal } from "@preact/signals";
import { notify } from "./notices";

export const framed = self !== top;
/** Sites on one origin share storage, so names carry the folder. A file may move, and has none. */
export const SITE = `wordsieve:${location.protocol === "file:" ? "" : location.pathname.replace(/[^/]*$/, "")}`;
/** Each embedding has its own games, apart from the site's own and from other embeddings. */
const PREFIX = framed ? `${SITE}:frame${location.hash}` : SITE;

let warned = false;

function warn(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const lasting = framed ? "until you leave this page" : "in this page's address";
  if (!warned)
    notify(`Storage is ${full ? "full" : "blocked"}, so your game is kept only ${lasting}.`);
  warned = true;
}

/**
 * A signal that is saved whenever it changes. `isValid` checks what was read; a document that
 * fails it is set aside, and one from a later release is left as it is.
 */
export function stored<T>(
  name: string,
  version: number,
  fresh: T,
  isValid: (value: T) => boolean,
): Signal<T> {
  const key = `${PREFIX}:${name}`;
  let value = fresh;
  let writable = true;
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
    if (text !== null) {
      const saved = JSON.parse(text);
      if (saved.version > version) {
        writable = false;
        notify("Some saved data is from a newer Wordsieve. It is untouched; reload to update.");
      } else if (saved.version === version && isValid(saved.value)) value = saved.value;
      else throw new Error("corrupt");
    }
  } catch {
    if (text !== null) setAside(key, name, text);
  }
  const state = signal(value);
  state.subscribe((current) => {
    if (current === value || !writable) return;
    value = current;
    try {
      localStorage.setItem(key, JSON.stringify({ version, value }));
    } catch (error) {
      warn(error);
    }
  });
  return state;
}

function setAside(key: string, name: string, text: string): void {
  notify(`The saved ${name} data is corrupt, so it was set aside and you start afresh.`);
  try {
    localStorage.setItem(`${key}:corrupt`, text);
    localStorage.removeItem(key);
  } catch (error) {
    warn(error);
  }
}

export function areTexts(values: unknown): values is string[] {
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

export function update<T>(state: Signal<T>, change: Partial<T>): void {
  state.value = { ...state.peek(), ...change };
}
