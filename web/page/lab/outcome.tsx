// One contender's games: their figures, the hardest of them, and their decision tree.
import { useState } from "preact/hooks";
import type { GameChoice, Played } from "../../generated/messages";
import { Bars } from "../components/charts";
import { Button, Fold, TextField } from "../components/fields";
import { Notes, Problem, Stats, Waiting } from "../components/status";
import { Rows, Tiles, useUpper } from "../components/tiles";
import { exportName, STRATEGIES } from "../games/choice";
import { shapeOf } from "../games/shape";
import { download } from "../text/export";
import { count, decimal, rowText, wordsIn } from "../text/format";
import { folded, lower } from "../text/letters";
import { tr, trc, trn } from "../text/messages";
import { type Compared, meanOf } from "./comparing";
import type { Outcome } from "./state";

const PAGE = 25;

/** The decision tree from one turn on: the games, grouped by the row that they had there. */
function Tree({ games, turn = 0 }: { games: Played[]; turn?: number }) {
  const [shown, setShown] = useState(PAGE);
  const branches = new Map<string, Played[]>();
  for (const game of games) {
    const row = game.rows[turn];
    const key = row && rowText(row);
    if (!key) continue;
    if (!branches.has(key)) branches.set(key, []);
    branches.get(key)?.push(game);
  }
  const ordered = [...branches].sort(([, a], [, b]) => b.length - a.length);
  return (
    <ul class="tree">
      {ordered.slice(0, shown).map(([key, games]) => {
        const { guess, marks } = games[0]?.rows[turn] ?? { guess: "", marks: [] };
        const tiles = marks.map(
          (colours, board) => colours && <Tiles key={board} word={guess} marks={colours} />,
        );
        return (
          <li key={key}>
            {games.some((game) => game.rows.length > turn + 1) ? (
              <Fold
                title={
                  <>
                    {tiles} {trn("{count} game", "{count} games", games.length)}
                  </>
                }
              >
                <Tree games={games} turn={turn + 1} />
              </Fold>
            ) : (
              <p class="leaf">{tiles}</p>
            )}
          </li>
        );
      })}
      {ordered.length > shown && (
        <li>
          <Button onClick={() => setShown(Infinity)}>
            {trn("Show the other one", "Show the other {count}", ordered.length - shown)}
          </Button>
        </li>
      )}
    </ul>
  );
}

const HARDEST = 8;

/** The words that every game starts with: as asked, or else the strategy's own first guess. */
export function openersOf({ openers, games }: Outcome): string[] {
  const first = games[0]?.rows[0]?.guess;
  return openers.length || !first || games.some((game) => game.rows[0]?.guess !== first)
    ? openers
    : [first];
}

function saveLog(outcome: Compared, choice: GameChoice, place: number): void {
  const lines = outcome.counted
    .toSorted((a, b) => a.number - b.number)
    .map(({ rows }) => `${rows.map((row) => row.guess).join(",")}\n`);
  const name = exportName(choice, `games-${place}`, outcome.strategy, ...openersOf(outcome));
  download(`${name}.txt`, lines.join(""));
}

interface OutcomeProps {
  outcome: Compared;
  choice: GameChoice;
  /** Its number in the form. */
  place: number;
  /** The histogram's scale, shared so that contenders can be compared by eye. */
  turns: number;
  tallest: number;
  /** Whether every contender has ended. Until then, one that is ahead waits for the others. */
  isOver: boolean;
  retry(): void;
}

export function OutcomeCard(props: OutcomeProps) {
  const { outcome, choice, place, turns, tallest, isOver, retry } = props;
  const { tally: latest, shown: tally, counted: games, ended, problem, strategy } = outcome;
  const { limit, tiling, language } = shapeOf(choice);
  const [replayed, setReplayed] = useState("");
  const upper = useUpper();
  const wanted = folded(wordsIn(lower(replayed, language)).join(), tiling);
  const replay = wanted && games.find((game) => folded(game.answers.join(), tiling) === wanted);
  const hardest = games
    .toSorted((a, b) => b.rows.length - a.rows.length || a.number - b.number)
    .slice(0, HARDEST);
  const bars = Array.from({ length: turns }, (_, n) => ({
    label: String(n + 1),
    value: tally?.histogram[n + 1] ?? 0,
    isBad: n >= (limit ?? Infinity),
  }));
  const byLikelihood: Array<[string, string]> = tally?.weighted_mean
    ? [
        [
          trc("the mean, with each answer weighted by its likelihood", "By likelihood"),
          decimal(tally.weighted_mean, 3),
        ],
      ]
    : [];
  const complete = tally && tally.games === tally.planned;
  return (
    <li class="card stack" data-testid="lab-outcome" data-ended={ended} data-total={tally?.total}>
      <h2>
        {upper(openersOf(outcome).join(" "))} <span class="muted">{STRATEGIES[strategy]}</span>
      </h2>
      <Problem problem={problem} retry={retry} />
      {isOver && !complete && !problem && (
        <p class="muted">
          {tally
            ? tr("Stopped. These are the games that every contender played, drawn fairly.")
            : tr("Stopped before a fair sample was played.")}{" "}
          {tr("A link plays them all.")}
        </p>
      )}
      <Notes notes={latest?.notes} />
      {!isOver && !tally && !problem && <Waiting>{tr("Playing…")}</Waiting>}
      {!ended && latest && (
        <progress aria-label={tr("Games played")} value={latest.games / latest.planned} />
      )}
      {!!tally?.games && (
        <>
          <Stats
            items={[
              [
                complete || isOver
                  ? trc("the average number of guesses", "Mean")
                  : trc("the average number of guesses", "Mean so far"),
                meanOf(tally),
              ],
              ...byLikelihood,
              [trc("how many were made in all games together", "Guesses"), count(tally.total)],
              [trc("the number of games lost", "Lost"), count(tally.failed)],
              [
                trc("a number of games played", "Games"),
                complete
                  ? count(tally.games)
                  : trc("games played, as in “40 of 200”", "{played} of {total}", {
                      played: tally.games,
                      total: tally.planned,
                    }),
              ],
            ]}
          />
          <Bars title={tr("Games by number of guesses")} bars={bars} tallest={tallest} />
          <div class="row">
            <h3>{trc("the hardest answers", "Hardest")}</h3>
            {hardest.map(({ number, answers, rows }) => (
              <Button key={number} kind="link" onClick={() => setReplayed(answers.join(" "))}>
                {upper(answers.join(" "))} ({rows.length})
              </Button>
            ))}
          </div>
          <TextField
            label={tr("Replay the game for an answer")}
            value={replayed}
            onChange={setReplayed}
          />
          {replay ? (
            <Rows rows={replay.rows} />
          ) : (
            replayed && <p class="muted">{tr("No game here had that answer.")}</p>
          )}
          <Fold title={tr("Decision tree")}>
            <Tree games={games} />
            <Button disabled={!isOver} onClick={() => saveLog(outcome, choice, place)}>
              {tr("Export the games")}
            </Button>
          </Fold>
        </>
      )}
    </li>
  );
}
