// The figures of a set, and the goals that a search can have, in the reader's units.
import type { CoverOptions, Found, GameChoice, Quality } from "../../generated/messages";
import { shapeOf } from "../games/shape";
import { count, counted, percent } from "../text/format";

export type Goal = NonNullable<CoverOptions["goal"]>;

interface Measure {
  name: string;
  show(quality: Quality): string;
  /** Higher is better. */
  worth(quality: Quality): number;
}

export const MEASURES: Record<keyof Quality, Measure> = {
  bits: { name: "Bits", show: (q) => q.bits.toFixed(3), worth: (q) => q.bits },
  groups: { name: "Groups", show: (q) => count(q.groups), worth: (q) => q.groups },
  largest: { name: "Largest group", show: (q) => count(q.largest), worth: (q) => -q.largest },
  pinned: { name: "Answer known", show: (q) => percent(q.pinned), worth: (q) => q.pinned },
  greens: { name: "Greens", show: (q) => q.greens.toFixed(2), worth: (q) => q.greens },
  yellows: { name: "Yellows", show: (q) => q.yellows.toFixed(2), worth: (q) => q.yellows },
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
