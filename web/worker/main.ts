// Pumps Python's jobs a slice at a time, and posts their events to the page.
import type { JobOrder, ToWorker } from "../protocol";
import { addHelper, Crew, dismissHelpers, help } from "./crew";
import { postFailure } from "./faults";
import { post, receiveFile } from "./files";
import { pixelsOf, receiveBitmap } from "./pixels";
import { breathe, type PyJob, speak, startPython, supply } from "./python";

const wishes = new Map<number, "run" | "stop" | "cancel">();
let describeDevice: (isIpad: boolean) => void;
const started = startPython(
  new Promise((resolve) => {
    describeDevice = resolve;
  }),
);
started.then(() => post({ type: "ready" }), postFailure);
setInterval(() => post({ type: "alive" }), 1000);

const BACKGROUND_SHARE = 0.03; // of the time, while other jobs run
const WAKE_EVERY = 50; // milliseconds

/** Lets the other jobs run, after a job in the background has worked for so long. */
async function giveWay(worked: number): Promise<void> {
  const until = performance.now() + worked / BACKGROUND_SHARE;
  while (wishes.size > 1 && performance.now() < until)
    await new Promise((resume) => setTimeout(resume, WAKE_EVERY));
}

async function pump(order: JobOrder) {
  const { id, request, attachments, helpers, inBackground } = order;
  const python = await started;
  await speak(python, order.language, order.locale);
  const files = attachments.map((file) => new Uint8Array(file));
  const crew = helpers ? new Crew(helpers, (result) => job.receive(result)) : undefined;
  const job: PyJob = python.Job(request, files, crew);
  try {
    while (!job.ended && wishes.get(id) !== "cancel") {
      if (wishes.get(id) === "stop") job.stop();
      const began = performance.now();
      const json = job.step();
      const worked = performance.now() - began;
      if (json !== "[]" || job.ended) post({ type: "events", id, json, ended: job.ended });
      if (job.missing === "pixels") job.decoded = await pixelsOf(id, attachments[0] as ArrayBuffer);
      else if (job.missing) await supply(python, job.missing);
      else if (inBackground && !job.ended) await giveWay(worked);
      await breathe();
    }
  } finally {
    crew?.end();
    job.destroy();
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "device":
      return describeDevice(data.isIpad);
    case "file":
      return receiveFile(data.name, data.content, data.problem);
    case "bitmap":
      return receiveBitmap(data.id, data);
    case "lead":
      return addHelper(data.helper, data.port);
    case "dismiss":
      return dismissHelpers(data.helper);
    case "help":
      return started.then((python) => help(python, data.port));
    case "start":
      wishes.set(data.id, "run");
      return pump(data)
        .catch((error) => postFailure(error, error?.pyodide_fatal_error ? undefined : data.id))
        .finally(() => wishes.delete(data.id));
    default:
      return wishes.has(data.id) && wishes.set(data.id, data.type);
  }
};
