// Review's links. A shared one has its words in base64, so that the link itself gives nothing away.
import type { GameChoice } from "../../generated/messages";
import { readChoiceAndPast, writeChoice } from "../games/choice";
import { hide, type Params, unhide } from "../state/params";
import { wordsIn } from "../text/format";

/** A game to review. Its choice has the past answers that it is judged by. */
export interface Game {
  choice: GameChoice;
  text: string;
  answer: string;
}

const VERSION = "2";
const VERSIONS = ["1", VERSION]; // the first had no past answers in its hidden part

/** It hides the added past answers too, since the game's own answer may be among them. */
export function hiddenLink({ choice, text, answer }: Game): Params {
  const { seen = [], past = "" } = choice;
  return [
    ...writeChoice({ ...choice, seen: [], past: "" }),
    ["v", VERSION],
    ["spoiler", hide([text, answer, seen.join(","), past])],
  ];
}

/** The game in a link; its text is empty if the link only chooses one. Throws if it is mangled. */
export function readLink(params: URLSearchParams): Game {
  const choice = readChoiceAndPast(params);
  const hidden = params.get("spoiler");
  if (hidden === null)
    return { choice, text: params.getAll("row").join("\n"), answer: params.get("answer") ?? "" };
  if (!VERSIONS.includes(params.get("v") ?? ""))
    throw new Error("it is not of a version that this Wordsieve knows");
  const [text = "", answer = "", seen, past] = unhide(hidden);
  const told = { ...(seen && { seen: wordsIn(seen) }), ...(past && { past }) };
  return { choice: { ...choice, ...told }, text, answer };
}
