// Messages that belong to no one view: storage trouble, a mangled link, an update, an Undo.
import { signal } from "@preact/signals";
import { tr } from "../text/messages";

interface Notice {
  text: string;
  action?: { label: string; run(): void; isUndo?: boolean };
  /** It goes when the player goes elsewhere. */
  passing?: boolean;
}

const UNDO_OFFERS = 3;

export const notices = signal<Notice[]>([]);

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

export function notify(text: string, action?: Notice["action"], passing = false): void {
  dismiss(text);
  notices.value = [...notices.peek(), { text, action, passing }];
}

export const notifyHere = (text: string, action?: Notice["action"]) => notify(text, action, true);

export const offerReload = () =>
  notify(tr("Part of Wordsieve failed to load."), {
    label: tr("Reload"),
    run: () => location.reload(),
  });

const isUndo = (notice: Notice) => notice.action?.isUndo;

/** Says what an action has destroyed. The last few offers stand until the player goes elsewhere. */
export function offerUndo(text: string, undo: () => void): void {
  const run = () => {
    dismiss(text);
    undo();
  };
  notifyHere(text, { label: tr("Undo that"), run, isUndo: true });
  for (const old of notices.peek().filter(isUndo).slice(0, -UNDO_OFFERS)) dismiss(old.text);
}

export function withdrawPassing(): void {
  notices.value = notices.peek().filter((notice) => !notice.passing);
}
