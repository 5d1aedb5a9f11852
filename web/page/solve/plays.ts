// All that Solve stores: the game in play, the steps that Undo goes back through, and the games
// that were left for another.
import type { GameChoice } from "../../generated/messages";
import { emptyPlay, isBlank, isPlay, type Play } from "../board/play";
import { onDate } from "../games/choice";
import { shapeOf } from "../games/shape";
import { same } from "../state/values";

interface UndoStep extends Play {
  /** A link or a paste ended this step. If it was of another game, that game's play until then. */
  displaced?: Play | null;
}

export interface Plays {
  play: Play;
  undo: UndoStep[];
  /** One for each game and word length, the most recent last. */
  left?: Play[];
}

const UNDO_STEPS = 60;
const GAMES_LEFT = 40;

export const playsOf = (play: Play): Plays => ({ play, undo: [] });
export const arePlays = ({ play, undo, left = [] }: Plays) =>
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

/** Makes a play the current one. One of another game is kept for when the player comes back to it. */
export function withPlay(plays: Plays, play: Play, undoable: boolean): Plays {
  const { play: old, undo, left = [] } = plays;
  if (same(old, play)) return plays;
  const others = [...left, old].filter(({ choice }) => !isSameGame(choice, play.choice));
  return {
    play,
    undo: undoable ? [...undo, old].slice(-UNDO_STEPS) : undo,
    left: others.slice(-GAMES_LEFT),
  };
}

export function undone(plays: Plays): Plays {
  const step = plays.undo.at(-1);
  if (!step) return plays;
  const { displaced, ...play } = step;
  const leaving = { ...plays, play: displaced ?? plays.play };
  return { ...withPlay(leaving, play, false), undo: plays.undo.slice(0, -1) };
}

/** The play that a game would have now: the latest rows that fit it, and its struck-out words. */
function resumed({ play, left = [] }: Plays, choice: GameChoice): Play {
  const latest = (fits: (other: GameChoice, choice: GameChoice) => boolean) =>
    [...left, play].findLast((other) => fits(other.choice, choice)) ?? emptyPlay(choice);
  return { ...latest(sharesRows), choice, reject: latest(isSameGame).reject };
}

/** Chooses a game or its rules. Rules that are typed one after another make one step to undo. */
export function withChoice(plays: Plays, choice: GameChoice): Plays {
  const { play, undo } = plays;
  const step = undo.at(-1);
  const continues =
    step &&
    [step.choice, choice].every((other) => isSameGame(other, play.choice)) &&
    same({ ...step, choice: play.choice }, play);
  return withPlay(plays, resumed(plays, choice), !continues);
}

/** A game's play, with the rules that it was left with. */
function asLeft(plays: Plays, choice: GameChoice): Play {
  const games = [...(plays.left ?? []), plays.play];
  return resumed(plays, games.find((other) => isSameGame(other.choice, choice))?.choice ?? choice);
}

/** Puts a play from a link or a paste in place. One Undo brings back all that it displaces. */
export function replaced(plays: Plays, play: Play): Plays {
  if (same(plays.play, play)) return plays;
  const displaced = isSameGame(plays.play.choice, play.choice) ? null : asLeft(plays, play.choice);
  const next = withPlay(plays, play, true);
  return { ...next, undo: next.undo.with(-1, { ...plays.play, displaced }) };
}

/** Takes a link's play away again. All that was played since stays within Undo's reach. */
export function restored(plays: Plays, before: Plays, linked: Play): Plays {
  return replaced(replaced(plays, asLeft(before, linked.choice)), before.play);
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
