import { signal } from "@preact/signals";
import { dateAt } from "../text/dates";

/** The player's date. A page on a home screen may stay open for weeks. */
export const today = signal(dateAt(Date.now()));

export function followClock(): void {
  const look = () => {
    today.value = dateAt(Date.now());
  };
  setInterval(look, 10_000);
  document.addEventListener("visibilitychange", look);
}
