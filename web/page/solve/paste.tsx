import { useState } from "preact/hooks";
import { describe } from "../../protocol";
import { type Closable, Dialog } from "../components/dialog";
import { Button, TextArea } from "../components/fields";
import { Alert } from "../components/status";
import { pasteRows } from "./state";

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
