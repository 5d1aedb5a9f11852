// Adding many screenshots at once. One that was not read for sure is left for the player to check.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { describe } from "../../protocol";
import { withReading } from "../board/play";
import { Button, Fold } from "../components/fields";
import { FileButton } from "../components/file-button";
import { IconButton } from "../components/icons";
import { ask } from "../engine/engine";
import { writeChoice } from "../games/choice";
import { entryFor } from "../games/shape";
import { shared } from "../reading/incoming";
import { records } from "../records/boards";
import { keep, twinsOf } from "../records/diary";
import { factsOf, lacksWords, newRecord, type Source, withSource } from "../records/record";
import { FULL } from "../records/store";
import { notifyHere } from "../state/notices";
import { handOver } from "../state/router";
import { spoken } from "../text/dates";
import { tr, trc, trn } from "../text/messages";
import { dateOf } from "./dating";

interface Shot {
  file: File;
  choice: GameChoice;
  source: Source;
  outcome?: "added" | "known" | "unsure" | "failed";
  said?: string;
  date?: string;
}

const FEW = 8; // files, whose dates are shown unasked

const shots = signal<Shot[]>([]);
let queue = Promise.resolve();

async function add({ file, choice, source }: Shot): Promise<Partial<Shot>> {
  const reading = await ask({ job: "read", choice }, "reading", { attachments: [file] });
  if (!reading.rows.length) return { outcome: "failed", said: tr("Its board is empty.") };
  const read = withReading(withSource(newRecord(choice), source), { ...reading, typed: "" });
  const given = factsOf(read).isFound ? "" : (reading.answer ?? "");
  const answer = given || factsOf(read).answer;
  const { date, by } = reading.date
    ? { date: reading.date, by: "number" as const }
    : dateOf(file, entryFor(choice.game)?.history && answer);
  if (reading.unsure.length || !reading.rows.every(({ guess, marks }) => guess && marks.length))
    return { outcome: "unsure", said: tr("Some of it could not be read for sure."), date };
  const game = { ...read, date, answer: given };
  await records.loaded;
  const [twin] = twinsOf(game, !reading.date, source);
  if (twin && !lacksWords(twin) && factsOf(twin).rows.length >= reading.rows.length)
    return {
      outcome: "known",
      said: tr("It is here already, on {date}.", { date: spoken(twin.date) }),
    };
  if (!twin && records.room < 1) return { outcome: "failed", said: FULL };
  const { id } = await keep(game);
  if (!records.isKept(id)) {
    if (!twin) records.remove([id]);
    return { outcome: "failed", said: tr("This browser could not save it.") };
  }
  const day = { date: spoken(date) };
  const dated = {
    number: tr("{date}, going by its number.", day),
    answer: tr("{date}, going by its answer.", day),
    name: tr("{date}, going by its name.", day),
    time: tr("{date}, going by when its file was made.", day),
  };
  return { outcome: "added", said: `${answer.toUpperCase()} ${dated[by]}` };
}

function addAll(files: File[], choice: GameChoice, source: Source): void {
  if (files.length > LIMITS.screenshots) {
    notifyHere(
      trn(
        "That is {count} file; the limit is {limit} at once.",
        "That is {count} files; the limit is {limit} at once.",
        files.length,
        { limit: LIMITS.screenshots },
      ),
    );
    return;
  }
  const added = files.map((file) => ({ file, choice, source }));
  shots.value = [...shots.value.filter(({ outcome }) => !outcome), ...added];
  for (const shot of added) {
    queue = queue.then(async () => {
      const failed = (error: unknown) => ({ outcome: "failed" as const, said: describe(error) });
      const done = { ...shot, ...(await add(shot).catch(failed)) };
      shots.value = shots.value.map((other) => (other === shot ? done : other));
    });
  }
}

/** Files can be dropped on the page, too. */
export function AddScreenshots({ choice, source }: Pick<Shot, "choice" | "source">) {
  useEffect(() => {
    const listening = new AbortController();
    function onDrop(event: DragEvent) {
      event.preventDefault();
      addAll([...(event.dataTransfer?.files ?? [])], choice, source);
    }
    addEventListener("drop", onDrop, { signal: listening.signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [choice, source]);
  return (
    <FileButton
      kind="primary"
      multiple
      accept="image/*"
      testId="screenshot-input"
      onChoose={(...files) => addAll(files, choice, source)}
    >
      {tr("Add screenshots")}
    </FileButton>
  );
}

function check(shot: Shot): void {
  shots.value = shots.value.filter((other) => other !== shot);
  const date = entryFor(shot.choice.game)?.history ? shot.date : undefined;
  handOver("review", [...writeChoice({ ...shot.choice, date }), ["whose", shot.source]]);
  shared.value = shot.file;
}

/** What became of each file. */
export function ScreenshotReport() {
  const all = shots.value;
  if (!all.length) return null;
  const having = (...outcomes: Shot["outcome"][]) =>
    all.filter((s) => outcomes.includes(s.outcome));
  const [left, added, known] = [having(undefined), having("added"), having("known")];
  const line = (shot: Shot, n: number) => (
    <li key={n} class="muted">
      {tr("{label}: {value}", { label: <b>{shot.file.name}</b>, value: shot.said })}{" "}
      {shot.outcome === "unsure" && (
        <Button kind="link" onClick={() => check(shot)}>
          {trc("a button; it is a screenshot", "Check it")}
        </Button>
      )}
    </li>
  );
  function dismiss() {
    shots.value = [];
  }
  return (
    <div class="card stack tight" data-testid="screenshot-report" data-ended={!left.length}>
      <div class="spread">
        <p role="status" class={left.length ? "waiting" : ""}>
          {left.length
            ? tr("Reading {number} of {total}…", {
                number: all.length - left.length + 1,
                total: all.length,
              })
            : trn("Added {added} of {count} file.", "Added {added} of {count} files.", all.length, {
                added: added.length,
              })}
        </p>
        {!left.length && <IconButton icon="close" label={tr("Dismiss")} onClick={dismiss} />}
      </div>
      <ul>{[...having("unsure", "failed"), ...known].map(line)}</ul>
      {added.length > 0 && (
        <Fold title={tr("Check the dates that they were given")} open={added.length <= FEW}>
          <ul>{added.map(line)}</ul>
        </Fold>
      )}
    </div>
  );
}
