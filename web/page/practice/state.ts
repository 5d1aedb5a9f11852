// The practice game: what is hidden, what was guessed, and its challenge links.
import { computed, signal } from "@preact/signals";
import { LIMITS, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, PractiseRequest, Row } from "../../generated/messages";
import { describe } from "../../protocol";
import { editorFor } from "../board/editor";
import { draftOf, emptyPlay, isPlay, type Play, withDraft } from "../board/play";
import { ask } from "../engine/engine";
import { readChoice, withPast, writeChoice } from "../games/choice";
import { asKept } from "../games/keeping";
import { shapeOf } from "../games/shape";
import { keep, type NewGame } from "../state/diary";
import { offerUndo } from "../state/notices";
import { hide, type Params, unhide } from "../state/params";
import { Stored } from "../state/storage";
import { areTexts, same } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { rowText } from "../text/format";

export interface Game {
  /** A word for each board. Absurdle hides none. */
  hidden: string[];
  /** The first letter, if the game gives it. */
  first: string;
  rows: Row[];
  typed: string;
  over: boolean;
  /** A friend's link chose the word. */
  challenge?: boolean;
}

interface Practice {
  choice: GameChoice;
  game?: Game;
}

const LINK_VERSION = "1";

const playOf = ({ choice, game }: Practice): Play => ({
  ...emptyPlay({ ...choice, first: game?.first || choice.first }),
  rows: game?.rows.map((row) => ({ ...row, done: true })) ?? [],
  unaided: true,
  over: !game || game.over,
});

const isPractice = (saved: Practice) =>
  isPlay(playOf(saved)) &&
  (!saved.game || areTexts([...saved.game.hidden, saved.game.first, saved.game.typed]));

const isUnderWay = ({ game }: Practice) => !!game?.rows.length && !game.over;

export const practice = new OwnOrVisit<Practice>(
  new Stored<Practice>("practice", { choice: { game: USUAL_CHOICE.game } }, isPractice),
  { loses: isUnderWay },
);

export const hasCoach = new Stored("coach", true, (saved) => typeof saved === "boolean");

/** Why the last guess, or the last start, was refused. */
export const refusal = signal("");
export const isAsking = signal(false);

export function requestFor({ choice, game }: Practice, guesses: string[]): PractiseRequest {
  return { job: "practise", choice: withPast(choice), hidden: game?.hidden, guesses };
}

export const rowTexts = ({ rows }: Game) => rows.map(rowText);

/** A game that is over, as the diary keeps it. */
export function forDiary(choice: GameChoice, game: Game): NewGame {
  const isWon = game.rows.at(-1)?.marks.every((marks) => /^G*$/.test(marks));
  const answer = game.hidden.join(",") || (isWon && game.rows.at(-1)?.guess) || "";
  const rules = { ...choice, first: game.first || choice.first };
  const gaveUp = !isWon && game.rows.length < (shapeOf(choice).limit ?? Infinity);
  return { ...asKept(rules, rowTexts(game), answer, "practice"), ...(gaveUp && { gaveUp }) };
}

function setGame(game: Game): void {
  practice.update({ game });
  if (game.over && game.rows.length) keep(forDiary(practice.value.choice, game));
}

/** Asks Python. Its reply is dropped if the game has become another meanwhile. */
async function deal(request: PractiseRequest): Promise<void> {
  const position = ({ choice, game }: Practice) => [choice, game?.hidden, game?.rows, game?.over];
  const before = position(practice.value);
  if (isAsking.value) return;
  [isAsking.value, refusal.value] = [true, ""];
  try {
    const { hidden, first, rows, over } = await ask(request, "practised");
    const challenge = !!request.hidden && practice.value.game?.challenge;
    if (same(before, position(practice.value)))
      setGame({ hidden, first, rows, over, typed: "", challenge });
  } catch (error) {
    refusal.value = describe(error);
  }
  isAsking.value = false;
}

export function start(): void {
  const seed = Math.floor(Math.random() * 2 ** 31);
  deal({ ...requestFor({ choice: practice.value.choice }, []), seed });
}

export function giveUp(): void {
  const { game } = practice.value;
  refusal.value = "";
  if (game) setGame({ ...game, typed: "", over: true });
}

/** Other rules make another game. */
export function choose(choice: GameChoice): void {
  const before = practice.value;
  refusal.value = "";
  practice.change(() => ({ choice }));
  if (isUnderWay(before) || (before.game?.challenge && !before.game.over))
    offerUndo("The game that you were playing is ended.", () => practice.change(() => before));
}

const play = computed(() => withDraft(playOf(practice.value), practice.value.game?.typed ?? ""));

export const editor = editorFor({
  play,
  change(edit) {
    const { game } = practice.value;
    if (!game || isAsking.value) return;
    refusal.value = "";
    practice.update({ game: { ...game, typed: draftOf(edit(play.value))?.guess ?? "" } });
  },
  submit(word) {
    const earlier = practice.value.game?.rows.map((row) => row.guess) ?? [];
    deal(requestFor(practice.value, [...earlier, word]));
  },
});

/** The link has the rules and the hidden words. The friend plays on their own date. */
export function challengeLink({ choice, game }: Practice): Params {
  const words = hide([game?.first ?? "", ...(game?.hidden ?? [])]);
  const rules = { ...choice, date: undefined, length: shapeOf(choice).length };
  return [...writeChoice(rules), ["v", LINK_VERSION], ["challenge", words]];
}

export function open(params: URLSearchParams): void {
  const [choice, own] = [readChoice(params), practice.own.value];
  refusal.value = "";
  if (!params.has("challenge")) {
    if (![own, practice.own.fresh].some((it) => same(writeChoice(it.choice), writeChoice(choice))))
      practice.visit.value = { choice };
    return;
  }
  if (params.get("v") !== LINK_VERSION)
    throw new Error("it is not of a version that this Wordsieve knows");
  const [first = "", ...hidden] = unhide(params.get("challenge") ?? "");
  if (hidden.length > LIMITS.boards) throw new Error("it hides too many words");
  const game = { hidden, first, rows: [], typed: "", over: false, challenge: true };
  // The same link again goes on with its game.
  const isOwn = own.game && same(challengeLink(own), challengeLink({ choice, game }));
  if (!isOwn) practice.visit.value = { choice, game };
}

export function link(): Params {
  const visit = practice.visit.value;
  return visit?.game ? challengeLink(visit) : writeChoice(practice.value.choice);
}
