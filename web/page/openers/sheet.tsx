// An opener's cheat sheet, for the screen and for paper.
import type { GameChoice, Sheet } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button } from "../components/fields";
import { Headline, Notes, Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { USUAL_WORKERS } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { describeChoice } from "../games/choice";
import { Lettering } from "../games/lettering";
import { shapeOf } from "../games/shape";
import { linkTo } from "../state/params";
import { handOver, type View } from "../state/router";
import { Branches } from "./branches";
import { OpenerField, Toolbar } from "./entry";
import { saveSheet } from "./exports";
import { askedChoice, form, link, open } from "./form";
import { ProofCard, ProveButton } from "./proof-card";
import { proofs, provenSheet } from "./proofs";
import { trustIn } from "./wording";

function Paper({ choice, sheet }: { choice: GameChoice; sheet: Sheet }) {
  const { opener, expected_guesses, final, proven } = sheet;
  return (
    <>
      <Headline title={`What to play after ${useUpper()(opener)}`}>
        {describeChoice(choice)}.{" "}
        {final && `Wins in ${expected_guesses?.toFixed(3)} guesses on average. ${trustIn(sheet)}`}
      </Headline>
      <Notes notes={sheet.notes} />
      <div class="row centred unprinted">
        <Button disabled={!final} onClick={() => print()}>
          Print
        </Button>
        <Button disabled={!final} onClick={() => saveSheet(choice, sheet)}>
          Save as CSV
        </Button>
        <CopyButton label="Copy link" text={() => linkTo("sheet", link())} />
        {!proven && (
          <ProveButton choice={choice} opener={opener}>
            Prove it
          </ProveButton>
        )}
      </div>
      <ProofCard choice={choice} />
      {!final && <progress aria-label="Replies searched" value={sheet.fraction} />}
      <div
        class="card stack paper"
        data-testid="sheet"
        data-final={final}
        style={{ "--letters": shapeOf(choice).length }}
      >
        <p class="muted">
          Find your colours: beside them are the words left, and the word to play.{" "}
          <span class="unprinted">Open a line to go further.</span> The likeliest colours come
          first, which need not be those with the most words.
        </p>
        <Branches key={opener} choice={choice} rows={[]} sheet={sheet} />
      </div>
    </>
  );
}

function CheatSheet() {
  const { opener } = form.value;
  const choice = askedChoice();
  const { latest, stale } = useJob(opener ? { job: "sheet", choice, opener } : null, {
    workers: USUAL_WORKERS,
  });
  const { sheet, error, failure } = stale ? {} : latest;
  const refusal = error?.field === "opener" ? error : undefined;
  return (
    <Lettering choice={choice}>
      <div class="stack sheet-view">
        <Toolbar />
        <div class="sheet-entry unprinted">
          <Button kind="quiet" onClick={() => handOver("openers", link())}>
            ‹ All openers
          </Button>
          <OpenerField action="Show" refusal={refusal} />
        </div>
        <Problem problem={refusal ? undefined : (error ?? failure)} />
        {!opener && <Headline title="Cheat sheet">Type a word to see what to play next.</Headline>}
        {opener && !sheet && !error && !failure && <Waiting>Searching the replies…</Waiting>}
        {sheet && <Paper choice={choice} sheet={provenSheet(choice, sheet.opener) ?? sheet} />}
      </div>
    </Lettering>
  );
}

export const sheetView: View = {
  title: "Openers",
  Component: CheatSheet,
  shown: form,
  results: proofs,
  open,
  link,
};
