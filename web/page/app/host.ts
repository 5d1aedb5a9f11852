// Answers the page that embeds this one. A host's request carries all its own input: nothing that
// the user stored is added to it or reachable from it.
import { effect } from "@preact/signals";
import {
  BOARD_HEIGHTS,
  type Finished,
  type Questions,
  type ToHost,
  VERSION,
} from "../../embed/protocol";
import { LIMITS } from "../../generated/catalogue";
import type { JobRequest } from "../../generated/messages";
import { isProblem, type Listener, MAX_WORKERS, type Running, run } from "../engine/engine";
import { entryFor } from "../games/shape";
import { boards, records } from "../records/boards";
import { factsOf } from "../records/record";
import { hostTheme } from "../state/preferences";
import { fillsWindow, isCompact } from "../state/screen";
import { isObject } from "../state/values";
import { applyColours } from "./host-colours";

const MAX_JOBS = 8;
const MAX_REQUEST = 100_000; // characters of JSON

const jobs = new Map<string, { running: Running; winds: boolean }>();
let stopReporting: (() => void) | undefined;

/** A board fits itself to its frame, and so has no height of its own to measure. */
function wantedHeight(): number {
  if (!fillsWindow.value) return Math.ceil(document.body.offsetHeight);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.ceil(rem * BOARD_HEIGHTS[isCompact.value ? "compact" : "full"]);
}

function reportHeights(report: (height: number) => void): () => void {
  let reported = 0;
  function measure(): void {
    const height = wantedHeight();
    if (height !== reported) report(height);
    reported = height;
  }
  const sizes = new ResizeObserver(measure);
  sizes.observe(document.body);
  const stop = effect(measure);
  return () => {
    sizes.disconnect();
    stop();
  };
}

/** Reports each game that ends on a board from now on. Nothing else of it is told. */
function reportEndings(report: (ending: Finished) => void): () => void {
  const [since, reported] = [Date.now(), new Set<string>()];
  return effect(() => {
    for (const { id } of Object.values(boards.value)) {
      const game = records.get(id);
      if (!game || !factsOf(game).isOver) continue;
      const { isWon, rows } = factsOf(game);
      const key = `${id} ${isWon}`;
      if (!reported.has(key) && (game.touched ?? 0) >= since)
        report({ outcome: isWon ? "won" : "lost", guesses: rows.length });
      reported.add(key);
    }
  });
}

const QUESTIONS: unknown[] = [
  "suggest",
  "read",
  "review",
  "chat",
  "cover",
  "rank",
  "sheet",
  "tree",
  "check",
];
const isQuestion = (type: unknown): type is keyof Questions => QUESTIONS.includes(type);

/** Checks the envelope. Python checks every field of the request against its type. */
function requestIn(
  type: keyof Questions,
  id: string,
  request: unknown,
): { request: JobRequest; workers?: number; attachments?: Blob[] } {
  if (!isObject(request)) throw new Error("“request” must be an object.");
  if (JSON.stringify(request).length > MAX_REQUEST) throw new Error("The request is too large.");
  if (jobs.has(id)) throw new Error(`The id “${id}” is in use.`);
  if (jobs.size >= MAX_JOBS) throw new Error(`At most ${MAX_JOBS} requests can run at once.`);
  const game = isObject(request.choice) ? request.choice.game : undefined;
  if (game !== undefined && (typeof game !== "string" || !entryFor(game))) {
    throw new Error(`There is no game “${game}”.`);
  }
  if (type === "suggest") return { request: { ...request, job: type } };
  if (type === "read" || type === "chat") {
    const { file, ...fields } = request;
    if (file !== undefined && !(file instanceof Blob))
      throw new Error("“file” must be a File or a Blob.");
    // One byte past the limit is enough for Python to refuse it.
    return {
      request: { ...fields, job: type },
      attachments: file && [file.slice(0, LIMITS.bytes + 1)],
    };
  }
  const { jobs: workers = 1, ...fields } = request;
  if (!Number.isInteger(workers) || Number(workers) < 1 || Number(workers) > MAX_WORKERS)
    throw new Error(`“jobs” must be a whole number from 1 to ${MAX_WORKERS}.`);
  return { request: { ...fields, job: type }, workers: Number(workers) };
}

function answer(data: Record<string, unknown>, reply: (message: ToHost) => void): void {
  const { type, id } = data;
  if (data.wordsieve !== VERSION) throw new Error(`This page speaks version ${VERSION}.`);
  if (type === "hello") {
    if (data.theme)
      hostTheme.value = data.theme === "light" || data.theme === "dark" ? data.theme : "auto";
    document.documentElement.dataset.sized = "true";
    reply({ type: "ready" });
    stopReporting?.();
    const stops = [
      reportHeights((height) => reply({ type: "height", height })),
      reportEndings((ending) => reply({ type: "finished", ...ending })),
    ];
    stopReporting = () => stops.map((stop) => stop());
    if (data.colours !== undefined) applyColours(data.colours);
    return;
  }
  if (typeof id !== "string") throw new Error("“id” must be text.");
  if (type === "stop") {
    const job = jobs.get(id);
    if (job?.winds) job.running.stop();
    else if (job) {
      job.running.cancel();
      jobs.delete(id);
      reply({ type: "end", id });
    }
  } else if (isQuestion(type)) {
    const { request, ...how } = requestIn(type, id, data.request ?? {});
    const listener: Listener = (events, ended) => {
      for (const event of events) {
        reply(
          isProblem(event)
            ? { type: "error", id, message: event.message }
            : { type: "event", id, event },
        );
      }
      if (ended) jobs.delete(id);
      if (ended && !events.some(isProblem)) reply({ type: "end", id });
    };
    jobs.set(id, { running: run(request, listener, how), winds: type === "cover" });
  } else throw new Error(`There is no message type “${type}”.`);
}

/** Answers the host's messages, beginning with those that came before. */
export function serveHost(unheard: MessageEvent[]): void {
  function hear({ source, origin, data }: MessageEvent): void {
    if (source !== parent || !isObject(data) || !("wordsieve" in data)) return;
    // A host with no origin of its own (a file, a sandbox) can only be addressed as "*".
    const target = origin === "null" || origin === "file://" ? "*" : origin;
    const reply = (message: ToHost) =>
      parent.postMessage({ wordsieve: VERSION, ...message }, target);
    try {
      answer(data, reply);
    } catch (error) {
      reply({
        type: "error",
        id: typeof data.id === "string" ? data.id : null,
        message: (error as Error).message,
      });
    }
  }
  unheard.forEach(hear);
  addEventListener("message", hear);
}
