// The lists that are saved: renaming, exporting, deleting and bringing back.
import { useEffect, useRef, useState } from "preact/hooks";
import { describe } from "../../protocol";
import { Button, Entries, TextField } from "../components/fields";
import { Alert } from "../components/status";
import { download } from "../text/export";
import { tr, trc, trn } from "../text/messages";
import {
  DAYS_TO_UNDO,
  deletedLists,
  deleteList,
  linesOf,
  renameList,
  restoreList,
  type SavedList,
  savedLists,
} from "./saved";

/** Saves a list as files that import back to the same list. */
async function exportList(list: SavedList): Promise<void> {
  const lines = await linesOf(list);
  const isAnswer = (line: string) => !line.endsWith("\t0");
  const wordOf = (line: string) => line.split("\t")[0];
  const answers = lines.filter(isAnswer);
  const rules = list.letterRules ? [`# Letter rules: ${list.letterRules}`] : [];
  const table = list.hasFrequencies ? ["word\tfrequency", ...answers] : answers.map(wordOf);
  download(`${list.name}.txt`, `${[...rules, ...table].join("\n")}\n`);
  const accepted = lines.filter((line) => !isAnswer(line)).map(wordOf);
  if (accepted.length)
    download(`${list.name} (more accepted words).txt`, `${accepted.join("\n")}\n`);
}

/** The second click of a double click lands on whatever has taken the button's place. */
const deliberately = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

interface Props {
  onDelete(id: string): void;
}

function SavedItem({ list, onDelete }: Props & { list: SavedList }) {
  const [name, setName] = useState<string | null>(null);
  const [sure, setSure] = useState(false);
  const [problem, setProblem] = useState("");
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => item.current?.querySelector("input")?.focus(), [name === null]);
  function attempt(work: Promise<unknown>, then?: () => void) {
    setProblem("");
    work.then(then, (error) => setProblem(describe(error)));
  }
  const rename = () => attempt(renameList(list, name?.trim() ?? ""), () => setName(null));
  function cancel() {
    setProblem("");
    setName(null);
  }
  const remove = () => (sure ? attempt(deleteList(list), () => onDelete(list.id)) : setSure(true));
  return (
    <li ref={item} class="stack tight">
      {name === null ? (
        <div class="spread wrap">
          <p>
            <b>{list.name}</b>{" "}
            <span class="muted">{trn("{count} word", "{count} words", list.words)}</span>
          </p>
          <div class="row">
            <Button onClick={deliberately(() => setName(list.name))}>{tr("Rename")}</Button>
            <Button onClick={deliberately(() => attempt(exportList(list)))}>
              {trc("a verb, on a button", "Export")}
            </Button>
            <Button onClick={deliberately(remove)}>
              {sure ? tr("Really delete") : tr("Delete")}
            </Button>
          </div>
        </div>
      ) : (
        <Entries class="inline" onEnter={rename}>
          <TextField label={tr("New name")} value={name} onChange={setName} />
          <Button onClick={rename}>{tr("Save name")}</Button>
          <Button onClick={cancel}>{tr("Cancel")}</Button>
        </Entries>
      )}
      {problem && <Alert>{problem}</Alert>}
    </li>
  );
}

export function SavedLists({ onDelete }: Props) {
  return (
    <>
      {savedLists.value.length > 0 && (
        <ul class="stack" aria-label={tr("Saved lists")}>
          {savedLists.value.map((list) => (
            <SavedItem key={list.id} list={list} onDelete={onDelete} />
          ))}
        </ul>
      )}
      {deletedLists.value.map((list) => (
        <div key={list.id} class="note spread" role="status">
          <p>
            {trn(
              "“{name}” is deleted. For {count} day you can bring it back.",
              "“{name}” is deleted. For {count} days you can bring it back.",
              DAYS_TO_UNDO,
              { name: list.name },
            )}
          </p>
          <Button onClick={deliberately(() => restoreList(list))}>{tr("Undo")}</Button>
        </div>
      ))}
    </>
  );
}
