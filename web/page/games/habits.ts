// The habits that a review can find, each with a kind of position to practise.
import type { GameChoice, Turn } from "../../generated/messages";
import { shapeOf } from "./shape";

export type Habit = Exclude<Turn["habit"], "none">;

export const HABITS: Record<Habit, string> = {
  opener: "your first word",
  stalling: "going for the win",
  long_shot: "the usual word first",
  trap: "getting out of traps",
  clue: "using every clue",
  gambling: "testing before you guess",
  letters: "choosing the letters to test",
  place: "placing yellow letters",
  blunt: "telling words apart",
  stuck: "finding the last word",
};

export function canDrill(choice: GameChoice): boolean {
  const { boards, entry } = shapeOf(choice);
  return boards === 1 && entry?.hides_plain_words !== false;
}

/** A stored or linked name, if it is a habit's. */
export const habitNamed = (name?: string) =>
  (Object.keys(HABITS) as Habit[]).find((habit) => habit === name);
