import { useEffect, useRef } from "preact/hooks";
import { Empty } from "../components/status";
import { Language, Tiles } from "../components/tiles";
import { shapeOf } from "../games";
import type { View } from "../router";
import { framed } from "../storage";
import { CoverForm } from "./form";
import { OwnSet } from "./quality";
import { SetList } from "./sets";
import { firstWords, form, open, paramsOf, shownRun } from "./state";
import { NARROW, Summary } from "./summary";

function Cover() {
  const run = shownRun.value;
  const { choice } = form.value;
  const results = useRef<HTMLElement>(null);
  const underWay = !!run?.sets.length;
  useEffect(() => {
    if (underWay && NARROW.matches && !framed) results.current?.scrollIntoView();
  }, [underWay]);
  const best = run?.ended && run.form.choice === choice ? run.sets[0] : undefined;
  return (
    <div class="view">
      <CoverForm />
      <Language.Provider value={shapeOf(run?.form.choice ?? choice).language}>
        <section ref={results} class="stack results" aria-label="Results">
          {run ? (
            <Summary run={run} />
          ) : (
            <Empty title="Cover the alphabet">
              <p>
                Find a few words that together hold as many different letters as possible. Five
                words can hold 25.
              </p>
              <div class="set-words">
                <Tiles word="cover" />
                <Tiles word="light" />
                <Tiles word="bunch" repeats={0b11000} />
              </div>
              <p class="muted">
                Repeated letters are wasted, and are marked like C and H here. Press Start.
              </p>
            </Empty>
          )}
          {!!run?.sets.length && <SetList run={run} />}
          <OwnSet choice={choice} rival={best && firstWords(best)} />
        </section>
      </Language.Provider>
    </div>
  );
}

export const coverView: View = {
  title: "Cover",
  Component: Cover,
  open,
  link: () => paramsOf(form.value),
};
