import { useEffect, useRef } from "preact/hooks";
import { Language, Tiles } from "../components/tiles";
import { withPast } from "../games/choice";
import { shapeOf } from "../games/shape";
import type { View } from "../state/router";
import { bringIntoSight } from "../state/screen";
import { same } from "../state/values";
import { CoverForm } from "./form";
import { OwnSet } from "./quality";
import { firstWords } from "./search";
import { SetList } from "./sets";
import { form, link, open, searches } from "./state";
import { NARROW, Summary } from "./summary";

function Cover() {
  const search = searches.shown.value;
  const choice = withPast(form.value.choice);
  const results = useRef<HTMLElement>(null);
  const underWay = !!search?.sets.length;
  useEffect(() => {
    if (underWay && NARROW.matches) bringIntoSight(results.current, "start");
  }, [underWay]);
  const best = search?.ended && same(search.asked.choice, choice) ? search.sets[0] : undefined;
  return (
    <div class="view">
      <CoverForm />
      <Language.Provider value={shapeOf(search?.asked.choice ?? choice).language}>
        <section ref={results} class="stack results" aria-label="Results">
          {search ? (
            <Summary key={`summary ${searches.id.value}`} search={search} />
          ) : (
            <div class="card stack example">
              <p>Five words can hold 25 letters. Three can hold 15, and these hold 13:</p>
              <div class="set-words">
                <Tiles word="cover" />
                <Tiles word="light" />
                <Tiles word="bunch" repeats={0b11000} />
              </div>
              <p class="muted">
                Repeated letters are wasted, and are marked like C and H here. Press Start.
              </p>
            </div>
          )}
          {!!search?.sets.length && <SetList key={searches.id.value} search={search} />}
          <OwnSet choice={choice} rival={best && firstWords(best)} />
        </section>
      </Language.Provider>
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
