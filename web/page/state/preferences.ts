import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { type Option, SETTING_OPTIONS, USUAL_SETTINGS } from "../../generated/catalogue";
import type { Settings } from "../../generated/messages";
import { override, overridesOf } from "./overrides";
import { Stored } from "./storage";
import { TEXTS, unusual } from "./values";

interface Preferences {
  theme: "auto" | "light" | "dark";
  contrast: boolean;
  hints: boolean;
  /** Whether the live game's past answers count as unlikely. */
  history: boolean;
  /** The player's past answers that have no date. */
  seen: string[];
  settings: Settings;
}

export const preferences = new Stored<Preferences>(
  "preferences",
  { theme: "auto", contrast: false, hints: false, history: true, seen: [], settings: {} },
  v.object({ seen: TEXTS, settings: v.object({}) }),
  (own, imported) => ({ ...imported, seen: [...new Set([...own.seen, ...imported.seen])] }),
);

/** Whether a setting makes a difference beside some others: the green bonus needs `entropy`. */
export function hasEffect({ only_with = {} }: Option<Settings>, settings: Settings): boolean {
  const all: Record<string, unknown> = { ...USUAL_SETTINGS, ...unusual(settings, USUAL_SETTINGS) };
  return Object.entries(only_with).every(([name, values]) => values.includes(String(all[name])));
}

/** The settings of another strategy stay stored, for when the player comes back to it. */
export const ownSettings = computed((): Settings => {
  const { settings } = preferences.value;
  const used = SETTING_OPTIONS.filter((each) => each.name in settings && hasEffect(each, settings));
  return Object.fromEntries(used.map(({ name }) => [name, settings[name]]));
});

export function prefer<Name extends keyof Preferences>(
  name: Name,
  edit: (value: Preferences[Name]) => Preferences[Name],
): boolean {
  return preferences.change((own) => ({ ...own, [name]: edit(own[name]) }));
}

/** Whether this tab gives hints. Another tab can turn them on, but not off: that would spoil. */
export const wantsHints = signal(false);

/** How far a newcomer has come with the question "Hints, or the answer?". */
const question = new Stored(
  "hints-question",
  "unasked",
  v.picklist(["unasked", "open", "answered"]),
);
export const isUndecided = computed(() => question.value === "open");

export function askAboutHints(): void {
  if (question.value === "unasked" && !wantsHints.value) question.change(() => "open");
}

const prefersHints = computed(() => preferences.value.hints || isUndecided.value);
effect(() => {
  if (prefersHints.value) wantsHints.value = true;
});

export function chooseHints(hints: boolean): void {
  prefer("hints", () => hints);
  question.change(() => "answered");
  wantsHints.value = hints;
}

/** Set by an embedding page, or by `theme=` in a link. */
export const hostTheme = signal("auto");

/** Trying out the settings of a view's link must not save them over the player's. */
export function changeSettings(view: string, change: Settings): void {
  const { settings } = overridesOf(view);
  if (settings) override(view, { settings: { ...settings, ...change } });
  else prefer("settings", (own) => ({ ...own, ...change }));
}
