// The league table, each player's duels, and sharing the table.
import { useState } from "preact/hooks";
import type { Standing } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { MARGIN, newPicture, Sharing, WIDTH } from "../components/sharing";
import { Stats } from "../components/status";
import { nameInText, shownName } from "../records/names";
import { csv, download } from "../text/export";
import { count, decimal, labelled, sentences } from "../text/format";
import { locale, tr, trc, trn } from "../text/messages";
import { myName } from "./players";

const MOST_DRAWN = 30; // players, in the picture

const signed = new Intl.NumberFormat(locale, {
  signDisplay: "exceptZero",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
}).format;

const COLUMNS: Array<[name: string, show: (player: Standing) => string]> = [
  [
    trc("a short column: guesses saved against the others", "Lead"),
    ({ lead }) => (lead === null ? "–" : signed(lead).replace("-", "−")),
  ],
  [trc("a short column: the mean number of guesses", "Mean"), ({ mean }) => decimal(mean, 2)],
  [trc("a short heading: games won", "Won"), ({ wins, games }) => `${count(wins)}/${count(games)}`],
  [trc("a short column: wins in a row", "Streak"), ({ streak }) => count(streak)],
];
const figuresOf = (player: Standing) => COLUMNS.map(([, show]) => show(player));

function HeadToHead({ player, onClose }: Closable & { player: Standing }) {
  return (
    <Dialog title={nameInText(player.player)} onClose={onClose}>
      <Stats
        items={[
          [tr("Games"), count(player.games)],
          [trc("days on which others played too", "Days shared"), count(player.shared)],
          [tr("Longest streak"), count(player.longest_streak)],
        ]}
      />
      {player.against.length > 0 && (
        <div class="scrolls">
          <table class="league" data-testid="head-to-head">
            <thead>
              <tr>
                <th scope="col">{trc("a short column: the other player", "Against")}</th>
                <th scope="col">{trc("a short column: days with fewer guesses", "Quicker")}</th>
                <th scope="col">{trc("a short column: days with a draw", "Level")}</th>
                <th scope="col">{trc("a short column: days with more guesses", "Slower")}</th>
              </tr>
            </thead>
            <tbody>
              {player.against.map(({ player, won, drawn, lost }) => (
                <tr key={player}>
                  <th scope="row">
                    <bdi>{shownName(player)}</bdi>
                  </th>
                  <td>{count(won)}</td>
                  <td>{count(drawn)}</td>
                  <td>{count(lost)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="muted">{tr("These count the days that both played, in the table's period.")}</p>
    </Dialog>
  );
}

export function Standings({ players }: { players: Standing[] }) {
  const [opened, setOpened] = useState<string>();
  const player = players.find(({ player }) => player === opened);
  return (
    <>
      <div class="scrolls" tabIndex={-1}>
        <table class="league">
          <thead>
            <tr>
              <th scope="col">{tr("Player")}</th>
              {COLUMNS.map(([name]) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((each) => (
              <tr
                key={each.player}
                class={each.player === myName() ? "mine" : undefined}
                data-testid="standing"
                data-player={each.player}
              >
                <th scope="row">
                  <button
                    type="button"
                    aria-haspopup="dialog"
                    onClick={() => setOpened(each.player)}
                  >
                    <span class="muted">{each.rank ?? "–"}</span>
                    <bdi>{shownName(each.player)}</bdi>
                  </button>
                </th>
                {figuresOf(each).map((figure, column) => (
                  <td key={column}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        {sentences(
          tr(
            "Lead is how many guesses fewer than the others a player takes, on the days that they both played.",
          ),
          tr("A lost game counts as one guess over the limit."),
          players.some(({ rank }) => !rank) && tr("A place needs more shared days than some have."),
          tr("Tap a name for its duels."),
        )}
      </p>
      {player && <HeadToHead player={player} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function drawTable(title: string, all: Standing[]): HTMLCanvasElement {
  const [players, top, step] = [all.slice(0, MOST_DRAWN), 220, 80];
  const { canvas, box, write } = newPicture(top + step * players.length + 220);
  const x = (column: number) => 600 + ([0, 120, 275, 405][column] ?? 0);
  const right = { align: "right", room: 150 } as const;
  write(title, WIDTH / 2, 120, "700 56px");
  COLUMNS.forEach(([name], column) => {
    write(name, x(column), top - 15, "30px", "soft", right);
  });
  players.forEach((each, row) => {
    const y = top + row * step;
    box(each.rank === 1 ? "mint" : "card", MARGIN / 2, y, WIDTH - MARGIN, step - 8, 14);
    write(String(each.rank ?? "–"), MARGIN, y + 49, "36px", "soft");
    write(shownName(each.player), MARGIN + 45, y + 49, "600 38px", "ink", {
      align: "left",
      room: 310,
    });
    figuresOf(each).forEach((figure, column) => {
      write(figure, x(column), y + 49, column ? "36px" : "600 36px", "ink", right);
    });
  });
  write(
    tr("Lead: guesses saved against the others, on shared days"),
    WIDTH / 2,
    canvas.height - 135,
    "32px",
  );
  return canvas;
}

function asText(title: string, players: Standing[]): string {
  const lines = players.map((each) => {
    const [lead, mean = ""] = figuresOf(each);
    const results = trn(
      "mean {mean}, won {wins} of {count} game",
      "mean {mean}, won {wins} of {count} games",
      each.games,
      { mean, wins: each.wins },
    );
    return `${each.rank ? `${each.rank}.` : "–"} ${nameInText(each.player)} ${lead} (${results})`;
  });
  return [title, ...lines, tr("+ is guesses saved against the others, on shared days.")].join("\n");
}

function asCsv(players: Standing[]): string {
  const columns = [
    "rank",
    "player",
    "lead",
    "mean",
    "wins",
    "games",
    "shared",
    "streak",
    "longest_streak",
  ] as const;
  return csv([[...columns], ...players.map((each) => columns.map((name) => each[name] ?? ""))]);
}

export function ShareTable({
  title,
  players,
  onClose,
}: Closable & { title: string; players: Standing[] }) {
  return (
    <Sharing
      name="friends"
      draw={() => drawTable(title, players)}
      alt={labelled(trc("the friends' league table", "The table"), title)}
      text={asText(title, players)}
      more={<Button onClick={() => download("wordsieve-friends.csv", asCsv(players))}>CSV</Button>}
      onClose={onClose}
    >
      {tr("It has names and figures, and gives no word away.")}
    </Sharing>
  );
}
