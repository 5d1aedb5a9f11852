// The records that make the diary, the past answers that they give, and keeping a game there once.
import { computed } from "@preact/signals";
import { USUAL_CHOICE } from "../../generated/catalogue";
import { entryFor } from "../games/shape";
import { askToKeep } from "../state/storage";
import { newId, same, unusual } from "../state/values";
import type { Answers } from "../text/dates";
import { forgetSteps, isOnBoard, putOnBoard, records } from "./boards";
import {
  completedBy,
  factsOf,
  type GameRecord,
  isSameGame,
  lacksWords,
  rowCount,
  type Source,
  sourceOf,
  withSource,
} from "./record";

/** A practice game that is still in play must not show its answer. */
export const isListed = (record: GameRecord) =>
  record.rows.some((row) => row.done) &&
  (record.kind === "played" || factsOf(record).isOver || !isOnBoard(record.id));

export const diary = computed(() => records.all.value.filter(isListed));

/** The answers of the player's own games of the live game, by date. */
const answersByDate = computed(() => {
  const answers = new Map<string, string[]>();
  for (const record of diary.value) {
    if (sourceOf(record) !== "mine" || !entryFor(record.choice.game)?.history) continue;
    const [{ answer }, others = []] = [factsOf(record), answers.get(record.date)];
    if (answer && !others.includes(answer)) answers.set(record.date, [...others, answer]);
  }
  return [...answers];
});

/** A day has one Wordle. Where the diary has several, some are misdated, and none counts. */
export const crowdedDays = computed(() =>
  answersByDate.value.flatMap(([date, words]) => (words.length > 1 ? date : [])).sort(),
);

export const playedAnswers = computed((): Answers => {
  const alone = answersByDate.value.filter(([, words]) => words.length === 1);
  return Object.fromEntries(alone.map(([date, [word = ""]]) => [date, word]));
});

/** The diary's other records of the same game, the fullest first, and the player's own before that. */
export function twinsOf(record: GameRecord, anyDay = false, whose?: Source): GameRecord[] {
  const isOwn = (other: GameRecord) => Number(sourceOf(other) === "mine");
  return diary.value
    .filter((other) => other.id !== record.id && isSameGame(other, record, anyDay))
    .filter((other) => !whose || (sourceOf(other) === whose && other.player === record.player))
    .sort((a, b) => isOwn(b) - isOwn(a) || rowCount(b) - rowCount(a));
}

/** The records that hold only a part of this game, or all of it again. */
export function repeatsOf(record: GameRecord): GameRecord[] {
  const addsNothing = (other: GameRecord) =>
    rowCount(other) <= rowCount(record) &&
    (factsOf(record).answer || !other.answer) &&
    (lacksWords(other) || !lacksWords(record));
  return twinsOf(record, false, sourceOf(record)).filter(addsNothing);
}

/** By id, the unfinished games that `keep` has taken a longer one to be the rest of. */
const shorter = new Map<string, GameRecord>();

/**
 * Puts a game that was entered whole, or corrected, into the diary, and gives its record. If the
 * diary has that game already, this only adds what it lacked.
 */
export async function keep(record: GameRecord, anyDay = false): Promise<GameRecord> {
  await records.loaded;
  const ruledBy = (twin: GameRecord) => ({
    ...twin.choice,
    ...unusual(record.choice, USUAL_CHOICE),
  });
  // By other rules, on another day, it is another game.
  const isTwin = (other: GameRecord) =>
    other.date === record.date || same(ruledBy(other), other.choice);
  const twin = !records.get(record.id) && twinsOf(record, anyDay, sourceOf(record)).find(isTwin);
  const kept = twin ? { ...completedBy(twin, record), choice: ruledBy(twin) } : record;
  if (twin && rowCount(twin) < rowCount(kept)) shorter.set(kept.id, twin);
  if (!same(records.get(kept.id)?.rows, kept.rows)) forgetSteps(kept);
  const saving = records.save(kept);
  askToKeep();
  const repeats = records.isKept(kept.id) || (await saving) ? repeatsOf(kept) : [];
  if (repeats.length) records.remove(repeats.map(({ id }) => id));
  return kept;
}

/** Gives a game another day or player. If it had finished another player's game, they get that back. */
export function move(id: string, date: string, source: Source, player?: string): void {
  const begun = shorter.get(id);
  records.change(id, (now) => ({ ...withSource(now, source, player), date }));
  if (!begun || sourceOf(begun) === source) return;
  shorter.delete(id);
  const restored = { ...begun, id: newId() };
  if (isOnBoard(id)) putOnBoard(restored);
  else records.save(restored);
}
