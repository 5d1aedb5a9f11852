// A view's last few results, each with its request, so that Back and a reload bring them back.
import { batch, signal } from "@preact/signals";
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { addHistoryEntry } from "./router";
import { prefix, SITE, Stored } from "./storage";
import { newId } from "./values";
import { upToDate, VERSION } from "./versions";

const KEPT = 10;
const REDRAW_EVERY = 120; // milliseconds

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore(`${SITE}:results`, "results");
  return opened;
}

interface Result {
  ended: boolean;
}

interface Saved<T> {
  version: number;
  result: T;
}

/** Says that a result was changed in place. It is redrawn soon, or redrawn and saved `now`. */
type Changed = (now: boolean) => void;

interface Job {
  stop(): void;
  cancel(): void;
}

export class Results<T extends Result> {
  readonly id = signal<string | null>(null);
  readonly shown = signal<T | null>(null);
  /** The result that jobs are filling in. They go on while other views or results are shown. */
  readonly running = signal<{ result: T; jobs: Job[]; changed: Changed } | null>(null);
  /** Those of this page, which may still be running, and which storage may have refused. */
  private readonly made = new Map<string, T>();
  /** Those that have changed since storage last took them, by key. */
  private readonly unsaved = new Map<string, Saved<T>>();
  private readonly last: Stored<string | null>;

  /** `cutShort` ends a result that was abandoned, or still running when its page went away. */
  constructor(
    private readonly name: string,
    private readonly cutShort: (result: T) => T = (result) => ({ ...result, ended: true }),
  ) {
    this.last = new Stored<string | null>(`${name}-result`, null, (id) => typeof id === "string");
    addEventListener("pagehide", () => this.stash());
    // Saving a large result holds the page up, so a running one waits until nobody is looking.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) for (const key of this.unsaved.keys()) this.save(key);
    });
  }

  /** The id of the last result that the player asked for themselves. */
  get latest(): string | null {
    return this.last.value;
  }

  keepAsLatest(): void {
    const id = this.id.peek();
    if (id) this.last.change(() => id);
  }

  /** Shows no result, now or at the next visit. Back still brings one. */
  putAway(): void {
    this.show(null);
    if (this.latest) this.last.change(() => "");
  }

  /** Shows a new result, and starts the jobs that fill it in. One that is running is abandoned. */
  fill(result: T, by: "player" | "link", start: (changed: Changed) => Job[]): void {
    this.abandon();
    const changed = this.begin(result, by);
    const jobs = start((now) => {
      if (result.ended) this.running.value = null;
      changed(now);
    });
    this.running.value = { result, jobs, changed };
  }

  /** Drops the running jobs, and keeps what they have found. */
  abandon(): void {
    if (!this.running.value) return;
    const { result, jobs, changed } = this.running.value;
    for (const job of jobs) job.cancel();
    Object.assign(result, this.cutShort(result));
    this.running.value = null;
    changed(true);
  }

  /** Shows a new result, which its owner may then change in place, thousands of times a second. */
  begin(result: T, by: "player" | "link"): Changed {
    const id = newId();
    if (by === "player" && this.id.peek()) addHistoryEntry();
    this.made.set(id, result);
    for (const old of [...this.made.keys()].slice(0, -KEPT)) {
      this.made.delete(old);
      this.unsaved.delete(this.keyOf(old));
    }
    this.show(id);
    if (by === "player") this.keepAsLatest();

    const key = this.keyOf(id);
    const redraw = throttled(REDRAW_EVERY, () => this.id.peek() === id && this.show(id));
    this.unsaved.set(key, { version: VERSION, result });
    this.save(key);
    return (now) => {
      this.unsaved.set(key, { version: VERSION, result });
      redraw(now || result.ended);
      if (now || result.ended) this.save(key);
    };
  }

  /** Shows a result, or none. Says whether it turned out to be lost. */
  async show(id: string | null): Promise<boolean> {
    const made = this.made.get(id ?? "");
    batch(() => {
      this.id.value = id;
      this.shown.value = made ? { ...made } : null;
    });
    if (made || !id) return false;
    const result = await this.load(id);
    if (this.id.peek() !== id) return false;
    if (result) this.shown.value = result.ended ? result : this.cutShort(result);
    else this.id.value = null;
    return !result;
  }

  private keyOf(id: string): string {
    return `${prefix()}:${this.name}/${id}`;
  }

  private async load(id: string): Promise<T | undefined> {
    const key = this.keyOf(id);
    try {
      const saved = this.unstash(key) ?? (await get<Saved<T>>(key, store()));
      return upToDate(saved?.version, saved?.result) as T | undefined;
    } catch {
      return undefined;
    }
  }

  /** A page that is going away cannot wait for IndexedDB. The tab's own storage writes at once. */
  private stash(): void {
    try {
      for (const [key, saved] of this.unsaved) sessionStorage.setItem(key, JSON.stringify(saved));
    } catch {
      // As in `save`.
    }
  }

  private unstash(key: string): Saved<T> | null {
    try {
      const saved: Saved<T> | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
      if (!saved) return null;
      sessionStorage.removeItem(key);
      this.unsaved.set(key, saved);
      this.save(key);
      return saved;
    } catch {
      return null; // IndexedDB may still have it
    }
  }

  private async save(key: string): Promise<void> {
    const saved = this.unsaved.get(key);
    if (!saved) return;
    try {
      await set(key, saved, store());
      if (this.unsaved.get(key) === saved) this.unsaved.delete(key);
      const ours = (await keys<string>(store())).filter((kept) => kept.startsWith(this.keyOf("")));
      const latest = this.keyOf(this.latest ?? "");
      const old = ours.slice(0, -KEPT).filter((kept) => kept !== latest);
      await delMany(old, store());
    } catch {
      // Storage is full or blocked. After a reload, the address computes the result again.
    }
  }
}

/** A function that runs `action` after a while, however often it is called; or `now`. */
function throttled(wait: number, action: () => void): (now: boolean) => void {
  let timer = 0;
  function run(): void {
    clearTimeout(timer);
    timer = 0;
    action();
  }
  return (now) => {
    if (now) run();
    else timer ||= setTimeout(run, wait);
  };
}
