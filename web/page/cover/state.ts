// Cover's settings, links and searches.
import * as v from "valibot";
import { COVER_OPTIONS } from "../../generated/later-catalogue";
import type { CoverOptions, GameChoice } from "../../generated/messages";
import { MAX_WORKERS, USUAL_WORKERS } from "../engine/engine";
import { withPast } from "../games/choice";
import { offerUndo } from "../state/notices";
import { readParams, schemaOf, writeParams } from "../state/params";
import { TEXTS } from "../state/values";
import { defineSearch } from "../views/define";
import { newSearch, type Search, type Settings, take } from "./search";

const OPTIONS = schemaOf(COVER_OPTIONS);
const JOBS = { jobs: "number" } as const;

/** The options that find a search's sets again on any machine, however fast. */
function replaying({ asked, latest, sets }: Search): CoverOptions {
  const untimed = { ...asked.options, seconds: undefined };
  if (latest?.seed != null) return { ...untimed, seed: latest.seed, trials: latest.trials || 1 };
  const isWhole = latest?.event === "done" && (latest.complete || latest.capped);
  if (isWhole) return untimed;
  return sets.length ? { ...untimed, limit: sets.length } : asked.options;
}

export const replayOf = (search: Search) => ({
  choice: search.asked.choice,
  options: replaying(search),
});

export const cover = defineSearch<Settings, Search>({
  name: "cover",
  fresh: { options: { size: 5, polite: true } },
  schema: v.object({ options: v.object({ include: v.optional(TEXTS), ban: v.optional(TEXTS) }) }),
  read: (params) => ({
    options: { size: 5, ...readParams(params, OPTIONS) },
    workers: readParams<{ jobs: number }>(params, JOBS).jobs,
  }),
  write: ({ options, workers }) => [
    ...writeParams(options, OPTIONS),
    ...writeParams({ jobs: workers }, JOBS),
  ],
  // Cover has no fields for the other rules of play, so none of them must be in force.
  ask: ({ mode: _, boards: __, max_guesses: ___, ...choice }: GameChoice) => withPast(choice, true),
  begin: newSearch,
  requests: ({ asked: { choice, options }, limit }) => [
    { job: "cover", choice, options: { ...options, limit } },
  ],
  workers: ({ asked: { workers = USUAL_WORKERS } }) =>
    Math.max(1, Math.min(Math.round(workers), MAX_WORKERS)),
  take(search, events) {
    const hadNone = !search.sets.length;
    take(search, events);
    return hadNone && search.sets.length > 0;
  },
  // A running search's own link changes too often for the address bar.
  replay: (search) => (search.ended ? replayOf(search) : search.asked),
  afterReplay: ({ options: { seed: _, trials: __, limit: ___, ...options }, workers }) => ({
    options,
    workers,
  }),
});

export const { form, results: searches } = cover;
export const { running } = searches;

/** Starts a ready-made search. What the player asks of its words and letters still holds. */
export function startWith(options: CoverOptions): void {
  const before = form.value.options;
  const { include, ban, require, avoid, polite, no_plurals, pool, ...others } = before;
  const { size, method, goal, common, ...limits } = others;
  form.update({ options: { include, ban, require, avoid, polite, no_plurals, pool, ...options } });
  if (Object.values(limits).some((value) => value !== undefined))
    offerUndo("This search has replaced your settings.", () => form.update({ options: before }));
  cover.start();
}

/** Before its first report a search has nothing to wind up, and Python may not even be there yet. */
export function stop(): void {
  const search = running.value?.result;
  if (search?.latest || search?.sets.length) searches.stop();
  else searches.abandon();
}
