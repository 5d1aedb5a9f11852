import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Standing } from "../../generated/messages";
import { Button, Segments, Select } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline, Problem, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { gameOf } from "../games/chosen";
import { shapeOf } from "../games/shape";
import { sharedChat } from "../reading/incoming";
import { records } from "../records/boards";
import { nameInText } from "../records/names";
import { Filter } from "../state/form";
import { readParams, type Schema, writeParams } from "../state/params";
import type { View } from "../state/router";
import { Stored } from "../state/storage";
import { today } from "../state/today";
import { tr, trc } from "../text/messages";
import { AddingResults, ChooseChat } from "./adding";
import { Day } from "./day";
import { NamesDialog, WhoAmI } from "./names";
import { myName, names, rename, strayName } from "./players";
import {
  DAYS_IN,
  type League,
  leagues,
  PERIODS,
  type Period,
  players,
  tableRequest,
} from "./results";
import { ShareTable, Standings } from "./table";

interface Page {
  period?: Period;
  game?: string;
}

const NAME = "friends";
const FIELDS: Schema<Page> = { period: Object.keys(PERIODS), game: "text" };
const SCHEMA = v.object({
  period: v.optional(v.picklist(Object.keys(PERIODS))),
  game: v.optional(v.string()),
});
const page = new Filter(new Stored<Page>("friends-page", {}, SCHEMA));

const SPANS: Record<Period, string> = {
  week: trc("in a title, after a game's name and a comma", "the last 7 days"),
  month: trc("in a title, after a game's name and a comma", "the last 30 days"),
  all: trc("in a title, after a game's name and a comma", "all time"),
};
const ABOUT: Record<Period, string> = {
  week: tr("This is the table for the last 7 days."),
  month: tr("This is the table for the last 30 days."),
  all: tr("This is the table for all time."),
};

function leaderOf(players: Standing[]): string {
  const [first, ...level] = players.filter(({ rank }) => rank === 1).map(({ player }) => player);
  if (!first)
    return players.length ? tr("No day was shared yet") : tr("Nobody played in these days");
  if (level.length) return tr("It is a tie at the top");
  return first === myName()
    ? tr("You are in the lead!")
    : tr("{player} is in the lead", { player: nameInText(first) });
}

function Table({ game, league }: { game: string; league: League }) {
  const { period = "week" } = page.value;
  const [isSharing, setSharing] = useState(false);
  const scores = useMemo(() => tableRequest(game, league, today.value), [league, today.value]);
  const { latest, stale } = useJob({ ...scores, last: DAYS_IN[period] }, { subject: game });
  const players = latest.table?.players;
  return (
    <section
      class="card stack"
      aria-label={trc("the friends' league table", "The table")}
      aria-busy={stale}
    >
      <Segments
        label={tr("Period")}
        value={period}
        options={PERIODS}
        onChange={(period) => page.update({ period })}
      />
      <Problem problem={latest.problem} />
      {!players && !latest.problem && <Waiting>{tr("Adding it up…")}</Waiting>}
      {players && <Headline title={leaderOf(players)}>{ABOUT[period]}</Headline>}
      {!!players?.length && (
        <>
          <Standings players={players} />
          <Button disabled={stale} onClick={() => setSharing(true)}>
            {tr("Share the table")}
          </Button>
        </>
      )}
      {isSharing && players && (
        <ShareTable
          title={`${shapeOf({ game }).name}, ${SPANS[period]}`}
          players={players}
          onClose={() => setSharing(false)}
        />
      )}
    </section>
  );
}

const add = (source: Blob | string) => Object.assign(sharedChat, { value: source });

function Invitation() {
  return (
    <div class="stack alone">
      <Headline title={tr("Who plays best?")}>
        {tr(
          "Paste your group's chat, or choose its export. You get a league table, and see who was good and who was lucky.",
        )}
      </Headline>
      <div class="row centred">
        <Button kind="primary" onClick={() => add("")}>
          {tr("Paste the chat")}
        </Button>
        {sharedChat.value === null && <ChooseChat onChoose={add} />}
      </div>
      <p class="muted">{tr("Nothing leaves this device, and no message is kept.")}</p>
    </div>
  );
}

/** An import of everything can bring a player's games under a second name. */
function StrayName() {
  const [from, to] = strayName([...players.value.keys()]) ?? [];
  if (!from || !to) return null;
  return (
    <p class="note spread">
      <span>
        {from === to
          ? tr("Some of {player}'s games are not in your diary yet.", { player: nameInText(to) })
          : tr("You have called {player} {name} elsewhere.", {
              player: nameInText(from),
              name: nameInText(to),
            })}
      </span>
      <Button onClick={() => rename(from, to)}>
        {trc("a button: make two players one", "Merge them")}
      </Button>
    </p>
  );
}

function Friends() {
  const [isNaming, setNaming] = useState(false);
  const played = [...leagues.value].sort((a, b) => b[1].size - a[1].size).map(([game]) => game);
  const game =
    [page.value.game, gameOf(NAME).game].find((id) => played.includes(id ?? "")) ?? played[0] ?? "";
  const league = leagues.value.get(game);
  // Their own games are in the table twice, or not at all, until they say.
  const mayBeUnnamed = !names.value.me && league;
  if (!records.isLoaded.value) return null;
  return (
    <div class="halves friends">
      <div class="toolbar">
        <ReviewPlaces shown="friends" />
      </div>
      {league ? (
        <>
          <div class="stack">
            <div class="row centred">
              <Button kind="primary" onClick={() => add("")}>
                {tr("Add results")}
              </Button>
              <Button onClick={() => setNaming(true)}>{tr("Names")}</Button>
            </div>
            {played.length > 1 && (
              <Select
                label={tr("Game")}
                value={game}
                options={Object.fromEntries(played.map((game) => [game, shapeOf({ game }).name]))}
                onChange={(game) => page.update({ game })}
              />
            )}
            <StrayName />
            <Day key={game} league={league} />
          </div>
          <div class="stack">
            <Table game={game} league={league} />
            {mayBeUnnamed && !isNaming && <WhoAmI />}
          </div>
        </>
      ) : (
        <Invitation />
      )}
      <AddingResults />
      {isNaming && <NamesDialog onClose={() => setNaming(false)} />}
    </div>
  );
}

export const friendsView: View = {
  name: NAME,
  tab: "review",
  Component: Friends,
  form: page,
  open(params) {
    page.visit.value = readParams(params, FIELDS);
  },
  link: () => writeParams(page.value, FIELDS),
};
