// What the views' forms have in common.
import type { GameChoice, Refusal } from "../../generated/messages";
import type { JobProblem } from "../engine/engine";
import { lend } from "../state/preferences";
import { same } from "../state/values";
import type { OwnOrVisit } from "../state/visit";
import { withoutPast, withPast, withUndatedPast } from "./choice";

interface Form {
  choice: GameChoice;
}

/** A form as it is asked of Python, and as a result keeps it. */
export function asAsked<T extends Form>(form: T): T {
  return { ...form, choice: withPast(form.choice) };
}

export function asAskedUndated<T extends Form>(form: T): T {
  return { ...form, choice: withUndatedPast(form.choice) };
}

export function asFilledIn<T extends Form>(asked: T): T {
  return { ...asked, choice: withoutPast(asked.choice) };
}

/** Shows a link's form, unless it starts nothing and is only a bookmark of the player's own. */
export function visitForm<T extends Form>(form: OwnOrVisit<T>, linked: T, starts: boolean): void {
  const visit = asFilledIn(linked);
  if (!starts && [form.own.value, form.own.fresh].some((own) => same(own, visit))) return;
  form.visit.value = visit;
  lend(linked.choice);
}

/** Python's refusal of a form, for as long as that is unchanged. */
export function refusalOf<T extends Form>(
  form: T,
  asked?: T,
  problem?: JobProblem,
): Refusal | undefined {
  return asked && same(asFilledIn(asked), form) && problem?.event === "error" ? problem : undefined;
}
