// The Lab's form, and its links both ways.
import type { GameChoice, Settings } from "../../generated/messages";
import { readChoiceAndPast, STRATEGIES, writeChoice } from "../games/choice";
import { type Params, readParams, writeParams } from "../state/params";
import { wordsIn } from "../text/format";

export interface Contender {
  strategy: NonNullable<Settings["strategy"]>;
  openers: string[];
}

export interface Form {
  choice: GameChoice;
  contenders: Contender[];
  sample?: number;
  seed?: number;
}

export const MOST_CONTENDERS = 6;
const NUMBERS = { sample: "number", seed: "number" } as const;

export const isStrategy = (name: string): name is Contender["strategy"] =>
  Object.hasOwn(STRATEGIES, name);

/** Each contender is one `strategy` and one `opener`, whose words are joined by commas. */
export function formLink(form: Form): Params {
  const pairs = form.contenders.flatMap(({ strategy, openers }) => [
    ["strategy", strategy],
    ["opener", openers.join(",")],
  ]);
  return [...writeChoice(form.choice), ...pairs, ...writeParams(form, NUMBERS)];
}

export const trialLink = (asked: Form): Params => [...formLink(asked), ["start", "1"]];

/** The form that a link fills in, and whether it starts the games. Throws if it is mangled. */
export function readLink(params: URLSearchParams): { linked: Form; starts: boolean } {
  const [strategies, openers] = [params.getAll("strategy"), params.getAll("opener")];
  const length = Math.min(Math.max(strategies.length, openers.length, 1), MOST_CONTENDERS);
  const contenders = Array.from({ length }, (_, n) => {
    const strategy = strategies[n] ?? strategies[0] ?? "optimal";
    if (!isStrategy(strategy)) throw new Error(`there is no strategy “${strategy}”`);
    return { strategy, openers: wordsIn(openers[n] ?? openers[0] ?? "") };
  });
  const choice = readChoiceAndPast(params);
  return {
    linked: { choice, contenders, ...readParams<Form>(params, NUMBERS) },
    starts: !!readParams<{ start: boolean }>(params, { start: "flag" }).start,
  };
}
