// Who is who among the friends, and every change to their games. Each change can be undone.
import * as v from "valibot";
import type { Posted } from "../../generated/messages";
import { entryFor } from "../games/shape";
import { records } from "../records/boards";
import { diary } from "../records/diary";
import { nameInText, UNNAMED_SELF } from "../records/names";
import { completedBy, type GameRecord, isSameGame, marksOf } from "../records/record";
import type { Entries } from "../records/shelf";
import { textOf } from "../records/store";
import { dismiss, notifyHere, offerUndo } from "../state/notices";
import { askToKeep, Stored } from "../state/storage";
import { entry, newId, same } from "../state/values";
import { tr, trn } from "../text/messages";

interface Names {
  /** The player's own name among the others, once they have said it. */
  me: string;
  /** A name as a chat has it, and what that player is called here. */
  aliases: Array<[string, string]>;
}

export const names = new Stored<Names>(
  "friends",
  { me: "", aliases: [] },
  v.object({ me: v.string(), aliases: v.array(v.tuple([v.string(), v.string()])) }),
  (own, imported) => ({
    me: own.me || imported.me,
    aliases: [...new Map([...imported.aliases, ...own.aliases])],
  }),
);

/** Places in the diary that chats leave free: over ten years of the player's own games. */
const KEPT_FREE = 5000;

const called = (me: string) => me || UNNAMED_SELF;
export const myName = () => called(names.value.me);
export const nameOf = (game: GameRecord) => game.player ?? myName();
export const aliasOf = (name: string) =>
  names.value.aliases.find(([own]) => own === name)?.[1] ?? name;

/** The player's own games have no name. */
const playerFor = (name: string, me: string) => (name === called(me) ? undefined : name);
const played = () => diary.value.filter(({ kind }) => kind === "played");
const friendsGames = (name: string) => played().filter(({ player }) => player === name);
const ownPosts = () => played().filter(({ player, posted }) => player === undefined && posted);
const hasNoWord = ({ rows }: GameRecord) => rows.every(({ guess }) => !guess);

/** A game whose words the player entered stays theirs, though its result was someone else's. */
function givenBack(game: GameRecord, player: string): GameRecord[] {
  if (hasNoWord(game)) return [{ ...game, player }];
  const rows = marksOf(game).map((marks) => ({ guess: "", marks: marks.split(","), done: true }));
  const result = {
    ...game,
    id: newId(),
    player,
    rows,
    wordsOnly: undefined,
    answer: "",
    reject: [],
    known: undefined,
  };
  return [{ ...game, posted: undefined }, result];
}

interface Change {
  /** By id, what each record is to become. Null removes it. */
  games: Map<string, GameRecord | null>;
  names: Names;
}

const puzzleKey = ({ choice, date }: GameRecord) => `${choice.game} ${date}`;

/**
 * Gives some games their place among the others. One that its player has already only adds what
 * that lacked. A chat gives a player one result a day, so a new one may find a `clash`.
 */
function placed(games: GameRecord[]): { changes: Change["games"]; clashes: number } {
  const [changes, puzzles] = [new Map() as Change["games"], new Map<string, GameRecord[]>()];
  const note = (game: GameRecord) =>
    entry(puzzles, puzzleKey(game), (): GameRecord[] => []).push(game);
  const moving = new Set(games.map(({ id }) => id));
  for (const game of played()) if (!moving.has(game.id)) note(game);
  let clashes = 0;
  for (const game of games) {
    const [everyones = [], isNew] = [puzzles.get(puzzleKey(game)), !records.get(game.id)];
    const own = everyones.filter(({ player }) => player === game.player);
    const twin = own.find((other) => isSameGame(other, game));
    const clash = isNew && own.find(({ posted }) => posted);
    if (twin) {
      if (!isNew) changes.set(game.id, null);
      const completed = completedBy(twin, game);
      if (!same(completed, twin)) changes.set(twin.id, completed);
    } else if (!clash) {
      changes.set(game.id, game);
      note(game);
    } else if (isAnothers(clash, everyones) && !isAnothers(game, everyones))
      changes.set(clash.id, { ...game, id: clash.id });
    else clashes++;
  }
  return { changes, clashes };
}

/** Squares that someone else has too may only have been forwarded. */
const isAnothers = (game: GameRecord, everyones: GameRecord[]) =>
  hasNoWord(game) &&
  everyones.some((other) => other.player !== game.player && same(marksOf(other), marksOf(game)));

function store(games: Change["games"]): Promise<boolean> {
  const changed = Date.now();
  const entries: Entries = [...games].map(([id, game]) => [
    id,
    game && textOf({ ...game, changed }),
  ]);
  return records.add(entries);
}

/** Only the last change can be undone: a later one may rest on any before it. */
let lastNotice = "";

/** Makes all of a change, or else none of it. */
async function make(change: Change, notice: string): Promise<boolean> {
  const games = new Map([...change.games.keys()].map((id) => [id, records.get(id) ?? null]));
  const before = names.value;
  async function undo(): Promise<void> {
    if (await store(games)) names.change(() => before);
    else notifyHere(tr("Storage is full or blocked, so that could not be undone."));
  }
  const isStored = await store(change.games);
  if (isStored && names.change(() => change.names)) {
    dismiss(lastNotice);
    offerUndo(notice, undo);
    lastNotice = notice;
    return true;
  }
  if (isStored) await undo();
  notifyHere(tr("Storage is full or blocked. Nothing was changed."));
  return false;
}

/** The games that change hands if the player goes by another name. */
function movedFor(me: string): GameRecord[] {
  const old = names.value.me;
  if (me === old) return [];
  return [
    ...(old ? ownPosts().flatMap((game) => givenBack(game, old)) : []),
    ...(me ? friendsGames(me).map((game) => ({ ...game, player: undefined })) : []),
  ];
}

const joinedDiary = (name: string) =>
  tr("{player}'s games are in your diary now.", { player: nameInText(name) });

/** With "", none of the names is the player's. */
export const chooseMe = (me: string) =>
  make(
    { games: placed(movedFor(me)).changes, names: { ...names.value, me } },
    me ? joinedDiary(me) : tr("The chat's games have left your diary."),
  );

function renamed(from: string, to: string, isMerged: boolean): string {
  const [player, other] = [nameInText(from), nameInText(to)];
  // "You" cannot stand in a sentence as a name does.
  if (from === UNNAMED_SELF)
    return isMerged ? joinedDiary(to) : tr("You are called {player} now.", { player: other });
  if (from === to || (isMerged && to === UNNAMED_SELF)) return joinedDiary(from);
  return isMerged
    ? tr("{player} and {other} are one player now.", { player, other })
    : tr("{player} is called {name} now.", { player, name: other });
}

/** A name that is in use merges the two players. */
export function rename(from: string, to: string): Promise<boolean> {
  const isMe = from === myName();
  const me = isMe ? to : names.value.me;
  const moved = friendsGames(isMe ? to : from).map((game) => ({
    ...game,
    player: playerFor(to, me),
  }));
  const followed = names.value.aliases.map(
    ([own, name]) => [own, name === from ? to : name] as const,
  );
  const aliases = [...new Map([[from, to] as const, ...followed])].filter(
    ([own, name]) => own !== name,
  );
  const isMerged = to === myName() || friendsGames(to).length > 0;
  return make(
    { games: placed(moved).changes, names: { me, aliases } },
    renamed(from, to, isMerged),
  );
}

/** A name that has games here, though another device has given it a new one, or made it "me". */
export function strayName(inUse: string[]): [from: string, to: string] | undefined {
  const { me, aliases } = names.value;
  const isStray = ([from]: [string, string]) =>
    inUse.includes(from) && !aliases.some(([, to]) => to === from);
  return friendsGames(me).length && me ? [me, me] : aliases.find(isStray);
}

/** Of the player's own games, only those go that came from a chat. */
export function forget(name: string): Promise<boolean> {
  const isMe = name === myName();
  const games = isMe ? ownPosts().filter(hasNoWord) : friendsGames(name);
  const aliases = names.value.aliases.filter(([, known]) => known !== name);
  return make(
    {
      games: new Map(games.map(({ id }) => [id, null])),
      names: { me: isMe ? "" : names.value.me, aliases },
    },
    trn(
      "{player} is deleted, with {count} result.",
      "{player} is deleted, with {count} results.",
      games.length,
      { player: nameInText(name) },
    ),
  );
}

function recordOf(result: Posted, id: string, player?: string): GameRecord {
  const { game, date, puzzle, mode } = result;
  const rows = result.rows.map((row) => ({
    guess: "",
    marks: row.slice(1).split(","),
    done: true,
  }));
  const { history, length } = entryFor(game) ?? {};
  const letters = rows[0]?.marks[0]?.length;
  return {
    id,
    kind: "played",
    player,
    date,
    puzzle: history ? undefined : puzzle,
    choice: {
      game,
      mode: mode === "normal" ? undefined : mode,
      length: letters === length ? undefined : letters,
    },
    rows,
    reject: [],
    answer: "",
    posted: true,
  };
}

/** What the player has said of a chat's names: what each is called here, or "" to leave it out. */
export interface Casting {
  called: Map<string, string>;
  me: string;
  /** The names that were made up. They may be someone else's next time. */
  unnamed: string[];
}

/** What keeping some results would change: how many are `added`, and how many find no room. */
export function planFor(results: Posted[], { called, me, unnamed }: Casting) {
  const start = newId();
  const read = results.flatMap((result, n) => {
    const name = called.get(result.player);
    return name ? recordOf(result, `${start}-${n.toString(36)}`, playerFor(name, me)) : [];
  });
  const moved = movedFor(me);
  const { changes: games, clashes } = placed([...moved, ...read]);
  const fresh = read.filter(({ id }) => games.has(id));
  const leftOut = fresh.slice(0, Math.max(fresh.length - Math.max(records.room - KEPT_FREE, 0), 0));
  for (const { id } of leftOut) games.delete(id);
  const told = [...called].filter(([own, name]) => name && !unnamed.includes(own));
  const aliases = [...new Map([...names.value.aliases, ...told])].filter(
    ([own, name]) => own !== name,
  );
  const added = games.size - moved.filter(({ id }) => games.has(id)).length;
  return { games, names: { me, aliases }, added, clashes, leftOut: leftOut.length };
}

export async function keepResults(results: Posted[], casting: Casting): Promise<boolean> {
  await records.loaded;
  const plan = planFor(results, casting);
  askToKeep();
  return make(plan, trn("Added {count} result.", "Added {count} results.", plan.added));
}
