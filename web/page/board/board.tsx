import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/icons";
import { bringIntoSight } from "../state/screen";
import type { Editor } from "./editor";
import { classOf, describing, RowActions, TileRow } from "./rows";
import { type BoardNews, SeveralBoards } from "./several";

/** Where there is room, empty rows stand ready up to this many in all. */
const readyRows = ({ shape }: Editor) => Math.min(shape.value.limit ?? 0, 6);

function OneBoard({ editor }: { editor: Editor }) {
  const { length } = editor.shape.value;
  const rows = editor.rows.value;
  const unused = Math.max(readyRows(editor) - rows.length, 0);
  return (
    <div class={length > 9 ? "board long" : "board"}>
      {rows.map((row, number) => (
        <div
          key={number}
          class={`line ${classOf({ editor, row, number })}`}
          {...describing(editor, number)}
        >
          <TileRow editor={editor} row={row} number={number} board={0} />
          <RowActions editor={editor} row={row} number={number} />
        </div>
      ))}
      {Array.from({ length: unused }, (_, number) => (
        <div key={number} class="line unused" aria-hidden="true">
          <div class="tiles" style={{ "--length": length }}>
            {Array.from({ length }, (_, place) => (
              <span key={place} class="tile blank" />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** Scrolls the boards so that an open row shows, unless one does. Gives that row. */
function showOpenRow(boards: HTMLElement): Element | undefined {
  const { top, bottom } = boards.getBoundingClientRect();
  const distance = (row: Element) => {
    const box = row.getBoundingClientRect();
    return box.top < top ? box.top - top - 3 : Math.max(box.bottom - bottom + 3, 0);
  };
  const rows = [...boards.querySelectorAll(".active .tiles")];
  const [nearest] = rows.sort((a, b) => Math.abs(distance(a)) - Math.abs(distance(b)));
  if (nearest) boards.scrollTop += distance(nearest);
  return nearest;
}

interface Props {
  editor: Editor;
  states?: BoardNews[];
}

export function Board({ editor, states = [] }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState("");
  const [turn, typed] = [editor.entered.value.length, editor.draft.value?.guess];
  const { boards, length } = editor.shape.value;
  const rows = editor.rows.value.length;

  function noteHidden(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current as HTMLElement;
    const isMoreBelow = scrollHeight - clientHeight - scrollTop > 8;
    setHidden(`${scrollTop > 4 ? "more-above" : ""} ${isMoreBelow ? "more-below" : ""}`);
  }
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const sizes = new ResizeObserver(() => {
      showOpenRow(element);
      noteHidden();
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);
  // A new turn starts at the first board.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [turn]);
  useLayoutEffect(() => {
    const row = showOpenRow(scroller.current as HTMLElement);
    if (typed) bringIntoSight(row); // with large text, the page itself scrolls
    noteHidden();
  }, [turn, typed, boards]);
  const scrollOn = () => scroller.current?.scrollBy(0, 0.8 * scroller.current.clientHeight);
  return (
    <>
      <div
        ref={scroller}
        class={`boards ${boards > 1 ? "many" : "one"} ${rows > 1 ? "begun" : ""} ${hidden}`}
        style={{ "--rows": rows, "--ready": readyRows(editor), "--length": length }}
        onScroll={noteHidden}
      >
        {boards > 1 ? (
          <SeveralBoards editor={editor} states={states} />
        ) : (
          <OneBoard editor={editor} />
        )}
      </div>
      {boards > 1 && hidden.includes("more-below") && (
        <div class="scroll-on">
          <button type="button" aria-label="Scroll the boards down" onClick={scrollOn}>
            <Icon name="down" />
          </button>
        </div>
      )}
    </>
  );
}
