// The measures of an opening, and the goals that a search can have: their names and their figures.
import type { CoverOptions, Found, GameChoice, Quality } from "../../generated/messages";
import { shapeOf } from "../games/shape";
import { count, decimal, percent, sentences } from "../text/format";
import { formats, locale, tr, trc, trn } from "../text/messages";

export type Goal = NonNullable<CoverOptions["goal"]>;

interface Measure {
  name: string;
  show(quality: Quality): string;
  /** Higher is better. */
  worth(quality: Quality): number;
}

export type Measured = Exclude<keyof Quality, "loses_on" | "by_hand_estimated">;

const precise = new Intl.NumberFormat(locale, { style: "percent", maximumSignificantDigits: 2 })
  .format;
const about = ({ by_hand_estimated }: Quality, number: string) =>
  by_hand_estimated ? tr("about {number}", { number }) : number;

/** How often play by hand loses. "Never" is said only where every game was worked out. */
function riskOf({ losing_by_hand, by_hand_estimated }: Quality) {
  if (losing_by_hand) return by_hand_estimated ? "estimated" : "known";
  return by_hand_estimated ? "slight" : "never";
}

export function lossOf(quality: Quality): string {
  const lost = { percent: precise(quality.losing_by_hand) };
  return {
    never: trc("of a set of opening words", "never loses"),
    slight: trc("games, of a set of opening words", "loses hardly any"),
    estimated: trc("games, of a set of opening words", "loses about {percent}", lost),
    known: trc("games, of a set of opening words", "loses {percent}", lost),
  }[riskOf(quality)];
}

function safetyOf(quality: Quality): string {
  const figures = {
    percent: precise(quality.losing_by_hand),
    mean: decimal(quality.guesses_by_hand, 3),
  };
  return {
    never: tr("Never loses, {mean} guesses", figures),
    slight: tr("Loses hardly any, {mean} guesses", figures),
    estimated: tr("Loses about {percent}, {mean} guesses", figures),
    known: tr("Loses {percent}, {mean} guesses", figures),
  }[riskOf(quality)];
}

/** What becomes of a player who plays a set, and then any word that fits. */
export function byHand(quality: Quality, choice: GameChoice): string {
  const { name, limit } = shapeOf(choice);
  const values = { game: name, percent: precise(quality.losing_by_hand) };
  const outcome = {
    never: tr(
      "Play these, and then any word that fits: you never lose on the answers of {game}.",
      values,
    ),
    slight: tr(
      "Play these, and then any word that fits: you lose hardly any of the games in {game}.",
      values,
    ),
    estimated: tr(
      "Play these, and then any word that fits: you lose about {percent} of the games in {game}.",
      values,
    ),
    known: tr(
      "Play these, and then any word that fits: you lose {percent} of the games in {game}.",
      values,
    ),
  }[riskOf(quality)];
  return sentences(outcome, !limit && tr("That is if the game kept to one word and six guesses."));
}

export const MEASURES: Record<Measured, Measure> = {
  bits: { name: tr("Bits"), show: (q) => decimal(q.bits, 3), worth: (q) => q.bits },
  groups: { name: tr("Groups"), show: (q) => count(q.groups), worth: (q) => q.groups },
  largest: { name: tr("Largest group"), show: (q) => count(q.largest), worth: (q) => -q.largest },
  pinned: {
    name: trc("how often just one answer is left", "Answer known"),
    show: (q) => percent(q.pinned),
    worth: (q) => q.pinned,
  },
  greens: {
    name: trc("green tiles", "Greens"),
    show: (q) => decimal(q.greens, 2),
    worth: (q) => q.greens,
  },
  yellows: {
    name: trc("yellow tiles", "Yellows"),
    show: (q) => decimal(q.yellows, 2),
    worth: (q) => q.yellows,
  },
  losing_by_hand: {
    name: trc("games lost by a player without the solver", "Lost by hand"),
    show: (q) => about(q, precise(q.losing_by_hand)),
    worth: (q) => -q.losing_by_hand,
  },
  guesses_by_hand: {
    name: trc("guesses taken by a player without the solver", "Guesses by hand"),
    show: (q) => about(q, decimal(q.guesses_by_hand, 2)),
    worth: (q) => -q.guesses_by_hand,
  },
};

const REDS = { ...MEASURES.greens, name: trc("red tiles", "Reds") };

/** The measures under the names that a game's players know. */
export const measuresIn = (choice: GameChoice): typeof MEASURES =>
  shapeOf(choice).hasReds ? { ...MEASURES, greens: REDS } : MEASURES;

export const labelOfGreenWorth = (choice: GameChoice) =>
  shapeOf(choice).hasReds
    ? trc("a field: how many yellow tiles a red one is worth", "A red, in yellows")
    : trc("a field: how many yellow tiles a green one is worth", "A green, in yellows");

function coloursOf(quality: Quality, choice: GameChoice): string {
  const [greens, yellows] = [decimal(quality.greens, 2), decimal(quality.yellows, 2)];
  return shapeOf(choice).hasReds
    ? trc("average numbers of tiles", "{reds} red, {yellows} yellow", { reds: greens, yellows })
    : trc("average numbers of tiles", "{greens} green, {yellows} yellow", { greens, yellows });
}

/** An estimate is of one board, however many the game has. */
export function aboutGuesses(estimate: number, choice: GameChoice): string {
  const mean = decimal(estimate, 2);
  return shapeOf(choice).boards > 1
    ? tr("About {mean} guesses on one board", { mean })
    : tr("About {mean} guesses", { mean });
}

interface AboutGoal {
  /** What it looks for: on its own, and in a list of settings. */
  title: string;
  name: string;
  /** A set's figure, and what that means. */
  show(quality: Quality, found: Found, choice: GameChoice): string;
  meaning: string;
  /** A chart's scale, and its heading in a CSV, which is in English in every language. */
  axis: string;
  heading: string;
  /** A search's score on that scale. Scores carry tie-breaks, and higher is better. */
  onAxis(score: number): number;
}

export const GOALS: Record<Goal, AboutGoal> = {
  guesses: {
    title: tr("Fewest guesses"),
    name: tr("fewest guesses"),
    show: (_, found) => tr("{mean} guesses", { mean: decimal(found.expected_guesses ?? 0, 3) }),
    meaning: tr("That is the average game with this opening, and best play after it."),
    axis: trc("a chart's axis; must be short", "Guesses to win"),
    heading: "Guesses to win",
    onAxis: (score) => -score,
  },
  safe: {
    title: trc("the set of words to look for", "Safest"),
    name: trc("the set of words to look for", "safest"),
    show: safetyOf,
    meaning: tr("Those are the guesses of an average game, if you then play any word that fits."),
    axis: trc("a chart's axis; must be short", "Games lost, %"),
    heading: "Games lost, %",
    onAxis: (score) => Number((-100 * score).toFixed(4)),
  },
  bits: {
    title: tr("Most information"),
    name: tr("most information"),
    show: (q) => tr("{bits} bits", { bits: decimal(q.bits, 3) }),
    meaning: tr("Each bit halves the answers that are left."),
    axis: tr("Bits"),
    heading: "Bits",
    onAxis: Number,
  },
  groups: {
    title: trc("the largest number of groups", "Most groups"),
    name: trc("the largest number of groups", "most groups"),
    show: (q) => trn("{count} group", "{count} groups", q.groups),
    meaning: tr("The answers in a group all give this opening the same colours."),
    axis: tr("Groups"),
    heading: "Groups",
    onAxis: Math.floor,
  },
  largest: {
    title: tr("Best worst case"),
    name: tr("best worst case"),
    show: (q) => trn("{count} left at worst", "{count} left at worst", q.largest),
    meaning: tr("No colours leave more answers than that."),
    axis: trc("a chart's axis; must be short", "Answers left at worst"),
    heading: "Answers left at worst",
    onAxis: (score) => Math.ceil(-score),
  },
  pinned: {
    title: tr("Answer known most often"),
    name: tr("answer known most often"),
    show: (q) =>
      trc("how often the answer is known", "{percent} known", {
        percent: formats.percent(q.pinned, 1),
      }),
    meaning: tr("That is how often this opening leaves just one answer."),
    axis: trc("a chart's axis; must be short", "Answer known, %"),
    heading: "Answer known, %",
    onAxis: (score) => 100 * score,
  },
  colours: {
    title: trc("the largest number of coloured tiles", "Most colours"),
    name: trc("the largest number of coloured tiles", "most colours"),
    show: (q, _, choice) => coloursOf(q, choice),
    meaning: tr("Those are the coloured tiles of an average game."),
    axis: trc("a chart's axis; must be short", "Colours, in yellows"),
    heading: "Colours, in yellows",
    onAxis: Number,
  },
};
