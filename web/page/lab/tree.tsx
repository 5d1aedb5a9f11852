import { useState } from "preact/hooks";
import type { Played } from "../../generated/messages";
import { Button, Fold } from "../components/fields";
import { Tiles } from "../components/tiles";
import { count, counted, rowText } from "../text/format";

const PAGE = 25;

/** The decision tree from one turn on: the games, grouped by the row that they had there. */
export function Tree({ games, turn = 0 }: { games: Played[]; turn?: number }) {
  const [shown, setShown] = useState(PAGE);
  const branches = new Map<string, Played[]>();
  for (const game of games) {
    const row = game.rows[turn];
    const key = row && rowText(row);
    if (key)
      branches
        .set(key, branches.get(key) ?? [])
        .get(key)
        ?.push(game);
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
                    {tiles} {counted(games.length, "game")}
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
            Show the other {count(ordered.length - shown)}
          </Button>
        </li>
      )}
    </ul>
  );
}
