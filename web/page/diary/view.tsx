import { USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { BackupButtons } from "../backup/buttons";
import { Button, Select } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline } from "../components/status";
import { shapeOf } from "../games/shape";
import { type DiaryGame, diary, SOURCES, type Source } from "../state/diary";
import { readParams, type Schema, writeParams } from "../state/params";
import { crowdedDays } from "../state/past";
import { switchView, type View } from "../state/router";
import { Stored } from "../state/storage";
import { OwnOrVisit } from "../state/visit";
import { spoken } from "../text/dates";
import { counted } from "../text/format";
import { GameList, useRating } from "./list";
import { AddScreenshots, ScreenshotReport } from "./screenshots";
import { Summary } from "./summary";
import { finished } from "./totals";

/** Whose games are shown, and of which kind. */
interface Page {
  whose?: Source;
  game?: string;
}

const FIELDS: Schema<Page> = { whose: Object.keys(SOURCES), game: "text" };
const isPage = ({ whose = "mine", game = "" }: Page) =>
  Object.hasOwn(SOURCES, whose) && typeof game === "string";
const page = new OwnOrVisit<Page>(new Stored<Page>("diary-page", {}, isPage), {
  loses: () => false,
});

const EMPTY: Record<Source, string> = {
  mine: "Each game that you review is kept here, on this device. It shows how you play over time.",
  practice: "Practice games are kept here, apart from your daily ones.",
  friend: "Reviews that friends send you are kept here, apart from your own.",
};

/** The kinds of game among some, each as it was last played; the most played first. */
function kindsOf(games: DiaryGame[]): GameChoice[] {
  const kinds = new Map<unknown, { choice: GameChoice; played: number }>();
  for (const { choice } of games)
    kinds.set(choice.game, { choice, played: (kinds.get(choice.game)?.played ?? 0) + 1 });
  return [...kinds.values()].sort((a, b) => b.played - a.played).map(({ choice }) => choice);
}

const USUAL: GameChoice = { game: USUAL_CHOICE.game };

function Diary() {
  const hasOwn = diary.value.some(({ source }) => source === "mine");
  const { whose = (!hasOwn && diary.value.at(-1)?.source) || "mine", game } = page.value;
  const theirs = diary.value.filter(({ source }) => source === whose);
  const kinds = kindsOf(theirs);
  const choice = kinds.find((kind) => kind.game === game) ?? kinds[0] ?? USUAL;
  const games = theirs.filter((other) => other.choice.game === choice.game);
  const [rated, waiting] = [finished(games), useRating(games)];
  const crowded = whose === "mine" && choice.game === USUAL.game && crowdedDays.value.at(-1);
  const next = whose === "practice" ? "practice" : "review";
  return (
    <div class="diary">
      <div class="toolbar">
        <ReviewPlaces shown="diary" />
      </div>
      <div class="stack">
        <div class="fields">
          <Select
            label="Whose games"
            value={whose}
            options={SOURCES}
            onChange={(whose) => page.update({ whose })}
          />
          {(kinds.length > 1 || choice.game !== USUAL.game) && (
            <Select
              label="Game"
              value={choice.game ?? ""}
              options={Object.fromEntries(kinds.map((kind) => [kind.game, shapeOf(kind).name]))}
              onChange={(game) => page.update({ game })}
            />
          )}
        </div>
        <div class="row centred">
          <AddScreenshots choice={{ ...choice, mode: undefined }} source={whose} />
          <Button onClick={() => switchView(next)}>
            {next === "practice" ? "Play a game" : "Review a game"}
          </Button>
        </div>
        <ScreenshotReport />
        {waiting > 0 && (
          <p class="prompt waiting">Reviewing {counted(waiting, "game")}. The figures follow…</p>
        )}
        {crowded && (
          <p class="note">
            A day has one Wordle, but {spoken(crowded)} has several here, so none of them counts as
            a past answer. The pencil corrects a date.
          </p>
        )}
        {rated.length > 0 ? (
          <Summary games={rated} />
        ) : (
          !waiting && (
            <Headline title={games.length ? "No finished game yet" : "No games yet"}>
              {EMPTY[whose]}
            </Headline>
          )
        )}
      </div>
      <div class="stack">
        {games.length > 0 && <GameList key={whose + choice.game} games={games} />}
        <BackupButtons />
      </div>
    </div>
  );
}

export const diaryView: View = {
  title: "Review",
  Component: Diary,
  shown: page,
  open(params) {
    page.visit.value = readParams(params, FIELDS);
  },
  link: () => writeParams(page.value, FIELDS),
};
