// A search's result: the answer first, and all else one tap back.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Done, Found } from "../../generated/messages";
import { Button } from "../components/fields";
import { Headline, Notes, Problem, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { percent, sentences } from "../text/format";
import { tr, trc } from "../text/messages";
import { BestSet, BlankSet, EstimatedSet } from "./best";
import { Charts } from "./charts";
import { SetDetails } from "./details";
import { ExportDialog, ShareDialog } from "./exports";
import { Leaders, OtherSets, useFigure } from "./lines";
import { MethodDialog } from "./method";
import { Race } from "./race";
import { doneOf, goalOf, runnersIn, type Search } from "./search";
import { useSorting } from "./sorting";
import { cover } from "./state";
import {
  describeSearch,
  endingOf,
  lettersIn,
  provenMost,
  scopeOf,
  titleOf,
  verdictOf,
  within,
} from "./wording";

/** Asks the exact search whether a Monte Carlo run's best is the best. */
function Proof({ search, done }: { search: Search; done: Done }) {
  const [asked, setAsked] = useState(false);
  const { choice, options } = search.asked;
  const unbounded = { min_letters: undefined, seconds: undefined, trials: undefined };
  const exact = { ...options, ...unbounded, method: "exact" as const };
  const { latest } = useJob(
    asked ? { job: "cover", choice, options: { ...exact, limit: 1 } } : null,
  );
  const most = latest.found?.letters;
  const scope = scopeOf(search.asked, done);
  return (
    <div class="row centred" role="status">
      <Problem problem={latest.problem} />
      {!asked && (
        <Button onClick={() => setAsked(true)}>
          {trc("the number is a count of letters", "Check whether {number} is the best", {
            number: done.best,
          })}
        </Button>
      )}
      {asked && !most && (
        <>
          <progress
            aria-label={trc("a progress bar's name", "Checking")}
            value={latest.progress?.fraction ?? 0}
          />
          <Button onClick={() => setAsked(false)}>{tr("Stop checking")}</Button>
        </>
      )}
      {most && (
        <>
          <p>
            {sentences(most > done.best ? tr("No.") : tr("Yes."), within(scope, provenMost(most)))}
          </p>
          <Button onClick={() => cover.start({ choice, options: exact })}>
            {trc("the number is a count of letters", "List the sets of {number}", { number: most })}
          </Button>
        </>
      )}
    </div>
  );
}

const SHEETS = {
  share: { label: trc("a verb, on a button", "Share"), Sheet: ShareDialog },
  export: { label: trc("a verb, on a button", "Export"), Sheet: ExportDialog },
  method: { label: tr("How it searched"), Sheet: MethodDialog },
};
const CHANGED = tr(
  "These results are for earlier settings, named under the first set. Press Start to search with the ones above.",
);

function Summary({ search, shown }: { search: Search; shown?: Found }) {
  const { asked, latest, ended, problem, sets } = search;
  const done = doneOf(search);
  const unfinished = runnersIn(search).flatMap(({ latest }) =>
    latest?.event === "progress" ? [latest.fraction] : [],
  );
  const fraction = unfinished.length ? Math.min(...unfinished) : 0;
  const canProve = !goalOf(asked.options) && asked.options.method !== "exact";
  if (!latest && !sets.length && !ended) return <Waiting>{tr("Starting the search…")}</Waiting>;
  return (
    <div class="stack tight summary" data-testid="cover-summary" data-ended={ended}>
      <Headline title={titleOf(search, shown)}>{verdictOf(search)}</Headline>
      <div role="status">
        {ended ? (
          <p class="muted">{endingOf(search)}</p>
        ) : (
          <progress
            aria-label={tr("Searching: {percent} done", { percent: percent(fraction) })}
            value={fraction}
          />
        )}
      </div>
      <Problem problem={problem} retry={() => cover.start(asked)} />
      <Notes notes={latest?.notes} />
      {canProve && done && !done.proven && done.best > 0 && <Proof search={search} done={done} />}
    </div>
  );
}

/** On a desktop, the sets are beside the charts and `children`. On a phone, the best set is first. */
export function Result({ search, children }: { search: Search; children: ComponentChildren }) {
  const { asked, latest, sets } = search;
  const sorting = useSorting(search);
  const figure = useFigure(search, sorting.order);
  const [opened, setOpened] = useState<Found | string[] | null>(null);
  const [sheet, setSheet] = useState<keyof typeof SHEETS | null>(null);
  const [best] = sorting.listed;
  const leaders = latest?.leaders ?? [];
  const standIn = best ? undefined : leaders[0];
  const otherLeaders = leaders.slice(standIn ? 1 : 0);
  // Only a change that shows in the description counts. Both are in the same language.
  const isOutdated = search.ended && describeSearch(cover.asked()) !== describeSearch(asked);
  const Sheet = sheet && SHEETS[sheet].Sheet;
  return (
    <div class="cover">
      <div class="side">
        <div class="stack">
          {isOutdated && <Notes notes={[CHANGED]} />}
          <Summary search={search} shown={best?.found} />
          {search.rivals && <Race search={search} />}
          {best && (
            <BestSet
              quality={best.quality}
              found={best.found}
              choice={asked.choice}
              title={
                sorting.order === "found"
                  ? goalOf(asked.options)
                    ? trc("a set of words", "Best set")
                    : trc("the largest number of different letters", "Most letters")
                  : `${figure(best)} · ${lettersIn(best.found.letters)}`
              }
              onOpen={() => setOpened(best.found)}
            />
          )}
          {standIn && (
            <EstimatedSet words={standIn.words} onOpen={() => setOpened(standIn.words)} />
          )}
          {!best && !standIn && !search.ended && <BlankSet asked={asked} />}
          <p class="muted asked">{describeSearch(asked)}</p>
          <div class="row centred">
            {(Object.keys(SHEETS) as Array<keyof typeof SHEETS>).map((name) => (
              <Button
                key={name}
                disabled={name === "method" ? !latest : !best}
                onClick={() => setSheet(name)}
              >
                {SHEETS[name].label}
              </Button>
            ))}
          </div>
        </div>
        <div class="stack others">
          {sets.length > 1 && <OtherSets search={search} sorting={sorting} onOpen={setOpened} />}
          {otherLeaders.length > 0 && (
            <Leaders leaders={otherLeaders} choice={asked.choice} onOpen={setOpened} />
          )}
        </div>
      </div>
      <div class="side">
        <section class="stack" aria-label={tr("Charts")}>
          <Charts search={search} />
        </section>
        <div class="stack others">{children}</div>
      </div>
      {opened && <SetDetails choice={asked.choice} set={opened} onClose={() => setOpened(null)} />}
      {Sheet && <Sheet search={search} listed={sorting.listed} onClose={() => setSheet(null)} />}
    </div>
  );
}
