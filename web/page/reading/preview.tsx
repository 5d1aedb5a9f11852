// What was understood of a text or a picture, before anything is done with it.
import { useId } from "preact/hooks";
import type { Reading } from "../../generated/messages";
import { Button } from "../components/fields";
import { Notes } from "../components/status";
import { Tiles } from "../components/tiles";
import { allOf, count, onlyTexts } from "../text/format";
import { tr, trc, trn } from "../text/messages";

/** As "2" or "1, 2 and 4", from numbers that count from 0. */
const numbered = (rows: number[]) => allOf(rows.map((row) => count(row + 1)));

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
    trn("{count} row", "{count} rows", rows.length),
    mode === "hard" && tr("in hard mode"),
    wordless > 0 &&
      (wordless < rows.length
        ? trn("{count} row without a word", "{count} rows without a word", wordless)
        : trc("said of rows that have only colours", "without words")),
  ]);
  return (
    <div class="stack tight" data-testid="paste-preview">
      <p role="status">
        {tr("Understood: {summary}.", { summary: summary.join(", ") })}
        {unsure.length > 0 && (
          <b>
            {" "}
            {trn("Check row {rows}.", "Check rows {rows}.", unsure.length, {
              rows: numbered(unsure),
            })}
          </b>
        )}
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
        <fieldset aria-label={tr("Which is it?")}>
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
    reading && trn("Read {count} row.", "Read {count} rows.", reading.rows.length),
    ...(reading?.notes ?? []),
    unsure.length > 0 &&
      trn(
        "Check row {rows} against your game.",
        "Check rows {rows} against your game.",
        unsure.length,
        { rows: numbered(unsure) },
      ),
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
      <Button onClick={onConfirm}>{unsure.length ? tr("Looks right") : tr("OK")}</Button>
    </div>
  );
}
