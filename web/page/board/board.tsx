// One board or several, and the scrolling that keeps the open row in sight.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Fold } from "../components/fields";
import { Icon } from "../components/icons";
import { useUpper } from "../components/tiles";
import { bringIntoSight, isRoomy } from "../state/screen";
import { tr, trc, trn } from "../text/messages";
import type { Editor } from "./editor";
import { classOf, describing, RowActions, TileRow } from "./rows";

/** The words left on a board, and the one that is sure or nearly so. */
interface BoardNews {
  remaining: number;
  sure?: string;
}

function Caption({ editor, board, news }: { editor: Editor; board: number; news?: BoardNews }) {
  const upper = useUpper();
  const isWon = editor.wonAt.value[board] !== -1;
  const sure = !isWon && news?.sure;
  return (
    <p class="muted caption">
      <b>{tr("Board {board}", { board: board + 1 })}</b>{" "}
      {sure ? (
        <Button kind="link" onClick={() => editor.pick(sure)}>
          {upper(sure)}
          {news.remaining > 1 && "?"}
        </Button>
      ) : (
        <span>
          {isWon
            ? trc("said of a board", "solved")
            : news && trn("{count} word", "{count} words", news.remaining)}
        </span>
      )}
    </p>
  );
}

/** A won board, folded down to its number and its word. */
function WonBoard({ board, word, onClick }: { board: number; word: string; onClick(): void }) {
  return (
    <Button onClick={onClick}>
      <Icon name="check" />{" "}
      <span class="unseen">{tr("Solved: board {board}", { board: board + 1 })}</span>
      <span>
        <span aria-hidden="true">{board + 1}</span> {word}
      </span>
    </Button>
  );
}

/** The boards of Dordle, Quordle and the like. */
function SeveralBoards({ editor, states = [], hinted }: Props) {
  const upper = useUpper();
  const [unfolded, setUnfolded] = useState(-1);
  const { entered, rows, wonAt, shape } = editor;
  const inHand = editor.askedBoard.value ?? hinted;
  // A won board keeps only its winning row, and on a phone not even that.
  const isFolded = (board: number) =>
    wonAt.value[board] !== -1 && !isRoomy.value && board !== unfolded;
  return (
    <>
      <div class="several" style={{ "--length": shape.value.length }}>
        {wonAt.value.map(
          (won, board) =>
            !isFolded(board) && (
              <div key={board} class={board === inHand ? "board asked" : "board"}>
                <Caption editor={editor} board={board} news={states[board]} />
                {rows.value.map(
                  (row, number) =>
                    (won < 0 || number === won) && (
                      <div key={number} class={classOf({ editor, row, number })}>
                        <TileRow editor={editor} row={row} number={number} board={board} />
                      </div>
                    ),
                )}
              </div>
            ),
        )}
      </div>
      <div class="row won">
        {wonAt.value.map(
          (won, board) =>
            isFolded(board) && (
              <WonBoard
                key={board}
                board={board}
                word={upper(entered.value[won]?.guess ?? "")}
                onClick={() => setUnfolded(board)}
              />
            ),
        )}
      </div>
      <ol class="unseen" aria-label={tr("Your guesses")}>
        {entered.value.map((row, number) => (
          <li key={number} {...describing(editor, number)}>
            {row.guess}
          </li>
        ))}
      </ol>
      {entered.value.length > 0 && editor.isEditable && (
        <Fold title={tr("Edit rows")}>
          <div class="row">
            {entered.value.map((row, number) => (
              <span key={number} class="chip">
                {upper(row.guess)}
                <RowActions editor={editor} row={row} number={number} />
              </span>
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}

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

/** Scrolls the boards so that an open row shows: that of the board in hand, or else any. Gives that row. */
function showOpenRow(boards: HTMLElement): Element | undefined {
  const { top, bottom } = boards.getBoundingClientRect();
  const distance = (row: Element) => {
    const box = row.getBoundingClientRect();
    return box.top < top ? box.top - top - 3 : Math.max(box.bottom - bottom + 3, 0);
  };
  const rows = [...(boards.querySelector(".asked") ?? boards).querySelectorAll(".active .tiles")];
  const [nearest] = rows.sort((a, b) => Math.abs(distance(a)) - Math.abs(distance(b)));
  if (nearest) boards.scrollTop += distance(nearest);
  return nearest;
}

interface Props {
  editor: Editor;
  states?: BoardNews[];
  /** The board that a hint is about. */
  hinted?: number;
}

export function Board({ editor, states, hinted }: Props) {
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
  }, [turn, typed, boards, editor.askedBoard.value, hinted]);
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
          <SeveralBoards editor={editor} states={states} hinted={hinted} />
        ) : (
          <OneBoard editor={editor} />
        )}
      </div>
      {boards > 1 && hidden.includes("more-below") && editor.askedBoard.value === undefined && (
        <div class="scroll-on">
          <button type="button" aria-label={tr("Scroll the boards down")} onClick={scrollOn}>
            <Icon name="down" />
          </button>
        </div>
      )}
    </>
  );
}
