// How a search went about it, for those who check.
import { type Closable, Dialog } from "../components/dialog";
import { Stats } from "../components/status";
import { compact, count, decimal, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { doneOf, goalOf, type Search } from "./search";
import { ABOUT_METHODS, METHODS } from "./wording";

const ABOUT_GUESSES = tr(
  "It goes by an estimate, and then plays every game with the leaders. Sets that were found before can give it a head start.",
);

export function MethodDialog({ search, onClose }: Closable & { search: Search }) {
  const { method = "guided" } = search.asked.options;
  const { trials = 0, seconds = 0, seed } = search.latest ?? {};
  const offensive = doneOf(search)?.offensive;
  return (
    <Dialog title={tr("How it searched")} onClose={onClose}>
      <p>
        <b>{METHODS[method]}.</b>{" "}
        {sentences(
          ABOUT_METHODS[method],
          goalOf(search.asked.options) === "guesses" && ABOUT_GUESSES,
          offensive &&
            trn(
              "It left out {count} offensive word.",
              "It left out {count} offensive words.",
              offensive,
            ),
        )}
      </p>
      <Stats
        items={[
          [tr("Sets kept"), count(search.sets.length)],
          [trc("sets of words that were tried", "Trials"), compact(trials)],
          [tr("Trials a second"), compact(Math.round(trials / (seconds || 1)))],
          [tr("Seconds"), decimal(seconds, 2)],
          [
            trc("of a random number generator", "Seed"),
            seed == null ? trc("there is no seed", "none") : String(seed),
          ],
        ]}
      />
      <p class="muted">
        {sentences(
          tr("A trial is a whole set that was scored."),
          seed != null && tr("The seed settles all chance."),
        )}
      </p>
    </Dialog>
  );
}
