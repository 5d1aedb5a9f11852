// Cover's links, both ways.
import { COVER_OPTIONS } from "../../generated/later-catalogue";
import type { CoverOptions } from "../../generated/messages";
import { readChoice, readPast, writeChoice } from "../games/choice";
import { type Params, readParams, schemaOf, writeParams } from "../state/params";
import type { Form, Search } from "./search";

const OPTIONS = schemaOf(COVER_OPTIONS);

export function formLink({ choice, options, workers }: Form): Params {
  return [
    ...writeChoice(choice),
    ...writeParams(options, OPTIONS),
    ...writeParams({ jobs: workers }, { jobs: "number" }),
  ];
}

/** The link that starts a search. */
export const startLink = (form: Form): Params => [...formLink(form), ["start", "1"]];

/** The options that find a search's sets again on any machine, however fast. */
function replaying({ asked, latest, sets }: Search): CoverOptions {
  const untimed = { ...asked.options, seconds: undefined };
  if (latest?.seed != null) return { ...untimed, seed: latest.seed, trials: latest.trials || 1 };
  const isWhole = latest?.event === "done" && (latest.complete || latest.capped);
  if (isWhole) return untimed;
  return sets.length ? { ...untimed, limit: sets.length } : asked.options;
}

export function searchLink(search: Search): Params {
  return startLink({ choice: search.asked.choice, options: replaying(search) });
}

/** The form that a link fills in, and whether it starts the search. Throws if it is mangled. */
export function readLink(params: URLSearchParams): { linked: Form; starts: boolean } {
  const extras = readParams<{ jobs: number; start: boolean }>(params, {
    jobs: "number",
    start: "flag",
  });
  // Cover has no fields for the other rules of play, so a link must not leave any in force.
  const { game, length, language, letter_rules, plurals, first, reorder } = readChoice(params);
  const choice = { game, length, language, letter_rules, plurals, first, reorder };
  const linked = {
    choice: { ...choice, ...readPast(params, choice) },
    options: { size: 5, ...readParams(params, OPTIONS) },
    workers: extras.jobs,
  };
  return { linked, starts: !!extras.start };
}
