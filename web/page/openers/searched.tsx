// The live game's openers have an estimate. A full search's figure stands beside that, and is kept.
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { GameChoice, Opener, Sheet } from "../../generated/messages";
import { Button } from "../components/fields";
import { Problem } from "../components/status";
import { USUAL_WORKERS } from "../engine/engine";
import { release } from "../engine/files";
import { useJob } from "../engine/use-job";
import { daysHashed } from "../state/past";
import { Stored } from "../state/storage";
import { hashOf } from "../state/values";
import { decimal } from "../text/format";
import { tr, trc } from "../text/messages";
import { askedWords } from "./form";
import { lossesOf } from "./wording";

const KEPT = 200;

type Figure = Pick<Opener, "expected_guesses" | "losing">;

/** Newest last, each under all that it was worked out from. */
const kept = new Stored<Array<[string, Figure]>>(
  "searched-result",
  [],
  v.array(
    v.tuple([
      v.string(),
      v.object({ expected_guesses: v.number(), losing: v.nullable(v.number()) }),
    ]),
  ),
);

function keyOf(choice: GameChoice, word: string): string {
  const asked = Object.entries(choice).filter(([, value]) => value !== undefined);
  const from = [release.engine, asked.sort(), askedWords(), daysHashed.value(choice.date ?? "")];
  return `${word} ${hashOf(JSON.stringify(from))}`;
}

function keptFigure(choice: GameChoice, word: string): Figure | undefined {
  const key = keyOf(choice, word);
  return kept.value.find(([other]) => other === key)?.[1];
}

export function keepFigure(
  choice: GameChoice,
  word: string,
  { expected_guesses, losing }: Figure,
): void {
  if (keptFigure(choice, word)?.expected_guesses === expected_guesses) return;
  const key = keyOf(choice, word);
  const figure = { expected_guesses, losing };
  kept.change((all) => [...all.filter(([other]) => other !== key).slice(1 - KEPT), [key, figure]]);
}

/** Keeps a sheet's figure, once it has one. */
export function useKeeping(choice: GameChoice, sheet?: Sheet): void {
  useEffect(() => {
    if (sheet?.estimate && sheet.expected_guesses)
      keepFigure(choice, sheet.opener, { ...sheet, expected_guesses: sheet.expected_guesses });
  }, [sheet]);
}

/** What a full search found for an opener that goes by its estimate. */
export function searchedFigure(choice: GameChoice, opener: Opener): Figure | undefined {
  if (!opener.estimate) return undefined;
  return opener.estimated ? keptFigure(choice, opener.word) : opener;
}

/** The searched figure, or the way to get it. */
export function Searched({ choice, opener }: { choice: GameChoice; opener: Opener }) {
  const [wanted, setWanted] = useState("");
  const figure = searchedFigure(choice, opener);
  const key = keyOf(choice, opener.word);
  const isSearching = wanted === key && !figure;
  const request = isSearching
    ? ({ job: "sheet", choice, opener: opener.word, ...askedWords() } as const)
    : null;
  const { sheet, problem } = useJob(request, { workers: USUAL_WORKERS }).current;
  useKeeping(choice, sheet);
  return (
    <div class="searched sentence muted">
      <Problem problem={problem} />
      {figure && (
        <p role="status" data-testid="searched-figure" data-expected={figure.expected_guesses}>
          {tr("Searched in full: {mean} guesses.", {
            mean: <b>{decimal(figure.expected_guesses, 3)}</b>,
          })}{" "}
          {lossesOf(figure.losing)}
        </p>
      )}
      {isSearching && !problem && <p class="waiting">{tr("Playing it against every answer…")}</p>}
      {isSearching && !problem && (
        <progress
          aria-label={trc("a progress bar's name", "Searched")}
          value={sheet?.fraction ?? 0}
        />
      )}
      {!figure && !isSearching && (
        <Button kind="link" onClick={() => setWanted(key)}>
          {tr("Check it with a full search")}
        </Button>
      )}
    </div>
  );
}
