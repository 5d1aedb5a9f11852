// The envelopes that the page and its workers exchange. What is inside them, requests and events,
// is defined in Python and generated into generated/messages.ts.

/** A job's picture. It has no bitmap if it cannot be decoded, or is too large. */
export interface Decoded {
  width: number;
  height: number;
  bitmap: ImageBitmap | null;
}

export interface JobOrder {
  id: number;
  request: string;
  attachments: ArrayBuffer[];
  helpers: number;
  /** The language of its sentences, and the locale of their numbers. */
  language: string;
  locale: string;
  /** Such a job gets little time while others run. */
  inBackground: boolean;
}

export type ToWorker =
  /** The first message. An iPad calls itself a Mac, and only the page can see that it has touch. */
  | { type: "device"; isIpad: boolean }
  | { type: "file"; name: string; content: ArrayBuffer | null; problem: string }
  | ({ type: "start" } & JobOrder)
  | ({ type: "bitmap"; id: number } & Decoded)
  /** `stop` lets a search report what it has; `cancel` drops a job at once. */
  | { type: "stop" | "cancel"; id: number }
  /** The two ends of a line between the lead worker and a helper. */
  | { type: "lead" | "help"; helper: number; port: MessagePort }
  /** One helper is gone, or else all are. The lead does the tasks that they had. */
  | { type: "dismiss"; helper?: number };

/** A worker's own faults, which the page puts into the player's language. */
export type FaultCode = "blocked-wasm" | "old-browser" | "no-canvas";

export type FromWorker =
  | { type: "need"; name: string }
  /** The page decodes pictures, since in WebKit a worker of the single file cannot. */
  | { type: "decode"; id: number; file: ArrayBuffer }
  | { type: "ready" | "alive" }
  /** A job has work for so many helpers. Most reviews never have, and a start takes seconds. */
  | { type: "sharing"; helpers: number }
  | { type: "events"; id: number; json: string; ended: boolean }
  /** Without an id, the worker itself is lost. With a code, `problem` is only the detail. */
  | { type: "failed"; id?: number; problem: string; code?: FaultCode };

export const INTERPRETER_FILES = ["python.wasm", "stdlib.zip"];
/** What Python needs to start, in the order that it needs them. */
export const RUNTIME_FILES = [...INTERPRETER_FILES, "packages"];
/** Python's sentences in a language other than English. */
export const messagesFile = (language: string) => `messages/${language}.mo`;
/** A tenth of the download, which most advice does without. Python asks for it as for a list. */
export const RANDOM_FILE = "numpy-random";
/** The code and the letter shapes that read a screenshot, which it asks for in the same way. */
export const PICTURES_FILE = "pictures";
/** The files that hold Python's modules, and not its data. The last three read a user's files. */
export const MODULE_FILES = [
  RANDOM_FILE,
  PICTURES_FILE,
  "word-lists",
  "text-files",
  "spreadsheets",
];

export function describe(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.match(/^[\w.]+(Error|Exception)\b.*/gm)?.pop() ?? text; // a Python traceback's gist
}

/** The address that other apps share to, and the key under which the page then finds the item. */
export const SHARED = "shared";
export const sharedCache = (folder: string) => `wordsieve:${folder}:${SHARED}`;
