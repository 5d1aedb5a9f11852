import { useEffect, useState } from "preact/hooks";
import type { JobRequest } from "../../generated/messages";
import { type Event, type EventOf, renewals, run } from "./engine";

export type Latest = { [Kind in Event["event"]]?: EventOf<Kind> };

/**
 * The latest event of each kind for a request. A new request cancels the old one, whose events
 * stay, marked `stale`, until the first new ones come; but not if they were of another `subject`.
 */
export function useJob(
  request: JobRequest | null,
  subject = "",
): { latest: Latest; stale: boolean } {
  const key = `${JSON.stringify(request)} ${renewals.value} ${subject}`;
  const [shown, setShown] = useState({ key: "", subject, latest: {} as Latest });
  useEffect(() => {
    if (!request) return;
    let latest: Latest = {};
    return run(request, (events) => {
      latest = { ...latest, ...Object.fromEntries(events.map((event) => [event.event, event])) };
      setShown({ key, subject, latest });
    }).cancel;
  }, [key]);
  return {
    latest: request && shown.subject === subject ? shown.latest : {},
    stale: shown.key !== key,
  };
}
