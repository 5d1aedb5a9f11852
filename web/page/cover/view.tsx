import { useEffect, useRef } from "preact/hooks";
import { Button } from "../components/fields";
import { openSettings } from "../components/settings";
import { Alert, Headline } from "../components/status";
import { withUndatedPast } from "../games/choice";
import { Invitation } from "../games/invitation";
import { Lettering } from "../games/lettering";
import type { View } from "../state/router";
import { bringIntoSight } from "../state/screen";
import { CoverSettings } from "./form";
import { OwnSet } from "./own-set";
import { ReadySearches } from "./ready";
import { Result } from "./result";
import { firstWords } from "./search";
import { form, link, open, running, searches, start, stop } from "./state";

function Toolbar() {
  const isRunning = !!running.value;
  const bar = useRef<HTMLDivElement>(null);
  const [startButton, stopButton] = [
    useRef<HTMLButtonElement>(null),
    useRef<HTMLButtonElement>(null),
  ];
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
