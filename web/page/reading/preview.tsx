// What was understood of a text or a picture, before anything is done with it.
import { useId } from "preact/hooks";
import type { Reading } from "../../generated/messages";
import { Button } from "../components/fields";
import { Notes } from "../components/status";
import { Tiles } from "../components/tiles";
import { counted, onlyTexts } from "../text/format";

/** As "row 2" or "rows 1, 2 and 4", from numbers that count from 0. */
function namedRows(numbers: number[]): string {
  const list = new Intl.ListFormat("en-GB").format(numbers.map((number) => String(number + 1)));
  return `${numbers.length > 1 ? "rows" : "row"} ${list}`;
}

interface Props {
  reading: Reading;
  /** Which of the reading's ways is chosen. */
  way: number;
  onWay(way: number): void;
}

export function Preview({ reading, way, onWay }: Props) {
  const { ways, mode } = reading;
  const rows = ways[way]?.rows ?? reading.rows;
  const unsure = (ways[way] ?? reading).unsure;
  const wordless = rows.filter((row) => !row.guess).length;
  const group = useId();
  const summary = onlyTexts([
    counted(rows.length, "row"),
    mode === "hard" && "in hard mode",
    wordless > 0 && (wordless < rows.length ? `${wordless} without a word` : "without words"),
  ]);
  return (
    <div class="stack tight" data-testid="paste-preview">
      <p role="status">
        Understood: {summary.join(", ")}.{unsure.length > 0 && <b> Check {namedRows(unsure)}.</b>}
      </p>
      <ol class="understood">
        {rows.map((row, number) => (
          <li key={number} class={unsure.includes(number) ? "unsure" : ""}>
            {(row.marks.length ? row.marks.filter(Boolean) : [""]).map((marks, board) => (
              <Tiles key={board} word={row.guess} marks={marks} />
            ))}
          </li>
        ))}
      </ol>
      {way === 0 && <Notes notes={reading.notes} />}
      {ways.length > 0 && (
        <fieldset aria-label="Which is it?">
          {ways.map(({ label }, number) => (
            <label key={label} class="check">
              <input
                type="radio"
                name={group}
                checked={number === way}
                onChange={() => onWay(number)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}

interface ReadProps {
  /** What has just been put on the board, if anything. */
  reading?: Reading;
  unsure: number[];
  onConfirm(): void;
}

/** Under a board: what was assumed in reading it, and which rows to check. */
export function WhatWasRead({ reading, unsure, onConfirm }: ReadProps) {
  if (!reading && !unsure.length) return null;
  const sentences = onlyTexts([
    reading && `Read ${counted(reading.rows.length, "row")}.`,
    ...(reading?.notes ?? []),
    unsure.length > 0 && `Check ${namedRows(unsure)} against your game.`,
  ]);
  if (sentences.length === 1 && !unsure.length)
    return (
      <p class="unseen" role="status">
        {sentences[0]}
      </p>
    );
  return (
    <div class="note spread" role="status">
      <p>{sentences.join(" ")}</p>
      <Button onClick={onConfirm}>{unsure.length ? "Looks right" : "OK"}</Button>
    </div>
  );
}
