// Tells the styles what the page is like. Until this runs, static/guard.js follows the device.
import { effect } from "@preact/signals";
import { hostTheme, preferences } from "../state/preferences";
import { deviceIsDark, fillsWindow, isCompact } from "../state/screen";

export const THEMES = { auto: "Automatic", light: "Light", dark: "Dark" };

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
