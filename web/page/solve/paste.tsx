import { useState } from "preact/hooks";
import type { GameChoice, Row } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, type Closable, Dialog, TextArea } from "../components/fields";
import { Alert } from "../components/status";
import { ask } from "../engine/engine";
import { lower, shapeOf, tilesOf } from "../games";
import { boardRows, change, play } from "./state";

/** Puts rows on the board. A game with several lengths takes that of the rows. */
export function setRows(chosen: GameChoice, given: Row[], reject: string[]): void {
  const { lengths, boards, language } = shapeOf(chosen);
  const length = tilesOf(given[0]?.guess || (given[0]?.marks[0] ?? "")).length;
  const choice = lengths.includes(length) ? { ...chosen, length } : chosen;
  const rows = boardRows(given, boards).map((row) => ({
    ...row,
    guess: lower(row.guess, language),
  }));
  change({ choice, rows, reject, opening: [] });
}

export async function pasteRows(
  text: string,
  choice = play.value.choice,
  reject = play.value.reject,
): Promise<void> {
  const { rows, hard } = await ask({ job: "parse", text }, "parsed");
  setRows(hard && choice.mode !== "ultra" ? { ...choice, mode: "hard" } : choice, rows, reject);
}

export function PasteDialog({ onClose, initial }: Closable & { initial: string }) {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  return (
    <Dialog title="Paste rows" onClose={onClose}>
      <TextArea
        label="Rows, or a game's share text"
        rows={7}
        placeholder={"crane --Y-G\n⬛🟨⬛🟩🟩 stale"}
        value={text}
        onChange={setText}
      />
      <p class="muted">
        These replace the rows on the board. If the text has only squares, you type the words next.
      </p>
      {problem && <Alert>{problem}</Alert>}
      <Button
        kind="primary"
        disabled={!text.trim()}
        onClick={() => pasteRows(text).then(onClose, (error) => setProblem(describe(error)))}
      >
        Use these rows
      </Button>
    </Dialog>
  );
}
