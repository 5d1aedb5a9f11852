// Registers the service worker, and says when the app works offline or has an update.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { received, release } from "../engine/files";
import { notify } from "../state/notices";
import { framed } from "../state/storage";
import { megabytes } from "../text/format";
import { tr, trc } from "../text/messages";

/** The size of the lists that are not kept for offline use; null until the app itself is. */
const unkeptBytes = signal(release.single ? 0 : null);

const UPDATE = tr("A new version is ready. Your game is kept when you update.");

function offerUpdate(worker: ServiceWorker): void {
  const run = () => {
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    if (worker.state === "activated") location.reload();
    else worker.postMessage("update");
  };
  notify(UPDATE, { label: trc("a verb, on a button", "Update"), run });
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
  document.documentElement.dataset.offline = String(unkeptBytes.value !== null);
}

const keepEverything = () => keep(Object.keys(release.files));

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
    // Private windows and plain http have no service workers. The menu then makes no promise.
  }
}

/** What works offline, and a way to make it all. */
export function OfflineStatus() {
  const [state, setState] = useState<"idle" | "keeping" | "tried">("idle");
  const bytes = unkeptBytes.value;
  if (bytes === null) return null;
  function keep() {
    setState("keeping");
    keepEverything().then(() => setState("tried"));
  }
  return (
    <p class="row">
      <span class="offline" data-testid="offline-ready">
        <Icon name="check" />{" "}
        {bytes > 0 ? tr("Works offline, at each game's usual word lengths") : tr("Works offline")}
      </span>
      {bytes > 0 && (
        <Button kind="link" disabled={state === "keeping"} onClick={keep}>
          {state === "keeping"
            ? tr("Downloading…")
            : tr("Download all lengths ({megabytes} MB)", { megabytes: megabytes(bytes) })}
        </Button>
      )}
      {bytes > 0 && state === "tried" && (
        <span role="status">{tr("Some lists did not arrive.")}</span>
      )}
    </p>
  );
}
