// The app's files: fetched from the site, or read out of the single file.
import { signal } from "@preact/signals";

interface Release {
  single: boolean;
  /** For each file, its address and its gzipped size. */
  files: Record<string, [string, number] | undefined>;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");
/** Bytes received so far, by file name. */
export const received = signal<Record<string, number>>({});

const STALL = 30_000; // milliseconds without a byte
const loads = new Map<string, Promise<Blob>>();
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

async function embedded(name: string): Promise<Blob> {
  await parsed;
  const text = document.getElementById(`file:${name}`)?.textContent ?? "";
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const slice = 1 << 20;
  for (let start = 0; start < text.length; start += slice) {
    const binary = atob(text.slice(start, start + slice));
    const part = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) part[at] = binary.charCodeAt(at);
    parts.push(part);
  }
  return new Blob(parts);
}

async function download(name: string, address: string, cache: RequestCache): Promise<Blob> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL);
      parts.push(part.value);
      size += part.value.length;
      const shown = received.value[name] ?? 0;
      if (size < shown || size > shown + 100_000) received.value = { ...received.value, [name]: size };
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

const failed = new Set<string>();

async function load(name: string): Promise<Blob> {
  const listed = release.files[name];
  if (!listed) {
    const advice = "Add that language's words as your own list, or use the hosted site.";
    throw new Error(release.single ? `This single file lacks ${name}. ${advice}` : `No ${name}.`);
  }
  const [address, size] = listed;
  try {
    const cache = failed.has(name) ? "reload" : "default";
    const zipped = await (release.single ? embedded(name) : download(name, address, cache));
    if (zipped.size !== size) throw new Error("it is cut off");
    received.value = { ...received.value, [name]: size };
    if (name.endsWith(".gz")) return zipped;
    return await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch (error) {
    failed.add(name);
    const cause =
      error instanceof Error && error.name === "Error" ? error.message : "it did not arrive whole";
    const advice = release.single
      ? "Download Wordsieve again."
      : "Check the connection, or reload.";
    throw new Error(`${name} could not be loaded: ${cause}. ${advice}`);
  }
}

/** A file's content, loaded once however many workers ask. */
export function appFile(name: string): Promise<Blob> {
  const loading = loads.get(name) ?? load(name);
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
