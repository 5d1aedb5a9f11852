// The exact odds of random draws. They take a second or two, and never change.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { OddsRequest } from "../../generated/messages";
import { renewals, run } from "../engine/engine";
import { type Form, isRace, methodOf, runnersIn, type Search } from "./search";

const known = signal(new Map<string, number[]>());

function requestFor({ choice, options }: Form): OddsRequest {
  const { size, pool, include, ban, avoid, common, no_plurals, polite } = options;
  const drawnFrom = { size, pool, include, ban, avoid, common, no_plurals, polite };
  return { job: "odds", choice, options: drawnFrom };
}

const keyOf = (asked: Form) => JSON.stringify(requestFor(asked));

export const oddsOf = (asked: Form) => known.value.get(keyOf(asked));

export const drawingIn = (search: Search) =>
  runnersIn(search).find((runner) => methodOf(runner) === "random");

/**
 * Works out the odds for the search that is shown, and else for the one in the form, so that they
 * are there when it starts. A race is slowed for them, since all its runners lose alike.
 */
export function useOdds(search: Search | null | undefined, form: Form): void {
  const wanted = [search?.asked, form].find(
    (asked) => asked && (isRace(asked) || asked.options.method === "random") && !oddsOf(asked),
  );
  const key = wanted && keyOf(wanted);
  const inBackground = !search?.rivals;
  useEffect(() => {
    if (!wanted || !key) return;
    const job = run(
      requestFor(wanted),
      (events) => {
        for (const event of events)
          if (event.event === "odds") known.value = new Map(known.value).set(key, event.chances);
      },
      { inBackground },
    );
    return job.cancel;
  }, [key, inBackground, renewals.value]);
}
