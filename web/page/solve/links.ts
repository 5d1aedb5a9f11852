// Solve's links, both ways.
import { useEffect } from "preact/hooks";
import {
  LIMITS,
  POSITION_OPTIONS,
  SETTING_OPTIONS,
  USUAL_SETTINGS,
} from "../../generated/catalogue";
import type { GameChoice, Row, SuggestRequest } from "../../generated/messages";
import { withKnown, withReading, withRows } from "../board/play";
import { useJob } from "../engine/use-job";
import { pastIn, readChoice, rulesIn, writeChoice } from "../games/choice";
import { agrees, rulesOf, showLinked } from "../games/chosen";
import { shapeOf } from "../games/shape";
import { boardOf, records } from "../records/boards";
import { choiceOf, factsOf, type GameRecord, isEmpty, newRecord } from "../records/record";
import { notifyHere } from "../state/notices";
import { override } from "../state/overrides";
import { type Params, readParams, schemaOf, writeParams } from "../state/params";
import { same, unusual } from "../state/values";
import { sentences, wordsIn } from "../text/format";
import { lower } from "../text/letters";
import { tr, trn } from "../text/messages";
import { NAME, record, type Visit, visit } from "./game";
import { request, thinkWith } from "./state";

const SETTINGS = schemaOf(SETTING_OPTIONS);
const KNOWN = schemaOf(POSITION_OPTIONS, "reject", "top");
const PLAIN_ROW = /^([^\s:]{1,99}):([-GY*,]{1,2000})$/;

function linkOf(request: SuggestRequest): Params {
  const { choice = {}, rows = [], reject = [], settings } = request;
  return [
    ...writeChoice(choice),
    ...rows.map((row) => ["row", row]),
    ...reject.map((word) => ["reject", word]),
    ...writeParams(request, KNOWN),
    ...writeParams(unusual(settings ?? {}, USUAL_SETTINGS), SETTINGS, {
      ...USUAL_SETTINGS,
      familiar: true,
    }),
  ];
}

export function link(): Params {
  const { unread, opening = [] } = visit.value ?? {};
  const rows = unread?.split("\n") ?? request.value.rows;
  // By the record's id, an older address of the player's own game leads to their board as it is now.
  const own = !visit.value && rows?.length ? [["own", record.value.id]] : [];
  return [
    ...linkOf({ ...request.value, rows }),
    ...opening.map((word) => ["opener", word]),
    ...own,
  ];
}

/** The link to send. An empty row says that the board is meant to be empty. */
export const shareLink = () =>
  linkOf({ ...request.value, rows: request.value.rows?.length ? request.value.rows : [""] });

function listIn(
  params: URLSearchParams,
  name: "row" | "opener",
  cut = (text: string) => [text],
): string[] {
  const items = params.getAll(name).flatMap(cut).filter(Boolean);
  if (items.length <= LIMITS.rows) return items;
  const limit = { limit: LIMITS.rows };
  throw new Error(
    name === "row"
      ? trn(
          "It has {count} row; the limit is {limit}.",
          "It has {count} rows; the limit is {limit}.",
          items.length,
          limit,
        )
      : trn(
          "It has {count} opener; the limit is {limit}.",
          "It has {count} openers; the limit is {limit}.",
          items.length,
          limit,
        ),
  );
}

function gameIn(params: URLSearchParams, choice: GameChoice): Visit & { record: GameRecord } {
  const { pattern, has, lacks, not_at } = readParams(params, KNOWN);
  const known = { pattern, has, lacks, not_at: not_at?.join(" ") };
  const record = withKnown({ ...newRecord(choice), reject: params.getAll("reject") }, known);
  const texts = listIn(params, "row");
  const rows = texts.map((text): Row => {
    const [, guess = "", marks = ""] = PLAIN_ROW.exec(text) ?? [];
    return { guess, marks: marks.split(",") };
  });
  const isPlain = ({ guess, marks }: Row) =>
    guess && marks.length === shapeOf(choice).boards && marks.every(Boolean);
  return rows.every(isPlain)
    ? { record: withRows(record, rows) }
    : { record, unread: texts.join("\n") };
}

/** Whether a link is the player's own address: with their rows, or a bookmark from before any. */
function showsOwn(linked: GameRecord, date: string | undefined, hasRows: boolean): boolean {
  const { record: own } = boardOf(linked.choice);
  if (!own || isEmpty(own)) return !hasRows && isEmpty(linked) && !date;
  const entered = (record: GameRecord) => [factsOf(record).rows, record.known];
  return (
    agrees(choiceOf(own), { ...linked.choice, date }) &&
    linked.reject.every((word) => own.reject.includes(word)) &&
    (!hasRows || same(entered(linked), entered(own)))
  );
}

/** Throws if the link is mangled. */
export function open(params: URLSearchParams): void {
  const choice = readChoice(params);
  visit.value = null;
  const { effort = 1, ...settings } = readParams(params, SETTINGS);
  const linked = gameIn(params, choice);
  const rules = rulesIn(linked.record.choice);
  const hasRows = params.has("row") || !!linked.record.known;
  const id = params.get("own");
  const isOwn =
    (!!id && records.isKept(id)) ||
    (!linked.unread && showsOwn(linked.record, choice.date, hasRows));

  // The rules of a linked game are its own, and not those of the games that follow it.
  const { language, length } = shapeOf(rules);
  const usual = rulesOf(rules.game);
  const next = shapeOf(usual).length === length ? usual : { ...usual, length };
  showLinked(NAME, hasRows || agrees(next, rules) ? next : rules);

  // Someone else's game is shown with their settings, even if those are the usual ones.
  const hasSettings = Object.keys(settings).length > 0 || (hasRows && !isOwn);
  const past = { ...pastIn(choice), date: undefined };
  override(NAME, { past, settings: hasSettings ? settings : undefined });

  const opening = listIn(params, "opener", wordsIn).map((word) => lower(word, language));
  if (!isOwn) visit.value = linked;
  if (opening.length && !hasRows) visit.value = { ...visit.value, opening };
  thinkWith(effort);
}

/** Has Python read a link's rows, if the page could not. Says whether that is still to come. */
export function useUnreadRows(): boolean {
  const { record, unread: text, opening } = visit.value ?? {};
  const { reading, problem } = useJob(
    record && text ? { job: "read", choice: record.choice, text, colours_words: false } : null,
  ).current;
  useEffect(() => {
    if (reading && record) {
      const read = { ...withReading(record, reading), date: reading.date || record.date };
      visit.value = { record: withKnown(read, record.known ?? {}), opening };
    } else if (problem?.event === "error") {
      notifyHere(sentences(tr("This link is mangled."), problem.message));
      visit.value = null;
    }
  }, [reading, problem]);
  return !!text;
}
