// The unseen field that brings up a phone's own keyboard.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../components/fields";
import { lower, tilesOf } from "../text/letters";
import type { Editor } from "./editor";
import { isKey } from "./typing";

interface Props {
  editor: Editor;
  field: RefObject<HTMLInputElement | null>;
}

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
    if (editor.play.value.unaided && editor.draftIsFull.value) editor.enter();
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
      aria-label="Your guess"
      enterkeyhint="done"
      tabIndex={-1}
      onInput={onInput}
      onKeyDown={onKeyDown}
    />
  );
}
