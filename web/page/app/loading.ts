import { signal } from "@preact/signals";
import { laterParts } from "../games/later-parts";
import { views } from "../state/router";

export const later = signal<typeof import("./later") | null>(null);

export async function loadLater(): Promise<void> {
  const loaded = await import("./later");
  Object.assign(views, loaded.VIEWS);
  later.value = laterParts.value = loaded;
}
