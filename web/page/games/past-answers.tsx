// The settings of the live game: the day that is played, and the past answers that are known.
import { useState } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, Check, DateField, Fold, TextArea } from "../components/fields";
import { FileButton } from "../components/file-button";
import { IconButton } from "../components/icons";
import { ask } from "../engine/engine";
import { offerUndo } from "../state/notices";
import { added, imported, published } from "../state/past";
import { inForce, lent, prefer, preferences } from "../state/preferences";
import { askToKeep } from "../state/storage";
import { today } from "../state/today";
import { spoken, toCsv } from "../text/dates";
import { download } from "../text/export";
import { counted, onlyTexts } from "../text/format";
import { onDate } from "./choice";
import { entryFor } from "./shape";

function addSeen(words: string[]): void {
  prefer("seen", (seen) => [...new Set([...seen, ...words])]);
  askToKeep();
}

function forget(word: string): void {
  prefer("seen", (seen) => seen.filter((other) => other !== word));
  offerUndo(`${word.toUpperCase()} is no longer a past answer.`, () => addSeen([word]));
}

/** Adds a list with dates, and says what it held. */
async function importDated(file: Blob): Promise<string> {
  const { answers, second_answers, notes } = await ask({ job: "dated" }, "dated_answers", {
    attachments: [file],
  });
  const days = Object.entries(answers);
  const before = imported.value;
  const changed = days.filter(([date, word]) => (before[date] ?? word) !== word);
  const clashes = days.filter(([date, word]) => (published.value[date] ?? word) !== word);
  imported.change((own) => ({ ...own, ...answers }));
  addSeen(second_answers);
  if (changed.length)
    offerUndo(`The list has replaced ${counted(changed.length, "answer")} that you had.`, () =>
      imported.change(() => before),
    );
  const dates = days.map(([date]) => date).sort();
  const span = dates.length > 0 && `, ${spoken(dates[0] ?? "")} to ${spoken(dates.at(-1) ?? "")}`;
  return onlyTexts([
    `Read ${counted(days.length, "day")}${span || ""}.`,
    clashes.length > 0 &&
      `On ${counted(clashes.length, "day")} the site has another answer, which counts.`,
    ...notes,
  ]).join(" ");
}

function forgetImported(): void {
  const before = imported.value;
  imported.change(() => ({}));
  offerUndo("The imported answers are forgotten.", () =>
    imported.change((now) => ({ ...before, ...now })),
  );
}

function DatedAnswers({ until }: { until: string }) {
  const [outcome, setOutcome] = useState("");
  const [fromSite, own] = [published.value, added.value].map((days) => Object.keys(days).length);
  const load = (file: File) =>
    importDated(file).then(setOutcome, (error) => setOutcome(describe(error)));
  const all = () => toCsv({ ...added.value, ...published.value });
  return (
    <Fold title={`Past answers with dates (${(fromSite ?? 0) + (own ?? 0)})`}>
      <p class="muted">
        Wordsieve comes with every answer up to {spoken(until)}, without dates. This site adds{" "}
        {counted(fromSite ?? 0, "day")} with dates, and your diary and imports {own}. Each Wordle
        that you review adds its day. You can also import a list or a spreadsheet with a date and a
        word on each line.
      </p>
      {lent.value.past !== undefined && (
        <p class="note">The link's dated answers count here, in place of yours.</p>
      )}
      <div class="row">
        <FileButton testId="past-input" onChoose={load}>
          Import a dated list
        </FileButton>
        {!!(fromSite || own) && (
          <Button onClick={() => download("past-answers.csv", all())}>Save as CSV</Button>
        )}
        {Object.keys(imported.value).length > 0 && (
          <Button onClick={forgetImported}>Forget the imported ones</Button>
        )}
      </div>
      <p role="status">{outcome}</p>
    </Fold>
  );
}

function SeenAnswers({ game }: GameChoice) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState("");
  const { seen } = preferences.value;
  async function add() {
    const { words, unknown, notes } = await ask({ job: "known", choice: { game }, text }, "words");
    addSeen(words);
    setText(unknown.join(" "));
    setOutcome(
      onlyTexts([
        `Added ${counted(words.length, "answer")}.`,
        unknown.length > 0 && "What is still in the box is not in this game.",
        ...notes,
      ]).join(" "),
    );
  }
  return (
    <Fold title={`Answers you have seen since (${seen.length})`}>
      {lent.value.seen && <p class="note">The link's past answers count here, and yours do not.</p>}
      <p class="muted">For words whose day you do not know.</p>
      <TextArea label="Paste past answers" rows={3} value={text} onChange={setText} />
      <div class="row">
        <Button
          disabled={!text.trim()}
          onClick={() => add().catch((error) => setOutcome(describe(error)))}
        >
          Add
        </Button>
        {seen.length > 0 && (
          <Button onClick={() => download("past-answers.txt", `${seen.join("\n")}\n`)}>
            Save a copy
          </Button>
        )}
        <p role="status">{outcome}</p>
      </div>
      <p class="row">
        {seen.map((word) => (
          <span key={word} class="chip">
            {word.toUpperCase()}
            <IconButton icon="close" label={`Forget ${word}`} onClick={() => forget(word)} />
          </span>
        ))}
      </p>
    </Fold>
  );
}

interface Props {
  choice: GameChoice;
  onChange(choice: GameChoice): void;
  /** Cover looks for openers to keep, and so has no date. */
  undated?: boolean;
}

/** What is assumed of a live game's past answers. Other games have none. */
export function PastAnswers({ choice, onChange, undated }: Props) {
  const until = entryFor(choice.game)?.history;
  if (!until) return null;
  const { history } = inForce.value;
  return (
    <>
      {!undated && (
        <DateField
          label="The day of the game"
          name="date"
          value={choice.date || today.value}
          onChange={(date) => onChange(onDate(choice, date))}
        />
      )}
      <Check
        label="Past answers are unlikely"
        value={history}
        onChange={(history) => prefer("history", () => history)}
      />
      {history && !undated && <DatedAnswers until={until} />}
      {history && <SeenAnswers game={choice.game} />}
    </>
  );
}
