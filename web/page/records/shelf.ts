// Texts by id in IndexedDB. A frame's are apart from the page's, as in localStorage.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { prefix, SITE } from "../state/storage";

/** Null stands for a text that is not there. */
export type Entries = Array<[id: string, text: string | null]>;

let opened: UseStore | undefined;

function database(): UseStore {
  opened ??= createStore(`${SITE}:games`, "games");
  return opened;
}

export class Shelf {
  constructor(private readonly name: string) {}

  private get start(): string {
    return `${prefix()} ${this.name}/`;
  }

  /** Those of some ids, or all. */
  async read(ids?: string[]): Promise<Entries> {
    const { start } = this;
    return database()("readonly", async (store): Promise<Entries> => {
      if (ids) {
        const texts = await Promise.all(ids.map((id) => promisifyRequest(store.get(start + id))));
        return ids.map((id, n) => [id, texts[n] ?? null]);
      }
      const range = IDBKeyRange.bound(start, `${start}\uffff`);
      const [keys, texts] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range)),
      ]);
      return keys.map((key, n) => [String(key).slice(start.length), texts[n]]);
    });
  }

  /** Writes all of them, or else rejects and writes none. */
  async write(entries: Entries): Promise<void> {
    const { start } = this;
    await database()("readwrite", (store) => {
      for (const [id, text] of entries)
        if (text === null) store.delete(start + id);
        else store.put(text, start + id);
      store.transaction.commit(); // so that it is done even if the page closes now
      return promisifyRequest(store.transaction);
    });
  }
}
