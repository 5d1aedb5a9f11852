import { useEffect, useState } from "preact/hooks";
import type { GameChoice, Judged } from "../../generated/messages";
import { type EventOf, isProblem, renewals, run } from "../engine/engine";

const REDRAW_EVERY = 250; // milliseconds

interface Judging {
  judged: Judged[];
  problem?: EventOf<"error" | "failure">;
}

/** The figures of many sets, in their order, filling in as they are computed. */
export function useJudging(choice: GameChoice, sets: string[][] | null, details = false): Judging {
  const key = `${JSON.stringify([choice, sets])} ${renewals.value}`;
  const [shown, setShown] = useState<Judging & { key: string }>({ key: "", judged: [] });
  useEffect(() => {
    if (!sets) return;
    const judged: Judged[] = [];
    let shownAt = 0;
    return run({ job: "judge", choice, sets, details }, (events, ended) => {
      for (const event of events) if (event.event === "judged") judged.push(event);
      if (!ended && performance.now() - shownAt < REDRAW_EVERY) return;
      shownAt = performance.now();
      setShown({ key, judged: [...judged], problem: events.find(isProblem) });
    }).cancel;
  }, [key]);
  return shown.key === key ? shown : { judged: [] };
}
