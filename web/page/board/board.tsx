import { useLayoutEffect, useRef } from "preact/hooks";
import { bringIntoSight } from "../state/screen";
import type { Editor } from "./editor";
import { classOf, describing, RowActions, TileRow } from "./rows";
import { type BoardNews, SeveralBoards } from "./several";

const MOST_UNUSED = 6; // empty rows stand ready up to this many in all, where there is room

function OneBoard({ editor }: { editor: Editor }) {
  const { length, limit } = editor.shape.value;
  const rows = editor.rows.value;
  const unused = Math.max(Math.min(limit ?? 0, MOST_UNUSED) - rows.length, 0);
  return (
    <div class={length > 9 ? "board long" : "board"} style={{ "--rows": rows.length }}>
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
  const [turn, typed] = [editor.entered.value.length, editor.draft.value?.guess];
  const isSeveral = editor.shape.value.boards > 1;
  const isBegun = isSeveral || editor.rows.value.length > 1;
  useLayoutEffect(() => {
    const boards = scroller.current as HTMLElement;
    const sizes = new ResizeObserver(() => showOpenRow(boards));
    sizes.observe(boards);
    return () => sizes.disconnect();
  }, []);
  // A new turn starts at the first board.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [turn]);
  useLayoutEffect(() => {
    const row = showOpenRow(scroller.current as HTMLElement);
    if (typed) bringIntoSight(row); // with large text, the page itself scrolls
  }, [turn, typed]);
  return (
    <div ref={scroller} class={isBegun ? "boards begun" : "boards"}>
      {isSeveral ? <SeveralBoards editor={editor} states={states} /> : <OneBoard editor={editor} />}
    </div>
  );
}
