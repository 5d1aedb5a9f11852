import { useEffect, useRef } from "preact/hooks";
import type { CoverOptions, GameChoice } from "../../generated/messages";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { openSettings } from "../components/settings";
import { Alert, Headline } from "../components/status";
import { withUndatedPast } from "../games/choice";
import { Lettering } from "../games/lettering";
import { Invitation } from "../games/picker";
import { shapeOf } from "../games/shape";
import type { View } from "../state/router";
import { bringIntoSight } from "../state/screen";
import { counted } from "../text/format";
import { CoverSettings } from "./form";
import { OwnSet } from "./own-set";
import { Result } from "./result";
import { firstWords } from "./search";
import { form, link, open, running, searches, start, startWith, stop } from "./state";

const TILES = 25; // about as many as an alphabet has letters

function readyFor(choice: GameChoice): Array<[string, string, CoverOptions]> {
  const { entry, length, language } = shapeOf(choice);
  const isWords = !["digits", "sums"].includes(language);
  const size = Math.max(Math.floor((isWords ? TILES : 16) / length), 2);
  const openers = { method: "quality", goal: "guesses" } as const;
  const hasCommonWords = !!entry && isWords;
  return [
    entry?.lists[length]?.includes("wordle")
      ? ["Five words, 25 letters", "Every set with no letter twice.", { size, method: "exact" }]
      : [
          `The most letters in ${counted(size, "word")}`,
          "With as few repeats as can be.",
          { size },
        ],
    ["The best pair", "Two words to open every game with.", { size: 2, ...openers }],
    [
      hasCommonWords ? "The best three common words" : "The best three words",
      "An opening that often leaves just one answer.",
      { size: 3, ...openers, common: hasCommonWords },
    ],
  ];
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
    <ul class="stack tight ready" aria-label="Ready-made searches">
      {readyFor(choice).map(([title, about, options]) => (
        <Choice key={title} title={title} about={about} onClick={() => startWith(options)} />
      ))}
      <Choice
        title="Your own search"
        about="Choose the words, the goal and the game."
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
  const action = (shown: boolean) => ({ class: "primary pill", hidden: !shown, disabled: !shown });
  return (
    <div ref={bar} class="toolbar">
      <CoverSettings />
      <button
        ref={startButton}
        type="button"
        data-testid="cover-start"
        onClick={start}
        {...action(!isRunning)}
      >
        Start
      </button>
      <button
        ref={stopButton}
        type="button"
        data-testid="cover-stop"
        onClick={stop}
        {...action(isRunning)}
      >
        Stop
      </button>
    </div>
  );
}

function Cover() {
  const shown = searches.shown.value;
  const refusal = shown?.problem?.event === "error" ? shown.problem : undefined;
  const search = refusal ? null : shown;
  // The player's own set is scored in the game of the sets that it stands beside.
  const choice = search?.asked.choice ?? withUndatedPast(form.value.choice);
  const best = search?.ended ? search.sets[0] : undefined;
  const ownSet = <OwnSet choice={choice} rival={best && firstWords(best)} />;
  const ready = <ReadySearches choice={form.value.choice} />;
  return (
    <div class="view cover-view">
      <Toolbar />
      <Lettering choice={choice}>
        {search ? (
          <Result key={searches.id.value} search={search}>
            {ownSet}
            <h3 class="muted">Another search</h3>
            {ready}
          </Result>
        ) : (
          <div class="stack cover-start">
            {refusal && (
              <Alert key={searches.id.value}>
                <p>{refusal.message}</p>
                <Button onClick={openSettings}>Open the settings</Button>
              </Alert>
            )}
            <Headline title="Cover the alphabet">
              Find a few words that hold the most letters, or that make the best opening.
            </Headline>
            <Invitation
              shown={form}
              choice={form.value.choice}
              onChange={(choice) => form.update({ choice })}
            />
            {ready}
            {ownSet}
          </div>
        )}
      </Lettering>
    </div>
  );
}

export const coverView: View = {
  title: "Cover",
  Component: Cover,
  shown: form,
  results: searches,
  open,
  link,
};
