// One Web Worker: hands it the files that it needs, and notices when it is lost.
import { LIMITS } from "../../generated/catalogue";
import { describe, type FaultCode, type FromWorker, type ToWorker } from "../../protocol";
import { SITE } from "../state/storage";
import { tr } from "../text/messages";
import { appFile, ownLists, workerAddress } from "./files";

// Counted in ticks of a timer, not by the clock, so that a sleeping phone is no failure.
const SILENT_SECONDS = 25;
const STARTING_SECONDS = 90;
const IS_IPAD = navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 0;

const FAULTS: Record<FaultCode, (error: string) => string> = {
  "blocked-wasm": () =>
    tr(
      "WebAssembly is blocked here. The site's Content-Security-Policy must allow 'wasm-unsafe-eval'.",
    ),
  "old-browser": (error) => tr("This browser is too old to run Python ({error}).", { error }),
  "no-canvas": () => tr("This browser gives no canvas to read the picture with."),
};

/** A worker has no catalogue, so its own faults are put into words here. */
function worded(message: FromWorker): FromWorker {
  if (message.type !== "failed" || !message.code) return message;
  return { ...message, problem: FAULTS[message.code](message.problem) };
}

/** What a message hands over without a copy. */
function transferredBy(message: ToWorker): Transferable[] {
  if ("port" in message) return [message.port];
  if (message.type === "bitmap" && message.bitmap) return [message.bitmap];
  return message.type === "start" ? message.attachments : [];
}

/** An image knows its size before it is decoded. One that is no picture has a size of 0. */
function imageOf(blob: Blob): Promise<HTMLImageElement> {
  const [image, reader] = [new Image(), new FileReader()];
  return new Promise((resolve) => {
    image.onload = image.onerror = reader.onerror = () => resolve(image);
    // The page's security policy allows data: addresses, and no blob: ones.
    reader.onload = () => Object.assign(image, { src: reader.result });
    reader.readAsDataURL(blob);
  });
}

export class PythonWorker {
  private readonly worker: Promise<Worker>;
  private readonly watchdog = setInterval(() => this.check(), 1000);
  private silent = 0;
  private starting: number | null = 0;
  private loading = 0;
  private ended = false;

  constructor(private readonly listener: (message: FromWorker) => void) {
    this.worker = workerAddress().then((address) => {
      const worker = new Worker(address, { name: SITE });
      worker.postMessage({ type: "device", isIpad: IS_IPAD } satisfies ToWorker);
      worker.onmessage = ({ data }) => this.receive(data);
      worker.onerror = ({ message }) =>
        this.fail(message ?? tr("The background worker could not be loaded."));
      return worker;
    });
    this.worker.catch((error) => this.fail(describe(error)));
  }

  send(message: ToWorker): void {
    const transfer = transferredBy(message);
    this.worker.then((worker) => worker.postMessage(message, transfer), this.ignore);
  }

  end(): void {
    this.ended = true;
    clearInterval(this.watchdog);
    this.worker.then((worker) => worker.terminate(), this.ignore);
  }

  /** A worker that never started has been reported already. */
  private ignore(): void {}

  private receive(message: FromWorker): void {
    this.silent = 0;
    if (message.type === "ready") this.starting = null;
    if (message.type === "need") this.supply(message.name);
    else if (message.type === "decode") this.decode(message.id, message.file);
    else if (!this.ended) this.listener(worded(message));
  }

  private async decode(id: number, file: ArrayBuffer): Promise<void> {
    const blob = new Blob([file]);
    const { naturalWidth: width, naturalHeight: height } = await imageOf(blob);
    const fits = width * height <= LIMITS.pixels;
    const bitmap = width && fits ? await createImageBitmap(blob).catch(() => null) : null;
    this.send({ type: "bitmap", id, width, height, bitmap });
  }

  private async supply(name: string): Promise<void> {
    this.loading++;
    try {
      const content = await (ownLists.file(name) ?? appFile(name));
      this.send({ type: "file", name, content, problem: "" });
    } catch (error) {
      this.send({ type: "file", name, content: null, problem: describe(error) });
    }
    this.loading--;
  }

  private check(): void {
    if (this.starting === null) {
      if (++this.silent > SILENT_SECONDS) this.fail(tr("The background worker stopped answering."));
    } else if (!this.loading && ++this.starting > STARTING_SECONDS)
      this.fail(tr("Python did not start."));
  }

  private fail(problem: string): void {
    if (!this.ended) this.listener({ type: "failed", problem });
  }
}
