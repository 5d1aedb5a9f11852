// Review's links. A shared one has its words in base64, so that the link itself gives nothing away.
import type { GameChoice } from "../../generated/messages";
import { readChoice, readPast, writeChoice } from "../games/choice";
import type { Params } from "../state/params";
import { areTexts } from "../state/values";
import { wordsIn } from "../text/format";

/** A game to review. Its choice has the past answers that it is judged by. */
export interface Game {
  choice: GameChoice;
  text: string;
  answer: string;
}

/** Version 2 hides the added past answers too, since the game's own answer may be among them. */
export function hiddenLink({ choice, text, answer }: Game): Params {
  const parts = choice.seen?.length ? [text, answer, choice.seen.join(",")] : [text, answer];
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  const hidden = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const version = choice.seen?.length ? "2" : "1";
  return [...writeChoice({ ...choice, seen: [] }), ["v", version], ["spoiler", hidden]];
}

function unhide(hidden: string): string[] {
  try {
    const bytes = Uint8Array.from(atob(hidden.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const parts = JSON.parse(new TextDecoder().decode(bytes));
    if (areTexts(parts)) return parts;
  } catch {
    // Reported below, as for any other content that is not a game.
  }
  throw new Error("its game is cut off or damaged");
}

/** The game in a link; its text is empty if the link only chooses one. Throws if it is mangled. */
export function readLink(params: URLSearchParams): Game {
  const chosen = readChoice(params);
  const choice = { ...chosen, ...readPast(params, chosen) };
  const hidden = params.get("spoiler");
  if (hidden === null)
    return { choice, text: params.getAll("row").join("\n"), answer: params.get("answer") ?? "" };
  if (!["1", "2"].includes(params.get("v") ?? ""))
    throw new Error("it is not of a version that this Wordsieve knows");
  const [text = "", answer = "", seen] = unhide(hidden);
  return { choice: seen ? { ...choice, seen: wordsIn(seen) } : choice, text, answer };
}
