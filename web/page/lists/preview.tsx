// What was read from a list's files, and the columns that could be read instead.
import { useEffect, useRef } from "preact/hooks";
import type { Column, Columns, Imported, TileChoice } from "../../generated/messages";
import { Button, Select } from "../components/fields";
import { Notes } from "../components/status";
import { bringIntoSight } from "../state/screen";
import { labelled } from "../text/format";
import { tr, trc, trn } from "../text/messages";

/** Columns by their numbers. An empty one is left to the reader. */
export interface Picks {
  column: string;
  weight_column: string;
  guesses_column: string;
}
export const NO_PICKS: Picks = { column: "", weight_column: "", guesses_column: "" };

/** The keys start with a space, which keeps them in the order written. Python ignores it. */
function optionsOf(columns: Column[]): Record<string, string> {
  const label = ({ number, name, examples }: Column) =>
    labelled(name || tr("Column {number}", { number }), examples.join(", "));
  return Object.fromEntries(columns.map((column) => [` ${column.number}`, label(column)]));
}

interface ChoiceProps {
  columns: Columns;
  picks: Picks;
  imported?: Imported;
  hasGuessesFile: boolean;
  onChange(picks: Picks): void;
}

export function ColumnChoice({ columns, picks, imported, hasGuessesFile, onChange }: ChoiceProps) {
  const { answers, are_lists, guesses } = columns;
  const used = (number: number | undefined, none: string) =>
    number === undefined ? "" : number ? ` ${number}` : none;
  const column = picks.column || used(imported?.column, "all");
  const weights = picks.weight_column || used(imported?.weight_column, "none");
  const unchosen = (value: string) => (value ? {} : { "": tr("Choose…") });
  return (
    <div class="stack tight">
      {answers.length > 1 && (
        <Select
          label={are_lists ? tr("List of possible answers") : tr("Column of words")}
          value={column}
          options={{
            ...unchosen(column),
            ...optionsOf(answers),
            all: trc("all the columns or lists of a file", "All of them"),
          }}
          onChange={(column) => onChange({ ...picks, column })}
        />
      )}
      {answers.length > 1 && !are_lists && column !== "all" && (
        <Select
          label={tr("Column of frequencies")}
          value={weights}
          options={{
            ...unchosen(weights),
            none: tr("None: all equally likely"),
            ...optionsOf(answers),
          }}
          onChange={(weight_column) => onChange({ ...picks, weight_column })}
        />
      )}
      {guesses.length > 1 && (
        <Select
          label={
            hasGuessesFile ? tr("Column of accepted words") : tr("List of more accepted words")
          }
          value={picks.guesses_column}
          options={{
            "": hasGuessesFile
              ? trc("the column that was detected", "As found")
              : trc("no list", "None"),
            ...optionsOf(guesses),
          }}
          onChange={(guesses_column) => onChange({ ...picks, guesses_column })}
        />
      )}
    </div>
  );
}

interface EncodingProps {
  columns: Columns;
  /** For the file of answers, and for that of accepted words. An empty one is detected. */
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** A way to correct the encoding of each file that was not read as UTF-8. */
export function EncodingChoice({ columns, chosen, onChange }: EncodingProps) {
  const labels = [trc("of a text file", "Encoding"), tr("Encoding of the accepted words")];
  const selects = labels.map((label, file) => {
    const value = chosen[file] || columns.encodings[file];
    if (!value) return null;
    const names = [...new Set([value, "UTF-8", ...columns.other_encodings])].sort();
    return (
      <Select
        key={label}
        label={label}
        value={value}
        options={Object.fromEntries(names.map((name) => [name, name]))}
        onChange={(name) => onChange(chosen.map((old, other) => (other === file ? name : old)))}
      />
    );
  });
  return <>{selects}</>;
}

interface TilesProps {
  choices: TileChoice[];
  onChoose(rules: string): void;
}

/** The first choice is the one in force. */
export function TileChoices({ choices: [now, ...others], onChoose }: TilesProps) {
  const offer = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoSight(offer.current), [now]);
  if (!now) return null;
  return (
    <div ref={offer} class="note stack tight" data-testid="tile-choices">
      <p>{now.keeps}.</p>
      {others.map((choice) => (
        <Button key={choice.rules} onClick={() => onChoose(choice.rules)}>
          {choice.keeps}
        </Button>
      ))}
    </div>
  );
}

export function Preview({ imported, length }: { imported: Imported; length: number }) {
  const { notes, has_frequencies, lengths } = imported;
  const chosen = lengths.find((words) => words.length === length);
  const words = lengths.reduce((sum, { accepted }) => sum + accepted, 0);
  const counts = (
    <>
      <b>{trn("{count} answer", "{count} answers", chosen?.answers ?? 0)}</b>,{" "}
      {trn("{count} accepted word in all", "{count} accepted words in all", chosen?.accepted ?? 0)}
    </>
  );
  return (
    <div class="stack" data-testid="import-preview">
      <p>
        {has_frequencies
          ? trn(
              "Read {count} word, with its frequency.",
              "Read {count} words, with frequencies.",
              words,
            )
          : trn("Read {count} word.", "Read {count} words.", words)}{" "}
        {trn("With {count} letter: {counts}.", "With {count} letters: {counts}.", length, {
          counts,
        })}
      </p>
      <p class="muted">{chosen?.examples.join(", ")}</p>
      <Notes notes={notes.length ? [notes.join(" ")] : []} />
    </div>
  );
}
