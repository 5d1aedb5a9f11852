// Entering a game on tiles: what the board and the keys show, and all that they do.
import { computed, type ReadonlySignal } from "@preact/signals";
import { keyboardOf, shapeOf } from "../games/shape";
import { tilesOf } from "../text/letters";
import type { Play, Tile } from "./play";
import * as board from "./play";

type Edit = (play: Play) => Play;

/** A view that keeps a game. */
interface Owner {
  play: ReadonlySignal<Play>;
  /** A change is undoable if the player could not simply type or tap it again. */
  change(edit: Edit, isUndoable: boolean): void;
  undo?(): void;
  /** Whether a grey tile means grey, and not that it was left alone. By default it does. */
  hasColours?(): boolean;
  /** The open row has another word. */
  onTyped?(): void;
  onEntered?(): void;
  /** Takes a word, where the game gives the colours. Rows then cannot be coloured or changed. */
  submit?(word: string): void;
}

export type Editor = ReturnType<typeof editorFor>;

export function editorFor(owner: Owner) {
  const { play, change } = owner;
  const entered = computed(() => board.enteredRows(play.value));
  const rows = computed(() => board.drawnRows(play.value));
  const draft = computed(() => board.draftOf(play.value));
  const draftIsFull = computed(() => board.isFull(play.value));

  const askedBoard = computed(() => (owner.submit ? undefined : board.askedBoard(play.value)));

  let hasSkipped = false;

  function type(word: (typed: string) => string, isUndoable = false): void {
    if (!draft.value) return;
    const before = draft.value.guess;
    change((play) => board.withDraft(play, word(board.draftOf(play)?.guess ?? "")), isUndoable);
    if (draft.value?.guess !== before) owner.onTyped?.();
  }

  const editRow = (number: number) => change((play) => board.withRowReopened(play, number), true);

  /** Takes the colours of the board in hand. The row is entered once no other board waits. */
  function enter(give: (play: Play, board: number) => Play = board.withBoardGiven): void {
    const given = (play: Play) => give(play, askedBoard.value ?? 0);
    if (board.askedBoard(given(play.value)) !== undefined) change(given, false);
    else change((play) => board.withDraftEntered(given(play)), true);
    owner.onEntered?.();
  }

  return {
    play,
    askedBoard,
    entered,
    rows,
    draft,
    draftIsFull,
    shape: computed(() => shapeOf(play.value.choice)),
    keys: computed(() => keyboardOf(play.value.choice)),
    wonAt: computed(() => board.winningRows(play.value)),
    /** Share text gave the open row its colours, and it waits for its word. */
    lacksWord: computed(() => !!draft.value?.pasted && !draftIsFull.value),
    unsureRows: computed(() => play.value.rows.flatMap((row, n) => (row.unsure ? n : []))),
    undo: owner.undo,
    isEditable: !owner.submit,
    hasColours: owner.hasColours ?? (() => true),
    editRow,
    setDraft: (word: string) => type(() => word),
    typeLetter(letter: string): void {
      // Having typed the given letter, a player often types their word from its start.
      const isGiven = shapeOf(play.value.choice).entry?.gives_first && !entered.value.length;
      hasSkipped = !!isGiven && draft.value?.guess === letter && !hasSkipped;
      if (!hasSkipped) type((typed) => typed + letter);
    },
    /** Puts a word in the open row. Undo brings back one that was typed there. */
    pick: (word: string) => type(() => word, !!draft.value?.guess),
    erase(): void {
      const { tiling } = shapeOf(play.value.choice);
      if (draft.value?.guess) type((typed) => tilesOf(typed, tiling).slice(0, -1).join(""));
      else if (entered.value.length && !owner.submit) editRow(entered.value.length - 1);
    },
    enter: () => (owner.submit ? owner.submit(draft.value?.guess ?? "") : enter()),
    /** The open row's word is the answer, of the board in hand if there are several. */
    win: () => enter(board.withAllGreen),
    /** The game does not show the board in hand yet. */
    hideBoard: () =>
      enter((play, number) =>
        board.withBoardGiven(play, number, board.HIDDEN.repeat(shapeOf(play.choice).length)),
      ),
    deleteRow(number: number): void {
      change((play) => ({ ...play, rows: play.rows.toSpliced(number, 1) }), true);
    },
    colour(tile: Tile, mark?: string): void {
      const row = rows.value[tile.row];
      if (row && !owner.submit) change((play) => board.withColour(play, tile, mark), row.done);
    },
    confirmRows: () => change(board.withRowsChecked, false),
  };
}
