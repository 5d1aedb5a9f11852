import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../components/icons";
import { COLOURS, faceOf, useLook } from "../components/tiles";
import { labelled } from "../text/format";
import { upper } from "../text/letters";
import { tr, trc } from "../text/messages";
import type { Editor } from "./editor";
import { marksOf } from "./play";
import { NativeInput, onKeyDown } from "./typing";

/** A tapped key takes no focus. Its frame does, so that typing can go on. */
const tapping = (run: () => void) => ({
  type: "button" as const,
  onClick: run,
  onMouseDown(event: Event) {
    event.preventDefault();
    if (!document.hasFocus()) focus();
  },
});

/** For each board, the best mark that a letter has had there: "" if none, "won" if it is won. */
function bestMarksOf({ play, wonAt, hasColours }: Editor): (letter: string) => string[] {
  if (!hasColours()) return () => [];
  const boards = wonAt.value.map((won, board) => (won < 0 ? marksOf(play.value, board) : null));
  return (letter) =>
    boards.map((marks) => {
      if (!marks) return "won";
      return [..."GY-"].find((mark) => marks(letter).includes(mark)) ?? "";
    });
}

function LetterKey({ label, marks, onTap }: { label: string; marks: string[]; onTap(): void }) {
  const { names } = useLook();
  const shades = marks.map((mark) => COLOURS[mark] ?? mark);
  const inPlay = new Set(shades.filter((shade) => shade !== "won"));
  const isSplit = shades.length > 1 && (inPlay.has("green") || inPlay.has("yellow"));
  const told = marks.flatMap((mark, board) => {
    const colour = names[mark];
    if (!colour) return [];
    return marks.length > 1 ? labelled(tr("Board {board}", { board: board + 1 }), colour) : colour;
  });
  // Tab skips the letters: a physical keyboard has its own.
  return (
    <button
      tabIndex={-1}
      class={isSplit ? "split" : [...inPlay][0]}
      title={told.join(", ") || undefined}
      {...tapping(onTap)}
    >
      {faceOf(label)}
      {isSplit && (
        <span style={{ "--across": shades.length > 4 ? 4 : 2 }}>
          {shades.map((shade, board) => (
            <i key={board} class={shade} />
          ))}
        </span>
      )}
    </button>
  );
}

/** The on-screen keys, the physical ones, and a way to the phone's own keyboard. */
export function Keyboard({ editor }: { editor: Editor }) {
  const native = useRef<HTMLInputElement>(null);
  const { draft, draftIsFull } = editor;
  const keys = editor.keys.value;
  const { language } = editor.shape.value;
  const { look } = useLook();
  const bestMarks = bestMarksOf(editor);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(editor, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  return (
    <fieldset
      class={`keyboard ${look}`}
      aria-label={tr("Keyboard")}
      data-testid="keyboard"
      hidden={!draft.value}
    >
      <NativeInput editor={editor} field={native} />
      {keys.map((letters, line) => (
        <div key={letters.join("")}>
          {line === keys.length - 1 && (
            <button
              class={draftIsFull.value ? "wide primary" : "wide"}
              disabled={!draftIsFull.value}
              data-step={editor.askedBoard.value}
              {...tapping(editor.enter)}
            >
              {trc("the key, on the screen: at most 6 letters", "Enter")}
            </button>
          )}
          {letters.map((letter) => (
            <LetterKey
              key={letter}
              label={upper(letter, language)}
              marks={bestMarks(letter)}
              onTap={() => editor.typeLetter(letter)}
            />
          ))}
          {line === keys.length - 2 && (
            <button
              type="button"
              class="native"
              aria-label={tr("Use the phone's keyboard")}
              onClick={() => native.current?.focus()}
            >
              <Icon name="keyboard" />
            </button>
          )}
          {line === keys.length - 1 && (
            <button
              class="wide"
              aria-label={trc("the key", "Backspace")}
              {...tapping(editor.erase)}
            >
              <Icon name="erase" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
