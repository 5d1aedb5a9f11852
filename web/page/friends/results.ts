// The diary's finished games, by game, player and day; and as Python takes them for a table.
import { computed } from "@preact/signals";
import { LIMITS } from "../../generated/catalogue";
import type { TableRequest } from "../../generated/messages";
import { records } from "../records/boards";
import { diary } from "../records/diary";
import { byName } from "../records/names";
import { factsOf, type GameRecord } from "../records/record";
import { entry, remembered } from "../state/values";
import { daysAfter } from "../text/dates";
import { tr } from "../text/messages";
import { myName, nameOf } from "./players";

/** For each player of a game, the game that counts on each date. */
export type League = Map<string, Map<string, GameRecord>>;

export const PERIODS = { week: tr("Week"), month: tr("Month"), all: tr("All time") };
export type Period = keyof typeof PERIODS;
export const DAYS_IN: Record<Period, number> = { week: 7, month: 30, all: 0 };

/** Such a game is finished, and its last row tells how. With thousands, `factsOf` would be slow. */
const isAsPosted = ({ posted, rows }: GameRecord) =>
  posted && !rows.at(-1)?.guess && rows.at(-1)?.done;

/** The games that some friend plays. Games with no name could be anyone's, and are left out. */
export const leagues = computed(() => {
  const all = new Map<string, League>();
  for (const game of diary.value) {
    if (game.kind !== "played" || game.player === "") continue;
    if (!isAsPosted(game) && !factsOf(game).isOver) continue;
    const league = entry(all, game.choice.game ?? "", (): League => new Map());
    const days = entry(league, nameOf(game), () => new Map<string, GameRecord>());
    // What was posted to the chat counts over any other try.
    if (!days.has(game.date) || (game.posted && !days.get(game.date)?.posted))
      days.set(game.date, game);
  }
  return new Map([...all].filter(([, league]) => league.size > Number(league.has(myName()))));
});

/** Everyone's name, with how many results they have. */
export const players = computed(() => {
  const counts = new Map<string, number>();
  for (const league of leagues.value.values())
    for (const [name, days] of league) counts.set(name, (counts.get(name) ?? 0) + days.size);
  return new Map([...counts].sort(([a], [b]) => byName(a, b)));
});

/** The dates on which some friend played, in order. */
export const datesIn = remembered((league: League) => {
  const dates = new Set<string>();
  for (const [name, days] of league)
    if (name !== myName()) for (const date of days.keys()) dates.add(date);
  return [...dates].sort();
});

/** As share text has it. */
export function scoreOf(game: GameRecord): number | "X" {
  const { rows } = game;
  if (!isAsPosted(game)) return factsOf(game).isWon ? factsOf(game).rows.length : "X";
  return rows.at(-1)?.marks.some((marks) => /[^G]/.test(marks)) ? "X" : rows.length;
}

const MOST_GUESSES = 32; // that a score's one character can hold

/** The table runs from the friends' first day to today, or to a later day that one of them has reached. */
export function tableRequest(game: string, league: League, today: string): TableRequest {
  const played = datesIn(league);
  const [first = today, last = today] = [played[0], [today, played.at(-1) ?? ""].sort()[1]];
  const dates: string[] = [];
  for (let date = first; date <= last; date = daysAfter(date, 1)) dates.push(date);
  const keenest = [...league].sort((a, b) => b[1].size - a[1].size).slice(0, LIMITS.players);
  const character = (game?: GameRecord) => {
    const score = game ? scoreOf(game) : 0;
    return score === "X" ? score : Math.min(score, MOST_GUESSES).toString(MOST_GUESSES + 1);
  };
  const lines = keenest.map(([, days]) => dates.map((date) => character(days.get(date))).join(""));
  return {
    job: "table",
    choice: { game },
    players: keenest.map(([name]) => name),
    scores: lines.join("\n"),
  };
}

// They are sorted as soon as they are read, so that a tap on Friends has only to draw them.
records.loaded.then(() => leagues.value);
