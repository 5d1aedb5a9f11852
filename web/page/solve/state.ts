// What Solve asks Python about its game, and the entering of rows.
import { batch, computed, signal } from "@preact/signals";
import type { GameChoice, Reading, SuggestRequest } from "../../generated/messages";
import { editorFor } from "../board/editor";
import * as board from "../board/play";
import { ask } from "../engine/engine";
import { withPast } from "../games/choice";
import { diary } from "../records/diary";
import { choiceOf, factsOf } from "../records/record";
import { overridesOf } from "../state/overrides";
import { askAboutHints, ownSettings, wantsHints } from "../state/preferences";
import { isCompact } from "../state/screen";
import { same } from "../state/values";
import { tilesOf } from "../text/letters";
import { tr } from "../text/messages";
import { change, type Edit, NAME, opening, record, takeRows, touch, undo } from "./game";

const WORDS_LISTED = 8;

export const facts = computed(() => factsOf(record.value));
export const play = computed((): board.Play => ({ ...record.value, opening: opening.value }));

/** The word that is known to be the answer, and where. */
export const lastWord = signal({ position: "", word: "" });

export const editor = editorFor({
  play,
  change(edit, isUndoable) {
    const onBoard: Edit = (now) => ({
      ...now,
      rows: edit({ ...now, opening: opening.value }).rows,
    });
    (isUndoable ? change : touch)(onBoard);
  },
  undo,
  onTyped() {
    takeFirstLetter();
    colourCertain();
  },
});
export const { shape, entered, draft, draftIsFull } = editor;
export const lacksFirstLetter = computed(
  () => !!shape.value.entry?.gives_first && !play.value.choice.first && !entered.value.length,
);
/** The guesses have run out, and the answer is not found yet. */
export const isLost = computed(() => facts.value.isOver && !facts.value.isFound);
/** Nothing is known of the answer yet. */
export const isStart = computed(() => !entered.value.length && !play.value.known);

/** The game with its day, and with any past answers that its link gave. */
export const choice = computed(() => ({ ...overridesOf(NAME).past, ...choiceOf(record.value) }));
export const settings = computed(() => overridesOf(NAME).settings ?? ownSettings.value);

export const position = computed(() =>
  JSON.stringify([choice.value, facts.value.rows, play.value.reject, play.value.known]),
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
    choice: withPast(choice.value),
    rows: facts.value.rows,
    reject: play.value.reject,
    ...board.knownOf(play.value),
    settings: settings.value,
    listed: WORDS_LISTED,
  }),
);
export const request = computed(
  (): SuggestRequest => ({
    ...usualRequest.value,
    settings: { ...settings.value, effort: effort.value },
  }),
);

/** Where the game gives the first letter, typing it is enough. */
function takeFirstLetter(): void {
  if (!shape.value.entry?.gives_first || entered.value.length) return;
  const [first] = tilesOf(draft.value?.guess ?? "", shape.value.tiling);
  if (!first || lacksFirstLetter.value)
    touch((now) => ({ ...now, choice: { ...now.choice, first } }));
}

/** The last word that is left turns green. On several boards, Python fills in what is certain. */
async function colourCertain(): Promise<void> {
  const [row, at] = [draft.value, position.value];
  if (!row || row.pasted || !draftIsFull.value) return;
  if (same(lastWord.value, { position: at, word: row.guess }))
    touch((now) => board.withAllGreen(now, 0));
  if (shape.value.boards === 1 || wantsHints.value || !entered.value.length) return;
  try {
    const { marks } = await ask({ ...request.value, job: "certain", word: row.guess }, "certain");
    // Once the player has begun to colour the row, it is theirs.
    if (same(draft.value, row) && position.value === at && !wantsHints.value)
      touch((now) => board.withCertain(now, marks));
  } catch {
    // The advice for the same rows reports what is wrong.
  }
}

export const strikeOut = (word: string) =>
  change((now) => ({ ...now, reject: [...now.reject, word] }));

export const setKnown = (part: board.Known) =>
  touch((now) => board.withKnown(now, { ...now.known, ...part }));

/** What was last read, for as long as its rows are on the board. */
const lastRead = signal<{ reading: Reading; rows: string[] } | null>(null);
export const shownReading = computed(() =>
  same(lastRead.value?.rows, facts.value.rows) ? lastRead.value?.reading : undefined,
);

export function takeReading(reading: Reading, asked: GameChoice, isPreviewed: boolean): void {
  const notes = [
    ...reading.notes,
    ...(play.value.known ? [tr("The known letters are cleared.")] : []),
  ];
  const isFirstGame = !diary.value.length && !isCompact.value;
  batch(() => {
    takeRows(reading, asked);
    if (isFirstGame && !facts.value.isFound) askAboutHints();
  });
  lastRead.value = isPreviewed ? null : { reading: { ...reading, notes }, rows: facts.value.rows };
}

export function confirmRows(): void {
  editor.confirmRows();
  lastRead.value = null;
}
