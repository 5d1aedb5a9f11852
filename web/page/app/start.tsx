// Starts the engine, connects the parts of the page, and draws it.
import { render } from "preact";
import { renewals, startEngine, status } from "../engine/engine";
import { ownLists } from "../engine/files";
import { followPublished } from "../engine/published";
import { readChoice, rulesIn } from "../games/choice";
import { chosen, usualGame } from "../games/chosen";
import { forEngine, loadSavedLists, savedLists } from "../lists/saved";
import { collectShared } from "../reading/incoming";
import { records } from "../records/boards";
import { playedAnswers } from "../records/diary";
import { solveView } from "../solve/view";
import { played } from "../state/past";
import { startRouter } from "../state/router";
import { applyTheme } from "../state/screen";
import { framed, hasEarlierData } from "../state/storage";
import { followClock } from "../state/today";
import { App, loadLater, Unloaded } from "./app";
import { serveHost } from "./host";
import { guardSecondTaps } from "./second-taps";

async function connectLists(): Promise<void> {
  Object.assign(ownLists, forEngine);
  await loadSavedLists();
  // A request for a list ends otherwise once that list is deleted, or back.
  let known = savedLists.value.length;
  savedLists.subscribe(({ length }) => {
    if (length !== known) renewals.value = renewals.peek() + 1;
    known = length;
  });
}

/** A frame's game is the one that its host names, until the visitor chooses another. */
function takeHostsGame(params: URLSearchParams): boolean {
  try {
    usualGame.value = rulesIn(readChoice(params));
  } catch {
    // The view says that the link is mangled.
  }
  return chosen.saved.value;
}

export async function start(unheard: MessageEvent[]): Promise<void> {
  // The diary is drawn without Python, and sooner if that is not starting beside it.
  if (!location.hash.startsWith("#/diary") || framed) startEngine();
  records.start();
  connectLists();
  played.value = playedAnswers;
  addEventListener("pageshow", ({ persisted }) => persisted && records.read());
  guardSecondTaps();
  followClock();
  followPublished(() => renewals.value++);
  collectShared();
  applyTheme();
  if (framed) serveHost(unheard);

  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  try {
    if (hasEarlierData()) await (await loadLater()).upgradeStorage();
    await startRouter(solveView, loadLater, takeHostsGame);
  } catch {
    render(<Unloaded />, root);
    return;
  }
  // The first drawing keeps this thread busy, so let the worker and its downloads get away first.
  setTimeout(() => {
    render(<App />, root);
    loadLater().catch(() => {}); // whatever needs it says so
  });

  // Caching for offline use waits until Python is up, so that it does not slow the first visit.
  let installed = false;
  status.subscribe(({ state }) => {
    if (state === "ready" && !installed)
      loadLater().then(
        ({ install }) => install(),
        () => {}, // the next visit tries again
      );
    installed ||= state === "ready";
  });
}
