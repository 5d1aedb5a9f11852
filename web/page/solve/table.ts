// All that Solve stores: the game in play, the steps that Undo goes back through, and the games
// that were left for another.
import type { GameChoice } from "../../generated/messages";
import { emptyPlay, isBlank, isPlay, type Play } from "../board/play";
import { onDate } from "../games/choice";
import { shapeOf } from "../games/shape";
import { same } from "../state/values";

interface Step extends Play {
  /** A link or a paste ended this step. If it was of another game, that game's play until then. */
  displaced?: Play | null;
}

export interface Table {
  play: Play;
  undo: Step[];
  /** One for each game and word length, the most recent last. */
  left?: Play[];
}

const UNDO_STEPS = 60;
const GAMES_LEFT = 40;

export const tableOf = (play: Play): Table => ({ play, undo: [] });
export const isTable = ({ play, undo, left = [] }: Table) =>
  [play, ...undo, ...undo.flatMap((step) => step.displaced ?? []), ...left].every(isPlay);

function isSameGame(a: GameChoice, b: GameChoice): boolean {
  return a.game === b.game && shapeOf(a).length === shapeOf(b).length;
}

/** Whether the words of one game could be played in the other. */
export function sharesWords(a: GameChoice, b: GameChoice): boolean {
  const wordsOf = (choice: GameChoice) => {
    const { entry, length, language } = shapeOf(choice);
    return [length, entry?.language ?? language];
  };
  return isSameGame(a, b) || same(wordsOf(a), wordsOf(b));
}

function sharesRows(a: GameChoice, b: GameChoice): boolean {
  const boardsOf = (choice: GameChoice) => shapeOf(choice).entry?.boards ?? 1;
  return sharesWords(a, b) && boardsOf(a) === boardsOf(b);
}

/** A live game is of the day of its first row, even if it is finished or reviewed on another. */
export function dated(before: Play, after: Play, today: string): Play {
  const { choice } = after;
  if (!shapeOf(choice).entry?.history) return after;
  const [had, has] = [before, after].map(({ rows }) => rows.some((row) => row.done));
  if (has && !choice.date) return { ...after, choice: { ...choice, date: today } };
  const isCleared = !has && after.rows.every(isBlank) && (had || choice.date === today);
  return isCleared ? { ...after, choice: onDate(choice) } : after;
}

/** Puts a play on the table. One of another game is kept for when the player comes back to it. */
export function withPlay(table: Table, play: Play, undoable: boolean): Table {
  const { play: old, undo, left = [] } = table;
  if (same(old, play)) return table;
  const others = [...left, old].filter(({ choice }) => !isSameGame(choice, play.choice));
  return {
    play,
    undo: undoable ? [...undo, old].slice(-UNDO_STEPS) : undo,
    left: others.slice(-GAMES_LEFT),
  };
}

export function undone(table: Table): Table {
  const step = table.undo.at(-1);
  if (!step) return table;
  const { displaced, ...play } = step;
  const leaving = { ...table, play: displaced ?? table.play };
  return { ...withPlay(leaving, play, false), undo: table.undo.slice(0, -1) };
}

/** The play that a game would have now: the latest rows that fit it, and its struck-out words. */
function resumed({ play, left = [] }: Table, choice: GameChoice): Play {
  const latest = (fits: (other: GameChoice, choice: GameChoice) => boolean) =>
    [...left, play].findLast((other) => fits(other.choice, choice)) ?? emptyPlay(choice);
  return { ...latest(sharesRows), choice, reject: latest(isSameGame).reject };
}

/** Chooses a game or its rules. Rules that are typed one after another make one step to undo. */
export function withChoice(table: Table, choice: GameChoice): Table {
  const { play, undo } = table;
  const step = undo.at(-1);
  const continues =
    step &&
    [step.choice, choice].every((other) => isSameGame(other, play.choice)) &&
    same({ ...step, choice: play.choice }, play);
  return withPlay(table, resumed(table, choice), !continues);
}

/** A game's play, with the rules that it was left with. */
function asLeft(table: Table, choice: GameChoice): Play {
  const games = [...(table.left ?? []), table.play];
  return resumed(table, games.find((other) => isSameGame(other.choice, choice))?.choice ?? choice);
}

/** Puts a play from a link or a paste in place. One Undo brings back all that it displaces. */
export function replaced(table: Table, play: Play): Table {
  if (same(table.play, play)) return table;
  const displaced = isSameGame(table.play.choice, play.choice) ? null : asLeft(table, play.choice);
  const next = withPlay(table, play, true);
  return { ...next, undo: next.undo.with(-1, { ...table.play, displaced }) };
}

/** Takes a link's play off the table again. All that was played since stays within Undo's reach. */
export function restored(table: Table, before: Table, linked: Play): Table {
  return replaced(replaced(table, asLeft(before, linked.choice)), before.play);
}

/** Whether one play would take anything from another, and not just add an opening to it. */
export function wouldLose(own: Play, other: Play): boolean {
  const entered = (play: Play) => [
    play.choice,
    play.rows.filter((row) => !isBlank(row)),
    play.reject,
    play.known,
  ];
  return !same(entered(own), entered(other));
}
