// A search in the reader's words and units: what was asked, what it found, and how it ended.
import { PLAIN_TILING } from "../../generated/catalogue";
import type { CoverOptions, Done, Found, GameChoice, Quality } from "../../generated/messages";
import { describeChoice } from "../games/choice";
import { shapeOf } from "../games/shape";
import { count, counted, onlyTexts, percent } from "../text/format";
import { tilesOf } from "../text/letters";
import { doneOf, goalOf, isRace, type Search } from "./search";

export type Goal = NonNullable<CoverOptions["goal"]>;

interface Measure {
  name: string;
  show(quality: Quality): string;
  /** Higher is better. */
  worth(quality: Quality): number;
}

export type Measured = Exclude<keyof Quality, "loses_on" | "by_hand_estimated">;

const precise = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 })
  .format;
const about = ({ by_hand_estimated }: Quality) => (by_hand_estimated ? "about " : "");

/** "Never" is said only where every game was worked out. */
const neverLoses = (quality: Quality) => !quality.losing_by_hand && !quality.by_hand_estimated;
const shareLost = (quality: Quality) =>
  quality.losing_by_hand ? about(quality) + precise(quality.losing_by_hand) : "hardly any";
export const lossOf = (quality: Quality) =>
  neverLoses(quality) ? "never loses" : `loses ${shareLost(quality)}`;

/** What becomes of a player who plays a set, and then any word that fits. */
export function byHand(quality: Quality, choice: GameChoice): string {
  const { name, limit } = shapeOf(choice);
  const game = limit ? name : `${name}, if it kept to one word and six guesses`;
  if (neverLoses(quality))
    return `Play these, and then any word that fits: you never lose on the answers of ${game}.`;
  return `Play these, and then any word that fits: you lose ${shareLost(quality)} of the games in ${game}.`;
}

export const MEASURES: Record<Measured, Measure> = {
  bits: { name: "Bits", show: (q) => q.bits.toFixed(3), worth: (q) => q.bits },
  groups: { name: "Groups", show: (q) => count(q.groups), worth: (q) => q.groups },
  largest: { name: "Largest group", show: (q) => count(q.largest), worth: (q) => -q.largest },
  pinned: { name: "Answer known", show: (q) => percent(q.pinned), worth: (q) => q.pinned },
  greens: { name: "Greens", show: (q) => q.greens.toFixed(2), worth: (q) => q.greens },
  yellows: { name: "Yellows", show: (q) => q.yellows.toFixed(2), worth: (q) => q.yellows },
  losing_by_hand: {
    name: "Lost by hand",
    show: (q) => about(q) + precise(q.losing_by_hand),
    worth: (q) => -q.losing_by_hand,
  },
  guesses_by_hand: {
    name: "Guesses by hand",
    show: (q) => about(q) + q.guesses_by_hand.toFixed(2),
    worth: (q) => -q.guesses_by_hand,
  },
};

export const guesses = (mean: number) => `${mean.toFixed(3)} guesses`;
/** An estimate is of one board, however many the game has. */
export const aboutGuesses = (estimate: number, choice: GameChoice) =>
  `about ${estimate.toFixed(2)} guesses${shapeOf(choice).boards > 1 ? " on one board" : ""}`;

interface AboutGoal {
  /** What it looks for. */
  name: string;
  /** A set's figure, and what that means. */
  show(quality: Quality, found: Found): string;
  meaning: string;
  /** A chart's scale, and a search's score on it. Scores carry tie-breaks, and higher is better. */
  axis: string;
  onAxis(score: number): number;
}

export const GOALS: Record<Goal, AboutGoal> = {
  guesses: {
    name: "fewest guesses",
    show: (_, found) => guesses(found.expected_guesses ?? 0),
    meaning: "That is the average game with this opening, and best play after it.",
    axis: "Guesses to win",
    onAxis: (score) => -score,
  },
  safe: {
    name: "safest",
    show: (q) => `${capital(lossOf(q))}, ${q.guesses_by_hand.toFixed(3)} guesses`,
    meaning: "Those are the guesses of an average game, if you then play any word that fits.",
    axis: "Games lost, %",
    onAxis: (score) => Number((-100 * score).toFixed(4)),
  },
  bits: {
    name: "most information",
    show: (q) => `${q.bits.toFixed(3)} bits`,
    meaning: "Each bit halves the answers that are left.",
    axis: "Bits",
    onAxis: Number,
  },
  groups: {
    name: "most groups",
    show: (q) => counted(q.groups, "group"),
    meaning: "The answers in a group all give this opening the same colours.",
    axis: "Groups",
    onAxis: Math.floor,
  },
  largest: {
    name: "best worst case",
    show: (q) => `${count(q.largest)} left at worst`,
    meaning: "No colours leave more answers than that.",
    axis: "Answers left at worst",
    onAxis: (score) => Math.ceil(-score),
  },
  pinned: {
    name: "answer known most often",
    show: (q) => `${(100 * q.pinned).toFixed(1)}% known`,
    meaning: "That is how often this opening leaves just one answer.",
    axis: "Answer known, %",
    onAxis: (score) => 100 * score,
  },
  colours: {
    name: "most colours",
    show: (q) => `${q.greens.toFixed(2)} green, ${q.yellows.toFixed(2)} yellow`,
    meaning: "Those are the coloured tiles of an average game.",
    axis: "Colours, in yellows",
    onAxis: Number,
  },
};

export const METHODS = {
  guided: "Guided search",
  exact: "Exact proof",
  random: "Random draws",
  quality: "Best openers",
};
export const ABOUT_METHODS = {
  guided: "It builds sets a word at a time, by chance, but tries the promising words first.",
  exact: "It tries everything, and so proves the most letters possible.",
  random: "It draws words blindly, which shows how rare good sets are.",
  quality: "It swaps one word at a time for a better one, from many random starts.",
  race: "Random draws, the guided search and the exact proof run side by side.",
};
/** A set with no letter twice is a feat if it holds this much of the alphabet. */
const JACKPOT_SHARE = 0.9;

/** Where a game has tiles of its own, Python puts a space after each missing one. */
export const missingLetters = ({ missing }: Found) =>
  missing.includes(" ") ? missing.trim().split(" ") : tilesOf(missing, PLAIN_TILING);
export const alphabetSize = (found: Found) => found.letters + missingLetters(found).length;
export const hasNoRepeat = (found: Found) => found.repeats.every((repeats) => !repeats);
export const isJackpot = (found: Found) =>
  hasNoRepeat(found) && found.letters >= JACKPOT_SHARE * alphabetSize(found);

/** The size of a set, and what is looked for. */
export function aimOf(options: CoverOptions): string[] {
  const goal = goalOf(options);
  return [counted(options.size ?? 5, "word"), goal ? GOALS[goal].name : "most letters"];
}

export function constraintsOf(options: CoverOptions): string[] {
  return onlyTexts([
    options.include?.length && `with ${options.include.slice(0, 5).join(" ")}`,
    options.ban?.length && counted(options.ban.length, "banned word"),
    options.require && `requires ${options.require}`,
    options.avoid && `avoids ${options.avoid}`,
    options.min_letters && `at least ${options.min_letters} letters`,
  ]);
}

export function poolOf(options: CoverOptions): string[] {
  return onlyTexts([
    options.pool === "answers" && "possible answers",
    options.common && "common words",
    options.no_plurals && "no plurals",
    options.polite && "no offensive words",
  ]);
}

/** What was asked for, which the form may no longer show. */
export function describeSearch(asked: Search["asked"]): string {
  const { choice, options } = asked;
  const method = !goalOf(options) && METHODS[options.method ?? "guided"].toLowerCase();
  const parts = [describeChoice(choice), ...aimOf(options), isRace(asked) ? "a race" : method];
  return onlyTexts([...parts, ...poolOf(options), ...constraintsOf(options)]).join(" · ");
}

/** The figure that a set is ranked by. */
export function figureOf(found: Found, options: CoverOptions): string {
  const goal = goalOf(options);
  if (goal && found.quality) return GOALS[goal].show(found.quality, found);
  return `${found.letters} of ${alphabetSize(found)} letters`;
}

/** What a count or a proof is limited to; nothing if it holds for all of the game's words. */
export function scopeOf({ choice, options }: Search["asked"], done?: Done): string {
  const narrowing = { ...options, polite: false, min_letters: undefined };
  const isNarrowed = choice.first || poolOf(narrowing).length || constraintsOf(narrowing).length;
  const parts = [isNarrowed && "with these settings", done?.offensive && "without offensive words"];
  return onlyTexts(parts).join(" and ");
}

export const capital = (text: string) => text.replace(/^./, (letter) => letter.toUpperCase());

/** A sentence that holds only within a scope. */
export const within = (scope: string, sentence: string) =>
  capital(scope ? `${scope}: ${sentence}` : sentence);

/** An opening's figure is that of the set that is `shown` large, which sorting may have chosen. */
export function titleOf(search: Search, shown?: Found): string {
  const { sets, latest, asked, ended, problem } = search;
  if (shown && goalOf(asked.options)) return figureOf(shown, asked.options);
  const leader = latest?.leaders?.[0];
  if (sets[0]) return figureOf(sets[0], asked.options);
  if (leader) return capital(aboutGuesses(leader.estimate, asked.choice));
  if (!ended) return "Searching…";
  if (problem) return "The search broke off";
  return latest?.best ? `No set of ${latest.min_letters} letters` : "No set yet";
}

function aboutLetters(search: Search, best: Found): string {
  const { sets, limit, asked, ended } = search;
  const done = doneOf(search);
  const equal = sets.filter(({ letters }) => letters === best.letters).length;
  const sort = counted(equal, "such set");
  let number = `${sort}${ended ? " found" : " so far"}.`;
  if (done?.complete) number = `${sort}, and no others.`;
  else if (equal >= limit) number = `at least ${sort}.`;
  number = within(scopeOf(asked, done), number);
  if (done?.proven) return `${number} Proven: none holds more.`;
  if (done) return `${number} Whether more letters are possible is not proven.`;
  const isFull = hasNoRepeat(best) || !best.missing || asked.options.method === "exact";
  return isFull ? `${number} None can hold more.` : number;
}

/** The sentence under the title. */
export function verdictOf(search: Search): string {
  const { sets, latest, asked, ended } = search;
  const goal = goalOf(asked.options);
  if (sets[0]) return goal ? GOALS[goal].meaning : aboutLetters(search, sets[0]);
  if (latest?.leaders?.length)
    return ended
      ? "This is an estimate: the search ended before it had played every game."
      : "This is an estimate, until every game has been played.";
  if (latest?.best) {
    const sure = doneOf(search)?.proven ? "the most possible is proven to be" : "the most seen is";
    return within(scopeOf(asked, doneOf(search)), `${sure} ${latest.best} letters.`);
  }
  return ended && latest?.trials && asked.options.method === "random"
    ? "No draw held the required letters."
    : "";
}

function reasonOf(done: Done, limit: number): string {
  const seconds = `${done.seconds.toFixed(done.seconds < 1 ? 2 : 1)} s`;
  const reasons = {
    finished: `Finished in ${seconds}.`,
    time: `Its time was up after ${seconds}.`,
    trials: `It ended after ${counted(done.trials, "trial")}, as asked.`,
    limit: `It ended at the limit of ${counted(limit, "set")}.`,
    stopped: `Stopped after ${seconds}.`,
  };
  return reasons[done.ended] ?? "";
}

/** Why a search ended, and what that leaves open. */
export function endingOf(search: Search): string {
  const { asked, limit, problem, sets } = search;
  const done = doneOf(search);
  const reason = done ? reasonOf(done, limit) : problem ? "It broke off." : "Stopped.";
  if (done?.complete && search.rivals)
    return search.rivals.some((rival) => (doneOf(rival)?.ended ?? "stopped") === "stopped")
      ? "The race was stopped."
      : "The race is over.";
  if (done?.complete) {
    const spelled = `Counting anagrams and the like, there are ${count(done.word_sets)} sets.`;
    return done.word_sets > done.sets ? `${reason} ${spelled}` : reason;
  }
  if (asked.options.method === "exact")
    return `${reason} So this result is partial: there ${done?.capped ? "are" : "may be"} more sets.`;
  if (goalOf(asked.options))
    return sets.length ? `${reason} It has not tried every set, so better ones may exist.` : reason;
  return done?.capped ? `${reason} Only the best ${count(limit)} sets are kept.` : reason;
}
