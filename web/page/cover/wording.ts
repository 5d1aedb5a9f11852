// A search in the reader's words and units: what was asked, what it found, and how it ended.
import { PLAIN_TILING } from "../../generated/catalogue";
import type { CoverOptions, Done, Found } from "../../generated/messages";
import { describeChoice } from "../games/choice";
import { decimal, labelled, onlyTexts, sentences } from "../text/format";
import { tilesOf } from "../text/letters";
import { tr, trc, trn } from "../text/messages";
import { aboutGuesses, GOALS } from "./goals";
import { doneOf, goalOf, isRace, type Search } from "./search";

export const lettersIn = (letters: number) => trn("{count} letter", "{count} letters", letters);

/** Some words, and how many more there are, if any. */
export const andMore = (words: string, more: number) =>
  more > 0 ? trn("{words} and {count} more", "{words} and {count} more", more, { words }) : words;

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
export function figureOf(found: Found, { choice, options }: Search["asked"]): string {
  const goal = goalOf(options);
  if (goal && found.quality) return GOALS[goal].show(found.quality, found, choice);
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
  if (shown && goalOf(asked.options)) return figureOf(shown, asked);
  const leader = latest?.leaders?.[0];
  if (sets[0]) return figureOf(sets[0], asked);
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
