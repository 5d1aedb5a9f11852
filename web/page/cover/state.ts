// Cover's form, its searches, and the one that is running.
import { USUAL_CHOICE } from "../../generated/catalogue";
import type { CoverOptions } from "../../generated/messages";
import { type Listener, MAX_WORKERS, run, USUAL_WORKERS } from "../engine/engine";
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

export const searches = new Results<Search>("cover");
export const { running } = searches;

export function begin(asked: Form, by: "player" | "link"): void {
  const search = newSearch(asked);
  const { choice, options, workers: wanted = USUAL_WORKERS } = asked;
  const request = { job: "cover", choice, options: { ...options, limit: search.limit } } as const;
  const workers = Math.max(1, Math.min(Math.round(wanted), MAX_WORKERS));
  searches.fill(search, by, (changed) => {
    const listener: Listener = (events, ended) => {
      const hadNone = !search.sets.length;
      take(search, events);
      search.ended = ended;
      changed(hadNone && search.sets.length > 0);
    };
    return [run(request, listener, { workers })];
  });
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
  const { result: search, jobs, changed } = running.value;
  // Before its first report a search has nothing to wind up, and Python may not even be there yet.
  if (search.latest || search.sets.length) {
    for (const job of jobs) job.stop();
    changed(true);
  } else searches.abandon();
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
