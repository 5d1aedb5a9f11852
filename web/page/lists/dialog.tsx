import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { Imported } from "../../generated/messages";
import { describe } from "../../protocol";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Fold, Select, TextArea, TextField } from "../components/fields";
import { LetterRules } from "../components/letter-rules";
import { Alert, Notes, Waiting } from "../components/status";
import { ask } from "../engine/engine";
import { count, counted, onlyTexts } from "../text/format";
import { SavedLists } from "./manage";
import { freeName, type SavedList, savedLists, saveList, twinOf } from "./saved";

/** A file, or pasted text. */
type Source = File | string;

const EMPTY = { answers: "" as Source, guesses: "" as Source, language: "any", letterRules: "" };
/** It outlives the dialog, which a stray Escape can close. */
const draft = signal(EMPTY);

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
      <Notes notes={onlyTexts(notes)} />
    </div>
  );
}

interface Props extends Closable {
  onUse(id: string): void;
  onDelete(id: string): void;
}

export function ListsDialog({ onClose, onUse, onDelete }: Props) {
  const form = draft.value;
  const [name, setName] = useState("");
  const [length, setLength] = useState(5);
  // A result shows only while the form is still the one that was read.
  const [result, setResult] = useState<{
    form: typeof form;
    imported?: Imported;
    twin?: SavedList;
    problem?: string;
  }>();
  const { imported, problem } = result?.form === form ? result : {};
  const twin = imported && savedLists.value.find(({ id }) => id === result?.twin?.id);
  const saving = useRef(false);
  const reading = result?.form === form && !imported && !problem;
  function set(change: Partial<typeof form>) {
    draft.value = { ...form, ...change };
  }
  const fail = (error: unknown) => setResult({ form, problem: describe(error) });

  async function read() {
    const files = [form.answers, ...(form.guesses ? [form.guesses] : [])].map(
      (source) => new Blob([source]),
    );
    if (files.some((file) => file.size > LIMITS.bytes))
      throw new Error(`The file is too large; the limit is ${LIMITS.bytes / 1e6} MB.`);
    setResult({ form });
    const choice = { language: form.language, letter_rules: form.letterRules };
    const imported = await ask({ job: "import", choice }, "imported", files);
    const { language, letterRules } = form;
    setResult({ form, imported, twin: await twinOf({ language, letterRules }, imported) });
    setLength(imported.main_length);
    const fileName = typeof form.answers === "string" ? "" : form.answers.name;
    setName((name) => name || freeName(fileName.replace(/\.\w+$/, "") || "My list"));
  }
  function use(list: SavedList) {
    draft.value = EMPTY;
    onUse(list.id);
    onClose();
  }
  async function save(imported: Imported) {
    if (saving.current) return;
    saving.current = true;
    const { language, letterRules } = form;
    try {
      use(await saveList({ name: name.trim(), language, letterRules, length }, imported));
    } catch (error) {
      setResult({ form, imported, problem: describe(error) });
      saving.current = false;
    }
  }
  return (
    <Dialog title="Your word lists" onClose={onClose}>
      <SavedLists onDelete={onDelete} />
      <p class="muted">
        Plain text, CSV, JSON or Hunspell, with frequencies if you have them; up to{" "}
        {count(LIMITS.words)} words of up to {LIMITS.length} letters. Lists stay on this device.
        Safari clears them after seven days without a visit, so keep your files.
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
      {imported && <Preview imported={imported} length={length} />}
      {twin && (
        <div class="note spread">
          <p>You have saved this list already, as “{twin.name}”.</p>
          <Button kind="primary" onClick={() => use(twin)}>
            Use it
          </Button>
        </div>
      )}
      {imported && !twin && (
        <>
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
          <Button kind="primary" onClick={() => save(imported)}>
            Save and use
          </Button>
        </>
      )}
      {!imported && (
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
