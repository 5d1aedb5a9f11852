import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { GameChoice } from "../../generated/messages";
import { BackupButtons, ExportReminder } from "../backup/buttons";
import { Button, Select } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline } from "../components/status";
import { startEngine } from "../engine/engine";
import { chooseGame, gameOf, rulesOf } from "../games/chosen";
import { entryFor, shapeOf } from "../games/shape";
import { records } from "../records/boards";
import { crowdedDays, diary } from "../records/diary";
import { figures } from "../records/figures";
import { byName, shownName } from "../records/names";
import {
  factsOf,
  type GameRecord,
  isSameGame,
  SOURCES,
  type Source,
  sourceOf,
} from "../records/record";
import { Filter } from "../state/form";
import { override, overridesOf } from "../state/overrides";
import { readParams, type Schema, writeParams } from "../state/params";
import { switchView, type View } from "../state/router";
import { Stored } from "../state/storage";
import { spoken } from "../text/dates";
import { tr, trn } from "../text/messages";
import { Days } from "./calendar";
import { GameList, useRating } from "./list";
import { AddScreenshots, ScreenshotReport } from "./screenshots";
import { Summary } from "./summary";
import { byDate, finished, unratable } from "./totals";

/** Whose games are shown, and in a link of which game. */
interface Page {
  whose?: Source;
  game?: string;
}

const NAME = "diary";
const FIELDS: Schema<Page> = { whose: Object.keys(SOURCES), game: "text" };
const SCHEMA = v.object({ whose: v.optional(v.picklist(Object.keys(SOURCES))) });

const page = new Filter(new Stored<Page>("diary-page", {}, SCHEMA));

const EMPTY: Record<Source, string> = {
  mine: tr(
    "Each game that you enter is kept here, on this device. It shows how you play over time.",
  ),
  practice: tr("Practice games are kept here, apart from your daily ones."),
  friend: tr("Your friends' games are kept here, apart from your own. Friends compares them."),
};

/** The records of each source, by their game, oldest first. */
const bySource = computed(() => {
  const sorted: Record<Source, Map<string, GameRecord[]>> = {
    mine: new Map(),
    practice: new Map(),
    friend: new Map(),
  };
  for (const record of diary.value.toSorted(byDate)) {
    const [games, { game = "" }] = [sorted[sourceOf(record)], record.choice];
    if (!games.has(game)) games.set(game, []);
    games.get(game)?.push(record);
  }
  return sorted;
});
// They are sorted as soon as they are read, so that a tap on Diary has only to draw them.
records.loaded.then(() => bySource.value);

/** Leaves out a game that was begun here, where a chat has all of it. */
function withoutBeginnings(games: GameRecord[]): GameRecord[] {
  const posted = new Map(games.filter(({ posted }) => posted).map((game) => [game.date, game]));
  return games.filter((game) => {
    const whole = posted.get(game.date);
    return !whole || game.posted || factsOf(game).isOver || !isSameGame(game, whole);
  });
}

function choose(game: string): void {
  chooseGame(game);
  override(NAME, { rules: rulesOf(game) }); // it is shown even if it has no records yet
}

function Status({
  whose,
  choice,
  waiting,
}: {
  whose: Source;
  choice: GameChoice;
  waiting: number;
}) {
  const crowded = whose === "mine" && entryFor(choice.game)?.history && crowdedDays.value.at(-1);
  const damaged = records.damaged.value.length;
  return (
    <>
      {waiting > 0 && (
        <p class="prompt waiting">
          {trn(
            "Reviewing {count} game. The figures follow…",
            "Reviewing {count} games. The figures follow…",
            waiting,
          )}
        </p>
      )}
      {crowded && (
        <p class="note">
          {tr(
            "A day has one Wordle, but {date} has several here, so none of them counts as a past answer. The pencil corrects a date.",
            { date: spoken(crowded) },
          )}
        </p>
      )}
      {damaged > 0 && (
        <p class="note">
          {trn(
            "{count} saved game is damaged, or from a newer Wordsieve.",
            "{count} saved games are damaged, or from a newer Wordsieve.",
            damaged,
          )}{" "}
          {tr("Nothing of that is deleted, and an export holds it.")}
        </p>
      )}
    </>
  );
}

function Diary() {
  const latest = bySource.value.mine.size ? undefined : diary.value.at(-1);
  const { whose = latest ? sourceOf(latest) : "mine" } = page.value;
  const theirs = bySource.value[whose];
  const played = [...theirs].sort((a, b) => b[1].length - a[1].length).map(([game]) => game);
  const { game: chosen = "" } = gameOf(NAME);
  const game = overridesOf(NAME).rules || played.includes(chosen) ? chosen : (played[0] ?? chosen);
  const [chosenFriend, setFriend] = useState<string>();
  const everyones = theirs.get(game) ?? [];
  const friends = [...new Set(everyones.flatMap(({ player }) => player ?? []))].sort(byName);
  const friend = friends.find((name) => name === chosenFriend) ?? friends[0];
  const games = withoutBeginnings(everyones.filter(({ player }) => player === friend));
  const unrated = unratable(games);
  const [rated, waiting] = [finished(games, figures.value), useRating(games)];
  const names = [...new Set([...played, chosen])].map((id) => [id, shapeOf({ game: id }).name]);
  const next = whose === "practice" ? "practice" : "review";
  const isLoaded = records.isLoaded.value && !!figures.value;
  useEffect(() => (isLoaded ? startEngine() : undefined), [isLoaded]);
  if (!isLoaded) return null;
  return (
    <div class="halves">
      <div class="toolbar">
        <ReviewPlaces shown="diary" />
      </div>
      <div class="stack">
        <div class="fields menus">
          <Select
            label={tr("Whose games")}
            value={whose}
            options={SOURCES}
            onChange={(whose) => page.update({ whose })}
          />
          <Select
            label={tr("Game")}
            value={game}
            options={Object.fromEntries(names)}
            onChange={choose}
          />
          {friend !== undefined && (
            <Select
              label={tr("Friend")}
              value={friend}
              options={Object.fromEntries(
                friends.map((name) => [name, shownName(name) || tr("No name")]),
              )}
              onChange={setFriend}
            />
          )}
        </div>
        {whose === "mine" && entryFor(game)?.daily && games.length > 0 && (
          <Days key={game} games={games} />
        )}
        <Status whose={whose} choice={{ game }} waiting={waiting} />
        {rated.length + unrated.length > 0 ? (
          <Summary games={rated} unrated={unrated} />
        ) : (
          !waiting &&
          !games.some((game) => factsOf(game).isOver) && (
            <Headline title={games.length ? tr("No finished game yet") : tr("No games yet")}>
              {EMPTY[whose]}
            </Headline>
          )
        )}
      </div>
      <div class="stack">
        <div class="row centred">
          <AddScreenshots choice={{ ...rulesOf(game), mode: undefined }} source={whose} />
          <Button onClick={() => switchView(next)}>
            {next === "practice" ? tr("Play a game") : tr("Review a game")}
          </Button>
        </div>
        <ScreenshotReport />
        <ExportReminder />
        <GameList key={`${whose} ${game} ${friend}`} games={games} />
        <BackupButtons />
      </div>
    </div>
  );
}

export const diaryView: View = {
  name: NAME,
  tab: "review",
  Component: Diary,
  form: page,
  open(params) {
    const { whose, game } = readParams(params, FIELDS);
    page.visit.value = { whose };
    if (game) override(NAME, { rules: { game } });
  },
  link: () => writeParams({ ...page.value, game: overridesOf(NAME).rules?.game }, FIELDS),
};
