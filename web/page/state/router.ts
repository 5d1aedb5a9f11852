// Routes live in the hash, so that they work from a file. The address always reproduces the view.
// What it cannot say (whose game this is, and which result is shown) is in the history's entry.
import { batch, effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { describe } from "../../protocol";
import { notify, notifyHere, withdrawPassing } from "./notices";
import { hashFor, type Params } from "./params";
import { hostTheme, type Lent, lent, wantsHints } from "./preferences";
import type { Results } from "./results";
import { bringIntoSight, isCompact } from "./screen";
import { followStorage, framed } from "./storage";
import { today } from "./today";
import { lookUp, same } from "./values";
import type { OwnOrVisit } from "./visit";

export const TABS = { solve: "Solve", review: "Review", openers: "Openers", cover: "Cover" };

export interface View {
  /** The name of its tab. */
  title: string;
  Component: ComponentType;
  shown: Pick<OwnOrVisit<unknown>, "visit" | "hidesOwn" | "adopt"> & {
    own: { saved: { value: boolean } };
  };
  results?: Pick<Results<never>, "id" | "latest" | "show" | "keepAsLatest">;
  /**
   * Shows a link as a visit, and computes what it asks for if `start`. Throws if it is mangled.
   * It changes nothing of the player's own. What they have `seen` cannot be spoiled.
   */
  open(params: URLSearchParams, start: boolean, seen: boolean): void;
  /** The link to what is shown. */
  link(): Params;
  /** The link to send, for a view that has no button of its own for that. */
  shareLink?(): string;
}

/** What goes with an address in the browser's history. */
interface Entry {
  /** The address only mirrors the player's own, which may have moved on since. */
  own: boolean;
  /** Storage held their own. If not, the address is all that outlives a reload. */
  saved: boolean;
  result: string | null;
  lent: Lent;
}

export const route = signal("solve");

/** Solve is here from the start. The others arrive in a script of their own. */
export const views: Record<string, View> = {};
let loadViews: () => Promise<unknown>;
/** The views that were left. Each keeps its visit and its result; this is what it was lent. */
const left = new Map<string, Lent>();

function parse(hash: string): { name: string; params: URLSearchParams } {
  const [, name = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const params = new URLSearchParams(query);
  return { name: name || "solve", params };
}

/** Takes out of an address what it says of the whole page, and puts that in force. */
function applyToPage(params: URLSearchParams): void {
  hostTheme.value = params.get("theme") ?? hostTheme.value;
  if (framed && params.has("compact")) isCompact.value = true;
  if (params.has("hints")) wantsHints.value = true;
  for (const name of ["theme", "slot", "compact", "hints"]) params.delete(name);
}

let latestAct: unknown;

/** Acts once an address's view is there, unless the player has gone elsewhere meanwhile. */
function withView(hash: string, act: (name: string) => void): void {
  const { name } = parse(hash);
  latestAct = act;
  if (lookUp(views, name)) act(name);
  else loadViews().then(() => latestAct === act && act(name), offerReload);
}

export function offerReload(): void {
  notify("Part of Wordsieve failed to load.", { label: "Reload", run: () => location.reload() });
}

function moveTo(name: string): View {
  withdrawPassing();
  left.set(route.value, lent.value);
  route.value = name;
  lent.value = left.get(name) ?? {};
  return views[name] as View;
}

/**
 * Shows an address: as it was left if it has an entry, and otherwise as a link. `seen`: the
 * player has had its result before them already.
 */
function follow(hash: string, entry: Entry | null, seen = false): void {
  const { name, params } = parse(hash);
  batch(() => {
    applyToPage(params);
    const { shown, results, open } = moveTo(lookUp(views, name) ? name : "solve");
    shown.visit.value = null;
    lent.value = {};
    results?.show(entry?.result ?? null).then((lost) => {
      if (lost && route.value === name) follow(hash, null, true);
    });
    try {
      if (route.value !== name) throw new Error(`there is no view “${name}”`);
      if (!entry?.own && [...params].length) open(params, !entry?.result, seen);
    } catch (error) {
      notifyHere(`This link is mangled: ${describe(error)}.`);
    }
    if (entry) lent.value = entry.lent;
    else if (!shown.visit.value) results?.show(results.latest);
  });
  if (!entry && !framed) scrollTo(0, 0);
}

/** A host gives a frame the same address every time. Once the visitor has played, theirs counts. */
function followHost(): void {
  batch(() => {
    left.clear();
    isCompact.value = false;
    followStorage();
    follow(location.hash, null);
    const { shown, results } = views[route.value] as View;
    if (!shown.own.saved.value) return;
    shown.visit.value = null;
    if (!results?.id.value) results?.show(results.latest);
  });
}

/** The entry of a page that has just loaded, if it can be trusted. */
function firstEntry(): Entry | null {
  const entry: Entry | null = history.state;
  if (!entry?.own) return entry;
  const view = lookUp(views, parse(location.hash).name);
  return { ...entry, own: entry.saved && !!view?.shown.own.saved.value };
}

/** An address with no game or result may be kept as a bookmark, so it is not tied to today. */
function asBookmark(params: Params): Params {
  const { date, row, spoiler, start } = Object.fromEntries(params);
  if (date !== today.value || row || spoiler || start) return params;
  return params.filter(([name]) => name !== "date" && name !== "hidden-past");
}

function write(): void {
  const { title, shown, results, link } = views[route.value] as View;
  document.title = `${title} · Wordsieve`;
  // A frame's history is its host's, and its address names its storage: both are left alone.
  if (framed) return;
  const hash = hashFor(route.value, asBookmark(link()));
  const entry: Entry = {
    own: !shown.visit.value,
    saved: shown.own.saved.value,
    result: results?.id.value ?? null,
    lent: lent.value,
  };
  if (hash === location.hash && same(entry, history.state)) return;
  const address = location.href.replace(/#.*|$/, () => hash);
  try {
    history.replaceState(entry, "", address);
  } catch {
    // Safari allows a hundred changes in a few seconds. The next one catches up.
  }
}

/** Rejects if the first address needs a view that does not arrive. */
export async function startRouter(solve: View, load: () => Promise<unknown>): Promise<void> {
  views.solve = solve;
  loadViews = load;
  if (parse(location.hash).name !== "solve") await load();
  if (framed) followHost();
  else follow(location.hash, firstEntry());
  left.clear();
  effect(write);
  addEventListener("popstate", () => {
    const [hash, entry] = [location.hash, history.state];
    withView(hash, () => {
      if (framed) followHost();
      else follow(hash, entry);
      write();
    });
  });
}

/** Leaves what is shown now for Back to return to. */
export function addHistoryEntry(): void {
  try {
    if (!framed) history.pushState(history.state, "", location.href);
  } catch {
    // As in `write`.
  }
}

/** Goes to a view as the player left it. */
export function switchView(tab: string): void {
  withView(hashFor(tab, []), (name) => {
    if (name === route.value) return;
    addHistoryEntry();
    if (left.has(name)) batch(() => moveTo(name));
    else follow(hashFor(name, []), null);
    showTop();
  });
}

/** A frame that has changed its view, and so its height, may have left its host's screen. */
function showTop(): void {
  scrollTo(0, 0);
  if (framed) setTimeout(() => bringIntoSight(document.querySelector("#app")?.firstElementChild));
}

/** Leaves a visit for the player's own. */
export function showOwn(): void {
  addHistoryEntry();
  follow(hashFor(route.value, []), null);
}

/** How one view passes something to another: as a link, which is taken on if that costs nothing. */
export function handOver(name: string, params: Params): void {
  const hash = hashFor(name, params);
  withView(hash, () => {
    addHistoryEntry();
    batch(() => {
      follow(hash, null);
      const { shown, results } = views[name] as View;
      if (shown.hidesOwn) return;
      shown.adopt();
      results?.keepAsLatest();
    });
    showTop();
  });
}
