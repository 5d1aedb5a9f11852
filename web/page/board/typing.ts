// What a physical keyboard does to the board.
import { lower, tilesOf } from "../text/letters";
import type { Editor } from "./editor";

const PRESSABLE = "a, summary, button";
const NAMED_KEY = /^[A-Z]\w/; // such as Shift or F1

export const isKey = ({ keys, shape }: Editor, tile: string) =>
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
    const board = Number(/^tile-\d+-(\d+)/.exec(target.id)?.[1] ?? wonAt.value.indexOf(-1));
    editor.colour({ row: entered.value.length, board, place: Number(event.key) - 1 });
    if (!target.matches(".tile")) target.blur();
  } else return;
  event.preventDefault();
}
