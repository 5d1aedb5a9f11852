// Registers the service worker, and says when the app works offline or has an update.
import { signal } from "@preact/signals";
import { received, release } from "../engine/files";
import { notify } from "../state/notices";
import { framed } from "../state/storage";

/** The size of the lists that are not kept for offline use; null until the app itself is. */
export const unkeptBytes = signal(release.single ? 0 : null);

const UPDATE = "A new version is ready. Your game is kept when you update.";

function offerUpdate(worker: ServiceWorker): void {
  const run = () => {
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    if (worker.state === "activated") location.reload();
    else worker.postMessage("update");
  };
  notify(UPDATE, { label: "Update", run });
}

/** Has the service worker keep some files. It answers with the bytes that it still lacks. */
async function keep(names: string[]): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  const line = new MessageChannel();
  const addresses = names.map((name) => release.files[name]?.[0]);
  active?.postMessage(addresses, [line.port2]);
  unkeptBytes.value = await new Promise<number | null>((resolve) => {
    line.port1.onmessage = ({ data }) => resolve(data);
  });
}

export const keepEverything = () => keep(Object.keys(release.files));

export async function install(): Promise<void> {
  if (release.single || framed) return;
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const watch = (worker: ServiceWorker | null) => {
      const check = () =>
        worker?.state === "installed" && registration.active && offerUpdate(worker);
      worker?.addEventListener("statechange", check);
      check();
    };
    watch(registration.waiting ?? registration.installing);
    registration.onupdatefound = () => watch(registration.installing);
    // Lists that came before the service worker did must be kept too.
    await keep(Object.keys(received.value));
  } catch {
    // Private windows and plain http have no service workers. The footer then makes no promise.
  }
}
