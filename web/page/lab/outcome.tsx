import { useState } from "preact/hooks";
import { Bars } from "../components/charts";
import { Button, Fold, TextField } from "../components/fields";
import { Problem, Stats, Waiting } from "../components/status";
import { Rows, useUpper } from "../components/tiles";
import { STRATEGIES } from "../games/choice";
import { download } from "../text/export";
import { count, wordsIn } from "../text/format";
import { lower } from "../text/letters";
import type { Outcome } from "./state";
import { Tree } from "./tree";

const HARDEST = 8;

/** The words that every game starts with: as asked, or else the strategy's own first guess. */
export function openersOf({ openers, games }: Outcome): string[] {
  const first = games[0]?.rows[0]?.guess;
  return openers.length || !first || games.some((game) => game.rows[0]?.guess !== first)
    ? openers
    : [first];
}

function saveLog({ games, strategy }: Outcome): void {
  const lines = games
    .toSorted((a, b) => a.number - b.number)
    .map(({ rows }) => `${rows.map((row) => row.guess).join(",")}\n`);
  download(`wordsieve-${strategy}.txt`, lines.join(""));
}

interface OutcomeProps {
  outcome: Outcome;
  /** The histogram's scale, shared so that contenders can be compared by eye. */
  turns: number;
  tallest: number;
  limit: number | null;
  retry(): void;
}

export function OutcomeCard({ outcome, turns, tallest, limit, retry }: OutcomeProps) {
  const { tally, games, ended, problem, strategy } = outcome;
  const [replayed, setReplayed] = useState("");
  const upper = useUpper();
  const wanted = wordsIn(lower(replayed)).join();
  const replay = games.find((game) => game.answers.join() === wanted);
  const hardest = games
    .toSorted((a, b) => b.rows.length - a.rows.length || a.number - b.number)
    .slice(0, HARDEST);
  const bars = Array.from({ length: turns }, (_, n) => ({
    label: String(n + 1),
    value: tally?.histogram[n + 1] ?? 0,
    tone: n >= (limit ?? Infinity) ? ("bad" as const) : ("good" as const),
  }));
  const complete = tally && tally.games === tally.planned;
  return (
    <li class="card stack" data-testid="lab-outcome" data-ended={ended} data-total={tally?.total}>
      <h2>
        {upper(openersOf(outcome).join(" "))} <span class="muted">{STRATEGIES[strategy]}</span>
      </h2>
      <Problem problem={problem} retry={retry} />
      {ended && !complete && !problem && (
        <p class="muted">Stopped before the last game. A link plays them all.</p>
      )}
      {!ended && !tally?.games && <Waiting>Playing…</Waiting>}
      {!ended && !!tally?.games && (
        <progress aria-label="Games played" value={tally.games / tally.planned} />
      )}
      {!!tally?.games && (
        <>
          <Stats
            items={[
              [complete ? "Mean" : "Mean so far", tally.mean?.toFixed(4)],
              ["Guesses", count(tally.total)],
              ["Lost", count(tally.failed)],
              [
                "Games",
                complete ? count(tally.games) : `${count(tally.games)} of ${count(tally.planned)}`,
              ],
            ]}
          />
          <Bars title="Games by number of guesses" bars={bars} tallest={tallest} />
          <div class="row">
            <h3>Hardest</h3>
            {hardest.map(({ number, answers, rows }) => (
              <Button key={number} kind="link" onClick={() => setReplayed(answers.join(" "))}>
                {upper(answers.join(" "))} ({rows.length})
              </Button>
            ))}
          </div>
          <TextField
            label="Replay the game for an answer"
            value={replayed}
            onChange={(word = "") => setReplayed(word)}
          />
          {replay ? (
            <Rows rows={replay.rows} />
          ) : (
            replayed && <p class="muted">No game here had that answer.</p>
          )}
          <Fold title="Decision tree">
            <Tree games={games} />
            <Button disabled={!ended} onClick={() => saveLog(outcome)}>
              Export the games
            </Button>
          </Fold>
        </>
      )}
    </li>
  );
}
