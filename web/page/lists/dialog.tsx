import { useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { GameChoice, Imported } from "../../generated/messages";
import { describe } from "../../protocol";
import {
  Button,
  type Closable,
  Dialog,
  Fold,
  Select,
  TextArea,
  TextField,
} from "../components/fields";
import { LetterRules } from "../components/game-picker";
import { Alert, Notes, Waiting } from "../components/status";
import { ask } from "../engine/engine";
import { download } from "../export";
import { count, counted } from "../format";
import { choiceFor, deleteList, exportList, type SavedList, savedLists, saveList } from "./saved";

/** A file, or pasted text. */
type Source = File | string;

function SourceField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Source;
  onChange(source: Source): void;
}) {
  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onChange(file);
  }
  function paste(event: ClipboardEvent) {
    // A text box is too slow for a whole dictionary.
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length < 50_000) return;
    event.preventDefault();
    onChange(new File([text], "Pasted words"));
  }
  return (
    <fieldset
      class="drop stack"
      aria-label={label}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      onPaste={paste}
    >
      {typeof value === "string" ? (
        <>
          <TextArea
            label={label}
            rows={3}
            placeholder="Paste words, or drop a file here"
            value={value}
            onChange={onChange}
          />
          <input
            type="file"
            aria-label={`${label}: choose a file`}
            onChange={(event) => onChange(event.currentTarget.files?.[0] ?? "")}
          />
        </>
      ) : (
        <div class="spread">
          <p>
            {label}: <b>{value.name}</b>
          </p>
          <Button onClick={() => onChange("")}>Remove</Button>
        </div>
      )}
    </fieldset>
  );
}

function Preview({ imported, length }: { imported: Imported; length: number }) {
  const { skipped, skipped_examples, duplicates, headings, has_frequencies, lengths } = imported;
  const chosen = lengths.find((words) => words.length === length);
  const quoted = (texts: string[]) => texts.map((text) => `“${text}”`).join(", ");
  const notes = [
    skipped &&
      `Skipped ${counted(skipped, "entry", "entries")} that cannot be played: ${quoted(skipped_examples)}${skipped > skipped_examples.length ? "…" : ""}`,
    headings.length && `Taken as headings: ${quoted(headings)}`,
    duplicates && `Merged ${counted(duplicates, "duplicate")}.`,
  ];
  return (
    <div class="stack" data-testid="import-preview">
      <p>
        Read{" "}
        {counted(
          lengths.reduce((sum, { accepted }) => sum + accepted, 0),
          "word",
        )}
        {has_frequencies && ", with frequencies"}. With {length} letters:{" "}
        <b>{counted(chosen?.answers ?? 0, "answer")}</b> among {count(chosen?.accepted ?? 0)}{" "}
        accepted.
      </p>
      <p class="muted">{chosen?.examples.join(", ")}</p>
      <Notes notes={notes.filter((note) => typeof note === "string")} />
    </div>
  );
}

function SavedItem({ list, onProblem }: { list: SavedList; onProblem(error: unknown): void }) {
  const [sure, setSure] = useState(false);
  async function save() {
    const { answers, accepted } = await exportList(list);
    download(`${list.name}.txt`, answers);
    if (accepted) download(`${list.name} (more accepted words).txt`, accepted);
  }
  return (
    <li class="spread">
      <p>
        <b>{list.name}</b> <span class="muted">{counted(list.words, "word")}</span>
      </p>
      <Button onClick={() => save().catch(onProblem)}>Export</Button>
      <Button onClick={() => (sure ? deleteList(list).catch(onProblem) : setSure(true))}>
        {sure ? "Really delete" : "Delete"}
      </Button>
    </li>
  );
}

export function ListsDialog({ onClose, onUse }: Closable & { onUse(choice: GameChoice): void }) {
  const [form, setForm] = useState({
    answers: "" as Source,
    guesses: "" as Source,
    language: "any",
    letterRules: "",
  });
  const [name, setName] = useState("");
  const [length, setLength] = useState(5);
  // A result shows only while the form is still the one that was read.
  const [result, setResult] = useState<{
    form: typeof form;
    imported?: Imported;
    problem?: string;
  }>();
  const { imported, problem } = result?.form === form ? result : {};
  const reading = result?.form === form && !imported && !problem;
  const set = (change: Partial<typeof form>) => setForm({ ...form, ...change });
  const fail = (error: unknown) => setResult({ form, problem: describe(error) });

  async function read() {
    const files = [form.answers, ...(form.guesses ? [form.guesses] : [])].map(
      (source) => new Blob([source]),
    );
    if (files.some((file) => file.size > LIMITS.bytes))
      throw new Error(`A file may have up to ${LIMITS.bytes / 1e6} MB.`);
    setResult({ form });
    const choice = { language: form.language, letter_rules: form.letterRules };
    const imported = await ask({ job: "import", choice }, "imported", files);
    setResult({ form, imported });
    setLength(imported.main_length);
    setName(
      (name) =>
        name ||
        (typeof form.answers === "string" ? "My list" : form.answers.name.replace(/\.\w+$/, "")),
    );
  }
  async function use(imported: Imported) {
    const { language, letterRules } = form;
    onUse(
      choiceFor(
        await saveList({ name: name.trim() || "My list", language, letterRules, length }, imported),
      ),
    );
    onClose();
  }
  return (
    <Dialog title="Your word lists" onClose={onClose}>
      {savedLists.value.length > 0 && (
        <ul class="stack" aria-label="Saved lists">
          {savedLists.value.map((list) => (
            <SavedItem key={list.id} list={list} onProblem={fail} />
          ))}
        </ul>
      )}
      <p class="muted">
        Plain text, CSV, JSON or Hunspell, with frequencies if you have them; up to{" "}
        {count(LIMITS.words)} words of up to {LIMITS.length} letters. Lists stay on this device.
      </p>
      <SourceField
        label="Possible answers"
        value={form.answers}
        onChange={(answers) => set({ answers })}
      />
      <Fold title="More words that the game accepts (optional)">
        <SourceField
          label="Accepted words"
          value={form.guesses}
          onChange={(guesses) => set({ guesses })}
        />
      </Fold>
      <div class="fields">
        <LetterRules
          language={form.language}
          rules={form.letterRules}
          onChange={(language, letterRules = "") => set({ language, letterRules })}
        />
      </div>
      {problem && <Alert>{problem}</Alert>}
      {reading && <Waiting>Reading…</Waiting>}
      {imported ? (
        <>
          <Preview imported={imported} length={length} />
          <div class="fields">
            <TextField label="Name" value={name} onChange={(name = "") => setName(name)} />
            <Select
              label="Word length"
              value={String(length)}
              options={Object.fromEntries(
                imported.lengths.map((words) => [
                  words.length,
                  `${words.length}: ${counted(words.answers, "word")}`,
                ]),
              )}
              onChange={(length) => setLength(Number(length))}
            />
          </div>
          <Button kind="primary" onClick={() => use(imported)}>
            Save and use
          </Button>
        </>
      ) : (
        <Button
          kind="primary"
          disabled={!form.answers || reading}
          onClick={() => read().catch(fail)}
        >
          Read the list
        </Button>
      )}
    </Dialog>
  );
}
