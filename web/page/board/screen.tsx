// The screen around a board. It fills the window, so that the open row, the keys and what they
// lead to are in sight together.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/fields";
import { Lettering } from "../games/lettering";
import { fillsWindow } from "../state/screen";
import { tr, trc } from "../text/messages";
import type { Editor } from "./editor";
import { Keyboard } from "./keyboard";

interface Props {
  editor: Editor;
  toolbar: ComponentChildren;
  /** The board, with what stands above and below it. */
  children: ComponentChildren;
  /** What follows from the board: under it on a phone, and otherwise beside it. */
  panel: ComponentChildren;
  panelName: string;
}

export function BoardScreen({ editor, toolbar, children, panel, panelName }: Props) {
  const { boards, length } = editor.shape.value;
  const lines = editor.rows.value.length * Math.ceil(boards / 2) + Number(boards > 1);
  useLayoutEffect(() => {
    fillsWindow.value = true;
    return () => {
      fillsWindow.value = false;
    };
  }, []);
  return (
    <Lettering choice={editor.play.value.choice}>
      <div class={boards * length > 10 ? "screen broad" : "screen"} style={{ "--lines": lines }}>
        <div class="toolbar">{toolbar}</div>
        <div class="board-area">{children}</div>
        <section class="panel" aria-label={panelName}>
          {panel}
        </section>
        <Keyboard editor={editor} />
      </div>
    </Lettering>
  );
}

/** With several boards, says whose colours are wanted now. */
export function AskedBoard({ editor }: { editor: Editor }) {
  const board = editor.askedBoard.value;
  if (board === undefined) return null;
  const hasWon = editor.draft.value?.marks.some(
    (marks, n) => n < board && /^G+$/.test(marks) && editor.wonAt.value[n] === -1,
  );
  return (
    <div class="row centred prompt" data-step={board}>
      <p role="status">{tr("Colour board {board}, then Enter.", { board: <b>{board + 1}</b> })}</p>
      {!hasWon && (
        <Button kind="link" onClick={editor.win}>
          {trc("a button: this word was the answer", "That was it")}
        </Button>
      )}
      {board !== editor.wonAt.value.indexOf(-1) && (
        <Button kind="link" onClick={editor.hideBoard}>
          {trc("a button: the game does not show this board yet", "Hidden")}
        </Button>
      )}
    </div>
  );
}
