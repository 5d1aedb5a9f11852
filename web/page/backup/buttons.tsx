import { useState } from "preact/hooks";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { FileButton } from "../components/file-button";
import { Alert } from "../components/status";
import { diary } from "../state/diary";
import { today } from "../state/today";
import { download } from "../text/export";
import { counted } from "../text/format";
import { backUp, restore } from "./file";

export function BackupButtons() {
  const [outcome, setOutcome] = useState<{ text: string; undo?(): void; failed?: boolean }>();
  const fail = (error: unknown) => setOutcome({ text: describe(error), failed: true });

  async function save() {
    const file = new Blob([await backUp()], { type: "application/json" });
    download(`wordsieve-${today.value}.json`, file);
  }
  async function load(file: File) {
    setOutcome(undefined);
    const had = diary.value.length;
    const { lists, isWhole, undo } = await restore(file);
    const news = `${counted(diary.value.length - had, "game")} and ${counted(lists, "word list")}`;
    const leftOut = isWhole ? "" : " Damaged games or past answers were left out.";
    const text = `Added ${news}.${leftOut} The settings and open games are now the file's.`;
    setOutcome({ text, undo });
  }
  function undo() {
    outcome?.undo?.();
    setOutcome({ text: "The import is undone." });
  }
  return (
    <section class="stack tight" aria-label="Your data">
      <p class="muted">
        Your diary, word lists and settings are only on this device. One file holds them all.
        Importing one adds its games and lists to your own, and takes its settings.
      </p>
      <div class="row">
        <Button onClick={() => save().catch(fail)}>Export everything</Button>
        <FileButton testId="backup-input" onChoose={(file) => load(file).catch(fail)}>
          Import
        </FileButton>
      </div>
      {outcome?.failed && <Alert>{outcome.text}</Alert>}
      {outcome && !outcome.failed && (
        <p class="note spread" role="status">
          <span>{outcome.text}</span>
          {outcome.undo && <Button onClick={undo}>Undo that</Button>}
        </p>
      )}
    </section>
  );
}
