// The messages between a host page and an embedded Wordsieve. docs/embedding.md describes them.
import type { CoverRequest, JobEvent, SuggestRequest } from "../generated/messages";

export const VERSION = 1;

export type SuggestQuestion = Omit<SuggestRequest, "job">;
export type CoverQuestion = Omit<CoverRequest, "job">;

export type FromHost =
  | { type: "hello"; theme?: string }
  | { type: "suggest"; id: string; request: SuggestQuestion }
  | { type: "cover"; id: string; request: CoverQuestion }
  | { type: "stop"; id: string };

export type ToHost =
  | { type: "ready" }
  | { type: "height"; height: number }
  | { type: "event"; id: string; event: JobEvent }
  | { type: "end"; id: string }
  | { type: "error"; id: string | null; message: string };
