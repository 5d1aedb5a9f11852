// Review's links, both ways.
import type { GameChoice, Review } from "../../generated/messages";
import { hiddenLink, pastIn, readChoice, rulesIn, writeChoice } from "../games/choice";
import { showLinked } from "../games/chosen";
import { reviewLink } from "../records/figures";
import { choiceOf, SOURCES } from "../records/record";
import { type Params, readParams, unhide } from "../state/params";
import { dayOf, published } from "../state/past";
import { today } from "../state/today";
import { same } from "../state/values";
import { rowText, wordsIn } from "../text/format";
import { lower } from "../text/letters";
import { tr } from "../text/messages";
import {
  EMPTY,
  ENTRY,
  type Entry,
  entered,
  enteredText,
  form,
  NAME,
  record,
  request,
  reviews,
} from "./state";

/** The rows, the answer and the past answers in a link. Throws if it is mangled. */
function readLink(params: URLSearchParams): { text: string; answer: string; past: GameChoice } {
  const hidden = params.get("spoiler");
  if (hidden === null)
    return { text: params.getAll("row").join("\n"), answer: params.get("answer") ?? "", past: {} };
  if (!["1", "2"].includes(params.get("v") ?? ""))
    throw new Error(tr("It is not of a version that this Wordsieve knows."));
  const [text = "", answer = "", seen, past] = unhide(hidden);
  return { text, answer, past: { ...(seen && { seen: wordsIn(seen) }), ...(past && { past }) } };
}

export function open(params: URLSearchParams, seen: boolean): void {
  const choice = readChoice(params);
  const { text, answer, ...hidden } = readLink(params);
  const { whose } = readParams<Entry>(params, { whose: Object.keys(SOURCES) });
  if (!text) {
    showLinked(NAME, { ...rulesIn(choice), date: choice.date });
    if (whose) form.visit.value = { ...EMPTY, whose };
    return;
  }
  const { date: given, ...told } = { ...pastIn(choice), ...hidden.past };
  // A game with no date is of its answer's day, if the site knows that.
  const word = lower(answer || (/(\p{L}+)(:G*)?\s*$/u.exec(text)?.[1] ?? ""));
  const date = given ?? dayOf(word, today.value, published.value);
  const past = same(told, {}) ? undefined : told;
  const isGuarded = params.has("spoiler") && !seen;
  form.visit.value = {
    ...EMPTY,
    choice: rulesIn(choice),
    date,
    whose,
    text,
    answer,
    past,
    isGuarded,
  };
  if (!isGuarded) reviews.show(ENTRY);
}

/** The link to the game that is under review. */
export function sharedLink(review?: Review): Params {
  if (record.value) return reviewLink(record.value);
  const choice = { ...choiceOf(entered.value), ...(review && { mode: review.mode }) };
  return hiddenLink(
    choice,
    review?.turns.map(rowText).join("\n") ?? enteredText.value,
    form.value.answer,
  );
}

export const link = (): Params =>
  record.value || request.value || form.value.isGuarded
    ? sharedLink()
    : writeChoice(choiceOf(entered.value));
