// The boards of Dordle, Quordle and the like.
import { useState } from "preact/hooks";
import { Button, Fold } from "../components/fields";
import { Icon } from "../components/icons";
import { useUpper } from "../components/tiles";
import { isRoomy } from "../state/screen";
import { counted } from "../text/format";
import type { Editor } from "./editor";
import { classOf, describing, RowActions, TileRow } from "./rows";

/** The words left on a board, and the one that is sure or nearly so. */
export interface BoardNews {
  remaining: number;
  sure?: string;
}

function Caption({ editor, board, news }: { editor: Editor; board: number; news?: BoardNews }) {
  const upper = useUpper();
  const isWon = editor.wonAt.value[board] !== -1;
  const sure = !isWon && news?.sure;
  return (
    <p class="muted caption">
      <b>Board {board + 1}</b>{" "}
      {sure ? (
        <Button kind="link" onClick={() => editor.pick(sure)}>
          {upper(sure)}
          {news.remaining > 1 && "?"}
        </Button>
      ) : (
        <span>{isWon ? "solved" : news && counted(news.remaining, "word")}</span>
      )}
    </p>
  );
}

export function SeveralBoards({ editor, states }: { editor: Editor; states: BoardNews[] }) {
  const upper = useUpper();
  const [unfolded, setUnfolded] = useState(-1);
  const { entered, rows, wonAt, shape } = editor;
  // A won board keeps only its winning row, and on a phone not even that.
  const isFolded = (board: number) =>
    wonAt.value[board] !== -1 && !isRoomy.value && board !== unfolded;
  return (
    <>
      <div class="several" style={{ "--length": shape.value.length }}>
        {wonAt.value.map(
          (won, board) =>
            !isFolded(board) && (
              <div key={board} class="board">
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
              <Button key={board} onClick={() => setUnfolded(board)}>
                <Icon name="check" /> <span class="unseen">Solved: board </span>
                {board + 1} {upper(entered.value[won]?.guess ?? "")}
              </Button>
            ),
        )}
      </div>
      <ol class="unseen" aria-label="Your guesses">
        {entered.value.map((row, number) => (
          <li key={number} {...describing(editor, number)}>
            {row.guess}
          </li>
        ))}
      </ol>
      {entered.value.length > 0 && editor.isEditable && (
        <Fold title="Edit rows">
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
