import { useEffect, useRef } from "preact/hooks";
import { Empty } from "../components/status";
import { Language, Tiles } from "../components/tiles";
import { withPast } from "../games/choice";
import { shapeOf } from "../games/shape";
import type { View } from "../state/router";
import { framed } from "../state/storage";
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
    if (underWay && NARROW.matches && !framed) results.current?.scrollIntoView();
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
