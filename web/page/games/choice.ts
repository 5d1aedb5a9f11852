// A choice of game: in links, with the player's past answers, and in words.
import {
  GAME_OPTIONS,
  LANGUAGES,
  LIMITS,
  SETTING_OPTIONS,
  USUAL_CHOICE,
  USUAL_SETTINGS,
} from "../../generated/catalogue";
import type { GameChoice, Settings } from "../../generated/messages";
import { SAVED_PREFIX } from "../lists/saved";
import {
  hide,
  type Params,
  readParams,
  type Schema,
  schemaOf,
  unhide,
  writeParams,
} from "../state/params";
import { addedBefore } from "../state/past";
import { preferences } from "../state/preferences";
import { today } from "../state/today";
import { lookUp, unusual } from "../state/values";
import { isDate, spoken } from "../text/dates";
import { labelled, onlyTexts, wordsIn } from "../text/format";
import { upper } from "../text/letters";
import { locale, tr, trc, trn } from "../text/messages";
import { entryFor, shapeOf, within } from "./shape";

export const MODES = {
  normal: trc("a mode of the game", "Normal"),
  hard: trc("a mode of the game", "Hard"),
  ultra: trc("a mode of the game", "Ultra hard"),
};
const NAMED_MODES = { normal: "", hard: tr("Hard mode"), ultra: tr("Ultra hard mode") };
export const STRATEGIES: Record<NonNullable<Settings["strategy"]>, string> = {
  optimal: trc("a strategy", "Optimal"),
  entropy: trc("a strategy", "Entropy"),
  minimax: trc("a strategy", "Minimax"),
  positional: trc("a strategy", "Positional"),
  "dual-list": trc("a strategy", "Dual list"),
  clustered: trc("a strategy", "Clustered"),
};

const PAST_FIELDS = ["date", "history", "seen", "past"];

const fieldsOf = (choice: GameChoice, ofPast: boolean): GameChoice =>
  Object.fromEntries(
    Object.entries(choice).filter(([name]) => PAST_FIELDS.includes(name) === ofPast),
  );

/** The game and its rules, and apart from those its day and its past answers. */
export const rulesIn = (choice: GameChoice) => fieldsOf(choice, false);
export const pastIn = (choice: GameChoice) => fieldsOf(choice, true);

const IN_LINKS: Schema<GameChoice & { hard?: boolean; ultra?: boolean }> = {
  // Absurdle's rules come only with its game, and past answers are read apart.
  ...schemaOf(GAME_OPTIONS, "mode", "absurd", "history", "seen"),
  language: Object.keys(LANGUAGES),
  hard: "flag",
  ultra: "flag",
};

/** Whether a reordered answer wins. What is usual for a game goes without saying. */
export const reorderIn = ({ game }: GameChoice, wins: boolean): GameChoice => ({
  reorder: wins === !!entryFor(game)?.reorder ? undefined : wins,
});

/** The game that a link names, with what it says of past answers. Throws if it is none that the page could draw. */
export function readChoice(params: URLSearchParams): GameChoice {
  const { hard, ultra, ...named } = readParams(params, IN_LINKS);
  const choice: GameChoice = { game: USUAL_CHOICE.game, ...named };
  if (hard || ultra) choice.mode = ultra ? "ultra" : "hard";
  if (!entryFor(choice.game) && !choice.game?.startsWith(SAVED_PREFIX)) {
    throw new Error(tr("There is no game “{game}”.", { game: String(choice.game) }));
  }
  for (const name of ["length", "boards"] as const) {
    if (!within(choice[name] ?? 1, LIMITS[name]))
      throw new Error(tr("“{name}” must be from 1 to {most}.", { name, most: LIMITS[name] }));
  }
  if (choice.date !== undefined && !isDate(choice.date))
    throw new Error(
      tr("“{name}” must be a date like 2025-09-30, not “{text}”.", {
        name: "date",
        text: choice.date,
      }),
    );
  // A game that was shared keeps its rule, whatever the usual one is by now.
  const isShared = params.has("spoiler") || params.has("challenge");
  const reorder = reorderIn(choice, choice.reorder ?? (!isShared && shapeOf(choice).reorder));
  return {
    ...rulesIn(choice),
    ...reorder,
    ...(entryFor(choice.game)?.history && readPast(params)),
  };
}

/** Only links that were written by hand, or by earlier releases, have past answers. */
function readPast(params: URLSearchParams): GameChoice {
  const { date, history } = readParams<GameChoice>(params, { date: "text", history: "flag" });
  const hidden = params.get("hidden-past");
  const past = hidden ? unhide(hidden)[0] : params.get("past");
  const seen = params.getAll("seen").flatMap(wordsIn);
  return { date, history, ...((past || seen.length > 0) && { past: past ?? "", seen }) };
}

/** A link says nothing of the past answers that its sender has added. */
export function writeChoice(choice: GameChoice): Params {
  const { entry, reorder } = shapeOf(choice);
  const modes = { hard: choice.mode === "hard", ultra: choice.mode === "ultra" };
  return [
    ...writeParams({ ...choice, ...modes, reorder }, IN_LINKS, { reorder: entry?.reorder }),
    ...(choice.history === false ? [["no-history", "1"]] : []),
  ];
}

/** A review's link to share. It has its words in base64, so that it gives nothing away. */
export const hiddenLink = (choice: GameChoice, text: string, answer: string): Params => [
  ...writeChoice({ ...choice, extra_words: undefined }),
  ["v", "2"],
  ["spoiler", hide([text, answer])],
];

/**
 * A choice as it is asked of Python: with the live game's date, and the player's past answers,
 * unless a link has given its own. Cover looks for openers to keep, and so is `undated`.
 */
export function withPast(choice: GameChoice, undated = false): GameChoice {
  if (!entryFor(choice.game)?.history) return rulesIn(choice);
  const date = choice.date || today.value;
  const history = choice.history ?? preferences.value.history;
  const seen = history ? (choice.seen ?? preferences.value.seen) : [];
  if (undated) return { ...rulesIn(choice), history, seen };
  return {
    ...choice,
    date,
    history,
    seen,
    past: history ? (choice.past ?? addedBefore(date)) : "",
  };
}

/** The rules of a choice that its game does not have by itself, but for the mode and length. */
export function ownRules(choice: GameChoice): string[] {
  const { entry, language, reorder } = shapeOf(choice);
  const isOwnLanguage = entry && language !== entry.language;
  return onlyTexts([
    choice.boards != null && trn("{count} board", "{count} boards", choice.boards),
    choice.max_guesses != null && trn("{count} guess", "{count} guesses", choice.max_guesses),
    choice.first && tr("first letter {letter}", { letter: upper(choice.first, language) }),
    isOwnLanguage &&
      tr("letter rules “{language}”", { language: lookUp(LANGUAGES, language)?.name ?? language }),
    choice.letter_rules,
    choice.extra_words?.length &&
      trn("{count} added word", "{count} added words", choice.extra_words.length),
    choice.plurals && trc("in a list of rules: plurals can be answers", "plurals"),
    reorder !== !!entry?.reorder &&
      (reorder
        ? trc("in a list of rules: the answer in another order wins too", "any order wins")
        : trc(
            "in a list of rules: the answer in another order does not win",
            "only its own order wins",
          )),
    choice.date !== today.value && choice.date && spoken(choice.date),
    choice.history === false && tr("past answers ignored"),
    choice.seen?.length &&
      trn("{count} added past answer", "{count} added past answers", choice.seen.length),
  ]);
}

/** What a result was computed for. */
export function describeChoice(choice: GameChoice): string {
  const { name, length, lengths } = shapeOf(choice);
  const mode = NAMED_MODES[choice.mode ?? "normal"];
  const letters = lengths.length > 1 && trn("{count} letter", "{count} letters", length);
  return onlyTexts([name, letters, mode, ...ownRules(choice)]).join(" · ");
}

/** A file's name without its ending, which tells it from those of other games. */
export function exportName(choice: GameChoice, ...parts: string[]): string {
  const { entry, name } = shapeOf(choice);
  const mode = choice.mode !== "normal" && choice.mode;
  return onlyTexts(["wordsieve", entry ? choice.game : name, mode, ...parts])
    .join("-")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
}

/** The settings that are not the usual ones, apart from the strategy and the words: "Green bonus: 2". */
export function settingsInWords(settings: Settings): string[] {
  const given = unusual(settings, USUAL_SETTINGS);
  const { format } = new Intl.NumberFormat(locale, { maximumSignificantDigits: 15 });
  const numbers = SETTING_OPTIONS.filter(({ name, kind }) => kind === "number" && name in given);
  return numbers.map(({ name, label = name }) => labelled(label, format(Number(given[name]))));
}
