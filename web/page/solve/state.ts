// The game that Solve shows, and every way to change it.
import { batch, computed, signal } from "@preact/signals";
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, Reading, SuggestRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { editorFor } from "../board/editor";
import * as board from "../board/play";
import { ask } from "../engine/engine";
import { onDate, withPast } from "../games/choice";
import { notifyHere, withdrawPassing } from "../state/notices";
import type { Params } from "../state/params";
import { inForce, lend, lent, preferences, wantsHints } from "../state/preferences";
import { Stored } from "../state/storage";
import { today } from "../state/today";
import { same } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { tilesOf } from "../text/letters";
import { linkOf, readLink } from "./links";
import {
  arePlays,
  dated,
  type Plays,
  playsOf,
  replaced,
  restored,
  undone,
  withChoice,
  withPlay,
  wouldLose,
} from "./plays";

type Play = board.Play;

const WORDS_LISTED = 8;
const NOTHING_KNOWN = { pattern: "", has: "", lacks: "", not_at: [] };

export const plays = new OwnOrVisit<Plays>(
  new Stored("game", playsOf(board.emptyPlay({ game: USUAL_CHOICE.game })), arePlays),
  {
    loses: (own, visit) => wouldLose(own.play, visit.play),
    adopt: (own, visit) => replaced(own, visit.play),
    restore: (own, before, visit) => restored(own, before, visit.play),
  },
);

export const play = computed(() => plays.value.play);
export const canUndo = computed(() => plays.value.undo.length > 0);
export const editor = editorFor({
  play,
  change: (edit, isUndoable) => (isUndoable ? change : touch)(edit),
  undo,
  onTyped() {
    takeFirstLetter();
    colourCertain();
  },
});
export const { shape, entered, draft, draftIsFull } = editor;
export const rowTexts = computed(() => board.rowTextsOf(play.value));
export const lacksFirstLetter = computed(
  () => !!shape.value.entry?.gives_first && !play.value.choice.first && !entered.value.length,
);
export const isWon = computed(() => !editor.wonAt.value.includes(-1));
export const isLost = computed(
  () => !isWon.value && entered.value.length >= (shape.value.limit ?? Infinity),
);
/** Nothing is known of the answer yet. */
export const isStart = computed(() => !entered.value.length && !play.value.known);

export const position = computed(() =>
  JSON.stringify([play.value.choice, rowTexts.value, play.value.reject, play.value.known]),
);
/** The effort that was asked for at one position. */
const thought = signal({ position: "", effort: 1 });
export const effort = computed(() =>
  thought.value.position === position.value ? thought.value.effort : 1,
);

export function thinkWith(effort: number): void {
  thought.value = { position: position.value, effort };
}

/** The request at the usual effort. Details use it, so that they do not slow a harder search. */
export const usualRequest = computed(
  (): SuggestRequest => ({
    job: "suggest",
    choice: withPast(play.value.choice),
    rows: rowTexts.value,
    reject: play.value.reject,
    ...board.knownOf(play.value),
    settings: inForce.value.settings,
    listed: WORDS_LISTED,
  }),
);
export const request = computed(
  (): SuggestRequest => ({
    ...usualRequest.value,
    settings: { ...inForce.value.settings, effort: effort.value },
  }),
);

/** A change that Undo takes back. */
export function change(edit: (play: Play) => Play): void {
  plays.change((now) => withPlay(now, dated(now.play, edit(now.play), today.value), true));
}

/** A change to the open row, which the player can simply type or tap again. */
function touch(edit: (play: Play) => Play): void {
  plays.change((now) => withPlay(now, edit(now.play), false));
}

/** What a link assumed, and the offer to undo it, end with its game. */
function leaveLink(): void {
  lent.value = {};
  withdrawPassing();
}

export function undo(): void {
  const step = plays.value.undo.at(-1);
  if (step) plays.change(undone);
  if (step?.displaced !== undefined) leaveLink();
}

/** Where the game gives the first letter, typing it is enough. */
function takeFirstLetter(): void {
  if (!shape.value.entry?.gives_first || entered.value.length) return;
  const [first] = tilesOf(draft.value?.guess ?? "", shape.value.tiling);
  if (!first || lacksFirstLetter.value)
    touch((play) => ({ ...play, choice: { ...play.choice, first } }));
}

/** Several boards take many taps, so Python fills in the colours that are certain. */
async function colourCertain(): Promise<void> {
  const [row, at] = [draft.value, position.value];
  const isWanted = shape.value.boards > 1 && !wantsHints.value;
  if (!row || row.pasted || !draftIsFull.value || !isWanted || !entered.value.length) return;
  try {
    const { marks } = await ask({ ...request.value, job: "certain", word: row.guess }, "certain");
    // Once the player has begun to colour the row, it is theirs.
    if (same(draft.value, row) && position.value === at && !wantsHints.value)
      touch((play) => board.withCertain(play, marks));
  } catch {
    // The advice for the same rows reports what is wrong.
  }
}

export const strikeOut = (word: string) =>
  change((play) => ({ ...play, reject: [...play.reject, word] }));

export function newGame(): void {
  change((play) => ({
    ...board.withKnown(play, {}),
    rows: [],
    choice: { ...onDate(play.choice), first: undefined },
  }));
  leaveLink();
}

export const chooseGame = (choice: GameChoice) => plays.change((now) => withChoice(now, choice));

export const setKnown = (part: board.Known) =>
  touch((play) => board.withKnown(play, { ...play.known, ...part }));

/** What was last read, for as long as its rows are on the board. */
const lastRead = signal<{ reading: Reading; rows: string[] } | null>(null);
export const shownReading = computed(() =>
  same(lastRead.value?.rows, rowTexts.value) ? lastRead.value?.reading : undefined,
);

export function takeReading(reading: Reading, choice: GameChoice, isPreviewed: boolean): void {
  const notes = [...reading.notes, ...(play.value.known ? ["The known letters are cleared."] : [])];
  // A day that was chosen for an empty board was meant for this game.
  const day = onDate(choice, reading.date || (entered.value.length ? undefined : choice.date));
  plays.change((now) => {
    const read = board.withReading(now.play, day, reading);
    return replaced(now, dated(board.emptyPlay(day), read, today.value));
  });
  lastRead.value = isPreviewed ? null : { reading: { ...reading, notes }, rows: rowTexts.value };
}

export function confirmRows(): void {
  editor.confirmRows();
  lastRead.value = null;
}

/** A visit whose rows Python has yet to read, with the link that has them. */
const reading = signal<{ visit: Plays; link: Params } | null>(null);
export const isReading = computed(
  () => !!reading.value && reading.value.visit === plays.visit.value,
);

export function open(params: URLSearchParams): void {
  const linked = readLink(params, plays.own.value, preferences.value.seen);
  const visit = linked.play && playsOf(linked.play);
  plays.visit.value = visit;
  lend({ ...linked.assumptions, date: linked.play?.choice.date });
  thinkWith(linked.effort ?? 1);
  if (!visit || !linked.unread) return;
  reading.value = { visit, link: [...params] };
  function show(play: Play | null): void {
    if (plays.visit.value !== visit) return;
    batch(() => {
      plays.visit.value = play && playsOf(play);
      thinkWith(linked.effort ?? 1);
    });
  }
  const { choice, known = {} } = visit.play;
  ask({ job: "read", choice, text: linked.unread, colours_words: false }, "reading").then(
    (read) => {
      const day = onDate(choice, choice.date || read.date);
      show(board.withKnown(board.withReading(visit.play, day, read), known));
    },
    (error) => {
      notifyHere(`This link is mangled: ${describe(error)}`);
      show(null);
    },
  );
}

export function link(): Params {
  if (isReading.value && reading.value) return reading.value.link;
  const offered = plays.visit.value?.play.opening ?? [];
  if (!offered.length) return linkOf(request.value);
  // The rest of what is shown is the player's own.
  return [
    ...linkOf({ ...request.value, rows: [], ...NOTHING_KNOWN }),
    ...offered.map((word) => ["opener", word]),
  ];
}

/** The link to send. An empty row says that the board is meant to be empty. */
export const shareLink = () =>
  linkOf({ ...request.value, rows: rowTexts.value.length ? rowTexts.value : [""] });
