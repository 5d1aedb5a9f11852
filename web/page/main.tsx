import { render } from "preact";
import { App, VIEWS } from "./app";
import { startEngine, status } from "./engine/engine";
import { serveHost } from "./host";
import { install } from "./install";
import { loadSavedLists } from "./lists/saved";
import { startRouter } from "./router";
import { framed } from "./storage";

startEngine();
loadSavedLists();
startRouter(VIEWS);
if (framed) serveHost();

// The first drawing keeps this thread busy, so let the worker and its downloads get away first.
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
setTimeout(() => render(<App />, root));

// Caching for offline use waits until Python is up, so that it does not slow the first visit.
let installed = false;
status.subscribe(({ state }) => {
  if (state === "ready" && !installed) install();
  installed ||= state === "ready";
});
