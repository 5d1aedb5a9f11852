// What Review makes of its text, and the questions that are left: what blue means, and the words.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Entries, TextField } from "../components/fields";
import { Language } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { shapeOf } from "../games/shape";
import { Preview } from "../reading/preview";
import { tilesOf } from "../text/letters";
import { doubts, form, pasted, restorePasted, review, setRows } from "./state";

export function Understood() {
  const { choice, text, answer } = form.value;
  const [typed, setTyped] = useState("");
  const { latest, stale } = useJob(
    text.trim() ? { job: "read", choice, text, answer: answer.trim() || null } : null,
  );
  const { reading } = latest;
  const waiting = reading?.rows.findIndex((row) => !row.guess) ?? -1;
  const length = reading?.rows[waiting]?.marks[0]?.length ?? 0;

  // A word goes into the text once it is whole, and the field moves on to the next row.
  useLayoutEffect(() => {
    const tiles = tilesOf(typed.replace(/[\s,]/g, ""));
    if (!reading || stale || !length || tiles.length < length) return;
    const guess = tiles.slice(0, length).join("");
    setRows(
      reading.rows.map((row, number) => (number === waiting ? { ...row, guess } : row)),
      reading,
    );
    setTyped(tiles.slice(length).join(""));
    if (reading.rows.filter((row) => !row.guess).length === 1) review();
  }, [typed, reading, stale]);

  if (!reading) return null;
  // Bare words have one way here: Review cannot do without their colours.
  const ways = reading.ways.filter(({ rows }) => rows.every((row) => row.marks.length));
  const earlier = doubts.value?.text === text ? doubts.value : { unsure: [], notes: [] };
  const shown = {
    ...reading,
    ways: ways.length > 1 ? ways : [],
    unsure: [...new Set([...reading.unsure, ...earlier.unsure])].sort((a, b) => a - b),
    notes: [...reading.notes, ...earlier.notes],
  };
  return (
    <Language.Provider value={shapeOf(choice).language}>
      <Preview
        reading={shown}
        rowId="board-row"
        way={-1}
        onWay={(way) => setRows(ways[way]?.rows ?? [], { ...reading, ...ways[way] })}
      />
      {waiting >= 0 && ways.length < 2 && (
        <Entries class="stack">
          <TextField
            label={`The word that you played in row ${waiting + 1}`}
            value={typed}
            onChange={(word = "") => setTyped(word)}
          />
        </Entries>
      )}
      {pasted.value?.became === text && (
        <Button kind="link" onClick={restorePasted}>
          Back to the text as it was pasted
        </Button>
      )}
    </Language.Provider>
  );
}
