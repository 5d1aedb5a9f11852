// Lets a page borrow one of the site's workers with its Python started already: see warm.py.

if (location.pathname.endsWith("/lender.html")) lendWorkers();
else if (top.opener && location.protocol === "http:") borrowWorkers();

/** In place of a new worker, the page gets a line to a running one. */
function borrowWorkers() {
  // As on a return visit, Python's own files are fetched only if the worker asks for them.
  Object.defineProperty(ServiceWorkerContainer.prototype, "controller", { value: {} });
  const OwnWorker = Worker;
  self.Worker = new Proxy(OwnWorker, {
    construct(_, [address, options]) {
      if (address.startsWith("blob:")) return new OwnWorker(address, options); // the single file's
      const { port1: line, port2 } = new MessageChannel();
      top.opener.postMessage({ address, options }, "*", [port2]);
      line.terminate = () => line.postMessage({ type: "terminate" });
      addEventListener("pagehide", line.terminate);
      return line;
    },
  });
}

function lendWorkers() {
  const workers = [];
  let lastJob = 0;

  class LentWorker {
    line = null;
    /** For each job that the worker knows by our number, the borrower's own. */
    jobs = new Map();
    /** What the next borrower must hear as well: that Python is up, and the files it waits for. */
    unanswered = new Map();

    constructor(address, options) {
      this.worker = new Worker(address, options);
      this.worker.onmessage = ({ data }) => this.toPage(data);
    }

    lend(line) {
      this.line = line;
      line.onmessage = ({ data, ports }) => this.toWorker(data, ports);
      for (const message of this.unanswered.values()) line.postMessage(message);
    }

    takeBack() {
      for (const id of this.jobs.keys()) this.worker.postMessage({ type: "cancel", id });
      this.worker.postMessage({ type: "dismiss" });
      this.jobs.clear();
      this.line?.close();
      this.line = null;
    }

    toWorker(message, ports) {
      if (message.type === "terminate") return this.takeBack();
      if (message.type === "file") this.unanswered.delete(message.name);
      if (message.type === "start") this.jobs.set(++lastJob, message.id);
      const [id] = [...this.jobs].find(([, own]) => own === message.id) ?? [];
      this.worker.postMessage({ ...message, id }, ports);
    }

    toPage(message) {
      if (message.type === "ready") this.unanswered.set("ready", message);
      if (message.type === "need") this.unanswered.set(message.name, message);
      if (message.id === undefined) {
        if (message.type === "failed") this.discard();
        this.line?.postMessage(message);
      } else if (this.jobs.has(message.id))
        this.line?.postMessage({ ...message, id: this.jobs.get(message.id) });
    }

    discard() {
      this.worker.terminate();
      workers.splice(workers.indexOf(this), 1);
    }
  }

  self.onmessage = ({ data: { address, options }, ports: [line] }) => {
    if (workers.every((worker) => worker.line)) workers.push(new LentWorker(address, options));
    workers.find((worker) => !worker.line).lend(line);
  };
  self.takeAllBack = () => {
    for (const worker of workers) worker.takeBack();
  };
}
