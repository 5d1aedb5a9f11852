// Cover's form, its searches, and the one that is running.
import { signal } from "@preact/signals";
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { CoverOptions } from "../../generated/messages";
import { MAX_WORKERS, type Running, run, USUAL_WORKERS } from "../engine/engine";
import { asAskedUndated, visitForm } from "../games/forms";
import { isChoice } from "../games/shape";
import { offerUndo } from "../state/notices";
import type { Params } from "../state/params";
import { Results } from "../state/results";
import { Stored } from "../state/storage";
import { areTexts } from "../state/values";
import { OwnOrVisit } from "../state/visit";
import { formLink, readLink, searchLink, startLink } from "./links";
import { type Form, newSearch, type Search, take } from "./search";

const isForm = ({ choice, options }: Form) =>
  isChoice(choice) && areTexts(options.include ?? []) && areTexts(options.ban ?? []);

export const form = new OwnOrVisit<Form>(
  new Stored<Form>(
    "cover",
    { choice: { game: USUAL_CHOICE.game }, options: { size: 5, polite: true } },
    isForm,
  ),
);

const cutShort = (search: Search) => ({ ...search, ended: true });
export const searches = new Results<Search>("cover", cutShort);
/** It goes on while other views or earlier results are shown. */
export const running = signal<{ search: Search; job: Running; changed(now: boolean): void } | null>(
  null,
);

/** Drops the running search, and keeps what it has found. */
function abandon(): void {
  if (!running.value) return;
  const { search, job, changed } = running.value;
  job.cancel();
  Object.assign(search, cutShort(search));
  running.value = null;
  changed(true);
}

export function begin(asked: Form, by: "player" | "link"): void {
  abandon();
  const search = newSearch(asked);
  const { choice, options, workers = USUAL_WORKERS } = asked;
  const changed = searches.begin(search, by);
  const job = run(
    { job: "cover", choice, options: { ...options, limit: search.limit } },
    (events, ended) => {
      const hadNone = !search.sets.length;
      take(search, events);
      search.ended = ended;
      if (ended) running.value = null;
      changed(hadNone && search.sets.length > 0);
    },
    { workers: Math.max(1, Math.min(Math.round(workers), MAX_WORKERS)) },
  );
  running.value = { search, job, changed };
}

export function start(): void {
  begin(asAskedUndated(form.value), "player");
}

/** Starts a search with other options, which take the place of the form's. */
export function startWith(options: CoverOptions): void {
  const before = form.value.options;
  form.update({ options: { ...options, polite: before.polite } });
  const { size, method, goal, polite, common, ...entered } = before;
  if (Object.values(entered).some((value) => String(value ?? "")))
    offerUndo("This search has replaced your settings.", () => form.update({ options: before }));
  start();
}

export function stop(): void {
  if (!running.value) return;
  const { search, job, changed } = running.value;
  // Before its first report a search has nothing to wind up, and Python may not even be there yet.
  if (search.latest || search.sets.length) {
    job.stop();
    changed(true);
  } else abandon();
}

export function open(params: URLSearchParams, start: boolean): void {
  const { linked, starts } = readLink(params);
  // The seed and the trials repeat the link's search. The next search is a new one.
  const options = starts
    ? { ...linked.options, seed: undefined, trials: undefined }
    : linked.options;
  visitForm(form, { ...linked, options }, starts);
  if (starts && start) begin(linked, "link");
}

export function link(): Params {
  const shown = searches.shown.value;
  if (!shown) return formLink(asAskedUndated(form.value));
  // A running search's own link changes too often for the address bar.
  return shown.ended ? searchLink(shown) : startLink(shown.asked);
}
