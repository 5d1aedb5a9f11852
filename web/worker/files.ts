// A worker fetches nothing itself: the page finds each file, wherever the app is running from.
import type { FromWorker } from "../protocol";

const waiting = new Map<string, PromiseWithResolvers<ArrayBuffer>>();

interface PromiseWithResolvers<T> {
  promise: Promise<T>;
  resolve(value: T): void;
  reject(error: Error): void;
}

export function post(message: FromWorker): void {
  self.postMessage(message);
}

export function receiveFile(name: string, content: ArrayBuffer | null, problem: string): void {
  if (content) waiting.get(name)?.resolve(content);
  else waiting.get(name)?.reject(new Error(problem));
  waiting.delete(name);
}

export function file(name: string): Promise<ArrayBuffer> {
  let request = waiting.get(name);
  if (!request) {
    const made = {} as PromiseWithResolvers<ArrayBuffer>;
    made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
    request = made;
    waiting.set(name, request);
    post({ type: "need", name });
  }
  return request.promise;
}

export async function bytes(content: Promise<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await content);
}
