import { useEffect, useState } from "preact/hooks";
import type { JobRequest } from "../../generated/messages";
import { type Event, type EventOf, type JobProblem, renewals, run } from "./engine";

type Latest = { [Kind in Event["event"]]?: EventOf<Kind> } & { problem?: JobProblem };

/**
 * The latest event of each kind for a request. A new request cancels the old one, whose events
 * stay, marked `stale`, until the first new ones come; but not if they were of another `subject`.
 * They stay too while it is `paused`; after that, it starts again. `current` has no stale events.
 * Other `attachments` need another `subject`.
 */
export function useJob(
  request: JobRequest | null,
  { subject = "", workers = 1, paused = false, attachments = [] as Blob[] } = {},
): { latest: Latest; current: Latest; stale: boolean } {
  const key = `${JSON.stringify(request)} ${renewals.value} ${subject}`;
  const [shown, setShown] = useState({ key: "", subject, latest: {} as Latest });
  useEffect(() => {
    if (!request || paused) return;
    let latest: Latest = {};
    function listen(events: Event[]): void {
      latest = { ...latest, ...Object.fromEntries(events.map((event) => [event.event, event])) };
      latest.problem = latest.error ?? latest.failure;
      setShown({ key, subject, latest });
    }
    return run(request, listen, { workers, attachments }).cancel;
  }, [key, paused]);
  const latest = request && shown.subject === subject ? shown.latest : {};
  const stale = shown.key !== key;
  return { latest, current: stale ? {} : latest, stale };
}
