import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../components/fields";
import { Icon } from "../components/icons";
import { COLOURS } from "../components/tiles";
import { lower, tilesOf, upper } from "../text/letters";
import { marksOf } from "./play";
import {
  colour,
  draft,
  draftIsFull,
  enter,
  entered,
  erase,
  keys,
  play,
  setDraft,
  shape,
  typeLetter,
  undo,
  wonAt,
} from "./state";

const PRESSABLE = "a, summary, button";

const isKey = (tile: string) => /\p{L}/u.test(tile) || keys.value.flat().includes(tile);

/** The control that was last clicked. It has the focus only by accident, so Enter is not for it. */
let clicked: Element | null = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = (target as Element).closest(PRESSABLE);
});
addEventListener("keyup", ({ key }) => {
  if (key === "Tab") clicked = null;
});

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // A menu keeps focus after a choice. Letters are for the board then, not for choosing again.
  const inMenu = target.matches("select") && tilesOf(event.key).length > 1;
  const isTyping = target.closest("input:not([type=checkbox]), textarea, dialog");
  if (inMenu || isTyping || event.altKey) return;
  const { length, language } = shape.value;
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "z") return;
    undo();
  } else if (event.key === "Enter") {
    const pressable = target.matches(".tile") ? !draftIsFull.value : target.closest(PRESSABLE);
    if (pressable && target !== clicked) return;
    if (draftIsFull.value) enter();
  } else if (event.key === "Backspace") erase();
  else if (tilesOf(event.key).length === 1 && isKey(event.key)) {
    typeLetter(lower(event.key, language));
    target.blur(); // so that Enter now means the row, not the last button pressed
  } else if (/^[1-9]$/.test(event.key) && Number(event.key) <= length) {
    const board = Number(/^tile-\d+-(\d+)/.exec(target.id)?.[1] ?? wonAt.value.indexOf(-1));
    colour({ row: entered.value.length, board, place: Number(event.key) - 1 });
    if (!target.matches(".tile")) target.blur();
  } else return;
  event.preventDefault();
}

/** The on-screen keys, the physical ones, and a way to the phone's own keyboard. */
export function Keyboard() {
  const native = useRef<HTMLInputElement>(null);
  const keyboard = keys.value;
  const { language, boards } = shape.value;
  const marks = marksOf(play.value, 0);
  // The best colour that a letter has had, on a game with one board.
  const shadeOf = (letter: string) =>
    COLOURS[(boards === 1 && [..."GY-"].find((mark) => marks(letter).includes(mark))) || ""];
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  // A tapped key takes no focus, and Tab skips the letters: a physical keyboard has its own.
  const key = (run: () => void) => ({
    onClick: run,
    onMouseDown: (event: Event) => event.preventDefault(),
  });
  return (
    <fieldset class="keyboard" aria-label="Keyboard" data-testid="keyboard" hidden={!draft.value}>
      {keyboard.map((letters, line) => (
        <div key={letters.join("")}>
          {line === keyboard.length - 1 && (
            <button
              type="button"
              class={draftIsFull.value ? "wide primary" : "wide"}
              disabled={!draftIsFull.value}
              {...key(enter)}
            >
              Enter
            </button>
          )}
          {letters.map((letter) => (
            <button
              key={letter}
              type="button"
              tabIndex={-1}
              class={shadeOf(letter)}
              {...key(() => typeLetter(letter))}
            >
              {upper(letter, language)}
            </button>
          ))}
          {line === keyboard.length - 2 && (
            <button
              type="button"
              class="native"
              aria-label="Use the phone's keyboard"
              onClick={() => native.current?.focus()}
            >
              <Icon name="keyboard" />
            </button>
          )}
          {line === keyboard.length - 1 && (
            <button type="button" class="wide" aria-label="Backspace" {...key(erase)}>
              <Icon name="erase" />
            </button>
          )}
        </div>
      ))}
      <input
        ref={native}
        {...VERBATIM}
        class="unseen"
        aria-label="Your guess"
        enterkeyhint="done"
        tabIndex={-1}
        value={draft.value?.guess ?? ""}
        onInput={({ currentTarget }) =>
          setDraft(tilesOf(lower(currentTarget.value, language)).filter(isKey).join(""))
        }
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
    </fieldset>
  );
}
