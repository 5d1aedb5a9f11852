// Starts Pyodide, and gives typed access to pysolver/jobs/browser.py.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error Pyodide ships no types for its WebAssembly glue.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { formatsOf } from "../formats";
import { describe, MODULE_FILES, messagesFile, RUNTIME_FILES } from "../protocol";
import { Snapshots } from "../snapshot";
import { Fault } from "./faults";
import { bytes, file } from "./files";
import type { Pixels } from "./pixels";

declare const PYODIDE_INFO: never;
declare const RUNTIME_ID: string;

/** A Python object, which must be freed by hand. */
interface Held {
  destroy(): void;
}
export interface PyBytes extends Held {
  toJs(): Uint8Array;
}
export interface PyJob extends Held {
  ended: boolean;
  missing: string;
  decoded?: Pixels;
  step(): string;
  stop(): void;
  receive(result: Uint8Array): void;
}
export interface PyHelper extends Held {
  missing: string;
  start(task: Uint8Array): void;
  step(): PyBytes | undefined;
}
export interface Bridge {
  Job(request: string, attachments: Uint8Array[], port: unknown): PyJob;
  Helper(perform: Uint8Array): PyHelper;
  supply(name: string, content: Uint8Array): void;
  speak(catalogue?: Uint8Array, formats?: unknown): void;
}

const NOWHERE = "https://wordsieve.invalid/"; // Pyodide insists on an address
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

const snapshots = new Snapshots(self.name);
let pyodide: PyodideAPI;

/** Writes out a bundle of web/build/pack.py. Python's own unzipping is slower. */
function unpack(bundle: Uint8Array): void {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    pyodide.FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${folder}/${name}`, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** Gives Pyodide its files, and a promise that rejects where Pyodide would wait for ever. */
function serveFiles(files: Promise<ArrayBuffer>[]): Promise<never> {
  const [wasm, stdlib] = files;
  self.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    const headers = isWasm ? { "Content-Type": "application/wasm" } : undefined;
    return new Response(await (isWasm ? wasm : stdlib), { headers });
  };
  return new Promise((_, reject) => {
    Promise.all(files).catch(reject);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        reject(new Fault("old-browser", describe(error)));
        throw error;
      });
  });
}

/** Starts the interpreter from a snapshot; or else from scratch, and then gives a new snapshot. */
async function startInterpreter(snapshot?: Promise<ArrayBuffer>): Promise<Blob | undefined> {
  pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (snapshot) return undefined;
  // Start-up makes no garbage worth collecting, and what it makes need never be looked at again.
  pyodide.runPython("import gc; gc.disable(); import before_numpy");
  try {
    return new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
  } catch {
    return undefined; // this part of Pyodide is private, and may change
  }
}

async function startFrom(
  files: Promise<ArrayBuffer>[],
  snapshot?: Promise<ArrayBuffer>,
): Promise<Bridge> {
  const memory = await Promise.race([serveFiles(files), startInterpreter(snapshot)]);
  Object.assign(self, { pyodide, fromSnapshot: !!snapshot }); // for the console and the tests
  const contents = await Promise.all(files);
  unpack(new Uint8Array(contents.at(-1) as ArrayBuffer));
  const bridge = pyodide.pyimport("pysolver.jobs.browser");
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  if (memory) {
    const blobs = contents.map((content) => new Blob([content]));
    snapshots.write({ runtime: RUNTIME_ID, files: blobs, memory });
  }
  return bridge;
}

export async function startPython(isIpad: Promise<boolean>): Promise<Bridge> {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Fault("blocked-wasm");
  }
  const snapshot = await snapshots.read(RUNTIME_ID);
  // Pyodide does without wasm-gc, which crashes on iOS, only where the user agent tells it to.
  if (await isIpad)
    Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
  const fromScratch = () => startFrom(RUNTIME_FILES.map(file));
  return snapshot ? startFrom(snapshot.files, snapshot.memory).catch(fromScratch) : fromScratch();
}

const pings = new MessageChannel();
const resumers: Array<() => void> = [];
pings.port1.onmessage = () => resumers.shift()?.();

/** Lets messages in between slices. A timer would be slower, and a promise lets none in. */
export function breathe(): Promise<void> {
  return new Promise((resume) => {
    resumers.push(resume);
    pings.port2.postMessage(null);
  });
}

let spoken = "en";
let speaking: Promise<unknown> = Promise.resolve();

/** Has Python write its sentences in a language. In English it needs nothing from us. */
export function speak(python: Bridge, language: string, locale: string): Promise<void> {
  async function change(): Promise<void> {
    const wanted = language === "en" ? language : `${language} ${locale}`;
    if (wanted === spoken) return;
    if (language === "en") python.speak(undefined, undefined);
    else python.speak(await bytes(file(messagesFile(language))), formatsOf(locale));
    spoken = wanted;
  }
  const changed = speaking.then(change, change); // in turn, since several jobs start together
  speaking = changed;
  return changed;
}

export async function supply(python: Bridge, name: string): Promise<void> {
  const content = await bytes(file(name));
  if (MODULE_FILES.includes(name)) unpack(content);
  else python.supply(name, content);
}
