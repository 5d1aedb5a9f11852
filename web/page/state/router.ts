// Routes live in the hash, so that they work from a file. The address always reproduces the view.
// What it cannot say (whose game this is, and which result is shown) is in the history's entry.
import { batch, effect, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { USUAL_CHOICE } from "../../generated/catalogue";
import { describe } from "../../protocol";
import { sentences } from "../text/format";
import { tr, trc } from "../text/messages";
import type { OwnOrVisit } from "./form";
import { followLanguage, linkedLanguage } from "./language";
import { notifyHere, offerReload, withdrawPassing } from "./notices";
import { type Overrides, override, overrides, overridesOf } from "./overrides";
import { hashFor, type Params } from "./params";
import { hostTheme, wantsHints } from "./preferences";
import { bringIntoSight, isCompact } from "./screen";
import { followStorage, framed } from "./storage";
import { today } from "./today";
import { lookUp, same } from "./values";

export const TABS = {
  solve: trc("a short tab: help with the next guess", "Solve"),
  review: trc("a short tab: a finished game, turn by turn", "Review"),
  openers: trc("a short tab: the best first words", "Openers"),
  cover: trc("a short tab: words that cover the alphabet", "Cover"),
};

/** Which of a view's results is shown: a search, or the game that is under review. */
export interface Showing {
  readonly id: Signal<string | null>;
  /** The last one that the player asked for themselves. */
  readonly latest: string | null;
  /** Says whether it turned out to be lost. */
  show(id: string | null): Promise<boolean>;
  keepAsLatest(): void;
}

export interface View {
  /** What its overrides go by. */
  name: string;
  tab: keyof typeof TABS;
  Component: ComponentType;
  form: OwnOrVisit;
  results?: Showing;
  /**
   * Shows a link as a visit, and computes what it asks for. Throws if it is mangled.
   * It changes nothing of the player's own. What they have `seen` cannot be spoiled.
   */
  open(params: URLSearchParams, seen: boolean): void;
  /** The link to what is shown. */
  link(): Params;
  /** The link to send, for a view that has no button of its own for that. */
  shareLink?(): string;
}

/** What goes with an address in the browser's history. */
interface Entry {
  /** Without one, the address only mirrors the player's own, which may have moved on since. */
  visit: unknown;
  overrides: Overrides;
  result: string | null;
  /** Storage held their own. If not, the address is all that outlives a reload. */
  saved: boolean;
}

export const route = signal("solve");

/** Solve is here from the start. The others arrive in a script of their own. */
export const views: Record<string, View> = {};
let loadViews: () => Promise<unknown>;
/** Takes in the game that a frame's host names. Says whether the visitor has chosen their own. */
let onHostsAddress: (params: URLSearchParams) => boolean;
/** The views that were left. Each keeps its visit and its result. */
const left = new Set<string>();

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
  followLanguage(params.get("lang"));
  for (const name of ["theme", "slot", "compact", "hints", "lang"]) params.delete(name);
}

let latestAct: unknown;

/** Acts once an address's view is there, unless the player has gone elsewhere meanwhile. */
function withView(hash: string, act: (name: string) => void): void {
  const { name } = parse(hash);
  latestAct = act;
  if (lookUp(views, name)) act(name);
  else loadViews().then(() => latestAct === act && act(name), offerReload);
}

function moveTo(name: string): View {
  withdrawPassing();
  left.add(route.value);
  route.value = name;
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
    const view = moveTo(lookUp(views, name) ? name : "solve");
    const { form, results } = view;
    form.visit.value = entry?.visit ?? null;
    overrides.value = { ...overrides.value, [view.name]: entry?.overrides ?? {} };
    results?.show(entry?.result ?? null).then((lost) => {
      if (lost && route.value === name) follow(hash, null, true);
    });
    try {
      if (route.value !== name) throw new Error(tr("There is no view “{name}”.", { name }));
      if (!entry && [...params].length) view.open(params, seen);
    } catch (error) {
      notifyHere(sentences(tr("This link is mangled."), describe(error)));
    }
    const isOwn = !form.visit.value && !overridesOf(view.name).rules;
    if (!entry && isOwn && !results?.id.value) results?.show(results.latest);
  });
  if (!entry && !framed) scrollTo(0, 0);
}

/** A host gives a frame the same address every time. Once the visitor has played, theirs counts. */
function followHost(): void {
  batch(() => {
    isCompact.value = false;
    overrides.value = {};
    followStorage();
    const hasChosen = onHostsAddress(parse(location.hash).params);
    follow(location.hash, null);
    left.clear();
    const { name, form, results } = views[route.value] as View;
    if (hasChosen) override(name, { rules: undefined });
    if (!form.isSaved && !hasChosen) return;
    form.visit.value = null;
    if (!results?.id.value) results?.show(results.latest);
  });
}

/** An address in the history. Entries that an earlier release made have only `own`. */
function followHistory(hash: string, state: Partial<Entry & { own: boolean }> | null): void {
  if (state?.overrides) follow(hash, state as Entry);
  else follow(state?.own && state.saved ? hashFor(parse(hash).name, []) : hash, null, !!state);
}

/** The first address, whose entry counts only if storage still has what that refers to. */
function followFirst(): void {
  const entry: Partial<Entry> | null = history.state;
  followHistory(location.hash, entry);
  const { form } = views[route.value] as View;
  if (entry?.overrides && !entry.visit && !entry.result && !(entry.saved && form.isSaved))
    follow(location.hash, null, true);
}

/** An address with no game or result may be kept as a bookmark, so it is not tied to today. */
function asBookmark(params: Params): Params {
  const { date, row, spoiler, start } = Object.fromEntries(params);
  const isDated = date !== today.value || row || spoiler || start;
  const kept = params.filter(([name]) => name !== "date" || isDated);
  // Nor is it tied to the usual game, which the player may yet change for another.
  return same(kept, [["game", USUAL_CHOICE.game]]) ? [] : kept;
}

function write(): void {
  const { name, tab, form, results, link } = views[route.value] as View;
  document.title = `${TABS[tab]} · Wordsieve`;
  // A frame's history is its host's, and its address names its storage: both are left alone.
  if (framed) return;
  const spoken = linkedLanguage ? [["lang", linkedLanguage]] : [];
  const hash = hashFor(route.value, [...asBookmark(link()), ...spoken]);
  const entry: Entry = {
    visit: form.visit.value,
    overrides: overridesOf(name),
    result: results?.id.value ?? null,
    saved: form.isSaved,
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
export async function startRouter(
  solve: View,
  load: typeof loadViews,
  onHosts: typeof onHostsAddress,
): Promise<void> {
  views.solve = solve;
  [loadViews, onHostsAddress] = [load, onHosts];
  if (parse(location.hash).name !== "solve") await load();
  if (framed) followHost();
  else followFirst();
  left.clear();
  effect(write);
  addEventListener("popstate", () => {
    const [hash, entry] = [location.hash, history.state];
    withView(hash, () => {
      if (framed) followHost();
      else followHistory(hash, entry);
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
    // Views that share a form show the same, so one that is new here may have something already.
    const shared = views[name]?.form === views[route.value]?.form;
    if (left.has(name) || shared) batch(() => moveTo(name));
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
      const { form, results } = views[name] as View;
      if (form.hidesOwn) return;
      form.adopt();
      results?.keepAsLatest();
    });
    showTop();
  });
}

/** Goes to Review, and shows a kept game there. */
export function showInReview(id: string): void {
  const hash = hashFor("review", []);
  withView(hash, () => {
    addHistoryEntry();
    follow(hash, { visit: null, overrides: overridesOf("review"), result: id, saved: true });
    views.review?.results?.keepAsLatest();
    showTop();
  });
}
