// What another app shared with the installed Wordsieve. The service worker has put it in a cache.
import { signal } from "@preact/signals";
import { SHARED, sharedCache } from "../../protocol";
import { notifyHere } from "../state/notices";

/** A picture or a text that waits for the view to take it. */
export const shared = signal<Blob | string | null>(null);

export async function collectShared(): Promise<void> {
  if (location.search !== `?${SHARED}`) return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  try {
    const cache = await caches.open(sharedCache(new URL(".", location.href).pathname));
    const item = (await cache.match(SHARED)) as Response;
    await cache.delete(SHARED);
    shared.value = await (item.headers.has("Is-Text") ? item.text() : item.blob());
  } catch {
    notifyHere("What you shared did not arrive. Choose it with Screenshot, or paste it.");
  }
}
