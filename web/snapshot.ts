// Python's memory as it is just before NumPy is imported, kept on the device for quicker starts.
// It is too large to download. Nothing depends on it: without it, Python starts from scratch.
import { createStore, del, get, set } from "idb-keyval";

const KEY = "python";

interface Snapshot {
  /** Names the interpreter and standard library that it is the memory of. */
  runtime: string;
  memory: Blob;
}

export class Snapshots {
  constructor(private readonly site: string) {}

  private store() {
    return createStore(`${this.site}:snapshot`, "snapshot");
  }

  async read(runtime: string): Promise<ArrayBuffer | undefined> {
    try {
      const kept = await get<Snapshot>(KEY, this.store());
      return kept?.runtime === runtime ? await kept.memory.arrayBuffer() : undefined;
    } catch {
      return undefined;
    }
  }

  async write(snapshot: Snapshot | null): Promise<void> {
    try {
      await (snapshot ? set(KEY, snapshot, this.store()) : del(KEY, this.store()));
    } catch {
      // Storage is full or blocked.
    }
  }
}
