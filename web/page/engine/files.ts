// The app's files: fetched from the site, read out of the single file, or the player's own lists.
import { signal } from "@preact/signals";
import { GAMES, LANGUAGES } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { INTERPRETER_FILES } from "../../protocol";
import { framed } from "../state/storage";
import { sentences } from "../text/format";
import { tr, trn } from "../text/messages";

interface Release {
  single: boolean;
  /** A hash of Python's code and data. */
  engine: string;
  /** The oldest browsers that it runs in. */
  oldest: string[];
  /** Where the site and its source are, if its build was told. */
  site: string;
  source: string;
  /** The single file's past answers with dates, as CSV. */
  past?: string;
  /** For each file, its address and its gzipped size. */
  files: Record<string, [string, number] | undefined>;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");
/** Whether Python's files are on the device already: in the single file, or kept for offline use. */
export const isLocal = release.single || (!framed && !!navigator.serviceWorker?.controller);
/** Bytes received so far, by file name. */
export const received = signal<Record<string, number>>({});

const STALL = 30_000; // milliseconds without a byte
const loads = new Map<string, Promise<ArrayBuffer>>();
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

type Part = Uint8Array<ArrayBuffer>;

async function* embedded(name: string): AsyncGenerator<Part> {
  await parsed;
  const text = document.getElementById(`file:${name}`)?.textContent ?? "";
  const slice = 1 << 19;
  for (let start = 0; start < text.length; start += slice) {
    const binary = atob(text.slice(start, start + slice));
    const part = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) part[at] = binary.charCodeAt(at);
    yield part;
  }
}

async function* download(address: string, cache: RequestCache): AsyncGenerator<Part> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (!response.ok || !response.body)
      throw new Error(tr("The server answered {status}.", { status: String(response.status) }));
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL);
      yield part.value;
    }
  } finally {
    clearTimeout(timer);
  }
}

const failed = new Set<string>();

/** What a player would call a file, if it is a word list or belongs to one. It follows a colon. */
function wordListIn(name: string): string | undefined {
  for (const { lists, books, language, name: game } of Object.values(GAMES)) {
    const length = Object.entries(lists).find(
      ([, list]) => list === name.replace(".frequencies.json", ".txt"),
    )?.[0];
    if (length && Object.keys(lists).length > 1)
      return trn(
        "{count}-letter words ({language})",
        "{count}-letter words ({language})",
        Number(length),
        { language: LANGUAGES[language]?.name ?? language },
      );
    if (length || Object.values(books).includes(name)) return game;
  }
  return undefined;
}

function notListed(file: string): string {
  if (!release.single) return tr("There is no file “{file}”.", { file });
  return sentences(
    tr("This word list is not in this single file: {list}.", { list: wordListIn(file) ?? file }),
    tr("Add that language's words as your own list, or use the hosted site."),
  );
}

function notLoaded(file: string, error: unknown): string {
  const list = wordListIn(file);
  const isOurs = error instanceof Error && error.name === "Error"; // so the server did answer
  if (list && !release.single && !isOurs)
    return tr("This word list is not on this device yet: {list}. Go online once, and try again.", {
      list,
    });
  return sentences(
    list
      ? tr("This word list could not be loaded: {list}.", { list })
      : tr("{file} could not be loaded.", { file }),
    isOurs ? error.message : tr("The file did not arrive whole."),
    release.single ? tr("Download Wordsieve again.") : tr("Check the connection, or reload."),
  );
}

async function load(name: string): Promise<ArrayBuffer> {
  const listed = release.files[name];
  if (!listed) throw new Error(notListed(name));
  const [address, size] = listed;
  // Parts are unzipped as they come. Python unzips its own lists.
  const unzip = name.endsWith(".gz") ? new TransformStream() : new DecompressionStream("gzip");
  const content = new Response(unzip.readable).arrayBuffer();
  const writer = unzip.writable.getWriter();
  content.catch(() => {}); // awaited below, unless the download fails first
  try {
    const cache = failed.has(name) ? "reload" : "default";
    let arrived = 0;
    for await (const part of release.single ? embedded(name) : download(address, cache)) {
      writer.write(part).catch(() => {}); // the same error comes from `content`
      const before = arrived;
      arrived += part.length;
      if (arrived >> 17 > before >> 17 || arrived === size)
        received.value = { ...received.value, [name]: arrived };
    }
    if (arrived !== size) throw new Error(tr("The file is cut off."));
    await writer.close();
    return await content;
  } catch (error) {
    failed.add(name);
    throw new Error(notLoaded(name, error));
  }
}

/**
 * On a slow link, files that share it all arrive late. So Python itself comes first, and starts
 * while the rest is on its way.
 */
async function loadInTurn(name: string): Promise<ArrayBuffer> {
  const first: string[] = [...INTERPRETER_FILES, "worker.js"];
  if (!first.includes(name)) await Promise.allSettled(INTERPRETER_FILES.map((n) => loads.get(n)));
  return load(name);
}

/** A file's content, loaded once however many workers ask. */
export function appFile(name: string): Promise<ArrayBuffer> {
  const loading = loads.get(name) ?? loadInTurn(name);
  loads.set(name, loading);
  loading.catch(() => loads.delete(name));
  return loading;
}

let workerBlob: string | undefined;

export async function workerAddress(): Promise<string> {
  if (!release.single) return release.files["worker.js"]?.[0] ?? "";
  workerBlob ??= URL.createObjectURL(
    new Blob([await appFile("worker.js")], { type: "text/javascript" }),
  );
  return workerBlob;
}

/** Where the engine finds the player's own lists. The app plugs their storage in here. */
export interface OwnLists {
  /** A choice with what its list's description adds to it. Rejects a list that is not here. */
  complete(choice?: GameChoice): Promise<GameChoice | undefined>;
  /** The content of a file that Python asks for, if it is one of these lists. */
  file(name: string): Promise<ArrayBuffer> | undefined;
}

export const ownLists: OwnLists = { complete: async (choice) => choice, file: () => undefined };
