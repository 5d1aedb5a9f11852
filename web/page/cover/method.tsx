// How a search went about it, for those who check.
import { type Closable, Dialog } from "../components/dialog";
import { Stats } from "../components/status";
import { compact, count, counted } from "../text/format";
import { doneOf, goalOf, type Search } from "./search";
import { ABOUT_METHODS, METHODS } from "./wording";

const ABOUT_GUESSES =
  " It goes by an estimate, and then plays every game with the leaders. Sets that were found before can give it a head start.";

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
    </Dialog>
  );
}
