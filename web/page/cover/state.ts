// Cover's settings, links and searches.
import * as v from "valibot";
import { COVER_OPTIONS } from "../../generated/later-catalogue";
import type { CoverOptions, GameChoice } from "../../generated/messages";
import { MAX_WORKERS, USUAL_WORKERS } from "../engine/engine";
import { withPast } from "../games/choice";
import { offerUndo } from "../state/notices";
import { readParams, schemaOf, writeParams } from "../state/params";
import { TEXTS } from "../state/values";
import { tr } from "../text/messages";
import { defineSearch } from "../views/define";
import { isRace, newSearch, runnersIn, type Search, type Settings, take } from "./search";

const OPTIONS = schemaOf(COVER_OPTIONS);
const OF_THE_PAGE = { jobs: "number", race: "flag" } as const;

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
  options: search.rivals ? search.asked.options : replaying(search),
  race: search.asked.race,
});

/** Cover has no fields for the other rules of play, so none of them must be in force. */
export const forCover = ({ mode: _, boards: __, max_guesses: ___, ...choice }: GameChoice) =>
  withPast(choice, true);

export const cover = defineSearch<Settings, Search>({
  name: "cover",
  fresh: { options: { size: 5, polite: true } },
  schema: v.object({ options: v.object({ include: v.optional(TEXTS), ban: v.optional(TEXTS) }) }),
  read(params) {
    const { jobs, race } = readParams<{ jobs: number; race: boolean }>(params, OF_THE_PAGE);
    const method = race ? ({ method: "exact" } as const) : {};
    return { options: { size: 5, ...method, ...readParams(params, OPTIONS) }, workers: jobs, race };
  },
  write: (settings) => [
    ...writeParams(settings.options, OPTIONS),
    ...writeParams({ jobs: settings.workers, race: isRace(settings) || undefined }, OF_THE_PAGE),
  ],
  ask: forCover,
  begin: newSearch,
  requests: (search) =>
    runnersIn(search).map(({ asked: { choice, options }, limit }) => ({
      job: "cover",
      choice,
      options: { ...options, limit },
    })),
  // The runners of a race take turns on one worker, so that none has more of the processor.
  workers: ({ asked: { workers = USUAL_WORKERS }, rivals }) =>
    rivals ? 1 : Math.max(1, Math.min(Math.round(workers), MAX_WORKERS)),
  take(search, events, { number }) {
    const hadNone = !search.sets.length;
    take(runnersIn(search)[number] as Search, events);
    return hadNone && search.sets.length > 0;
  },
  // A running search's own link changes too often for the address bar.
  replay: (search) => (search.ended ? replayOf(search) : search.asked),
  afterReplay: ({ options: { seed: _, trials: __, limit: ___, ...options }, ...others }) => ({
    options,
    ...others,
  }),
});

export const { form, results: searches } = cover;
export const { running } = searches;

/** Starts a ready-made search. What the player asks of its words and letters still holds. */
export function startWith(options: CoverOptions, race?: boolean): void {
  const before = form.value.options;
  const { include, ban, require, avoid, polite, no_plurals, ...others } = before;
  const { size, method, goal, common, pool, ...limits } = others;
  form.update({
    options: { include, ban, require, avoid, polite, no_plurals, ...options },
    race,
  });
  if (Object.values(limits).some((value) => value !== undefined))
    offerUndo(tr("This search has replaced your settings."), () =>
      form.update({ options: before }),
    );
  cover.start();
}

/** Before its first report a search has nothing to wind up, and Python may not even be there yet. */
export function stop(): void {
  const search = running.value?.result;
  if (search && runnersIn(search).some(({ latest, sets }) => latest || sets.length))
    searches.stop();
  else searches.abandon();
}
