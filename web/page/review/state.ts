import { signal } from "@preact/signals";
import type { GameChoice } from "../../generated/messages";
import { isChoice, linkedChoice } from "../games";
import { linkTo, writeChoice } from "../params";
import { go } from "../router";
import { areTexts, stored, update } from "../storage";

export interface Form {
  choice: GameChoice;
  text: string;
  answer: string;
}

const LINK_VERSION = "1";

export const form = stored<Form>(
  "review",
  1,
  { choice: { game: "nyt" }, text: "", answer: "" },
  ({ choice, text, answer }) => isChoice(choice) && areTexts([text, answer]),
);
/** The game under review, and a shared one that waits behind the spoiler guard. */
export const reviewed = signal<Form | null>(null);
export const guarded = signal<Form | null>(null);

export function review(game: Form): void {
  form.value = game;
  reviewed.value = game;
  guarded.value = null;
}

export function reviewRows(choice: GameChoice, rows: string[]): void {
  review({ choice, text: rows.join("\n"), answer: "" });
  go("review");
}

/** The words are in base64, so that the link itself gives nothing away. */
function hiddenParams({ choice, text, answer }: Form): string[][] {
  const bytes = new TextEncoder().encode(JSON.stringify([text, answer]));
  const hidden = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return [...writeChoice(choice), ["v", LINK_VERSION], ["spoiler", hidden]];
}

export const shareLink = (game: Form) => linkTo("review", hiddenParams(game));
export const link = () =>
  guarded.value ? hiddenParams(guarded.value) : writeChoice(form.value.choice);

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

export function open(params: URLSearchParams): void {
  const choice = linkedChoice(params);
  const hidden = params.get("spoiler");
  if (hidden !== null) {
    if (params.get("v") !== LINK_VERSION)
      throw new Error("it is not of a version that this Wordsieve knows");
    const [text = "", answer = ""] = unhide(hidden);
    guarded.value = { choice, text, answer };
  } else if (params.has("row"))
    review({ choice, text: params.getAll("row").join("\n"), answer: params.get("answer") ?? "" });
  else update(form, { choice });
}
