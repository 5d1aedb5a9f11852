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
import { decimal, percent, rowText, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { OneBoardOnly } from "../views/define";
import { Branch } from "./branch";
import { saveSheet } from "./exports";
import { askedChoice, askedWords, form, link, OpenerField, openers, Toolbar } from "./form";
import { ProofCard, ProveButton, proofs, provenFigure, provenSheet, useProofs } from "./proofs";
import { useKeeping } from "./searched";
import { inAll, lossesOf, trustIn, winsIn } from "./wording";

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
      {!sheet?.final && !problem && <Waiting>{tr("Searching…")}</Waiting>}
    </>
  );
}

/** How often some colours come, and what is left after them. */
function aboutReply(reply: Reply, isFurther: boolean, upper: (word: string) => string): string {
  const { remaining, probability, expected_guesses, losing, proven } = reply;
  const figures = { percent: percent(probability), mean: decimal(expected_guesses, 2) };
  const [words, others] = [upper(reply.words.join(" ")), remaining - reply.words.length];
  return sentences(
    isFurther
      ? tr(
          "{percent} of the games that get this far, and {mean} guesses to go on average.",
          figures,
        )
      : tr("{percent} of games, and {mean} guesses to go on average.", figures),
    proven
      ? tr("That is proven.")
      : losing === null
        ? tr("That is an estimate.")
        : tr("That is not proven."),
    others > 0
      ? trn(
          "Likeliest first: {words} and {count} other",
          "Likeliest first: {words} and {count} others",
          others,
          { words },
        )
      : tr("Likeliest first: {words}", { words }),
  );
}

function Line({ choice, rows, word, reply }: Place & { word: string; reply: Reply }) {
  const upper = useUpper();
  const { marks, remaining, guess } = reply;
  const left = reply.likely || remaining;
  const further = (guess: string) => (
    <>
      <p class="muted">{aboutReply(reply, rows.length > 0, upper)}</p>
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
      <ol class="branches" aria-label={tr("Colours: words left, and the next guess")}>
        {replies.slice(0, MOST_REPLIES).map((reply) => (
          <Line key={reply.marks} {...place} word={opener} reply={reply} />
        ))}
      </ol>
      {final && all > MOST_REPLIES && (
        <p class="muted">
          {trn(
            "These are the likeliest {shown} of {count} set of colours. The CSV has all.",
            "These are the likeliest {shown} of {count} sets of colours. The CSV has all.",
            all,
            { shown: MOST_REPLIES },
          )}
        </p>
      )}
    </>
  );
}

function Paper({ choice, sheet }: { choice: GameChoice; sheet: Sheet }) {
  const { opener, expected_guesses, estimate, final } = sheet;
  const proven = sheet.proven || (final && provenFigure(choice, opener) === expected_guesses);
  const mean = decimal(expected_guesses ?? 0, 3);
  const outcome = estimate
    ? sentences(
        winsIn(decimal(estimate, 2), true),
        tr("Searched in full: {mean} guesses.", { mean }),
        lossesOf(sheet.losing),
      )
    : sentences(winsIn(mean, false), inAll(sheet), trustIn({ ...sheet, proven }));
  return (
    <>
      <Headline title={tr("What to play after {word}", { word: useUpper()(opener) })}>
        {describeChoice(choice)}. {final && outcome}
      </Headline>
      <Notes notes={sheet.notes} />
      <div class="row centred unprinted">
        <Button disabled={!final} onClick={() => print()}>
          {trc("a verb, on a button", "Print")}
        </Button>
        <Button disabled={!final} onClick={() => saveSheet(choice, sheet)}>
          {tr("Save as CSV")}
        </Button>
        <CopyButton label={tr("Copy link")} text={() => linkTo("sheet", link())} />
        {!proven && !estimate && (
          <ProveButton choice={choice} opener={opener}>
            {trc("on a button: prove a word's figure", "Prove it")}
          </ProveButton>
        )}
      </div>
      <ProofCard choice={choice} />
      {!final && (
        <progress aria-label={trc("a progress bar's name", "Worked out")} value={sheet.fraction} />
      )}
      <div
        class="card stack paper"
        data-testid="sheet"
        data-final={final}
        style={{ "--letters": shapeOf(choice).length }}
      >
        <p class="muted">
          {tr("Find your colours: beside them are the likely words left, and the word to play.")}{" "}
          <span class="unprinted">{tr("Open a line to go further.")}</span>{" "}
          {tr("The likeliest colours come first.")}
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
          {tr("‹ All openers")}
        </Button>
        <OpenerField action={trc("a verb, on a button", "Show")} refusal={refusal} />
      </div>
      <Problem problem={refusal ? undefined : problem} />
      {!opener && (
        <Headline title={tr("Cheat sheet")}>{tr("Type a word to see what to play next.")}</Headline>
      )}
      {opener && !sheet && !problem && <Waiting>{tr("Working out what to play next…")}</Waiting>}
      {sheet && <Paper choice={choice} sheet={provenSheet(choice, sheet.opener) ?? sheet} />}
    </Lettering>
  );
}

function SheetPage() {
  useProofs();
  return (
    <div class="stack sheet-view">
      <Toolbar />
      <OneBoardOnly view={openers.name} what={tr("A cheat sheet is for one board")}>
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
