// A search's result: the answer first, and all else one tap back.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Done, Found } from "../../generated/messages";
import { Button } from "../components/fields";
import { Headline, Notes, Problem, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { percent } from "../text/format";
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
import { describeSearch, endingOf, scopeOf, titleOf, verdictOf, within } from "./wording";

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
        <Button onClick={() => setAsked(true)}>Check whether {done.best} is the best</Button>
      )}
      {asked && !most && (
        <>
          <progress aria-label="Checking" value={latest.progress?.fraction ?? 0} />
          <Button onClick={() => setAsked(false)}>Stop checking</Button>
        </>
      )}
      {most && (
        <>
          <p>
            {most > done.best ? "No. " : "Yes. "}
            {within(scope, `${most} letters are proven the most possible.`)}
          </p>
          <Button onClick={() => cover.start({ choice, options: exact })}>
            List the sets of {most}
          </Button>
        </>
      )}
    </div>
  );
}

const SHEETS = { Share: ShareDialog, Export: ExportDialog, "How it searched": MethodDialog };
const CHANGED =
  "These results are for earlier settings, named under the first set. Press Start to search with the ones above.";

function Summary({ search, shown }: { search: Search; shown?: Found }) {
  const { asked, latest, ended, problem, sets } = search;
  const done = doneOf(search);
  const unfinished = runnersIn(search).flatMap(({ latest }) =>
    latest?.event === "progress" ? [latest.fraction] : [],
  );
  const fraction = unfinished.length ? Math.min(...unfinished) : 0;
  const canProve = !goalOf(asked.options) && asked.options.method !== "exact";
  if (!latest && !sets.length && !ended) return <Waiting>Starting the search…</Waiting>;
  return (
    <div class="stack tight summary" data-testid="cover-summary" data-ended={ended}>
      <Headline title={titleOf(search, shown)}>{verdictOf(search)}</Headline>
      <div role="status">
        {ended ? (
          <p class="muted">{endingOf(search)}</p>
        ) : (
          <progress aria-label={`Searching: ${percent(fraction)} done`} value={fraction} />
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
  const isOutdated = search.ended && describeSearch(cover.asked()) !== describeSearch(asked);
  const Sheet = sheet && SHEETS[sheet];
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
                    ? "Best set"
                    : "Most letters"
                  : `${figure(best)} · ${best.found.letters} letters`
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
                disabled={name === "How it searched" ? !latest : !best}
                onClick={() => setSheet(name)}
              >
                {name}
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
        <section class="stack" aria-label="Charts">
          <Charts search={search} />
        </section>
        <div class="stack others">{children}</div>
      </div>
      {opened && <SetDetails choice={asked.choice} set={opened} onClose={() => setOpened(null)} />}
      {Sheet && <Sheet search={search} listed={sorting.listed} onClose={() => setSheet(null)} />}
    </div>
  );
}
