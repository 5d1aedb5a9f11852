// The games that the player has had reviewed, each kept once.
import { FIRST_DATE, LIMITS } from "../../generated/catalogue";
import type { GameChoice, Review } from "../../generated/messages";
import { dateAt, isDate } from "../text/dates";
import { count } from "../text/format";
import { dismiss, notify, offerUndo } from "./notices";
import { askToKeep, Stored } from "./storage";
import { today } from "./today";
import { areTexts, isObject, newId, same } from "./values";

export const SOURCES = { mine: "My own", practice: "Practice games", friend: "Friends' games" };
export type Source = keyof typeof SOURCES;

/** What a game's review found. `solver` is the solver's guesses for the same answer, or 0. */
export interface Figures extends Pick<Review, "outcome" | "skill" | "luck"> {
  solver: number;
  habits: Partial<Review["habits"]>;
}

export interface DiaryGame {
  id: string;
  date: string;
  source: Source;
  /** Without its date and past answers. */
  choice: GameChoice;
  /** Such as crane:--Y-G. */
  rows: string[];
  /** Empty if it is not known. */
  answer: string;
  /** A practice game that was given up. It counts as lost. */
  gaveUp?: boolean;
  /** Absent until its review has been finished once. */
  figures?: Figures;
}

export type NewGame = Omit<DiaryGame, "id">;

function areFigures({ outcome, skill, luck, solver, habits }: Figures): boolean {
  if (!isObject(habits)) return false;
  const numbers = [skill, luck, solver, ...Object.values(habits)];
  return ["won", "lost", "unfinished"].includes(outcome) && numbers.every(Number.isFinite);
}

const isSmall = (rule: unknown) =>
  rule == null || (Number.isInteger(rule) && Number(rule) > 0 && Number(rule) < LIMITS.rows);

function isGame(game: DiaryGame): boolean {
  if (!isObject(game) || !isObject(game.choice)) return false;
  const { id, date, source, choice, rows, answer, figures }: DiaryGame = game;
  return (
    areTexts([id, answer, choice.game]) &&
    isDate(date) &&
    Object.hasOwn(SOURCES, source) &&
    [choice.max_guesses, choice.boards, choice.length].every(isSmall) &&
    areTexts(rows) &&
    rows.length > 0 &&
    rows.length <= LIMITS.rows &&
    (!figures || areFigures(figures))
  );
}

const TWO_DAYS = 172_800_000; // milliseconds

const guessesOf = (rows: string[]) => rows.map((row) => row.split(":")[0]).join(" ");
const keyOf = ({ choice, date, source, rows }: DiaryGame) =>
  `${choice.game} ${date} ${source} ${rows}`;

/** Those of some games that the diary lacks, each once. */
function newTo(own: DiaryGame[], others: DiaryGame[]): DiaryGame[] {
  const known = new Set(own.flatMap((game) => [game.id, keyOf(game)]));
  return others.filter((game) => {
    const had = known.has(game.id) || known.has(keyOf(game));
    known.add(game.id).add(keyOf(game));
    return !had;
  });
}

function merged(own: DiaryGame[], others: DiaryGame[]): DiaryGame[] {
  // The other device may be in a time zone that is ahead.
  const latest = dateAt(Date.parse(today.value) + TWO_DAYS);
  const stray = others.find(({ date }) => date < FIRST_DATE || date > latest);
  if (stray)
    throw new Error(`The file has a game of ${stray.date}: before Wordle began, or still to come.`);
  const all = [...own, ...newTo(own, others)];
  if (all.length > LIMITS.diary) throw new Error(`A diary holds ${count(LIMITS.diary)} games.`);
  return all;
}

function rescued(own: DiaryGame[], damaged: unknown): DiaryGame[] {
  return [...newTo(own, Array.isArray(damaged) ? damaged.filter(isGame) : []), ...own];
}

export const diary = new Stored<DiaryGame[]>(
  "diary",
  [],
  (games) => games.every(isGame),
  merged,
  rescued,
);

export function figuresOf({ outcome, skill, luck, solver, habits }: Review): Figures {
  return { outcome, skill, luck, solver: solver.length, habits };
}

type Played = Pick<DiaryGame, "choice" | "rows" | "answer">;

/** An answer that wins in any order may be written either way, so in a won game the colours count. */
function isSameEnding(a: Played, b: Played): boolean {
  if (a.answer && a.answer === b.answer) return true;
  const isWon = /:[G,]+$/.test(a.rows.at(-1) ?? "");
  return (isWon || !a.answer || !b.answer) && same(a.rows, b.rows);
}

/** The diary's game with just these guesses, and this answer or else these colours. */
export function findGame(played: Played, whose?: Source): DiaryGame | undefined {
  const guesses = guessesOf(played.rows);
  const twins = diary.value.filter(
    ({ choice, rows, answer, source }) =>
      source === (whose ?? source) &&
      choice.game === played.choice.game &&
      rows.length === played.rows.length &&
      guessesOf(rows) === guesses &&
      isSameEnding({ choice, rows, answer }, played),
  );
  return twins.findLast(({ source }) => source === "mine") ?? twins.at(-1);
}

/** Whether a game is an unfinished one, played on. */
function goesOn(game: NewGame, old: DiaryGame): boolean {
  const about = ({ choice, date, source }: NewGame) => [choice.game, date, source];
  return (
    !old.answer && same(about(game), about(old)) && old.rows.every((row, n) => row === game.rows[n])
  );
}

let refusal = "";

/** The notice stays in the next view too, since Solve keeps a game as it turns to Review. */
function refuse(reason: string): false {
  refusal = `This game is not kept in the diary: ${reason}.`;
  notify(refusal);
  return false;
}

/**
 * Adds a game, or brings up to date the one that it is. It may be a correction of another.
 * Says whether it was kept. If not, the diary is as it was, and the player is told why.
 */
export function keep(game: NewGame, corrects?: string): boolean {
  dismiss(refusal);
  diary.follow();
  const games = diary.value;
  const twin = findGame(game, game.source);
  // A few guesses with no answer may well be played again on another day.
  const isTwin = twin && (twin.answer || twin.date === game.date);
  const corrected = games.find(({ id }) => id === corrects);
  const old = isTwin ? twin : (corrected ?? games.find((other) => goesOn(game, other)));
  const kept: DiaryGame = { ...game, id: old?.id ?? newId() };
  if (isTwin) kept.answer ||= twin.answer;
  if (old && same({ ...old, figures: game.figures }, kept)) kept.figures ??= old.figures;

  if (!isGame(kept)) return refuse("its date, guess limit or number of boards is impossible");
  if (!old && games.length >= LIMITS.diary)
    return refuse(`the limit is ${count(LIMITS.diary)} games`);
  if (!diary.change(() => (old ? games.with(games.indexOf(old), kept) : [...games, kept]))) {
    diary.change(() => games);
    return refuse("this browser could not save it");
  }
  if (old && !isTwin && old === corrected)
    offerUndo("This has replaced the game in the diary.", () => changeGame(old.id, old));
  askToKeep();
  return true;
}

export function changeGame(id: string, part: Partial<NewGame>): void {
  diary.change((games) => games.map((game) => (game.id === id ? { ...game, ...part } : game)));
}
