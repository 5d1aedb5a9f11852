// Review's form, and the game that is under review.
import { batch, computed, signal } from "@preact/signals";
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, Reading, Row } from "../../generated/messages";
import { writeChoice } from "../games/choice";
import { asAsked, asFilledIn } from "../games/forms";
import { isChoice, shapeOf } from "../games/shape";
import { offerUndo } from "../state/notices";
import type { Params } from "../state/params";
import { lend } from "../state/preferences";
import { Results } from "../state/results";
import { Stored } from "../state/storage";
import { areTexts, same } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { squares } from "../text/letters";
import { type Form, withText } from "./form";
import { type Game, hiddenLink, readLink } from "./links";

const isForm = ({ choice, text, answer, answered = "" }: Form) =>
  isChoice(choice) && areTexts([text, answer, answered]);

export const form = new OwnOrVisit<Form>(
  new Stored<Form>("review", { choice: { game: USUAL_CHOICE.game }, text: "", answer: "" }, isForm),
);

/** A review follows from its game alone, so only that is kept. */
export const reviews = new Results<{ game: Game; ended: true }>("review");

const shared = signal<{ visit: Form; game: Game } | null>(null);
/** A shared game that waits behind the spoiler guard. */
export const guarded = computed(() =>
  shared.value && shared.value.visit === form.visit.value ? shared.value.game : null,
);

export function setText(text: string): void {
  const { answer } = form.value;
  form.change((now) => withText(now, text));
  if (answer && !form.value.answer)
    offerUndo("The answer was that of another game, so it is cleared.", () => setAnswer(answer));
}

const textOf = (rows: Row[]) =>
  rows.map(({ guess, marks }) => `${squares(marks[0] ?? "")} ${guess}`.trim()).join("\n");

/** The text that the player gave, and what it has become as they added to its rows. */
export const pasted = signal<{ text: string; became: string } | null>(null);

/** Writes a reading's game out again, with what the player has added to it. */
export function setRows(rows: Row[], { mode, unsure, answer }: Reading): void {
  const { choice, text: before, answer: given } = form.value;
  const text = textOf(rows);
  const isAgain = pasted.value?.became === before;
  batch(() => {
    pasted.value = { text: (isAgain && pasted.value?.text) || before, became: text };
    doubts.value = { text, unsure: (isAgain && doubts.value?.unsure) || unsure, notes: [] };
    form.update({
      text,
      answer: given || (answer ?? ""),
      answered: "",
      choice: { ...choice, mode },
    });
  });
}

export function restorePasted(): void {
  if (pasted.value) form.update({ text: pasted.value.text, answered: "" });
}

/** What was doubtful in the picture or the text that the rows were read from. */
export const doubts = signal<{ text: string; unsure: number[]; notes: string[] } | null>(null);

function replaceGame(game: Game): void {
  const before = form.value;
  form.change(() => game);
  if (before.text.trim() && before.text !== game.text)
    offerUndo("This has replaced the game that you had here.", () => form.change(() => before));
}

export function takeText(text: string): void {
  if (text.trim()) replaceGame({ choice: form.value.choice, text, answer: "" });
}

/** A picture's game takes the place of the form's, and is reviewed unless it is in doubt. */
export function takeReading({ rows, mode, unsure, notes }: Reading, chosen: GameChoice): void {
  const length = rows[0]?.marks[0]?.length;
  const choice = { ...chosen, mode, ...(length !== shapeOf(chosen).length && { length }) };
  replaceGame({ choice, text: textOf(rows), answer: "" });
  doubts.value = { text: form.value.text, unsure, notes };
  if (unsure.length || rows.some((row) => !row.guess)) reviews.show(null);
  else review();
}

export const setAnswer = (answer: string) => form.update({ answer, answered: "" });

export function review(): void {
  const { choice, text, answer } = form.value;
  const game = asAsked({ choice, text, answer });
  if (!form.visit.value) form.update({ answered: text });
  if (text.trim() && !same(game, reviews.shown.value?.game))
    reviews.begin({ game, ended: true }, "player");
}

export function reveal(): void {
  if (guarded.value) reviews.begin({ game: guarded.value, ended: true }, "link");
  shared.value = null;
}

export function showExample(): void {
  form.visit.value = { choice: { game: "original" }, text: "adieu\nstory\nshort", answer: "short" };
  reviews.begin({ game: form.visit.value, ended: true }, "link");
}

export function open(params: URLSearchParams, start: boolean): void {
  const game = readLink(params);
  const visit = asFilledIn(game);
  if (!game.text) {
    const names = (other: Form) => same(writeChoice(other.choice), writeChoice(visit.choice));
    if (![form.own.value, form.own.fresh].some(names)) form.visit.value = visit;
    return;
  }
  form.visit.value = visit;
  lend(game.choice);
  if (!start) return;
  if (params.has("spoiler")) shared.value = { visit, game };
  else reviews.begin({ game, ended: true }, "link");
}

export function link(): Params {
  const game = guarded.value ?? reviews.shown.value?.game;
  return game ? hiddenLink(game) : writeChoice(form.value.choice);
}
