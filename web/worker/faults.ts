// Telling the page what went wrong.
import { describe, type FaultCode } from "../protocol";
import { post } from "./files";

/** A fault that the page has a message for. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    detail = "",
  ) {
    super(detail);
  }
}

/** Reports that a job has failed, or without an id, that this worker is lost. */
export function postFailure(error: unknown, id?: number): void {
  const code = error instanceof Fault ? error.code : undefined;
  post({ type: "failed", id, problem: describe(error), code });
}
