// A tap often puts something else under the finger. The second half of a double tap is not for that.
const NEAR = 24; // pixels
const SOON = 450; // milliseconds
const CONTROL = "button, a, summary";
/** These are tapped quickly on purpose, and a slip on one is easily mended. */
const QUICK = ".tile, .keyboard button:not([data-step])";

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  name: string;
}

let last: Tap | undefined;

function onClick(event: MouseEvent): void {
  if (!event.detail) return; // it came from a key
  const control = (event.target as Element).closest(CONTROL);
  // A control that leads through steps is another at each.
  const step = control?.closest<HTMLElement>("[data-step]")?.dataset.step;
  const name = `${control?.getAttribute("aria-label") ?? control?.textContent} ${step}`;
  const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, name };
  const first = last;
  last = tap;
  if (!control || !first?.control || Math.hypot(tap.x - first.x, tap.y - first.y) > NEAR) return;
  // Not every phone counts taps. Where a slip would delete something, the clock decides too.
  const deletes = control.matches("[data-removes]") && first.control.matches("[data-removes]");
  const isSecond = event.detail === 2 || (deletes && tap.time - first.time < SOON);
  const isOther = deletes || control !== first.control || name !== first.name;
  if (!isSecond || !isOther || (control.matches(QUICK) && first.control.matches(QUICK))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardSecondTaps(): void {
  addEventListener("click", onClick, { capture: true });
}
