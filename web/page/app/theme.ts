// Chooses the colours in styles/colours.css. Until this runs, static/guard.js follows the device.
import { effect, signal } from "@preact/signals";
import { hostTheme, preferences } from "../state/preferences";

export function applyTheme(): void {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceIsDark = signal(device.matches);
  device.onchange = ({ matches }) => {
    deviceIsDark.value = matches;
  };
  effect(() => {
    const { theme, contrast } = preferences.value;
    const wishes = [theme, hostTheme.value, deviceIsDark.value ? "dark" : "light"];
    const { dataset } = document.documentElement;
    dataset.theme = wishes.find((wish) => wish === "light" || wish === "dark");
    dataset.contrast = String(contrast);
  });
}
