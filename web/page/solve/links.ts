// Solve's links, both ways.
import {
  LIMITS,
  POSITION_OPTIONS,
  SETTING_OPTIONS,
  USUAL_CHOICE,
  USUAL_SETTINGS,
} from "../../generated/catalogue";
import type { GameChoice, Row, SuggestRequest } from "../../generated/messages";
import { emptyPlay, isBlank, type Play, rowTextsOf, withKnown, withRows } from "../board/play";
import { readChoice, readPast, writeChoice } from "../games/choice";
import { shapeOf } from "../games/shape";
import { type Params, readParams, schemaOf, writeParams } from "../state/params";
import type { Lent } from "../state/preferences";
import { same, unusual } from "../state/values";
import { wordsIn } from "../text/format";
import { lower } from "../text/letters";
import { type Plays, sharesWords, withChoice } from "./plays";

const SETTINGS = schemaOf(SETTING_OPTIONS);
const KNOWN = schemaOf(POSITION_OPTIONS, "reject", "top");
const PLAIN_ROW = /^([^\s:]{1,99}):([-GY,]{1,2000})$/;

export function linkOf(request: SuggestRequest): Params {
  const { choice = {}, rows = [], reject = [], settings } = request;
  return [
    ...writeChoice(choice),
    ...rows.map((row) => ["row", row]),
    ...reject.map((word) => ["reject", word]),
    ...writeParams(request, KNOWN),
    ...writeParams(unusual(settings ?? {}, USUAL_SETTINGS), SETTINGS, USUAL_SETTINGS),
  ];
}

interface Linked {
  /** What to show, or null for the player's own. */
  play: Play | null;
  /** Rows in a notation that only Python reads. `play` is still without them. */
  unread?: string;
  assumptions: Lent;
  effort?: number;
}

/** What a link asks to see. `own` and `seen` are the player's. Throws if it is mangled. */
export function readLink(params: URLSearchParams, own: Plays, seen: string[]): Linked {
  const choice = readChoice(params);
  const { effort, ...settings } = readParams(params, SETTINGS);
  const past = readPast(params, choice);
  const { pattern, has, lacks, not_at } = readParams(params, KNOWN);
  const known = { pattern, has, lacks, not_at: not_at?.join(" ") };
  const play = withKnown({ ...emptyPlay(choice), reject: params.getAll("reject") }, known);
  const opening = params.getAll("opener").flatMap(wordsIn);
  // An old address of the player's own says nothing of preferences that they have set since.
  const news = {
    ...(past.history === false && { history: false }),
    ...(past.seen?.some((word) => !seen.includes(word)) && { seen: past.seen }),
    ...(Object.keys(settings).length > 0 && { settings }),
  };
  if (params.has("row") || play.known) {
    const linked = withLinkedRows(play, params.getAll("row").filter(Boolean));
    const isOwn =
      (rowTextsOf(own.play).length > 0 || play.known) && showsSame(linked.play, own.play);
    if (isOwn) return { play: null, assumptions: news, effort };
    return { ...linked, assumptions: { ...past, settings }, effort };
  }
  const shown = opening.length ? withOpening(own, choice, opening) : bookmarked(own, play);
  const dated = past.past !== undefined && { past: past.past };
  return { play: shown, assumptions: { ...news, ...dated }, effort };
}

function withLinkedRows(play: Play, texts: string[]): { play: Play; unread?: string } {
  if (texts.length > LIMITS.rows)
    throw new Error(`it has ${texts.length} rows; the limit is ${LIMITS.rows}`);
  const rows = texts.map((text): Row => {
    const [, guess = "", marks = ""] = PLAIN_ROW.exec(text) ?? [];
    return { guess, marks: marks.split(",") };
  });
  const { boards } = shapeOf(play.choice);
  const isPlain = ({ guess, marks }: Row) =>
    guess && marks.length === boards && marks.every(Boolean);
  return rows.every(isPlain) ? { play: withRows(play, rows) } : { play, unread: texts.join("\n") };
}

function showsSame(a: Play, b: Play): boolean {
  const shown = (play: Play) => [
    writeChoice({ ...play.choice, date: play.choice.date ?? a.choice.date ?? b.choice.date }),
    rowTextsOf(play),
    play.reject,
    play.known,
  ];
  return same(shown(a), shown(b));
}

/** What a link without rows shows: the player's own game, unless it names something else. */
function bookmarked(own: Plays, linked: Play): Play | null {
  const named = writeChoice(linked.choice);
  const agrees = ({ choice, reject }: Play) =>
    named.every((param) => writeChoice(choice).some((other) => same(param, other))) &&
    linked.reject.every((word) => reject.includes(word));
  const isFirstAddress = same(named, [["game", USUAL_CHOICE.game]]) && !linked.reject.length;
  if (agrees(own.play) || (isFirstAddress && (own.play.known || !own.play.rows.every(isBlank))))
    return null;
  const left = own.left?.findLast(agrees);
  return left ? withChoice(own, left.choice).play : linked;
}

/** The player's game with an opening. It becomes the linked game only if the words do not fit. */
function withOpening(own: Plays, choice: GameChoice, words: string[]): Play {
  if (words.length > LIMITS.rows)
    throw new Error(`it has ${words.length} openers; the limit is ${LIMITS.rows}`);
  const mode = shapeOf(choice).boards === 1 ? (choice.mode ?? own.play.choice.mode) : undefined;
  const fits = sharesWords(own.play.choice, choice);
  const { play } = fits ? own : withChoice(own, { ...choice, mode });
  const { language } = shapeOf(play.choice);
  const rows = play.rows.filter((row) => !isBlank(row));
  return { ...play, rows, opening: words.map((word) => lower(word, language)) };
}
