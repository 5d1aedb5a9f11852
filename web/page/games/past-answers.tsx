import { useState } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, Check, Fold, TextArea } from "../components/fields";
import { IconButton } from "../components/icons";
import { ask } from "../engine/engine";
import { offerUndo } from "../state/notices";
import { inForce, lent, prefer, preferences } from "../state/preferences";
import { askToKeep } from "../state/storage";
import { download } from "../text/export";
import { counted, onlyTexts } from "../text/format";
import { entryFor } from "./shape";

export function addSeen(words: string[]): void {
  prefer("seen", (seen) => [...new Set([...seen, ...words])]);
  askToKeep();
}

function forget(word: string): void {
  prefer("seen", (seen) => seen.filter((other) => other !== word));
  offerUndo(`${word.toUpperCase()} is no longer a past answer.`, () => addSeen([word]));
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

/** What is assumed of a live game's past answers. Other games have none. */
export function PastAnswers({ choice }: { choice: GameChoice }) {
  const until = entryFor(choice.game)?.history;
  if (!until) return null;
  const date = new Date(until).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const { history } = inForce.value;
  return (
    <>
      <Check
        label={`Past answers are unlikely (known up to ${date})`}
        value={history}
        onChange={(history) => prefer("history", () => history)}
      />
      {history && <SeenAnswers game={choice.game} />}
    </>
  );
}
