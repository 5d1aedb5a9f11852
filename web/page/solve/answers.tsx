// The list of possible answers.
import { useState } from "preact/hooks";
import type { BoardState, SuggestRequest } from "../../generated/messages";
import { Button, TextField } from "../components/fields";
import { Problem } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { count, counted, percent } from "../text/format";
import { pick } from "./state";

const PAGE = 120;

function AnswerList({ board, more }: { board: BoardState; more(): void }) {
  const upper = useUpper();
  const unshown = board.remaining - board.candidates.length;
  return (
    <>
      <ul class="candidates">
        {board.candidates.map(({ word, probability }) => (
          <li key={word}>
            <Button kind="quiet" onClick={() => pick(word)}>
              <b>{upper(word)}</b> {percent(probability)}
            </Button>
          </li>
        ))}
      </ul>
      {unshown > 0 && <Button onClick={more}>Show more ({count(unshown)} to go)</Button>}
    </>
  );
}

export function PossibleAnswers({ request }: { request: SuggestRequest }) {
  const [listed, setListed] = useState(PAGE);
  const [letters, setLetters] = useState("");
  const { answers, error, failure } = useJob({
    ...request,
    job: "answers",
    listed,
    letters,
  }).latest;
  const boards = answers?.boards ?? [];
  const matching = boards.reduce((sum, board) => sum + board.remaining, 0);
  return (
    <>
      <TextField
        label="Filter the answers"
        placeholder="letters in a row, such as ing or a_e"
        value={letters}
        onChange={(letters = "") => setLetters(letters)}
      />
      <p class="muted" role="status">
        {answers && letters.trim() && counted(matching, "answer matches", "answers match")}
      </p>
      <Problem problem={error ?? failure} />
      {boards.map((board, number) => (
        <div key={number} class="stack">
          {boards.length > 1 && board.remaining > 0 && <h3>Board {number + 1}</h3>}
          <AnswerList board={board} more={() => setListed(listed * 4)} />
        </div>
      ))}
    </>
  );
}
