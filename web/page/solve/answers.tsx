// The list of possible answers.
import { useState } from "preact/hooks";
import type { BoardState } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button, TextField } from "../components/fields";
import { HistoryNote, Problem } from "../components/status";
import { LookUp, useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { count, counted, percent } from "../text/format";
import { editor, request } from "./state";

const PAGE = 120;

function AnswerList({ board, more, onClose }: Closable & { board: BoardState; more(): void }) {
  const upper = useUpper();
  const unshown = board.remaining - board.candidates.length;
  function pick(word: string) {
    editor.pick(word);
    onClose();
  }
  return (
    <>
      <ul class="candidates">
        {board.candidates.map(({ word, probability }) => (
          <li key={word}>
            <Button kind="quiet" onClick={() => pick(word)}>
              <b>{upper(word)}</b> {percent(probability)}
            </Button>
            <LookUp word={word} />
          </li>
        ))}
      </ul>
      {unshown > 0 && <Button onClick={more}>Show more ({count(unshown)} to go)</Button>}
    </>
  );
}

export function AnswersDialog({ note, onClose }: Closable & { note: string }) {
  const [listed, setListed] = useState(PAGE);
  const [letters, setLetters] = useState("");
  const { answers, error, failure } = useJob({
    ...request.value,
    job: "answers",
    listed,
    letters,
  }).latest;
  const boards = answers?.boards ?? [];
  const matching = boards.reduce((sum, board) => sum + board.remaining, 0);
  return (
    <Dialog title="Words that fit" onClose={onClose}>
      <TextField
        label="Filter the answers"
        placeholder="letters in a row, such as ing or a_e"
        value={letters}
        onChange={(letters = "") => setLetters(letters)}
      />
      <p class="muted" role="status">
        {answers && letters.trim() && `${counted(matching, "answer matches", "answers match")}. `}
        Tap a word to play it.
      </p>
      <HistoryNote note={note} />
      <Problem problem={error ?? failure} />
      {boards.map((board, number) => (
        <div key={number} class="stack">
          {boards.length > 1 && board.remaining > 0 && <h3>Board {number + 1}</h3>}
          <AnswerList board={board} more={() => setListed(listed * 4)} onClose={onClose} />
        </div>
      ))}
    </Dialog>
  );
}
