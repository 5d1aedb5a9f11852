// Taking a search's sets elsewhere.
import type { Found } from "../../generated/messages";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { linkTo } from "../state/params";
import { csv, download } from "../text/export";
import { labelled, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { MEASURES, type Measured } from "./goals";
import { doneOf, firstWords, type Search } from "./search";
import type { Listed } from "./sorting";
import { cover, replayOf } from "./state";
import { describeSearch, figureOf } from "./wording";

interface Props extends Closable {
  search: Search;
  listed: Listed[];
}

/** Each place of a set, with its alternatives. In an equation, a slash would divide. */
function places({ words, missing }: Found): string[] {
  const between = `${words.flat()}${missing}`.includes("/") ? "|" : "/";
  return words.map((family) => family.join(between));
}

/** An earlier release's search has its own figures, but those by hand only once they were shown. */
const figuresOf = ({ found, quality }: Listed) =>
  found.quality ? { ...quality, ...found.quality } : quality;

export function asCsv(listed: Listed[]): string {
  const first = listed[0]?.found;
  const figures = listed.map(figuresOf);
  const measures = (Object.keys(MEASURES) as Measured[]).filter((key) =>
    figures.some((quality) => quality?.[key] !== undefined),
  );
  const played = first?.expected_guesses == null ? [] : (["expected_guesses", "losing"] as const);
  const words = first?.words.map((_, n) => `word ${n + 1}`) ?? [];
  const rows = listed.map(({ found }, n) => [
    found.letters,
    ...places(found),
    found.missing,
    ...measures.map((key) => figures[n]?.[key] ?? ""),
    ...played.map((key) => found[key] ?? ""),
  ]);
  return csv([["letters", ...words, "missing", ...measures, ...played], ...rows]);
}

function asJson({ asked, latest }: Search, listed: Listed[]): string {
  const figures = listed.map(figuresOf);
  const sets = listed.map(({ found: { letters, words, missing, ...found } }, n) => ({
    letters,
    words,
    missing,
    quality: figures[n],
    expected_guesses: found.expected_guesses ?? undefined,
    losing: found.losing ?? undefined,
  }));
  return JSON.stringify({ version: 1, ...asked, result: latest, sets });
}

export function ExportDialog({ search, listed, onClose }: Props) {
  const lines = () => listed.map(({ found }) => `${found.letters} ${places(found).join(" ")}`);
  return (
    <Dialog title={trc("a verb, on a button", "Export")} onClose={onClose}>
      <p class="muted">
        {sentences(
          trn(
            "{count} set, in the order shown.",
            "{count} sets, in the order shown.",
            listed.length,
          ),
          tr("The JSON also has the settings, and how the search ended."),
        )}
      </p>
      <div class="row centred">
        <Button onClick={() => download("wordsieve-sets.csv", asCsv(listed))}>CSV</Button>
        <Button onClick={() => download("wordsieve-sets.json", asJson(search, listed))}>
          JSON
        </Button>
        <CopyButton label={trc("a verb, on a button", "Copy")} text={() => lines().join("\n")} />
      </div>
    </Dialog>
  );
}

export function ShareDialog({ search, listed, onClose }: Props) {
  const best = listed[0]?.found;
  const words = best && labelled(firstWords(best).join(" "), figureOf(best, search.asked));
  // An exact search that runs out of time with nothing shows a set from a guided one.
  const done = doneOf(search);
  const mayBeGuided = done?.seed === null && !done.complete && !done.capped && listed.length === 1;
  const text = `${words}\n${describeSearch(search.asked)}`;
  return (
    <Dialog title={trc("a verb, on a button", "Share")} onClose={onClose}>
      <pre>{text}</pre>
      <div class="row centred">
        <CopyButton
          kind="primary"
          label={tr("Copy link")}
          text={() => linkTo("cover", [...cover.linkOf(replayOf(search)), ["start", "1"]])}
        />
        <CopyButton label={tr("Copy as text")} text={() => text} />
      </div>
      <p class="muted">
        {search.rivals
          ? tr("The link runs this race again.")
          : mayBeGuided
            ? tr(
                "The link runs this search again, until it has found a set. That may be another one.",
              )
            : tr("The link runs this search again, and finds the same sets.")}
      </p>
    </Dialog>
  );
}
