// The messages between a host page and an embedded Wordsieve. docs/embedding.md describes them.
import type {
  CoverRequest,
  JobEvent,
  RankRequest,
  SheetRequest,
  SuggestRequest,
} from "../generated/messages";

export const VERSION = 1;

/** These can be shared among several workers. */
type Shared<Request> = Omit<Request, "job"> & { jobs?: number };
export interface Questions {
  suggest: Omit<SuggestRequest, "job">;
  cover: Shared<CoverRequest>;
  rank: Shared<RankRequest>;
  sheet: Shared<SheetRequest>;
}

export type FromHost =
  | { type: "hello"; theme?: string }
  | { type: keyof Questions; id: string; request: Questions[keyof Questions] }
  | { type: "stop"; id: string };

export type ToHost =
  | { type: "ready" }
  | { type: "height"; height: number }
  | { type: "event"; id: string; event: JobEvent }
  | { type: "end"; id: string }
  | { type: "error"; id: string | null; message: string };

/** The height, in rem, that a board with its keys asks for. It fits itself to any other. */
export const BOARD_HEIGHTS = { full: 37.5, compact: 31 };

/** What a frame starts with. `rows` has spaces between them. */
export interface Look {
  view?: string;
  game?: string;
  mode?: string;
  rows?: string;
  answer?: string;
  opener?: string;
  compact?: boolean;
  hints?: boolean;
}

export function routeOf(look: Look, more: Record<string, string> = {}): string {
  const { view = "solve", game, mode, rows = "", answer, opener, compact, hints } = look;
  const query = new URLSearchParams(game ? { game } : {});
  if (mode === "hard" || mode === "ultra") query.set(mode, "1");
  for (const row of rows.split(/\s+/).filter(Boolean)) query.append("row", row);
  if (answer) query.set("answer", answer);
  if (opener) query.set("opener", opener);
  if (compact) query.set("compact", "1");
  if (hints) query.set("hints", "1");
  for (const [name, value] of Object.entries(more)) query.set(name, value);
  return `#/${encodeURIComponent(view)}${String(query) && `?${query}`}`;
}
