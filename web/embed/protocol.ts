// The messages between a host page and an embedded Wordsieve. docs/embedding.md describes them.
import type {
  ChatRequest,
  CheckRequest,
  CoverRequest,
  JobEvent,
  RankRequest,
  ReadRequest,
  ReviewRequest,
  SheetRequest,
  SuggestRequest,
  TreeRequest,
} from "../generated/messages";

export const VERSION = 1;

/** These can be shared among several workers. */
type Shared<Request> = Omit<Request, "job"> & { jobs?: number };
/** These take a file in place of their text. */
type OfFile<Request> = Omit<Request, "job"> & { file?: Blob };
export interface Questions {
  suggest: Omit<SuggestRequest, "job">;
  read: OfFile<ReadRequest>;
  chat: OfFile<ChatRequest>;
  review: Shared<ReviewRequest>;
  cover: Shared<CoverRequest>;
  rank: Shared<RankRequest>;
  sheet: Shared<SheetRequest>;
  tree: Shared<TreeRequest>;
  check: Shared<CheckRequest>;
}

export type FromHost =
  | { type: "hello"; theme?: string; colours?: Record<string, string> }
  | { type: keyof Questions; id: string; request: Questions[keyof Questions] }
  | { type: "stop"; id: string };

/** All that a host is told of a game that has ended. */
export interface Finished {
  outcome: "won" | "lost";
  guesses: number;
}

export type ToHost =
  | { type: "ready" }
  | { type: "height"; height: number }
  | ({ type: "finished" } & Finished)
  | { type: "event"; id: string; event: JobEvent }
  | { type: "end"; id: string }
  | { type: "error"; id: string | null; message: string };

/** The height, in rem, that a board with its keys asks for. It fits itself to any other. */
export const BOARD_HEIGHTS = { full: 37.5, compact: 31 };

/** The attributes that say what a frame starts with. `rows` has spaces between them. */
export const TEXTS = ["view", "game", "length", "mode", "rows", "answer", "opener"] as const;
export const FLAGS = ["compact", "hints"] as const;
export type Look = Partial<
  Record<(typeof TEXTS)[number], string> & Record<(typeof FLAGS)[number], boolean>
>;

export function routeOf(look: Look, more: Record<string, string> = {}): string {
  const { view = "solve", game, length, mode, rows = "", answer, opener } = look;
  const query = new URLSearchParams(game ? { game } : {});
  if (length) query.set("length", length);
  if (mode === "hard" || mode === "ultra") query.set(mode, "1");
  for (const row of rows.split(/\s+/).filter(Boolean)) query.append("row", row);
  if (answer) query.set("answer", answer);
  if (opener) query.set("opener", opener);
  for (const flag of FLAGS) if (look[flag]) query.set(flag, "1");
  for (const [name, value] of Object.entries(more)) query.set(name, value);
  return `#/${encodeURIComponent(view)}${String(query) && `?${query}`}`;
}
