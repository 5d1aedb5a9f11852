import { batch, computed, effect, signal } from "@preact/signals";
import { type Option, SETTING_OPTIONS, USUAL_SETTINGS } from "../../generated/catalogue";
import type { Settings } from "../../generated/messages";
import { addedBefore } from "./past";
import { Stored } from "./storage";
import { today } from "./today";
import { areTexts, isObject, same, unusual } from "./values";

/** The preferences that change figures, and so travel with a link. */
interface Assumptions {
  /** Whether the live game's past answers count as unlikely, and those that the player added. */
  history: boolean;
  seen: string[];
  settings: Settings;
}

interface Preferences extends Assumptions {
  theme: "auto" | "light" | "dark";
  contrast: boolean;
  hints: boolean;
}

export const preferences = new Stored<Preferences>(
  "preferences",
  { theme: "auto", contrast: false, hints: false, history: true, seen: [], settings: {} },
  (saved) => areTexts(saved.seen) && isObject(saved.settings),
  (own, imported) => ({ ...imported, seen: [...new Set([...own.seen, ...imported.seen])] }),
);

/** A link also has dated past answers, which count in place of the diary's and the imported. */
export type Lent = Partial<Assumptions & { past: string }>;

/** What a link assumes in place of the player's own preferences. It is never saved over them. */
export const lent = signal<Lent>({});

/** Whether a setting makes a difference beside some others: the green bonus needs `entropy`. */
export function hasEffect({ only_with = {} }: Option<Settings>, settings: Settings): boolean {
  const all: Record<string, unknown> = { ...USUAL_SETTINGS, ...unusual(settings, USUAL_SETTINGS) };
  return Object.entries(only_with).every(([name, values]) => values.includes(String(all[name])));
}

/** The settings of another strategy stay stored, for when the player comes back to it. */
function inEffect(settings: Settings): Settings {
  const used = SETTING_OPTIONS.filter((each) => each.name in settings && hasEffect(each, settings));
  return Object.fromEntries(used.map(({ name }) => [name, settings[name]]));
}

export const inForce = computed<Preferences>(() => {
  const own = preferences.value;
  return { ...own, settings: inEffect(own.settings), ...lent.value };
});

/** Puts a link's assumptions in force, where they differ from the player's. */
export function lend({ history, seen, settings, past, date }: Lent & { date?: string }): void {
  const own = preferences.value;
  const settingsDiffer = (given: Settings) =>
    !same(unusual(given, USUAL_SETTINGS), unusual(inEffect(own.settings), USUAL_SETTINGS));
  const pastDiffers = past !== undefined && past !== addedBefore(date || today.value);
  lent.value = {
    ...(history !== undefined && history !== own.history && { history }),
    ...(history !== false && seen && !same(seen.toSorted(), own.seen.toSorted()) && { seen }),
    ...(history !== false && pastDiffers && { past }),
    ...(settings && settingsDiffer(settings) && { settings }),
  };
}

/** Changes one of the player's preferences, which then counts in place of a link's. */
export function prefer<Name extends keyof Preferences>(
  name: Name,
  edit: (value: Preferences[Name]) => Preferences[Name],
): void {
  batch(() => {
    preferences.change((own) => ({ ...own, [name]: edit(own[name]) }));
    lent.value = Object.fromEntries(Object.entries(lent.peek()).filter(([key]) => key !== name));
  });
}

/** Whether this tab gives hints. Another tab can turn them on, but not off: that would spoil. */
export const wantsHints = signal(false);
const prefersHints = computed(() => preferences.value.hints);
effect(() => {
  if (prefersHints.value) wantsHints.value = true;
});

export function chooseHints(hints: boolean): void {
  prefer("hints", () => hints);
  wantsHints.value = hints;
}

/** Set by an embedding page, or by `theme=` in a link. */
export const hostTheme = signal("auto");
