// What a view goes by in this tab, in place of the page's chosen game and the player's settings:
// what its link named, or a day that was chosen there. The browser's history keeps it.
import { signal } from "@preact/signals";
import type { GameChoice, Settings } from "../../generated/messages";

export interface Overrides {
  rules?: GameChoice;
  /** The rules are those that a ready-made search needed, and go when another starts. */
  areLent?: boolean;
  past?: Pick<GameChoice, "date" | "history" | "seen" | "past">;
  settings?: Settings;
  /** The habit that Practice offers to drill. */
  drill?: string;
}

/** By the view's name. Views that share a form share a name. */
export const overrides = signal<Record<string, Overrides>>({});

export const overridesOf = (view: string): Overrides => overrides.value[view] ?? {};

export function override(view: string, part: Overrides): void {
  overrides.value = { ...overrides.peek(), [view]: { ...overrides.peek()[view], ...part } };
}
