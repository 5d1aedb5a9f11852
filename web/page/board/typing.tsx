// Typing on the board with a physical keyboard, or with a phone's own.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../components/fields";
import { lower, tilesOf } from "../text/letters";
import { tr } from "../text/messages";
import type { Editor } from "./editor";

const PRESSABLE = "a, summary, button";
const NAMED_KEY = /^[A-Z]\w/; // such as Shift or F1

const isKey = ({ keys, shape }: Editor, tile: string) =>
  /[\p{L}\p{M}]/u.test(tile) ||
  [...keys.value.flat(), ...shape.value.tiling.own_tiles].includes(tile);

/** The control that was last clicked. It has the focus only by accident, so Enter is not for it. */
let clicked: Element | null = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = (target as Element).closest(PRESSABLE);
});
addEventListener("keyup", ({ key }) => {
  if (key === "Tab") clicked = null;
});

export function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  const { shape, draftIsFull, entered, wonAt } = editor;
  const target = event.target as HTMLElement;
  const isElsewhere = target.closest("input, textarea") || document.querySelector("dialog[open]");
  if (isElsewhere || event.altKey) return;
  const { length, language, tiling } = shape.value;
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "z") return;
    editor.undo?.();
  } else if (event.key === "Enter") {
    const pressable = target.matches(".tile") ? !draftIsFull.value : target.closest(PRESSABLE);
    if (pressable && target !== clicked) return;
    if (draftIsFull.value) editor.enter();
  } else if (event.key === "Backspace") editor.erase();
  else if (
    !NAMED_KEY.test(event.key) &&
    tilesOf(event.key, tiling).some((key) => isKey(editor, key))
  ) {
    editor.typeLetter(lower(event.key, language));
    target.blur(); // so that Enter now means the row, not the last button pressed
  } else if (/^[1-9]$/.test(event.key) && Number(event.key) <= length) {
    const inHand = editor.askedBoard.value ?? wonAt.value.indexOf(-1);
    const board = Number(/^tile-\d+-(\d+)/.exec(target.id)?.[1] ?? inHand);
    editor.colour({ row: entered.value.length, board, place: Number(event.key) - 1 });
    if (!target.matches(".tile")) target.blur();
  } else return;
  event.preventDefault();
}

interface Props {
  editor: Editor;
  field: RefObject<HTMLInputElement | null>;
}

/** The unseen field that brings up a phone's own keyboard. */
export function NativeInput({ editor, field }: Props) {
  const { language, tiling } = editor.shape.value;
  const isComposing = useRef(false);
  const wordIn = (text: string) =>
    tilesOf(lower(text, language), tiling)
      .filter((tile) => isKey(editor, tile))
      .join("");

  /** Text that a keyboard is still composing, such as a Korean syllable, must be left alone. */
  function followDraft(): void {
    const [input, guess] = [field.current, editor.draft.value?.guess ?? ""];
    if (input && !isComposing.current && wordIn(input.value) !== guess) input.value = guess;
  }
  useLayoutEffect(followDraft, [editor.draft.value?.guess]);

  function onInput(event: InputEvent): void {
    isComposing.current = event.isComposing;
    editor.setDraft(wordIn(field.current?.value ?? ""));
    followDraft();
  }
  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    if (key !== "Enter" || isComposing) return;
    // Where the player has the colours to give, the row stays open for them.
    if (
      editor.play.value.unaided &&
      editor.draftIsFull.value &&
      editor.askedBoard.value === undefined
    )
      editor.enter();
    else field.current?.blur();
  }
  function endComposing(): void {
    isComposing.current = false;
    followDraft();
  }
  useLayoutEffect(() => {
    const input = field.current;
    input?.addEventListener("compositionend", endComposing);
    return () => input?.removeEventListener("compositionend", endComposing);
  });
  return (
    <input
      ref={field}
      {...VERBATIM}
      class="native-input"
      aria-label={tr("Your guess")}
      enterkeyhint="done"
      tabIndex={-1}
      onInput={onInput}
      onKeyDown={onKeyDown}
    />
  );
}
