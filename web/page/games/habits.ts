// The habits that a review can find, each with a kind of position to practise.
import type { GameChoice, Turn } from "../../generated/messages";
import { trc } from "../text/messages";
import { shapeOf } from "./shape";

export type Habit = Exclude<Turn["habit"], "none">;

/** Each follows a colon. */
export const HABITS: Record<Habit, string> = {
  opener: trc("a thing to practise, after a colon", "your first word"),
  stalling: trc("a thing to practise, after a colon", "going for the win"),
  long_shot: trc("a thing to practise, after a colon", "the usual word first"),
  trap: trc("a thing to practise, after a colon", "getting out of traps"),
  clue: trc("a thing to practise, after a colon", "using every clue"),
  gambling: trc("a thing to practise, after a colon", "testing before you guess"),
  letters: trc("a thing to practise, after a colon", "choosing the letters to test"),
  place: trc("a thing to practise, after a colon", "placing yellow letters"),
  blunt: trc("a thing to practise, after a colon", "telling words apart"),
  stuck: trc("a thing to practise, after a colon", "finding the last word"),
};

export function canDrill(choice: GameChoice): boolean {
  const { boards, entry } = shapeOf(choice);
  return boards === 1 && entry?.hides_plain_words !== false;
}

/** A stored or linked name, if it is a habit's. */
export const habitNamed = (name?: string) =>
  (Object.keys(HABITS) as Habit[]).find((habit) => habit === name);
