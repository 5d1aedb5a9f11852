// Messages that belong to no one view: storage trouble, a mangled link, an update, an Undo.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

const UNDO = "Undo that";

export const notices = signal<Notice[]>([]);

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

export function notify(text: string, action?: Notice["action"]): void {
  dismiss(text);
  notices.value = [...notices.peek(), { text, action }];
}

/** Says what an action has destroyed. The offer stands until the next one, or the next place. */
export function offerUndo(text: string, undo: () => void): void {
  withdrawUndo();
  const run = () => {
    withdrawUndo();
    undo();
  };
  notify(text, { label: UNDO, run });
}

export function withdrawUndo(): void {
  notices.value = notices.peek().filter((notice) => notice.action?.label !== UNDO);
}
