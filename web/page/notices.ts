// Messages that belong to no one view: storage trouble, a mangled link, an update.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

export const notices = signal<Notice[]>([]);

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

export function notify(text: string, action?: Notice["action"]): void {
  dismiss(text);
  notices.value = [...notices.peek(), { text, action }];
}
