// How a search went about it, for those who check.
import { type Closable, Dialog } from "../components/dialog";
import { Stats } from "../components/status";
import { compact, count, counted } from "../text/format";
import { LetterCounts, Steps } from "./charts";
import { GOALS } from "./measures";
import { doneOf, goalOf, type Search } from "./search";
import { ABOUT_METHODS, describeSearch, METHODS } from "./wording";

const ABOUT_GUESSES =
  " It goes by an estimate, and then plays every game with the leaders. Sets that were found before can give it a head start.";

function Charts({ search }: { search: Search }) {
  const { asked, latest, sets, steps } = search;
  const goal = goalOf(asked.options);
  const source = `Wordsieve · ${describeSearch(asked)}`;
  const { histogram = [], min_letters = 0, seconds = 0 } = latest ?? {};
  const counts = [...histogram];
  if (!histogram.length)
    for (const { letters } of sets) counts[letters] = (counts[letters] ?? 0) + 1;
  const onAxis = goal ? GOALS[goal].onAxis : Number;
  return (
    <>
      {steps.length > 0 && (
        <Steps
          title="The best set so far"
          source={source}
          fileName="wordsieve-best-so-far"
          axis={goal ? GOALS[goal].axis : "Letters"}
          steps={steps.map(([time, score]) => [time, onAxis(score)])}
          seconds={Math.max(seconds, steps.at(-1)?.[0] ?? 0, 0.002)}
        />
      )}
      {!goal && counts.filter(Boolean).length > 1 && (
        <LetterCounts
          title={`${histogram.length ? "All trials" : "The kept sets"}, by their letters`}
          source={source}
          fileName="wordsieve-letters"
          axis={histogram.length ? "Trials" : "Sets"}
          counts={counts}
          good={min_letters}
        />
      )}
    </>
  );
}

export function MethodDialog({ search, onClose }: Closable & { search: Search }) {
  const { method = "guided" } = search.asked.options;
  const { trials = 0, seconds = 0, seed } = search.latest ?? {};
  const offensive = doneOf(search)?.offensive;
  return (
    <Dialog title="How it searched" onClose={onClose}>
      <p>
        <b>{METHODS[method]}.</b> {ABOUT_METHODS[method]}
        {goalOf(search.asked.options) === "guesses" && ABOUT_GUESSES}
        {!!offensive && ` It left out ${counted(offensive, "offensive word")}.`}
      </p>
      <Stats
        items={[
          ["Sets kept", count(search.sets.length)],
          ["Trials", compact(trials)],
          ["Trials a second", compact(Math.round(trials / (seconds || 1)))],
          ["Seconds", seconds.toFixed(2)],
          ["Seed", seed == null ? "none" : String(seed)],
        ]}
      />
      <p class="muted">
        A trial is a whole set that was scored.{seed != null && " The seed settles all chance."}
      </p>
      <Charts search={search} />
    </Dialog>
  );
}
