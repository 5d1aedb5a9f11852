// One row of tiles that can be coloured, and the buttons beside it.
import { LIMITS } from "../../generated/catalogue";
import { IconButton } from "../components/icons";
import { COLOURS, capitalTiles, directionOf, faceOf, useLook, widthOf } from "../components/tiles";
import { labelled, onlyTexts } from "../text/format";
import { upper } from "../text/letters";
import { tr, trc } from "../text/messages";
import type { Editor } from "./editor";
import { type BoardRow, givenLetter, HIDDEN, isBlank } from "./play";

const EMPTY = trc("said of a tile", "empty");
const NO_COLOUR = tr("no colour yet");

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

interface RowProps {
  editor: Editor;
  row: BoardRow;
  number: number;
}

export function TileRow({ editor, row, number, board }: RowProps & { board: number }) {
  const { length, language, tiling, boards } = editor.shape.value;
  const { look, names } = useLook();
  const letters = capitalTiles(row.guess, language, tiling).slice(0, LIMITS.length);
  const isOpen = number === editor.entered.value.length;
  const given = isOpen && !row.guess && upper(givenLetter(editor.play.value), language);
  const tiles = Math.max(length, letters.length);
  return (
    <div
      class={`tiles ${look}`}
      dir={directionOf(row.guess, language)}
      data-testid={isOpen ? "open-row" : undefined}
      style={{ "--length": tiles }}
    >
      {Array.from({ length: tiles }, (_, place) => {
        const mark = row.marks[board]?.[place] ?? "-";
        const letter = letters[place];
        const isColoured = editor.isEditable ? letter || row.pasted || mark !== "-" : !isOpen;
        const isUntold = mark === HIDDEN || (mark === "-" && row.untouched?.includes(board));
        const shade =
          isUntold && letter && editor.isEditable
            ? "untold"
            : isColoured && !isUntold
              ? COLOURS[mark]
              : "blank";
        const colour = isUntold ? NO_COLOUR : names[mark];
        const told = onlyTexts([letter ?? EMPTY, (editor.isEditable || !isOpen) && colour]);
        const at = { board: board + 1, row: number + 1, tile: place + 1 };
        const where =
          boards > 1
            ? tr("Board {board}, row {row}, tile {tile}", at)
            : tr("Row {row}, tile {tile}", at);
        return (
          <button
            key={place}
            id={`tile-${number}-${board}-${place}`}
            type="button"
            class={`tile ${shade} ${widthOf(letter)} ${isOpen && place === letters.length ? "cursor" : ""}`}
            aria-label={labelled(where, told.join(", "))}
            disabled={!editor.isEditable}
            data-given={(place === 0 && given) || undefined}
            tabIndex={place ? -1 : 0}
            onKeyDown={(event) => moveFocus(event, number, board, place)}
            onClick={() => editor.colour({ row: number, board, place })}
          >
            {faceOf(letter)}
          </button>
        );
      })}
    </div>
  );
}

export function RowActions({ editor, row, number }: RowProps) {
  if (!editor.isEditable) return null;
  if (isBlank(row) && number === editor.rows.value.length - 1) return null;
  const at = { row: number + 1 };
  return (
    <>
      {row.done && (
        <IconButton
          icon="edit"
          label={tr("Edit row {row}", at)}
          onClick={() => editor.editRow(number)}
        />
      )}
      <IconButton
        icon="close"
        label={tr("Delete row {row}", at)}
        onClick={() => editor.deleteRow(number)}
      />
    </>
  );
}

export function classOf({ editor, row, number }: RowProps): string {
  return `${number === editor.entered.value.length ? "active" : ""} ${row.unsure ? "unsure" : ""}`;
}

/** An entered row, for programs. A board that was already solved has no marks. */
export function describing({ entered, wonAt }: Editor, number: number) {
  const row = entered.value[number];
  const marks = wonAt.value.map((won, board) =>
    won < 0 || number <= won ? row?.marks[board] : "",
  );
  return row && { "data-testid": "board-row", "data-row": `${row.guess}:${marks.join(",")}` };
}
