import { useEffect, useRef } from "preact/hooks";
import type { CoverOptions, GameChoice } from "../../generated/messages";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { openSettings } from "../components/settings";
import { Alert, Headline } from "../components/status";
import { rulesOf } from "../games/chosen";
import { Lettering } from "../games/lettering";
import { Invitation } from "../games/menu";
import { shapeOf } from "../games/shape";
import { TodaysWord } from "../games/todays-word";
import { override, overridesOf } from "../state/overrides";
import type { View } from "../state/router";
import { bringIntoSight } from "../state/screen";
import { tr, trc, trn } from "../text/messages";
import { OneBoardOnly } from "../views/define";
import { CoverSettings } from "./form";
import { useOdds } from "./odds";
import { OwnSet } from "./own-set";
import { Result } from "./result";
import { firstWords } from "./search";
import { cover, running, searches, startWith, stop } from "./state";

const TILES = 25; // about as many as an alphabet has letters

interface Ready {
  title: string;
  about: string;
  options: CoverOptions;
  race?: boolean;
  /** The game that it needs, if the chosen one will not do. */
  game?: string;
}

function neverLosing(choice: GameChoice, isWordle: boolean): Ready {
  const options = { size: 4, method: "quality", goal: "safe", pool: "answers" } as const;
  if (!isWordle)
    return {
      title: tr("The safest four words"),
      about: tr("Then any word that fits nearly always wins."),
      options,
    };
  // Only on these lists are four such words known.
  const game = ["original", "nyt-2309"].includes(choice.game ?? "") ? undefined : "original";
  return {
    title: tr("Four words that never lose"),
    about: game
      ? tr("Then any word that fits wins, on Wordle's original answers.")
      : tr("Then any word that fits wins, on this game's answers."),
    options,
    game,
  };
}

function readyFor(choice: GameChoice): Ready[] {
  const { entry, length, language } = shapeOf(choice);
  const isWords = !["digits", "sums"].includes(language);
  const isWordle = !!entry?.lists[length]?.includes("wordle");
  const size = Math.max(Math.floor((isWords ? TILES : 16) / length), 2);
  const openers = { method: "quality", goal: "guesses" } as const;
  const hasCommonWords = !!entry && isWords;
  return [
    isWordle
      ? {
          title: tr("Five words, 25 letters"),
          about: tr("Every set with no letter twice."),
          options: { size, method: "exact" },
        }
      : {
          title: trn("The most letters in {count} word", "The most letters in {count} words", size),
          about: tr("With as few repeats as can be."),
          options: { size },
        },
    {
      title: tr("Luck against method"),
      about: tr("Watch millions of random draws race two cleverer searches."),
      options: { size, method: "exact" },
      race: true,
    },
    neverLosing(choice, isWordle),
    {
      title: tr("The best pair"),
      about: tr("Two words to open every game with."),
      options: { size: 2, ...openers },
    },
    {
      title: hasCommonWords ? tr("The best three common words") : tr("The best three words"),
      about: tr("An opening that often leaves just one answer."),
      options: { size: 3, ...openers, common: hasCommonWords },
    },
  ];
}

function startReady({ options, race, game }: Ready): void {
  if (game || overridesOf(cover.name).areLent)
    override(cover.name, { rules: game ? { game } : undefined, areLent: !!game });
  startWith(options, race);
}

function Choice({ title, about, onClick }: { title: string; about: string; onClick(): void }) {
  return (
    <li>
      <button type="button" class="card line-button" onClick={onClick}>
        <span>
          <b>{title}</b> <span class="muted">{about}</span>
        </span>
        <Icon name="right" />
      </button>
    </li>
  );
}

/** Searches that a newcomer can start with one tap. */
function ReadySearches({ choice }: { choice: GameChoice }) {
  return (
    <ul class="stack tight ready" aria-label={tr("Ready-made searches")}>
      {readyFor(choice).map((ready, place) => (
        <Choice key={place} {...ready} onClick={() => startReady(ready)} />
      ))}
      <Choice
        title={tr("Your own search")}
        about={tr("Choose the words, the goal and the game.")}
        onClick={openSettings}
      />
    </ul>
  );
}

function Toolbar() {
  const isRunning = !!running.value;
  const bar = useRef<HTMLDivElement>(null);
  const startButton = useRef<HTMLButtonElement>(null);
  const stopButton = useRef<HTMLButtonElement>(null);
  const hadFocus = [startButton, stopButton].some(
    ({ current }) => current === document.activeElement,
  );
  useEffect(() => {
    // A search may have been started from far down the page.
    if (isRunning) bringIntoSight(bar.current, "end");
    if (hadFocus) (isRunning ? stopButton : startButton).current?.focus({ preventScroll: true });
  }, [running.value]);
  const canStart = !isRunning && shapeOf(cover.game().choice).boards === 1;
  // Start keeps its place, so that a second tap on it does not stop the search.
  return (
    <div ref={bar} class="toolbar">
      <CoverSettings />
      <button
        ref={stopButton}
        type="button"
        class="primary pill"
        data-testid="cover-stop"
        hidden={!isRunning}
        disabled={!isRunning}
        onClick={stop}
      >
        {trc("a verb, on a button", "Stop")}
      </button>
      <button
        ref={startButton}
        type="button"
        class="primary pill"
        data-testid="cover-start"
        disabled={!canStart}
        onClick={() => cover.start()}
      >
        {trc("a verb, on a button", "Start")}
      </button>
    </div>
  );
}

function Cover() {
  const [shown, asked] = [searches.shown.value, cover.asked().choice];
  const refusal = shown?.problem?.event === "error" ? shown.problem : undefined;
  const search = refusal ? null : shown;
  useOdds(search, cover.asked());
  // The player's own set is scored in the game of the sets that it stands beside.
  const choice = search?.asked.choice ?? asked;
  const best = search?.ended ? search.sets[0] : undefined;
  const ownSet = <OwnSet choice={choice} rival={best && firstWords(best)} />;
  const ready = <ReadySearches choice={overridesOf(cover.name).areLent ? rulesOf() : asked} />;
  return (
    <div class="view cover-view">
      <Toolbar />
      <OneBoardOnly view={cover.name} what={tr("Cover is for one board")}>
        <Lettering choice={choice}>
          {search ? (
            <Result key={searches.id.value} search={search}>
              {ownSet}
              <h3 class="muted">{tr("Another search")}</h3>
              {ready}
            </Result>
          ) : (
            <div class="stack cover-start">
              {refusal && (
                <Alert key={searches.id.value}>
                  <p>{refusal.message}</p>
                  <Button onClick={openSettings}>{tr("Open the settings")}</Button>
                </Alert>
              )}
              <Headline title={tr("Cover the alphabet")}>
                {tr(
                  "Find a few words to open every game with: ones that test the most letters, win soonest or never lose.",
                )}
              </Headline>
              <Invitation choice={asked} />
              <TodaysWord {...cover.game()} />
              {ready}
              {ownSet}
            </div>
          )}
        </Lettering>
      </OneBoardOnly>
    </div>
  );
}

export const coverView: View = { ...cover, tab: "cover", Component: Cover };
