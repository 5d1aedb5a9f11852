import { useState } from "preact/hooks";
import type { Turn } from "../../generated/messages";
import { Meters } from "../components/charts";
import { IconButton } from "../components/icons";
import { Replies } from "../components/replies";
import { Notes, Stats } from "../components/status";
import { LookUp, Tiles, useUpper } from "../components/tiles";
import { count, percent, rowText } from "../text/format";

function Details({ turn }: { turn: Turn }) {
  const { guess, best, expected, best_expected, losing, estimated, note, foul } = turn;
  const upper = useUpper();
  const figures: Array<[string, string]> = [
    [estimated ? "Guesses to go (estimate)" : "Guesses to go", expected.toFixed(2)],
    [`With ${upper(best)}`, best_expected.toFixed(2)],
    ["Risk of losing", losing === null ? "unknown" : percent(losing)],
  ];
  return (
    <>
      <Meters skill={turn.skill} luck={turn.luck} />
      <Stats items={best === guess ? figures.toSpliced(1, 1) : figures} />
      <Notes notes={note && !foul ? [note] : []} />
      <LookUp word={best}>{`Look up ${upper(best)}`}</LookUp>
      {turn.groups.length > 0 && <Replies word={guess} bins={turn.groups} landed={turn.marks} />}
    </>
  );
}

/** The word once, and its colours on each board that was in play. */
function OnBoards({ turn }: { turn: Turn }) {
  return (
    <>
      <b>{useUpper()(turn.guess)}</b>
      <ol class="on-boards">
        {turn.marks.split(",").map(
          (marks, board) =>
            marks && (
              <li key={board}>
                <span class="unseen">Board </span>
                {board + 1} <Tiles marks={marks} />
              </li>
            ),
        )}
      </ol>
    </>
  );
}

export function TurnItem({ turn, number }: { turn: Turn; number: number }) {
  const { guess, marks, before, remaining, won, foul, comment } = turn;
  const [isOpen, setOpen] = useState(false);
  return (
    <li class="card stack tight turn" data-testid="review-turn">
      <div class="spread wrap" data-testid="board-row" data-row={rowText(turn)}>
        {marks.includes(",") ? <OnBoards turn={turn} /> : <Tiles word={guess} marks={marks} />}
        <p class="muted">
          {count(before)}
          <span class="unseen"> {before === 1 ? "word" : "words"}</span> →{" "}
          {won ? "won" : count(remaining)}
          {marks.split(",").filter(Boolean).length > 1 && " on all boards"}
          <IconButton
            icon="down"
            label={`The figures of turn ${number + 1}`}
            expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </p>
      </div>
      <p>
        {foul && <b class="risk">{foul} </b>}
        {comment}
      </p>
      {isOpen && <Details turn={turn} />}
    </li>
  );
}
