// What a start of Python leaves on the device for quicker ones: its files, unzipped, and its memory
// just before NumPy is imported. Nothing depends on it: without it, Python starts from scratch.
import { createStore, del, get, set } from "idb-keyval";

const KEY = "python";

interface Kept {
  /** Follows from the content of the files. */
  runtime: string;
  files: Blob[];
  memory: Blob;
}

export interface Snapshot {
  /** The RUNTIME_FILES. */
  files: Promise<ArrayBuffer>[];
  memory: Promise<ArrayBuffer>;
}

export class Snapshots {
  constructor(private readonly site: string) {}

  private store() {
    return createStore(`${this.site}:snapshot`, "snapshot");
  }

  async read(runtime: string): Promise<Snapshot | undefined> {
    try {
      const kept = await get<Kept>(KEY, this.store());
      if (kept?.runtime !== runtime) return undefined;
      const files = kept.files.map((file) => file.arrayBuffer());
      return { files, memory: kept.memory.arrayBuffer() };
    } catch {
      return undefined;
    }
  }

  async write(snapshot: Kept | null): Promise<void> {
    try {
      await (snapshot ? set(KEY, snapshot, this.store()) : del(KEY, this.store()));
    } catch {
      // Storage is full or blocked.
    }
  }
}
