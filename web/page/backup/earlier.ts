// What the releases 1835a0f and b4c3a15 stored, brought into today's form. They kept games inside
// documents: the diary as one list, and a copy of a game in each view that had shown it.
import type { GameChoice, Row } from "../../generated/messages";
import { type Play, rowTextsOf } from "../board/play";
import { rulesIn } from "../games/choice";
import type { Chosen } from "../games/chosen";
import { shapeOf } from "../games/shape";
import { type Board, placeOf } from "../records/boards";
import { tilesIn } from "../records/moving";
import {
  completedBy,
  factsOf,
  type GameRecord,
  isRecord,
  isSameGame,
  type Source,
  sourceOf,
  withSource,
} from "../records/record";
import { today } from "../state/today";
import { hashOf, isObject, same } from "../state/values";
import { isDate } from "../text/dates";
import type { Contents } from "./contents";

interface DiaryGame {
  id: string;
  date: string;
  source: Source;
  choice: GameChoice;
  rows: string[];
  answer: string;
  gaveUp?: boolean;
  figures?: unknown;
}

interface Earlier {
  game?: { play: Play; undo: Play[]; left?: Play[] };
  practice?: {
    choice: GameChoice;
    game?: {
      hidden: string[];
      first: string;
      rows: Row[];
      typed: string;
      over: boolean;
      challenge?: boolean;
    };
  };
  review?: {
    choice: GameChoice;
    text: string;
    answer: string;
    rows?: unknown;
    coloured?: boolean;
    corrects?: string;
    whose?: Source;
  };
  "review-result"?: string;
  rules?: Record<string, GameChoice>;
}

/** The documents that are no more, and those that named a game of their own. */
export const GONE = ["diary", "game", "practice", "review", "review-result", "rules"];
export const FORMS = ["openers", "cover", "lab"];

function fromDiary({ id, date, source, choice, rows, answer, gaveUp }: DiaryGame): GameRecord {
  const entered = rows.map((row) => {
    const [guess = "", marks = "?"] = row.split(":");
    return { guess, marks: marks.split(","), done: true };
  });
  const played: GameRecord = {
    id,
    kind: "played",
    date,
    choice: rulesIn(choice),
    rows: entered,
    reject: [],
    answer: "",
    gaveUp,
  };
  const record = withSource(played, source);
  // An answer that the rows give must follow them, if they are corrected.
  return source === "practice" || factsOf(record).answer !== answer
    ? { ...record, answer }
    : record;
}

/** Each game of a list by itself, so that a damaged one costs no other. */
export function readDiary(list: unknown): Contents["games"] {
  return (Array.isArray(list) ? list : [list]).map((game) => {
    try {
      return { record: fromDiary(game), figures: game.figures };
    } catch {
      return { record: game };
    }
  });
}

/** Collects the games that lay on boards. One that the diary has is not added again. */
class Boards {
  readonly all: Record<string, Board> = {};

  constructor(private readonly games: Contents["games"]) {}

  put(game: Omit<GameRecord, "id">, opening: string[] = []): GameRecord {
    // The same data gets the same id, however often it is read.
    const made = {
      ...game,
      id: `earlier-${hashOf(JSON.stringify([game.choice, game.rows, game.answer]))}`,
    };
    const twin = this.games.find(
      ({ record }) =>
        isRecord(record) && sourceOf(record) === sourceOf(made) && isSameGame(record, made, true),
    );
    const kept = twin?.record as GameRecord | undefined;
    const record = kept ? { ...completedBy(made, kept), id: kept.id, date: kept.date } : made;
    if (twin) twin.record = record;
    else this.games.push({ record });
    this.all[placeOf(record)] = { id: record.id, day: record.date, undo: [], opening };
    return record;
  }
}

/** Games in one language showed the same rows, so the one that was played last has them. */
function isCopy(play: Play, later: Play[]): boolean {
  const hasItsRows = (other: Play) =>
    String(rowTextsOf(other)).startsWith(String(rowTextsOf(play)));
  return later.some(
    (other) => same(tilesIn(other.choice), tilesIn(play.choice)) && hasItsRows(other),
  );
}

function readSolve({ play, undo, left = [] }: NonNullable<Earlier["game"]>, boards: Boards): void {
  [...left, play].forEach((each, n, all) => {
    const { choice, reject, known, opening } = each;
    const date = isDate(choice.date) ? choice.date : today.value;
    const rows = isCopy(each, all.slice(n + 1)) ? [] : each.rows;
    const record = boards.put(
      { kind: "played", date, choice: rulesIn(choice), rows, reject, known, answer: "" },
      opening,
    );
    const steps = undo.filter(
      (step) => placeOf({ ...record, choice: step.choice }) === placeOf(record),
    );
    const board = boards.all[placeOf(record)] as Board;
    board.undo = steps.map(({ rows, reject, known = {} }) => ({
      before: { id: record.id, rows, reject, known },
    }));
  });
}

function readPractice({ choice, game }: NonNullable<Earlier["practice"]>, boards: Boards): void {
  if (!game) return;
  const rows = game.rows.map((row) => ({ ...row, done: true }));
  const practice: Omit<GameRecord, "id"> = {
    kind: "practice",
    date: today.value,
    choice: rulesIn({ ...choice, first: game.first || choice.first }),
    rows: game.typed ? [...rows, { guess: game.typed, marks: [], done: false }] : rows,
    reject: [],
    answer: game.hidden.join(","),
    challenge: game.challenge,
  };
  const gaveUp = game.over && !factsOf({ ...practice, id: "" }).isOver;
  boards.put({ ...practice, gaveUp });
}

function readReview({
  choice,
  text,
  answer,
  rows,
  coloured,
  corrects,
  whose,
}: NonNullable<Earlier["review"]>) {
  const date = isDate(choice.date) ? choice.date : undefined;
  const game = text.trim() && { choice: rulesIn(choice), date, ...(rows ? { rows } : { text }) };
  return { rows: [], answer, coloured, id: corrects, whose, ...game };
}

/** Solve's game becomes the page's. Each other view keeps its own, until the player chooses. */
function readChoices(documents: Record<string, unknown>): Chosen | undefined {
  const { game, rules = {} } = documents as Earlier;
  const views = ["review", "practice", ...FORMS].flatMap((view): Array<[string, GameChoice]> => {
    const form = documents[view];
    return isObject(form) && isObject(form.choice) ? [[view, rulesIn(form.choice)]] : [];
  });
  const ofSolve = Object.entries(rules).flatMap(([key, choice]) =>
    key.startsWith("solve/") ? choice : [],
  );
  const played = game ? [...(game.left ?? []), game.play].map(({ choice }) => choice) : [];
  const known = [...ofSolve, ...played].map((choice) => {
    const first = shapeOf(choice).entry?.gives_first ? undefined : choice.first;
    return [choice.game, { ...rulesIn(choice), first }];
  });
  if (!known.length && !views.length) return undefined;
  return {
    game: game?.play.choice.game,
    rules: Object.fromEntries(known),
    views: Object.fromEntries(views),
  };
}

/** Documents by name, as today's games and documents. `unread` names those that are damaged. */
export function fromEarlier(earlier: Record<string, unknown>, games: Contents["games"] = []) {
  const documents = Object.fromEntries(
    Object.entries(earlier).filter(([name]) => !GONE.includes(name)),
  );
  const sound = { ...earlier };
  const [boards, unread] = [new Boards(games), [] as string[]];
  function read<Name extends keyof Earlier>(
    name: Name,
    take: (value: NonNullable<Earlier[Name]>) => void,
  ): void {
    try {
      if (name in earlier) take(earlier[name] as NonNullable<Earlier[Name]>);
    } catch {
      unread.push(name);
      delete sound[name];
    }
  }
  if ("diary" in earlier) games.push(...readDiary(earlier.diary));
  read("game", (plays) => readSolve(plays, boards));
  read("practice", (practice) => readPractice(practice, boards));
  read("review", (form) => Object.assign(documents, { "review-entry": readReview(form) }));
  read("review-result", (id) => Object.assign(documents, id && { reviewed: "entry" }));
  read("rules", (rules) => Object.values(rules).map(rulesIn));
  const chosen = readChoices(sound);
  if (chosen) documents.chosen = chosen;
  if (Object.keys(boards.all).length) documents.boards = boards.all;
  for (const name of FORMS) {
    const form = documents[name];
    if (isObject(form)) documents[name] = { ...form, choice: undefined };
  }
  return { games, documents, unread };
}
