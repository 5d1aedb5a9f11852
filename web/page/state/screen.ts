// How the page looks: how much room it has, how it uses that, and its theme.
import { effect, signal } from "@preact/signals";
import { tr, trc } from "../text/messages";
import { hostTheme, preferences } from "./preferences";
import { framed } from "./storage";

function matching(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  return matches;
}

/** There is room for details beside the board. The styles use the same sizes. */
export const isRoomy = matching("(min-width: 50rem) and (min-height: 30.01rem)");
const deviceIsDark = matching("(prefers-color-scheme: dark)");

/** An embed that shows only the board, the best word and the keys. */
export const isCompact = signal(false);
/** A board and its keys are shown. They fit themselves to the window, which then does not scroll. */
export const fillsWindow = signal(false);

/** Scrolls something into sight. A frame that nobody is using must not move its host's page. */
export function bringIntoSight(
  element: Element | null | undefined,
  block: ScrollLogicalPosition = "nearest",
): void {
  if (!framed || document.hasFocus()) element?.scrollIntoView({ block });
}

export const THEMES = {
  auto: tr("Automatic"),
  light: trc("a theme", "Light"),
  dark: trc("a theme", "Dark"),
};

/** Tells the styles what the page is like. Until this runs, static/guard.js follows the device. */
export function applyTheme(): void {
  const root = document.documentElement;
  effect(() => {
    const { theme, contrast } = preferences.value;
    const wishes = [theme, hostTheme.value, deviceIsDark.value ? "dark" : "light"];
    root.dataset.theme = wishes.find((wish) => wish === "light" || wish === "dark");
    root.dataset.contrast = String(contrast);
  });
  effect(() => {
    root.classList.toggle("fills", fillsWindow.value);
    root.classList.toggle("compact", isCompact.value);
  });
}
