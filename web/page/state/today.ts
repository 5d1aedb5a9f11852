import { computed, signal } from "@preact/signals";
import { dateAt } from "../text/dates";

/** The time, give or take a few seconds. A page on a home screen may stay open for weeks. */
export const now = signal(Date.now());
/** The player's date. */
export const today = computed(() => dateAt(now.value));

export function lookAtClock(): void {
  now.value = Date.now();
}

export function followClock(): void {
  setInterval(lookAtClock, 5_000);
  document.addEventListener("visibilitychange", lookAtClock);
  addEventListener("focus", lookAtClock);
}
