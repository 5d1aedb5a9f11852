import { type Signal, signal } from "@preact/signals";

const REDRAW = 120; // milliseconds

/**
 * State that events change in place, thousands of times a second. Views read `shown`, a copy that
 * is renewed a few times a second, so streaming never floods the main thread.
 */
export class Throttled<T extends object> {
  readonly shown: Signal<T>;
  private timer = 0;

  constructor(readonly state: T) {
    this.shown = signal({ ...state });
  }

  changed(now: boolean): void {
    if (now) {
      clearTimeout(this.timer);
      this.timer = 0;
      this.shown.value = { ...this.state };
    } else this.timer ||= setTimeout(() => this.changed(true), REDRAW);
  }
}
