// A view's last few results, each with its request, so that Back and a reload bring them back.
import { batch, signal } from "@preact/signals";
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { string } from "valibot";
import type { JobRequest } from "../../generated/messages";
import { type Event, type Running, run, USUAL_WORKERS } from "../engine/engine";
import { addHistoryEntry, type Showing } from "../state/router";
import { prefix, SITE, Stored } from "../state/storage";
import { newId } from "../state/values";
import { upToDate, VERSION } from "../state/versions";

const USUALLY_KEPT = 10;
const REDRAW_EVERY = 120; // milliseconds

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore(`${SITE}:results`, "results");
  return opened;
}

export interface Result {
  ended: boolean;
}

interface Saved<T> {
  version: number;
  result: T;
}

/** How a result is computed. Its events change it in place, thousands of times a second. */
export interface Computing<T> {
  requests(result: T): JobRequest[];
  /** Takes the events of one request. Says whether the result is to be shown and saved at once. */
  take(result: T, events: Event[], job: { number: number; ended: boolean }): boolean;
  workers?(result: T): number;
  /** Ends a result that was abandoned, or still running when its page went away. */
  cutShort?(result: T): Partial<T>;
  kept?: number;
}

export class Results<T extends Result> implements Showing {
  readonly id = signal<string | null>(null);
  readonly shown = signal<T | null>(null);
  /** The result that jobs are filling in. They go on while other views or results are shown. */
  readonly running = signal<{ id: string; result: T; jobs: Running[] } | null>(null);
  /** Those of this page, which may still be running, and which storage may have refused. */
  private readonly made = new Map<string, T>();
  /** Those that have changed since storage last took them, by key. */
  private readonly unsaved = new Map<string, Saved<T>>();
  private readonly last: Stored<string | null>;
  private redrawing = 0;

  constructor(
    private readonly name: string,
    private readonly computing: Computing<T>,
  ) {
    this.last = new Stored<string | null>(`${name}-result`, null, string());
    addEventListener("pagehide", () => this.stash());
    // Saving a large result holds the page up, so a running one waits until nobody is looking.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) for (const key of this.unsaved.keys()) this.save(key);
    });
  }

  get latest(): string | null {
    return this.last.value;
  }

  keepAsLatest(): void {
    const id = this.id.peek();
    if (id) this.last.change(() => id);
  }

  /** Shows a new result, and starts the jobs that fill it in. One that is running is abandoned. */
  start(result: T, by: "player" | "link"): void {
    const { requests, take, workers } = this.computing;
    const id = newId();
    this.abandon();
    if (by === "player" && this.id.peek()) addHistoryEntry();
    this.made.set(id, result);
    for (const old of [...this.made.keys()].slice(0, -this.kept)) {
      this.made.delete(old);
      this.unsaved.delete(this.keyOf(old));
    }
    this.id.value = id;
    if (by === "player") this.keepAsLatest();
    this.changed(id, result, true);

    const asked = requests(result);
    let unfinished = asked.length;
    const listenerFor = (number: number) => (events: Event[], ended: boolean) => {
      const isNews = take(result, events, { number, ended });
      result.ended = ended && --unfinished === 0;
      if (result.ended) this.running.value = null;
      this.changed(id, result, isNews || ended);
    };
    const options = { workers: workers?.(result) ?? USUAL_WORKERS };
    const jobs = asked.map((request, number) => run(request, listenerFor(number), options));
    this.running.value = { id, result, jobs };
  }

  /** Drops the running jobs, and keeps what they have found. */
  abandon(): void {
    if (!this.running.value) return;
    const { id, result, jobs } = this.running.value;
    for (const job of jobs) job.cancel();
    Object.assign(result, this.cutShort(result));
    this.running.value = null;
    this.changed(id, result, true);
  }

  /** Asks the running jobs to wind up, and to report what they have. */
  stop(): void {
    for (const job of this.running.value?.jobs ?? []) job.stop();
  }

  /** All that are stored, oldest first. */
  async loadAll(): Promise<T[]> {
    const stored = await this.storedKeys().catch(() => []);
    const results = await Promise.all(stored.map((key) => this.load(key)));
    return results.filter((result) => result !== undefined);
  }

  /** Shows a result, or none. Says whether it turned out to be lost. */
  async show(id: string | null): Promise<boolean> {
    const made = this.made.get(id ?? "");
    batch(() => {
      this.id.value = id;
      this.shown.value = made ? { ...made } : null;
    });
    if (made || !id) return false;
    const result = await this.load(this.keyOf(id));
    if (this.id.peek() !== id) return false;
    if (result) this.shown.value = result.ended ? result : this.cutShort(result);
    else this.id.value = null;
    return !result;
  }

  private get kept(): number {
    return this.computing.kept ?? USUALLY_KEPT;
  }

  private cutShort(result: T): T {
    return { ...result, ...this.computing.cutShort?.(result), ended: true };
  }

  /** A result is redrawn soon, or redrawn and saved `now`. */
  private changed(id: string, result: T, now: boolean): void {
    const redraw = () => {
      clearTimeout(this.redrawing);
      this.redrawing = 0;
      if (this.id.peek() === id) this.show(id);
    };
    this.unsaved.set(this.keyOf(id), { version: VERSION, result });
    if (now) {
      redraw();
      this.save(this.keyOf(id));
    } else this.redrawing ||= setTimeout(redraw, REDRAW_EVERY);
  }

  private async storedKeys(): Promise<string[]> {
    return (await keys<string>(store())).filter((key) => key.startsWith(this.keyOf("")));
  }

  private keyOf(id: string): string {
    return `${prefix()}:${this.name}/${id}`;
  }

  private async load(key: string): Promise<T | undefined> {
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
      const latest = this.keyOf(this.latest ?? "");
      const old = (await this.storedKeys()).slice(0, -this.kept).filter((kept) => kept !== latest);
      await delMany(old, store());
    } catch {
      // Storage is full or blocked. After a reload, the address computes the result again.
    }
  }
}
