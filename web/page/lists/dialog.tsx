import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { Columns, Imported } from "../../generated/messages";
import { describe } from "../../protocol";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Fold, Select, TextArea, TextField } from "../components/fields";
import { LetterRules } from "../components/letter-rules";
import { Alert, Waiting } from "../components/status";
import { ask } from "../engine/engine";
import { count, labelled, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { SavedLists } from "./manage";
import { ColumnChoice, EncodingChoice, NO_PICKS, Preview, TileChoices } from "./preview";
import { freeName, type SavedList, savedLists, saveList, twinOf } from "./saved";

/** A file, or pasted text. */
type Source = File | string;

const EMPTY = {
  answers: "" as Source,
  guesses: "" as Source,
  language: "any",
  letterRules: "",
  picks: NO_PICKS,
  encodings: ["", ""],
};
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
    onChange(new File([text], tr("Pasted words")));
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
            placeholder={tr("Paste words, or drop a file here")}
            value={value}
            onChange={onChange}
          />
          <input
            type="file"
            aria-label={tr("{label}: choose a file", { label })}
            onChange={(event) => onChange(event.currentTarget.files?.[0] ?? "")}
          />
        </>
      ) : (
        <div class="spread">
          <p>{tr("{label}: {value}", { label, value: <b>{value.name}</b> })}</p>
          <Button onClick={() => onChange("")}>{trc("a verb, on a button", "Remove")}</Button>
        </div>
      )}
    </fieldset>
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
  const [columns, setColumns] = useState<Columns>();
  const twin = imported && savedLists.value.find(({ id }) => id === result?.twin?.id);
  const saving = useRef(false);
  const reading = result?.form === form && !imported && !problem;
  function set(change: Partial<typeof form>) {
    draft.value = { ...form, ...change };
  }
  function setSource(source: Partial<typeof form>) {
    setColumns(undefined);
    set({ ...source, picks: NO_PICKS, encodings: EMPTY.encodings });
  }
  function reread(change: Partial<typeof form>) {
    set(change);
    tryReading();
  }
  function tryReading() {
    const form = draft.value;
    read(form).catch(
      (error) => form === draft.value && setResult({ form, problem: describe(error) }),
    );
  }

  async function read(form: typeof EMPTY) {
    const sources = [form.answers, ...(form.guesses ? [form.guesses] : [])];
    const encodings = sources.map((source, file) =>
      typeof source === "string" ? "UTF-8" : (form.encodings[file] ?? ""),
    );
    setResult({ form });
    const choice = { language: form.language, letter_rules: form.letterRules };
    const imported = await ask({ job: "import", choice, encodings, ...form.picks }, "imported", {
      attachments: sources.map((source) => new Blob([source])),
      onEvent(event) {
        if (event.event === "columns" && form === draft.value) setColumns(event);
      },
    });
    const { language, letterRules } = form;
    const twin = await twinOf({ language, letterRules }, imported);
    if (form !== draft.value) return;
    setResult({ form, imported, twin });
    setLength(imported.main_length);
    const fileName = typeof form.answers === "string" ? "" : form.answers.name;
    setName((name) => name || freeName(fileName.replace(/\.\w+$/, "") || tr("My list")));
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
    <Dialog title={tr("Your word lists")} onClose={onClose}>
      <SavedLists onDelete={onDelete} />
      <p class="muted">
        {sentences(
          tr(
            "Plain text, a spreadsheet, CSV, JSON, code or Hunspell, with frequencies if you have them.",
          ),
          trn(
            "A list can have up to {count} word.",
            "A list can have up to {count} words.",
            LIMITS.words,
          ),
          trn(
            "A word can have up to {count} letter.",
            "A word can have up to {count} letters.",
            LIMITS.length,
          ),
          tr(
            "Lists stay on this device. Safari clears them after seven days without a visit, so keep your files.",
          ),
        )}
      </p>
      <SourceField
        label={tr("Possible answers")}
        value={form.answers}
        onChange={(answers) => setSource({ answers })}
      />
      <Fold title={tr("More words that the game accepts (optional)")}>
        <SourceField
          label={tr("Accepted words")}
          value={form.guesses}
          onChange={(guesses) => setSource({ guesses })}
        />
      </Fold>
      <div class="fields">
        <LetterRules
          language={form.language}
          rules={form.letterRules}
          onChange={(language, letterRules = "") => set({ language, letterRules })}
        />
      </div>
      {columns && (
        <EncodingChoice
          columns={columns}
          chosen={form.encodings}
          onChange={(encodings) => reread({ encodings })}
        />
      )}
      {columns && (
        <ColumnChoice
          columns={columns}
          picks={form.picks}
          imported={imported}
          hasGuessesFile={!!form.guesses}
          onChange={(picks) => reread({ picks })}
        />
      )}
      {problem && <Alert>{problem}</Alert>}
      {reading && <Waiting>{tr("Reading…")}</Waiting>}
      {imported && <Preview imported={imported} length={length} />}
      <TileChoices
        choices={imported?.tile_choices ?? []}
        onChoose={(letterRules) => reread({ letterRules })}
      />
      {twin && (
        <div class="note spread">
          <p>{tr("You have saved this list already, as “{name}”.", { name: twin.name })}</p>
          <Button kind="primary" onClick={() => use(twin)}>
            {trc("a button: use that list", "Use it")}
          </Button>
        </div>
      )}
      {imported && !twin && (
        <>
          <div class="fields">
            <TextField label={tr("Name")} value={name} onChange={setName} />
            <Select
              label={tr("Word length")}
              value={String(length)}
              options={Object.fromEntries(
                imported.lengths.map((words) => [
                  words.length,
                  labelled(
                    count(words.length),
                    trn("{count} word", "{count} words", words.answers),
                  ),
                ]),
              )}
              onChange={(length) => setLength(Number(length))}
            />
          </div>
          <Button kind="primary" onClick={() => save(imported)}>
            {tr("Save and use")}
          </Button>
        </>
      )}
      {!imported && (
        <Button kind="primary" disabled={!form.answers || reading} onClick={tryReading}>
          {tr("Read the list")}
        </Button>
      )}
    </Dialog>
  );
}
