// Routes live in the hash, so that they work from a file. The address always reproduces the view.
import { effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { describe } from "../protocol";
import { notify } from "./notices";
import { hashFor } from "./params";
import { hostTheme } from "./preferences";

export interface View {
  title: string;
  Component: ComponentType;
  /** Takes on a link's settings. Throws if they are mangled, and then changes nothing. */
  open(params: URLSearchParams): void;
  link(): string[][];
}

export const route = signal("solve");

export function startRouter(views: Record<string, View>): void {
  let written = "";
  function follow(): void {
    const [, name = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
    const known = Object.hasOwn(views, name);
    const params = new URLSearchParams(query);
    if (name && !known) notify(`This link is mangled: there is no view “${name}”.`);
    hostTheme.value = params.get("theme") ?? hostTheme.value;
    params.delete("theme");
    try {
      if (known && [...params].length) views[name]?.open(params);
    } catch (error) {
      notify(`This link is mangled: ${describe(error)}.`);
    }
    written = "";
    route.value = known ? name : "solve";
    write();
  }
  function write(): void {
    const view = views[route.value];
    const hash = hashFor(route.value, view?.link() ?? []);
    document.title = `${view?.title} · Wordsieve`;
    try {
      if (hash !== written)
        history.replaceState(
          null,
          "",
          location.href.replace(/#.*|$/, () => hash),
        );
      written = hash;
    } catch {
      // A sandboxed frame may not change its address, and nobody sees it there.
    }
  }
  follow();
  effect(write);
  addEventListener("hashchange", follow);
}

/** Moves to a view, with a step in the browser's history. */
export function go(view: string): void {
  location.hash = `#/${view}`;
}
