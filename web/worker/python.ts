// Starts Pyodide, and gives typed access to pysolver/jobs/browser.py.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error Pyodide ships no types for its WebAssembly glue.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { describe, RUNTIME_FILES } from "../protocol";
import { bytes, file, post } from "./files";

declare const PYODIDE_INFO: never;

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
}

const NOWHERE = "https://wordsieve.invalid/"; // Pyodide insists on an address
const WHEEL = "/tmp/pysolver-1.0.0-py3-none-any.whl";
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** Writes out a bundle of web/build/pack.py. Python's own unzipping is slower. */
function unpack({ FS }: PyodideAPI, bundle: Uint8Array, folder: string): void {
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, bundle.subarray(at, at + size));
    at += size;
  }
}

export async function startPython(): Promise<Bridge> {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Error(
      "WebAssembly is blocked here. The site's Content-Security-Policy must allow 'wasm-unsafe-eval'.",
    );
  }
  const [wasm, stdlib, packages, wheel] = RUNTIME_FILES.map(file) as Promise<ArrayBuffer>[] &
    Record<0 | 1 | 2 | 3, Promise<ArrayBuffer>>;
  self.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    const headers = isWasm ? { "Content-Type": "application/wasm" } : undefined;
    return new Response(await (isWasm ? wasm : stdlib), { headers });
  };
  // Pyodide waits for ever on a file or a compilation that fails, so watch those from outside.
  const failure = new Promise<never>((_, reject) => {
    Promise.all([wasm, stdlib, packages, wheel]).catch(reject);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        reject(new Error(`This browser is too old to run Python (${describe(error)}).`));
        throw error;
      });
  });
  const pyodide = await Promise.race([
    failure,
    loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      createPyodideModule,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
    }),
  ]);
  Object.assign(self, { pyodide }); // for the console and the benchmarks
  post({ type: "stage", stage: "Loading NumPy" });
  // Start-up makes no garbage worth collecting, and what it makes need never be looked at again.
  const site = pyodide.runPython("import gc, site; gc.disable(); site.getsitepackages()[0]");
  unpack(pyodide, await bytes(packages), site);
  pyodide.FS.writeFile(WHEEL, await bytes(wheel));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${WHEEL}`, { deps: false });
  const bridge = pyodide.pyimport("pysolver.jobs.browser");
  pyodide.runPython("gc.freeze(); gc.enable()");
  return bridge;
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

export async function supply(python: Bridge, name: string): Promise<void> {
  python.supply(name, await bytes(file(name)));
}
