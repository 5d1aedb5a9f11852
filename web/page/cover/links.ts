// Cover's links, both ways.
import type { CoverOptions } from "../../generated/messages";
import { readChoice, readPast, writeChoice } from "../games/choice";
import { type Params, readParams, type Schema, writeParams } from "../state/params";
import { GOALS } from "./measures";
import type { Form, Search } from "./search";
import { METHODS } from "./wording";

/** Rises when a seed, or an exact search that is cut short, comes to give other sets. */
const VERSION = "2";

const OPTIONS: Schema<CoverOptions> = {
  method: Object.keys(METHODS),
  pool: ["accepted", "answers"],
  size: "number",
  min_letters: "number",
  seconds: "number",
  trials: "number",
  limit: "number",
  seed: "number",
  include: "list",
  ban: "list",
  require: "text",
  avoid: "text",
  common: "flag",
  no_plurals: "flag",
  goal: Object.keys(GOALS),
  green_worth: "number",
  polite: "flag",
  live: "flag",
};

export function formLink({ choice, options, workers }: Form): Params {
  return [
    ...writeChoice(choice),
    ...writeParams(options, OPTIONS),
    ...writeParams({ jobs: workers }, { jobs: "number" }),
    ...(options.seed == null ? [] : [["v", VERSION]]),
  ];
}

/** The link that starts a search. */
export function startLink(form: Form): Params {
  return [...formLink(form).filter(([name]) => name !== "v"), ["v", VERSION], ["start", "1"]];
}

export const isFromEarlier = (params: URLSearchParams) => params.get("v") !== VERSION;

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
  const { game, length, language, letter_rules, plurals, first } = readChoice(params);
  const choice = { game, length, language, letter_rules, plurals, first };
  const linked = {
    choice: { ...choice, ...readPast(params, choice) },
    options: { size: 5, ...readParams(params, OPTIONS) },
    workers: extras.jobs,
  };
  return { linked, starts: !!extras.start };
}
