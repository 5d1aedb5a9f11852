// An opener's cheat sheet, for the screen and for paper.
import type { GameChoice, Reply, Sheet } from "../../generated/messages";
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
import { count, counted, percent, rowText } from "../text/format";
import { OneBoardOnly } from "../views/define";
import { Branch } from "./branch";
import { saveSheet } from "./exports";
import { askedChoice, askedWords, form, link, OpenerField, openers, Toolbar } from "./form";
import { ProofCard, ProveButton, proofs, provenFigure, provenSheet, useProofs } from "./proofs";
import { useKeeping } from "./searched";
import { andLoses, inAll, trustIn } from "./wording";

interface Place {
  choice: GameChoice;
  /** The rows before the guess. */
  rows: string[];
}

function Further({ choice, rows, guess }: Place & { guess: string }) {
  const { sheet, problem } = useJob({
    job: "sheet",
    choice,
    rows,
    opener: guess,
    ...askedWords(),
  }).latest;
  return (
    <>
      <Problem problem={problem} />
      {sheet && <Branches choice={choice} rows={rows} sheet={sheet} />}
      {!sheet?.final && !problem && <Waiting>Searching…</Waiting>}
    </>
  );
}

function Line({ choice, rows, word, reply }: Place & { word: string; reply: Reply }) {
  const upper = useUpper();
  const { marks, remaining, guess, words, probability, expected_guesses, losing, proven } = reply;
  const left = reply.likely || remaining;
  const certainty = proven ? "proven" : losing === null ? "estimated" : "not proven";
  const further = (guess: string) => (
    <>
      <p class="muted">
        {percent(probability)} of {rows.length ? "the games that get this far" : "games"}, and{" "}
        {expected_guesses.toFixed(2)} guesses to go on average ({certainty}). Likeliest first:{" "}
        {upper(words.join(" "))}
        {remaining > words.length && ` and ${counted(remaining - words.length, "other")}`}
      </p>
      <Further choice={choice} rows={[...rows, rowText({ guess: word, marks })]} guess={guess} />
    </>
  );
  return <Branch {...{ word, marks, left, guess }} further={remaining > 1 ? further : undefined} />;
}

/** As many as two printed pages hold, of five letters. */
const MOST_REPLIES = 300;

/** A guess's replies, each of which opens into those of the next guess. */
function Branches({ sheet, ...place }: Place & { sheet: Sheet }) {
  const { opener, replies, count: all, final } = sheet;
  return (
    <>
      <ol class="branches" aria-label="Colours: words left, and the next guess">
        {replies.slice(0, MOST_REPLIES).map((reply) => (
          <Line key={reply.marks} {...place} word={opener} reply={reply} />
        ))}
      </ol>
      {final && all > MOST_REPLIES && (
        <p class="muted">
          These are the likeliest {MOST_REPLIES} of {count(all)} sets of colours. The CSV has all.
        </p>
      )}
    </>
  );
}

function Paper({ choice, sheet }: { choice: GameChoice; sheet: Sheet }) {
  const { opener, expected_guesses, estimate, final } = sheet;
  const proven = sheet.proven || (final && provenFigure(choice, opener) === expected_guesses);
  const figure = `${expected_guesses?.toFixed(3)} guesses on average${inAll(sheet)}`;
  const outcome = estimate
    ? `Wins in about ${estimate.toFixed(2)} guesses on average. Searched in full: ${expected_guesses?.toFixed(3)}.${andLoses(sheet.losing)}`
    : `Wins in ${figure}. ${trustIn({ ...sheet, proven })}`;
  return (
    <>
      <Headline title={`What to play after ${useUpper()(opener)}`}>
        {describeChoice(choice)}. {final && outcome}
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
        {!proven && !estimate && (
          <ProveButton choice={choice} opener={opener}>
            Prove it
          </ProveButton>
        )}
      </div>
      <ProofCard choice={choice} />
      {!final && <progress aria-label="Worked out" value={sheet.fraction} />}
      <div
        class="card stack paper"
        data-testid="sheet"
        data-final={final}
        style={{ "--letters": shapeOf(choice).length }}
      >
        <p class="muted">
          Find your colours: beside them are the likely words left, and the word to play.{" "}
          <span class="unprinted">Open a line to go further.</span> The likeliest colours come
          first.
        </p>
        <Branches key={opener} choice={choice} rows={[]} sheet={sheet} />
      </div>
    </>
  );
}

function CheatSheet() {
  const { opener } = form.value;
  const choice = askedChoice();
  const request = opener ? ({ job: "sheet", choice, opener, ...askedWords() } as const) : null;
  const { sheet, error, problem } = useJob(request, { workers: USUAL_WORKERS }).current;
  useKeeping(choice, sheet);
  const refusal = error?.field === "opener" ? error : undefined;
  return (
    <Lettering choice={choice}>
      <div class="sheet-entry unprinted">
        <Button kind="quiet" onClick={() => handOver("openers", link())}>
          ‹ All openers
        </Button>
        <OpenerField action="Show" refusal={refusal} />
      </div>
      <Problem problem={refusal ? undefined : problem} />
      {!opener && <Headline title="Cheat sheet">Type a word to see what to play next.</Headline>}
      {opener && !sheet && !problem && <Waiting>Working out what to play next…</Waiting>}
      {sheet && <Paper choice={choice} sheet={provenSheet(choice, sheet.opener) ?? sheet} />}
    </Lettering>
  );
}

function SheetPage() {
  useProofs();
  return (
    <div class="stack sheet-view">
      <Toolbar />
      <OneBoardOnly view={openers.name} what="A cheat sheet">
        <CheatSheet />
      </OneBoardOnly>
    </div>
  );
}

export const sheetView: View = {
  ...openers,
  tab: "openers",
  Component: SheetPage,
  results: proofs,
};
