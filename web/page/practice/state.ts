// The practice game: what is hidden, what was guessed, and its challenge links.
import { batch, computed, signal } from "@preact/signals";
import { boolean } from "valibot";
import { LIMITS } from "../../generated/catalogue";
import type { GameChoice, PractiseRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { editorFor } from "../board/editor";
import { enteredRows } from "../board/play";
import { ask } from "../engine/engine";
import { readChoice, rulesIn, withPast, writeChoice } from "../games/choice";
import { changeRules, chooseGame, gameOf, showLinked } from "../games/chosen";
import { HABITS, type Habit, habitNamed } from "../games/habits";
import { shapeOf } from "../games/shape";
import { boardOf, changeBoard, isBoardSaved, putOnBoard, records } from "../records/boards";
import { factsOf, type GameRecord, newRecord } from "../records/record";
import type { OwnOrVisit } from "../state/form";
import { offerUndo } from "../state/notices";
import { override, overridesOf } from "../state/overrides";
import { hide, type Params, readParams, unhide, writeParams } from "../state/params";
import { askToKeep, Stored } from "../state/storage";
import { same } from "../state/values";
import { tr } from "../text/messages";

export const NAME = "practice";
const LINK_VERSION = "1";

/** A friend's challenge, until the player takes it up. */
const visit = signal<GameRecord | null>(null);
const own = computed(() => boardOf(gameOf(NAME), "practice").record);
export const record = computed(() => visit.value ?? own.value);

/** The rules of the next game. A first letter that the game gives is that of its hidden word. */
export const rules = computed((): GameChoice => {
  const game = { ...gameOf(NAME), date: undefined };
  return shapeOf(game).entry?.gives_first ? { ...game, first: undefined } : game;
});

const isUnderWay = (game?: GameRecord) =>
  !!game && !factsOf(game).isOver && (factsOf(game).rows.length > 0 || !!game.challenge);

/** Puts a game in place of the player's. One that was under way can be brought back. */
function replaceWith(next?: GameRecord): void {
  const left = own.value;
  if (next) putOnBoard(next);
  else if (left) changeBoard(left, { id: "" });
  if (left && isUnderWay(left))
    offerUndo(tr("That ends the game that you were playing."), () => putOnBoard(left));
}

export const form: OwnOrVisit = {
  visit,
  get hidesOwn() {
    return !!visit.value && isUnderWay(own.value);
  },
  get isSaved() {
    return isBoardSaved(own.value);
  },
  adopt() {
    batch(() => {
      if (visit.value) replaceWith(visit.value);
      visit.value = null;
    });
  },
};

/** The habit that the diary's link offers to practise. Until Start, the player's game only waits. */
export const offeredDrill = computed(() => habitNamed(overridesOf(NAME).drill));
export const offerDrill = (drill?: Habit) => override(NAME, { drill });

export const hasCoach = new Stored("coach", true, boolean());

/** Why the last guess, or the last start, was refused. */
export const refusal = signal("");
export const isAsking = signal(false);

function change(part: Partial<GameRecord>): void {
  refusal.value = "";
  form.adopt();
  records.follow();
  if (own.value) putOnBoard({ ...own.value, ...part });
}

const hiddenIn = ({ answer }: GameRecord) => (answer ? answer.split(",") : []);

export function requestFor(game: GameRecord, guesses: string[]): PractiseRequest {
  return { job: "practise", choice: withPast(game.choice), hidden: hiddenIn(game), guesses };
}

/** Asks Python. Its reply is dropped if the game has become another meanwhile. */
async function deal(request: PractiseRequest, take: (dealt: GameRecord) => void): Promise<void> {
  const state = () => [rules.value, record.value?.id, record.value?.rows, record.value?.gaveUp];
  const before = state();
  if (isAsking.value) return;
  [isAsking.value, refusal.value] = [true, ""];
  try {
    const { hidden, first, rows } = await ask(request, "practised");
    const game = newRecord({ ...rules.value, first: first || rules.value.first }, "practice");
    const entered = rows.map((row) => ({ ...row, done: true }));
    if (same(before, state())) take({ ...game, answer: hidden.join(","), rows: entered });
  } catch (error) {
    refusal.value = describe(error);
  }
  isAsking.value = false;
}

export function start(habit?: Habit): void {
  const seed = Math.floor(Math.random() * 2 ** 31);
  deal({ job: "practise", choice: withPast(rules.value), seed, drill: habit }, (dealt) => {
    offerDrill(undefined);
    replaceWith(habit ? { ...dealt, drill: { habit, given: dealt.rows.length } } : dealt);
  });
}

export function giveUp(): void {
  change({ rows: record.value ? enteredRows(record.value) : [], gaveUp: true });
  const id = own.value?.id ?? "";
  offerUndo(tr("You have given up."), () =>
    records.change(id, (game) => ({ ...game, gaveUp: undefined })),
  );
}

/** Other rules make another game. Another game or word length has a board of its own. */
export function setRules(part: GameChoice): void {
  batch(() => {
    [refusal.value, visit.value] = ["", null];
    if (!part.length && Object.keys(rulesIn(part)).length) replaceWith();
    changeRules(NAME, part);
  });
}

export function switchGame(game: string): void {
  [refusal.value, visit.value] = ["", null];
  chooseGame(game);
}

const play = computed(() => {
  const game = record.value ?? newRecord(rules.value);
  return { ...game, unaided: true, over: !record.value || factsOf(game).isOver };
});

export const editor = editorFor({
  play,
  change(edit) {
    if (!isAsking.value) change({ rows: edit(play.value).rows });
  },
  submit(word) {
    const game = record.value;
    if (!game) return;
    const earlier = enteredRows(game).map((row) => row.guess);
    deal(requestFor(game, [...earlier, word]), ({ rows }) => change({ rows }));
    if (earlier.length > 1) askToKeep();
  },
});

/** The link has the rules and the hidden words. The friend plays on their own date. */
export function challengeLink(game: GameRecord): Params {
  const { length, entry } = shapeOf(game.choice);
  const given = (entry?.gives_first && game.choice.first) || "";
  const rules = { ...game.choice, length, ...(given && { first: undefined }) };
  const words = hide([given, ...hiddenIn(game)]);
  return [...writeChoice(rules), ["v", LINK_VERSION], ["challenge", words]];
}

export function open(params: URLSearchParams): void {
  const choice = rulesIn(readChoice(params));
  refusal.value = "";
  const [first, ...hidden] = params.has("challenge") ? unhide(params.get("challenge") ?? "") : [];
  if (params.has("challenge") && params.get("v") !== LINK_VERSION)
    throw new Error(tr("It is not of a version that this Wordsieve knows."));
  if (hidden.length > LIMITS.boards) throw new Error(tr("It hides too many words."));
  offerDrill(readParams<{ drill: Habit }>(params, { drill: Object.keys(HABITS) }).drill);
  showLinked(NAME, choice);
  if (!params.has("challenge")) return;
  const blank = newRecord({ ...choice, first: first || choice.first }, "practice");
  const game = { ...blank, answer: hidden.join(","), challenge: true };
  // The same link again goes on with its game.
  if (!own.value || !same(challengeLink(own.value), challengeLink(game))) visit.value = game;
}

export const link = (): Params =>
  visit.value
    ? challengeLink(visit.value)
    : [
        ...writeChoice(rules.value),
        ...writeParams({ drill: offeredDrill.value }, { drill: "text" }),
      ];
