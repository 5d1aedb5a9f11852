// Tasks go straight from the lead worker to its helpers and back, as bytes that only Python reads.
import { postFailure } from "./faults";
import { post } from "./files";
import { type Bridge, breathe, type PyBytes, supply } from "./python";

type Order = { run: number } & ({ perform: Uint8Array } | { task: Uint8Array } | { end: true });
type Result = { run: number; result: Uint8Array };

const TASKS_A_HELPER = 3; // so that none waits while the lead is in a slice

const helpers = new Map<number, MessagePort>();
const crews = new Map<number, Crew>();
let runs = 0;

export function addHelper(number: number, port: MessagePort): void {
  helpers.set(number, port);
  port.onmessage = ({ data }: MessageEvent<Result>) => crews.get(data.run)?.take(port, data.result);
}

export function dismissHelpers(only?: number): void {
  for (const [number, port] of helpers) {
    if (number !== (only ?? number)) continue;
    helpers.delete(number);
    port.onmessage = null;
    for (const crew of crews.values()) crew.lose(port);
  }
}

/** The lead's side of one job. Python calls `begin`, `hasRoom`, `send` and `takeLost`. */
export class Crew {
  private run = 0;
  private perform: Uint8Array = new Uint8Array();
  /** The tasks that each helper has yet to finish, oldest first. */
  private readonly loads = new Map<MessagePort, Uint8Array[]>();
  private lost: Uint8Array[] = [];

  constructor(
    private readonly size: number,
    private readonly deliver: (result: Uint8Array) => void,
  ) {}

  begin(perform: PyBytes): void {
    this.end();
    this.run = ++runs;
    this.perform = perform.toJs();
    crews.set(this.run, this);
    post({ type: "sharing", helpers: this.size });
  }

  hasRoom(): boolean {
    return this.idlest() !== undefined;
  }

  send(task: PyBytes): void {
    const port = this.idlest();
    if (!port) return;
    if (!this.loads.has(port)) this.order(port, { run: this.run, perform: this.perform });
    const bytes = task.toJs();
    this.loads.set(port, [...(this.loads.get(port) ?? []), bytes]);
    this.order(port, { run: this.run, task: bytes });
  }

  take(port: MessagePort, result: Uint8Array): void {
    this.loads.get(port)?.shift();
    this.deliver(result);
  }

  lose(port: MessagePort): void {
    this.lost.push(...(this.loads.get(port) ?? []));
    this.loads.delete(port);
  }

  takeLost(): Uint8Array[] {
    return this.lost.splice(0);
  }

  end(): void {
    for (const port of this.loads.keys()) this.order(port, { run: this.run, end: true });
    this.loads.clear();
    this.lost = [];
    crews.delete(this.run);
  }

  private order(port: MessagePort, order: Order): void {
    port.postMessage(order);
  }

  private idlest(): MessagePort | undefined {
    const load = (port: MessagePort) => this.loads.get(port)?.length ?? 0;
    const free = [...helpers.values()]
      .slice(0, this.size)
      .filter((port) => load(port) < TASKS_A_HELPER);
    return free.sort((a, b) => load(a) - load(b))[0];
  }
}

/** The helper's side: works through each run's tasks until the lead ends it. */
export function help(python: Bridge, port: MessagePort): void {
  const queues = new Map<number, { tasks: Uint8Array[]; wake?: () => void }>();

  async function work(run: number, perform: Uint8Array): Promise<void> {
    const helper = python.Helper(perform);
    for (let queue = queues.get(run); queue; queue = queues.get(run)) {
      const task = queue.tasks.shift();
      if (!task) {
        await new Promise<void>((wake) => Object.assign(queue, { wake }));
        continue;
      }
      helper.start(task);
      let result: PyBytes | undefined;
      while (!result && queues.has(run)) {
        if (helper.missing) await supply(python, helper.missing);
        result = helper.step();
        if (result) port.postMessage({ run, result: result.toJs() } satisfies Result);
        result?.destroy();
        await breathe();
      }
    }
    helper.destroy();
  }

  port.onmessage = ({ data }: MessageEvent<Order>) => {
    const queue = queues.get(data.run);
    if ("perform" in data) {
      queues.set(data.run, { tasks: [] });
      work(data.run, data.perform).catch(postFailure);
    } else if ("task" in data) queue?.tasks.push(data.task);
    else queues.delete(data.run);
    queue?.wake?.();
  };
}
