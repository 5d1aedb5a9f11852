import { LIMITS } from "../../generated/catalogue";
import { Fold } from "../components/fields";
import { IconButton } from "../components/icons";
import { COLOURS, directionOf } from "../components/tiles";
import { counted } from "../text/format";
import { tilesOf, upper } from "../text/letters";
import { type BoardRow, isBlank } from "./play";
import { colour, deleteRow, editRow, entered, rows, shape, wonAt } from "./state";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function moveFocus(event: KeyboardEvent, row: number, board: number, place: number): void {
  const [down, across] = ARROWS[event.key] ?? [];
  if (down === undefined || across === undefined) return;
  const mirrored = (event.currentTarget as HTMLElement).closest("[dir=rtl]") ? -1 : 1;
  event.preventDefault();
  document.getElementById(`tile-${row + down}-${board}-${place + across * mirrored}`)?.focus();
}

function TileRow({ row, number, board }: { row: BoardRow; number: number; board: number }) {
  const { length, language, boards } = shape.value;
  const letters = tilesOf(upper(row.guess, language)).slice(0, LIMITS.length);
  const active = number === entered.value.length;
  return (
    <div
      class="tiles"
      dir={directionOf(row.guess, language)}
      data-testid={active ? "open-row" : undefined}
    >
      {Array.from({ length: Math.max(length, letters.length) }, (_, place) => {
        const mark = row.marks[board]?.[place] ?? "-";
        const letter = letters[place];
        const shade = letter || mark !== "-" ? COLOURS[mark] : "blank";
        const where = `${boards > 1 ? `Board ${board + 1}, row` : "Row"} ${number + 1}, tile ${place + 1}`;
        return (
          <button
            key={place}
            id={`tile-${number}-${board}-${place}`}
            type="button"
            class={`tile ${shade} ${active && place === letters.length ? "cursor" : ""}`}
            aria-label={`${where}: ${letter ?? "empty"}, ${COLOURS[mark]}`}
            tabIndex={place ? -1 : 0}
            onKeyDown={(event) => moveFocus(event, number, board, place)}
            onClick={() => colour({ row: number, board, place })}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}

function RowActions({ row, number }: { row: BoardRow; number: number }) {
  if (isBlank(row) && number === rows.value.length - 1) return null;
  return (
    <>
      {row.done && (
        <IconButton icon="edit" label={`Edit row ${number + 1}`} onClick={() => editRow(number)} />
      )}
      <IconButton
        icon="close"
        label={`Delete row ${number + 1}`}
        onClick={() => deleteRow(number)}
      />
    </>
  );
}

const stateOf = (row: BoardRow, number: number) =>
  `${number === entered.value.length ? "active" : ""} ${row.unsure ? "unsure" : ""}`;

/** An entered row, for programs. A board that was already solved has no marks. */
function describing(number: number) {
  const row = entered.value[number];
  const marks = wonAt.value.map((won, board) =>
    won < 0 || number <= won ? row?.marks[board] : "",
  );
  return row && { "data-testid": "board-row", "data-row": `${row.guess}:${marks.join(",")}` };
}

function OneBoard() {
  const { length, limit } = shape.value;
  const unused = Math.max(Math.min(limit ?? 0, 6) - rows.value.length, 0);
  return (
    <div class={length > 7 ? "board long" : "board"} style={{ "--length": length }}>
      {rows.value.map((row, number) => (
        <div key={number} class={`line ${stateOf(row, number)}`} {...describing(number)}>
          <TileRow row={row} number={number} board={0} />
          <RowActions row={row} number={number} />
        </div>
      ))}
      {Array.from({ length: unused }, (_, number) => (
        <div key={number} class="line unused" aria-hidden="true">
          <div class="tiles">
            {Array.from({ length }, (_, place) => (
              <span key={place} class="tile blank" />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function SeveralBoards({ remaining }: { remaining: number[] }) {
  return (
    <>
      <div class="boards" style={{ "--length": shape.value.length }}>
        {wonAt.value.map((won, board) => (
          <div key={board} class="board">
            <p class="muted">
              <b>Board {board + 1}</b>{" "}
              {won < 0 ? remaining[board] && counted(remaining[board], "word") : "solved"}
            </p>
            {rows.value.map(
              (row, number) =>
                (won < 0 || number === won) && (
                  <div key={number} class={stateOf(row, number)}>
                    <TileRow row={row} number={number} board={board} />
                  </div>
                ),
            )}
          </div>
        ))}
      </div>
      <ol class="unseen" aria-label="Your guesses">
        {entered.value.map((row, number) => (
          <li key={number} {...describing(number)}>
            {row.guess}
          </li>
        ))}
      </ol>
      <Fold title="Edit rows">
        <div class="row">
          {entered.value.map((row, number) => (
            <span key={number} class="chip">
              {upper(row.guess, shape.value.language)}
              <RowActions row={row} number={number} />
            </span>
          ))}
        </div>
      </Fold>
    </>
  );
}

export function Board({ remaining }: { remaining: number[] }) {
  return shape.value.boards > 1 ? <SeveralBoards remaining={remaining} /> : <OneBoard />;
}
