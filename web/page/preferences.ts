import { effect, signal } from "@preact/signals";
import type { Settings } from "../generated/messages";
import { areTexts, stored } from "./storage";

export interface Preferences {
  theme: "auto" | "light" | "dark";
  contrast: boolean;
  hints: boolean;
  /** Whether the live game's past answers count as unlikely, and those that the player added. */
  history: boolean;
  seen: string[];
  settings: Settings;
}

export const preferences = stored<Preferences>(
  "preferences",
  1,
  { theme: "auto", contrast: false, hints: false, history: true, seen: [], settings: {} },
  (saved) => areTexts(saved.seen) && saved.settings.constructor === Object,
);

/** Set by an embedding page, or by `theme=` in a link. */
export const hostTheme = signal("auto");

effect(() => {
  const { theme, contrast } = preferences.value;
  const { dataset } = document.documentElement;
  dataset.theme = theme === "auto" ? hostTheme.value : theme;
  dataset.contrast = String(contrast);
});
