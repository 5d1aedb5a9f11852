// What the ranking and the cheat sheet show, and its links both ways.
import type { GameChoice, RankRequest } from "../../generated/messages";
import { readChoice, readPast, writeChoice } from "../games/choice";
import { asAsked, visitForm } from "../games/forms";
import { isChoice, shapeOf } from "../games/shape";
import { type Params, readParams, type Schema, writeParams } from "../state/params";
import { Stored } from "../state/storage";
import { OwnOrVisit } from "../state/visit";

export type Among = NonNullable<RankRequest["among"]>;
export const AMONG: Record<Among, string> = {
  accepted: "All",
  familiar: "Familiar",
  answers: "Answers",
};

export interface Form {
  choice: GameChoice;
  opener?: string;
  among?: Among;
  live?: boolean;
}

const FIELDS: Schema<Form> = { opener: "text", among: Object.keys(AMONG), live: "flag" };
const isForm = ({ choice, opener = "", among = "accepted" }: Form) =>
  isChoice(choice) && typeof opener === "string" && Object.hasOwn(AMONG, among);

export const form = new OwnOrVisit(
  new Stored<Form>("openers", { choice: { game: "nyt" } }, isForm),
);

/** The game as it is asked of Python. Without a length, a typed word would choose that. */
export function askedChoice(): GameChoice {
  const { choice } = asAsked(form.value);
  return { ...choice, length: shapeOf(choice).length };
}

export const formLink = (shown: Form): Params => [
  ...writeChoice(shown.choice),
  ...writeParams(shown, FIELDS),
];

export const link = () => formLink(asAsked(form.value));

/** Throws if the link is mangled. */
export function readLink(params: URLSearchParams): Form {
  const chosen = readChoice(params);
  return { choice: { ...chosen, ...readPast(params, chosen) }, ...readParams(params, FIELDS) };
}

export const open = (params: URLSearchParams) => visitForm(form, readLink(params), true);
