import { useState } from "preact/hooks";
import type { Done } from "../../generated/messages";
import { Bars, Steps } from "../components/charts";
import { Button, Fold } from "../components/fields";
import { Notes, Problem, Stats, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { describeChoice } from "../games/choice";
import { compact, count, counted, onlyTexts, percent } from "../text/format";
import { constraintsOf, GOALS, METHODS, type Search } from "./search";
import { begin, stop } from "./state";

/** In one column, the sets must not be pushed off the screen. */
export const NARROW = matchMedia("(max-width: 50rem)");

/** Asks the exact search whether a Monte Carlo run's best is the best. */
function Proof({ search, done }: { search: Search; done: Done }) {
  const [asked, setAsked] = useState(false);
  const { choice, options } = search.asked;
  const exact = {
    ...options,
    method: "exact" as const,
    min_letters: undefined,
    seconds: undefined,
    trials: undefined,
  };
  const { latest } = useJob(
    asked ? { job: "cover", choice, options: { ...exact, limit: 1 } } : null,
  );
  const most = latest.found?.letters;
  const listAll = () => begin({ choice, options: exact }, "player");
  return (
    <div class="row" role="status">
      <Problem problem={latest.error ?? latest.failure} />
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
            {most > done.best
              ? `No: ${most} letters are possible, and that is proven the most.`
              : `Proven: no set has more than ${most} letters.`}
          </p>
          <Button onClick={listAll}>List the sets of {most}</Button>
        </>
      )}
    </div>
  );
}

function verdict({ latest, stopped, problem, sets, asked }: Search): string {
  if (latest?.event !== "done") return problem ? "The search broke off" : "Stopped";
  const prefix = stopped ? "Stopped. " : "";
  if (!latest.best) return `${prefix}No set found`;
  if (asked.options.method === "quality") return `${prefix}The best openers found`;
  if (latest.proven) return `${prefix}${latest.best} letters: proven the most possible`;
  return `${prefix}${sets.length ? "Best found" : "Best seen"}: ${latest.best} letters`;
}

/** What was asked for, which the form may no longer show. */
function describeSearch({ asked: { choice, options } }: Search): string {
  const { method = "guided", goal = "bits", size = 5, pool, min_letters } = options;
  return onlyTexts([
    describeChoice(choice),
    counted(size, pool === "answers" ? "possible answer" : "word"),
    METHODS[method],
    method === "quality" && GOALS[goal],
    min_letters && `at least ${min_letters} letters`,
    ...constraintsOf(options),
  ]).join(" · ");
}

function notesOn({ latest, sets, limit, asked }: Search): string[] {
  const done = latest?.event === "done" ? latest : undefined;
  const notes = [
    done &&
      !sets.length &&
      done.best > 0 &&
      `No set reached the threshold of ${done.min_letters} letters.`,
    done?.complete &&
      sets.length > 0 &&
      `These are all the sets: ${count(done.sets)}, or ${count(done.word_sets)} counting anagrams and the like apart.`,
    sets.length >= limit &&
      !done?.complete &&
      (asked.options.method === "exact"
        ? `Stopped at the limit of ${counted(limit, "set")}; there are more.`
        : `Only the best ${count(limit)} sets are kept.`),
  ];
  return onlyTexts(notes);
}

function Charts({ search }: { search: Search }) {
  const { method, goal = "bits" } = search.asked.options;
  const { histogram = [], min_letters = 0, seconds = 0 } = search.latest ?? {};
  const counts = [...histogram];
  if (!counts.length)
    for (const { letters } of search.sets) counts[letters] = (counts[letters] ?? 0) + 1;
  const bars = Array.from(counts, (value = 0, letters) => ({
    label: String(letters),
    value,
    tone: letters >= min_letters ? ("good" as const) : undefined,
  })).slice(Math.max(counts.findIndex(Boolean), 0));
  if (!search.steps.length || method === "exact") return null;
  return (
    <Fold title="Charts" open={!NARROW.matches}>
      <div class="charts">
        <Steps
          title={
            method === "quality"
              ? `Best score so far (${GOALS[goal].toLowerCase()})`
              : "Most letters so far"
          }
          steps={search.steps}
          seconds={Math.max(seconds, search.steps.at(-1)?.[0] ?? 0)}
        />
        <Bars
          logarithmic
          bars={bars}
          title={`${histogram.length ? "All trials" : "Kept sets"} by letters (log scale)`}
        />
      </div>
    </Fold>
  );
}

export function Summary({ search }: { search: Search }) {
  const { latest, ended, sets, problem } = search;
  const { method } = search.asked.options;
  if (problem?.event === "error") return <Problem problem={problem} />;
  if (!latest && !sets.length && !ended) return <Waiting>Starting the search…</Waiting>;
  const fraction = latest?.event === "progress" ? latest.fraction : 0;
  return (
    <div class="card stack" data-testid="cover-summary" data-ended={ended}>
      <div class="spread">
        <h2 aria-live="polite">{ended ? verdict(search) : "Searching…"}</h2>
        {!ended && NARROW.matches && <Button onClick={stop}>Stop</Button>}
      </div>
      <p class="muted">{describeSearch(search)}</p>
      {!ended && <progress aria-label={`${percent(fraction)} done`} value={fraction} />}
      <Problem problem={problem} retry={() => begin(search.asked, "player")} />
      <Stats
        items={[
          ["Sets kept", count(sets.length)],
          ["Trials", compact(latest?.trials ?? 0)],
          ["Trials a second", compact(Math.round((latest?.trials ?? 0) / (latest?.seconds || 1)))],
          ["Seconds", (latest?.seconds ?? 0).toFixed(1)],
          ...(latest?.seed == null ? [] : [["Seed", String(latest.seed)] as [string, string]]),
        ]}
      />
      <Charts search={search} />
      <Notes notes={notesOn(search)} />
      {latest?.event === "done" &&
        !latest.proven &&
        latest.best > 0 &&
        (method ?? "guided").match(/guided|random/) && <Proof search={search} done={latest} />}
    </div>
  );
}
