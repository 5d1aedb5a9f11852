// Rankings and cheat sheets for spreadsheets.
import type { GameChoice, Opener, Reply, Sheet } from "../../generated/messages";
import { exportName } from "../games/choice";
import { csv, download } from "../text/export";

const OPENER: Array<keyof Opener> = [
  "word",
  "rank",
  "expected_guesses",
  "estimated",
  "proven",
  "behind",
  "losing",
  "within",
  "familiar",
  "answer",
  "total",
  "rounded_rank",
  "estimate",
  "bits",
  "groups",
  "largest",
  "wins",
];
const REPLY: Array<Exclude<keyof Reply, "words">> = [
  "marks",
  "remaining",
  "probability",
  "guess",
  "expected_guesses",
  "proven",
];

function asCsv<Name extends string>(
  columns: Name[],
  items: Array<Record<Name, string | number | boolean | null>>,
): string {
  const cell = (value: unknown) => (typeof value === "number" ? value : String(value ?? ""));
  return csv([columns, ...items.map((item) => columns.map((name) => cell(item[name])))]);
}

export function saveRanking(choice: GameChoice, among: string, openers: Opener[]): void {
  download(`${exportName(choice, "openers", among)}.csv`, asCsv(OPENER, openers));
}

export function saveSheet(choice: GameChoice, { opener, replies }: Sheet): void {
  download(`${exportName(choice, "sheet", opener)}.csv`, asCsv(REPLY, replies));
}
