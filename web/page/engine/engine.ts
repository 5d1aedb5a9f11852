// The pool of workers. The lead runs every job; helpers join it for searches that can be shared.
import { signal } from "@preact/signals";
import { GAMES, LIMITS, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice, JobEvent, JobRequest } from "../../generated/messages";
import {
  describe,
  type FromWorker,
  messagesFile,
  PICTURES_FILE,
  RANDOM_FILE,
  RUNTIME_FILES,
} from "../../protocol";
import { Snapshots } from "../../snapshot";
import { SITE } from "../state/storage";
import { lookUp } from "../state/values";
import { language, locale, tr } from "../text/messages";
import { appFile, isLocal, ownLists, release } from "./files";
import { withPublished } from "./published";
import { PythonWorker } from "./worker";

/** The engine could not do a job, through no fault of the request. Trying again may help. */
export interface Failure {
  event: "failure";
  message: string;
}
export type Event = JobEvent | Failure;
export type EventOf<Kind> = Extract<Event, { event: Kind }>;
/** Why a job has no result: its request was refused, or the engine failed. */
export type JobProblem = EventOf<"error" | "failure">;
export type Listener = (events: Event[], ended: boolean) => void;

export interface Running {
  /** Lets a search report what it has. */
  stop(): void;
  /** Drops the job; no more events come. */
  cancel(): void;
}

type Status = { state: "loading" | "ready" } | { state: "failed"; problem: string };

export const status = signal<Status>({ state: "loading" });
/** Rises when the same request may now end otherwise, so that views ask again. */
export const renewals = signal(0);

export const MAX_WORKERS = 16;
/** One core is left for the page where there are plenty, and each worker gets about 0.5 GB. */
export const USUAL_WORKERS = (() => {
  const cores = navigator.hardwareConcurrency || 2;
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
  return Math.max(1, Math.min(cores > 4 ? cores - 1 : cores, Math.floor(gigabytes), 8));
})();

const IDLE_HELPERS = 120_000; // milliseconds before unused helpers give their memory back
const jobs = new Map<number, { listener: Listener; shared: boolean }>();
let lead: PythonWorker | null = null;
let helpers: PythonWorker[] = [];
let idleTimer = 0;
let lastId = 0;

function dismissHelpers(): void {
  for (const helper of helpers) helper.end();
  helpers = [];
  lead?.send({ type: "dismiss" });
}

function fail(problem: string): void {
  dismissHelpers();
  lead?.end();
  lead = null;
  new Snapshots(SITE).write(null); // in case that is the cause
  status.value = { state: "failed", problem };
  for (const id of [...jobs.keys()]) deliver(id, [{ event: "failure", message: problem }], true);
}

function forget(id: number): void {
  jobs.delete(id);
  clearTimeout(idleTimer);
  if (![...jobs.values()].some((job) => job.shared))
    idleTimer = setTimeout(dismissHelpers, IDLE_HELPERS);
}

function deliver(id: number, events: Event[], ended: boolean): void {
  const job = jobs.get(id);
  if (ended) forget(id);
  job?.listener(events, ended);
}

function fromLead(message: FromWorker): void {
  if (message.type === "events") deliver(message.id, JSON.parse(message.json), message.ended);
  else if (message.type === "ready") status.value = { state: "ready" };
  else if (message.type === "sharing")
    while (helpers.length < Math.min(message.helpers, MAX_WORKERS - 1)) addHelper();
  else if (message.type === "failed") {
    if (message.id === undefined) fail(message.problem);
    else deliver(message.id, [{ event: "failure", message: message.problem }], true);
  }
}

/** A helper that fails costs only time, since the lead does its tasks again. */
function addHelper(): void {
  const helper = ++lastId;
  const worker = new PythonWorker(({ type }) => {
    if (type === "ready") {
      const line = new MessageChannel();
      worker.send({ type: "help", helper, port: line.port1 });
      lead?.send({ type: "lead", helper, port: line.port2 });
    } else if (type === "failed") {
      worker.end();
      helpers = helpers.filter((other) => other !== worker);
      lead?.send({ type: "dismiss", helper });
    }
  });
  helpers.push(worker);
}

/** Starts the lead worker, unless it is up. */
export function startEngine(): void {
  if (lead) return;
  status.value = { state: "loading" };
  // The downloads begin now, beside the worker's own script. The worker reports any that fail.
  // Files that are on the device can wait until it asks, which with a snapshot it never does.
  if (!isLocal) Promise.allSettled(RUNTIME_FILES.map(appFile));
  lead = new PythonWorker(fromLead);
}

export function restartEngine(): void {
  startEngine();
  renewals.value++;
}

const OFFENSIVE_FILE = "lists/offensive.json.gz";

/** Starts loading the files that a job is about to ask for, while Python may still be starting. */
function prefetch({ job, choice }: JobRequest, attachments: Blob[]): void {
  const { game, length, mode = "normal" } = choice ?? {};
  const entry = lookUp(GAMES, game);
  const list = entry?.lists[length ?? entry.length] ?? "";
  const names = [
    list,
    list.replace(".txt", ".frequencies.json"),
    entry?.books[mode] ?? "",
    OFFENSIVE_FILE,
    messagesFile(language),
  ];
  const hasBoards = (choice?.boards ?? entry?.boards ?? 1) > 1;
  if (job === "cover" || job === "bench" || hasBoards) names.push(RANDOM_FILE);
  if (job === "read" && attachments.length) names.push(PICTURES_FILE);
  Promise.allSettled(names.filter((name) => name in release.files).map(appFile));
}

/** A request's choice, with what only this page can add: an own list's rules, the site's days. */
function completed({ job, choice }: JobRequest): Promise<GameChoice | undefined> {
  const isLive = lookUp(GAMES, choice?.game ?? USUAL_CHOICE.game)?.history;
  // Cover looks for openers to keep, and so has no date.
  const isDated = isLive && !["cover", "judge", "card", "odds"].includes(job);
  return isDated ? withPublished(choice) : ownLists.complete(choice);
}

export function run(
  request: JobRequest,
  listener: Listener,
  { workers = 1, attachments = [] as Blob[], inBackground = false } = {},
): Running {
  const id = ++lastId;
  jobs.set(id, { listener, shared: workers > 1 });
  startEngine();
  prefetch(request, attachments);
  if (workers > 1) clearTimeout(idleTimer);

  function send([choice, attachments]: [GameChoice | undefined, ArrayBuffer[]]): void {
    const json = JSON.stringify({ ...request, choice });
    const how = { helpers: workers - 1, inBackground, language, locale };
    if (jobs.has(id)) lead?.send({ type: "start", id, request: json, attachments, ...how });
  }
  function refuse(error: unknown): void {
    deliver(
      id,
      [
        {
          event: "error",
          message: describe(error),
          field: "game",
          fixes: [],
          suited: null,
          games: null,
          may_lack_answer: false,
        },
      ],
      true,
    );
  }
  // Files are read here, since WebKit lets no worker of a page on disk read one.
  const contents = Promise.all(attachments.map((file) => file.arrayBuffer()));
  const sent = Promise.all([completed(request), contents]).then(send, refuse);
  return {
    stop: () => sent.then(() => lead?.send({ type: "stop", id })),
    cancel: () => {
      forget(id);
      lead?.send({ type: "cancel", id });
    },
  };
}

export function isProblem(event: Event): event is JobProblem {
  return event.event === "error" || event.event === "failure";
}

interface Asking<Kind> {
  attachments?: Blob[];
  onEvent?(event: Event): void;
  /** For a job that streams: which of its events is the answer. */
  isLast?(event: EventOf<Kind>): boolean;
}

/** The one event of a short job. A refusal or a failure is thrown, as the cause of an Error. */
export function ask<Kind extends JobEvent["event"]>(
  request: JobRequest,
  kind: Kind,
  { attachments = [], onEvent, isLast }: Asking<Kind> = {},
): Promise<EventOf<Kind>> {
  return new Promise((resolve, reject) => {
    if (attachments.some((file) => file.size > LIMITS.bytes))
      throw new Error(
        tr("The file is too large; the limit is {megabytes} MB.", {
          megabytes: LIMITS.bytes / 1e6,
        }),
      );
    const listener: Listener = (events) => {
      for (const event of events) {
        onEvent?.(event);
        if (isProblem(event)) reject(new Error(event.message, { cause: event }));
        else if (event.event === kind && (isLast?.(event as EventOf<Kind>) ?? true))
          resolve(event as EventOf<Kind>);
      }
    };
    run(request, listener, { attachments });
  });
}
