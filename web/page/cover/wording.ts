// A search in the reader's words and units: what was asked, what it found, and how it ended.
import { PLAIN_TILING } from "../../generated/catalogue";
import type { CoverOptions, Done, Found, GameChoice, Quality } from "../../generated/messages";
import { describeChoice } from "../games/choice";
import { shapeOf } from "../games/shape";
import { count, decimal, labelled, onlyTexts, percent, sentences } from "../text/format";
import { tilesOf } from "../text/letters";
import { formats, locale, tr, trc, trn } from "../text/messages";
import { doneOf, goalOf, isRace, type Search } from "./search";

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

export const lettersIn = (letters: number) => trn("{count} letter", "{count} letters", letters);

/** Some words, and how many more there are, if any. */
export const andMore = (words: string, more: number) =>
  more > 0 ? trn("{words} and {count} more", "{words} and {count} more", more, { words }) : words;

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
  show(quality: Quality, found: Found): string;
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
    show: (q) =>
      trc("average numbers of tiles", "{greens} green, {yellows} yellow", {
        greens: decimal(q.greens, 2),
        yellows: decimal(q.yellows, 2),
      }),
    meaning: tr("Those are the coloured tiles of an average game."),
    axis: trc("a chart's axis; must be short", "Colours, in yellows"),
    heading: "Colours, in yellows",
    onAxis: Number,
  },
};

export const METHODS = {
  guided: tr("Guided search"),
  exact: tr("Exact proof"),
  random: tr("Random draws"),
  quality: tr("Best openers"),
};
const METHODS_IN_A_LIST = {
  guided: tr("guided search"),
  exact: tr("exact proof"),
  random: tr("random draws"),
  quality: "", // its goal says enough
};
export const ABOUT_METHODS = {
  guided: tr("It builds sets a word at a time, by chance, but tries the promising words first."),
  exact: tr("It tries everything, and so proves the most letters possible."),
  random: tr("It draws words blindly, which shows how rare good sets are."),
  quality: tr("It swaps one word at a time for a better one, from many random starts."),
  race: tr("Random draws, the guided search and the exact proof run side by side."),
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
  return [
    trn("{count} word", "{count} words", options.size ?? 5),
    goal ? GOALS[goal].name : trc("the largest number of different letters", "most letters"),
  ];
}

export function constraintsOf(options: CoverOptions): string[] {
  const { include, ban, require, avoid, min_letters } = options;
  return onlyTexts([
    include?.length &&
      trc("words that a set must include", "with {words}", {
        words: include.slice(0, 5).join(" "),
      }),
    ban?.length && trn("{count} banned word", "{count} banned words", ban.length),
    require && tr("requires {letters}", { letters: require }),
    avoid && tr("avoids {letters}", { letters: avoid }),
    min_letters && trn("at least {count} letter", "at least {count} letters", min_letters),
  ]);
}

export function poolOf(options: CoverOptions): string[] {
  return onlyTexts([
    options.pool === "answers" && tr("possible answers"),
    options.common && tr("common words"),
    options.no_plurals && tr("no plurals"),
    options.polite && tr("no offensive words"),
  ]);
}

/** What was asked for, which the form may no longer show. */
export function describeSearch(asked: Search["asked"]): string {
  const { choice, options } = asked;
  const method = METHODS_IN_A_LIST[options.method ?? "guided"];
  const parts = [describeChoice(choice), ...aimOf(options), isRace(asked) ? tr("a race") : method];
  return onlyTexts([...parts, ...poolOf(options), ...constraintsOf(options)]).join(" · ");
}

/** The figure that a set is ranked by. */
export function figureOf(found: Found, options: CoverOptions): string {
  const goal = goalOf(options);
  if (goal && found.quality) return GOALS[goal].show(found.quality, found);
  return trn("{held} of {count} letter", "{held} of {count} letters", alphabetSize(found), {
    held: found.letters,
  });
}

/** What a count or a proof is limited to; nothing if it holds for all of the game's words. */
export function scopeOf({ choice, options }: Search["asked"], done?: Done): string {
  const narrowing = { ...options, polite: false, min_letters: undefined };
  const isNarrowed = choice.first || poolOf(narrowing).length || constraintsOf(narrowing).length;
  if (!done?.offensive) return isNarrowed ? tr("With these settings") : "";
  return isNarrowed
    ? tr("With these settings and without offensive words")
    : tr("Without offensive words");
}

/** A sentence that holds only within a scope. */
export const within = (scope: string, sentence: string) =>
  scope ? labelled(scope, sentence) : sentence;

export const provenMost = (letters: number) =>
  trn(
    "{count} letter is proven the most possible.",
    "{count} letters are proven the most possible.",
    letters,
  );

/** An opening's figure is that of the set that is `shown` large, which sorting may have chosen. */
export function titleOf(search: Search, shown?: Found): string {
  const { sets, latest, asked, ended, problem } = search;
  if (shown && goalOf(asked.options)) return figureOf(shown, asked.options);
  const leader = latest?.leaders?.[0];
  if (sets[0]) return figureOf(sets[0], asked.options);
  if (leader) return aboutGuesses(leader.estimate, asked.choice);
  if (!ended) return tr("Searching…");
  if (problem) return tr("The search broke off");
  return latest?.best
    ? trn("No set of {count} letter", "No set of {count} letters", latest.min_letters)
    : tr("No set yet");
}

function howManySets(search: Search, best: Found): string {
  const equal = search.sets.filter(({ letters }) => letters === best.letters).length;
  if (doneOf(search)?.complete)
    return trn("{count} such set, and no others.", "{count} such sets, and no others.", equal);
  if (equal >= search.limit)
    return trn("{count} such set, at least.", "{count} such sets, at least.", equal);
  return search.ended
    ? trn("{count} such set found.", "{count} such sets found.", equal)
    : trn("{count} such set so far.", "{count} such sets so far.", equal);
}

function aboutLetters(search: Search, best: Found): string {
  const { asked } = search;
  const done = doneOf(search);
  const number = within(scopeOf(asked, done), howManySets(search, best));
  if (done?.proven) return sentences(number, tr("Proven: none holds more."));
  if (done) return sentences(number, tr("Whether more letters are possible is not proven."));
  const isFull = hasNoRepeat(best) || !best.missing || asked.options.method === "exact";
  return sentences(number, isFull && tr("None can hold more."));
}

/** The sentence under the title. */
export function verdictOf(search: Search): string {
  const { sets, latest, asked, ended } = search;
  const goal = goalOf(asked.options);
  if (sets[0]) return goal ? GOALS[goal].meaning : aboutLetters(search, sets[0]);
  if (latest?.leaders?.length)
    return ended
      ? tr("This is an estimate: the search ended before it had played every game.")
      : tr("This is an estimate, until every game has been played.");
  if (latest?.best) {
    const done = doneOf(search);
    const most = done?.proven
      ? provenMost(latest.best)
      : trn("{count} letter is the most seen.", "{count} letters are the most seen.", latest.best);
    return within(scopeOf(asked, done), most);
  }
  return ended && latest?.trials && asked.options.method === "random"
    ? tr("No draw held the required letters.")
    : "";
}

function reasonOf(done: Done, limit: number): string {
  const seconds = decimal(done.seconds, done.seconds < 1 ? 2 : 1);
  const reasons = {
    finished: tr("Finished in {seconds} s.", { seconds }),
    time: tr("Its time was up after {seconds} s.", { seconds }),
    trials: trn(
      "It ended after {count} trial, as asked.",
      "It ended after {count} trials, as asked.",
      done.trials,
    ),
    limit: trn(
      "It ended at the limit of {count} set.",
      "It ended at the limit of {count} sets.",
      limit,
    ),
    stopped: tr("Stopped after {seconds} s.", { seconds }),
  };
  return reasons[done.ended] ?? "";
}

/** Why a search ended, and what that leaves open. */
export function endingOf(search: Search): string {
  const { asked, limit, problem, sets } = search;
  const done = doneOf(search);
  const reason = done ? reasonOf(done, limit) : problem ? tr("It broke off.") : tr("Stopped.");
  if (done?.complete && search.rivals)
    return search.rivals.some((rival) => (doneOf(rival)?.ended ?? "stopped") === "stopped")
      ? tr("The race was stopped.")
      : tr("The race is over.");
  if (done?.complete) {
    const spelled = trn(
      "Counting anagrams and the like, there is {count} set.",
      "Counting anagrams and the like, there are {count} sets.",
      done.word_sets,
    );
    return sentences(reason, done.word_sets > done.sets && spelled);
  }
  if (asked.options.method === "exact")
    return sentences(
      reason,
      done?.capped
        ? tr("So this result is partial: there are more sets.")
        : tr("So this result is partial: there may be more sets."),
    );
  if (goalOf(asked.options))
    return sentences(
      reason,
      sets.length && tr("It has not tried every set, so better ones may exist."),
    );
  return sentences(
    reason,
    done?.capped &&
      trn("Only the best set is kept.", "Only the best {count} sets are kept.", limit),
  );
}
