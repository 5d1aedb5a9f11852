import { useState } from "preact/hooks";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { megabytes } from "../text/format";
import { keepEverything, unkeptBytes } from "./install";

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
        <Icon name="check" /> Works offline{bytes > 0 && ", at each game's usual word length"}
      </span>
      {bytes > 0 && (
        <Button kind="link" disabled={state === "keeping"} onClick={keep}>
          {state === "keeping" ? "Downloading…" : `Download all lengths (${megabytes(bytes)} MB)`}
        </Button>
      )}
      {bytes > 0 && state === "tried" && <span role="status">Some lists did not arrive.</span>}
    </p>
  );
}
