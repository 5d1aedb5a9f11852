// Registers the service worker, and says when the app works offline or has an update.
import { signal } from "@preact/signals";
import { received, release } from "./engine/files";
import { notify } from "./notices";
import { framed } from "./storage";

export const worksOffline = signal(release.single);

const UPDATE = "A new version is ready. Your game is kept when you update.";

function offerUpdate(worker: ServiceWorker): void {
  const run = () => {
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    if (worker.state === "activated") location.reload();
    else worker.postMessage("update");
  };
  notify(UPDATE, { label: "Update", run });
}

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
    const { active } = await navigator.serviceWorker.ready;
    // Lists that came before the service worker did must be kept too.
    active?.postMessage(Object.keys(received.value).map((name) => release.files[name]?.[0]));
    worksOffline.value = true;
  } catch {
    // Private windows and plain http have no service workers. The footer then makes no promise.
  }
}
