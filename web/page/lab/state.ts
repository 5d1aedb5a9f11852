// The Lab's form, and its trials: several contenders playing the same answers.
import { computed } from "@preact/signals";
import type { Played, Tally } from "../../generated/messages";
import {
  type Event,
  isProblem,
  type JobProblem,
  type Listener,
  run,
  USUAL_WORKERS,
} from "../engine/engine";
import { asAsked, visitForm } from "../games/forms";
import { isChoice } from "../games/shape";
import type { Params } from "../state/params";
import { Results } from "../state/results";
import { Stored } from "../state/storage";
import { areTexts } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { type Contender, type Form, formLink, isStrategy, readLink, trialLink } from "./links";

export interface Outcome extends Contender {
  games: Played[];
  tally?: Tally;
  /** The tallies at which the games so far were a fair sample: the same for every contender. */
  samples?: Tally[];
  problem?: JobProblem;
  ended: boolean;
}

export interface Trial {
  /** The form as it was when the games began, with the past answers that were in force. */
  asked: Form;
  outcomes: Outcome[];
  ended: boolean;
}

const FRESH: Form = {
  choice: { game: "original" },
  contenders: [
    { strategy: "optimal", openers: [] },
    { strategy: "optimal", openers: ["adieu"] },
  ],
};
const isForm = ({ choice, contenders }: Form) =>
  isChoice(choice) && contenders.every((one) => isStrategy(one.strategy) && areTexts(one.openers));

export const form = new OwnOrVisit(new Stored("lab", FRESH, isForm));

function cutShort(trial: Trial): Trial {
  const outcomes = trial.outcomes.map((outcome) => ({ ...outcome, ended: true }));
  return { ...trial, outcomes, ended: true };
}

export const trials = new Results<Trial>("lab", cutShort);
/** Fresh copies, since a component redraws only for props that are new. */
export const trial = computed(() => {
  const shown = trials.shown.value;
  const copy = (outcome: Outcome) => ({ ...outcome, games: [...outcome.games] });
  return shown && { ...shown, outcomes: shown.outcomes.map(copy) };
});
export const { running } = trials;

function take(outcome: Outcome, event: Event): void {
  if (event.event === "played") outcome.games.push(event);
  else if (isProblem(event)) outcome.problem = event;
  else if (event.event === "tally") {
    outcome.tally = event;
    if (event.fair) outcome.samples = [...(outcome.samples ?? []), event];
  }
}

export function begin(asked: Form, by: "player" | "link"): void {
  const { choice, contenders, sample, seed } = asked;
  const outcomes = contenders.map((one): Outcome => ({ ...one, games: [], ended: false }));
  const trial = { asked, outcomes, ended: false };
  trials.fill(trial, by, (changed) =>
    outcomes.map((outcome) => {
      const { strategy, openers } = outcome;
      const listener: Listener = (events, ended) => {
        for (const event of events) take(outcome, event);
        outcome.ended = ended;
        trial.ended = outcomes.every((one) => one.ended);
        changed(ended);
      };
      const request = { choice, settings: { strategy }, openers, sample, seed };
      return run({ job: "bench", ...request }, listener, { workers: USUAL_WORKERS });
    }),
  );
}

export function start(): void {
  if (!running.value) begin(asAsked(form.value), "player");
}

export function open(params: URLSearchParams, start: boolean): void {
  const { linked, starts } = readLink(params);
  visitForm(form, linked, starts);
  if (starts && start) begin(linked, "link");
}

export function link(): Params {
  const asked = trials.shown.value?.asked;
  return asked ? trialLink(asked) : formLink(asAsked(form.value));
}
