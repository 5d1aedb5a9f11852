// Trees: ours from any opener, and the check of anyone's.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { Checked, GameChoice, Shortfall, Tree } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button, TextArea } from "../components/fields";
import { FileButton } from "../components/file-button";
import { Alert, Headline, Notes, Problem, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { USUAL_WORKERS } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { describeChoice } from "../games/choice";
import { Lettering } from "../games/lettering";
import type { View } from "../state/router";
import { newId } from "../state/values";
import { decimal, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { OneBoardOnly } from "../views/define";
import { DrawnTree } from "./drawn-tree";
import { askedChoice, askedWords, form, gameChoice, OpenerField, openers, Toolbar } from "./form";

/** The tree that is being checked. It stays while the game and its rules are changed to suit it. */
const given = signal<{ id: string; name: string; content: Blob } | null>(null);

/** It outlives the dialog, so that a slip can be mended. */
const typed = signal("");

function check(file: File): void {
  // Python refuses what is too large, and needs only one byte more to see that.
  given.value = { id: newId(), name: file.name, content: file.slice(0, LIMITS.bytes + 1) };
}

function figuresOf({ games, total, worst }: Tree | Checked): string {
  return sentences(
    trn("It covers {count} answer.", "It covers {count} answers.", games),
    trn(
      "It takes {count} guess in all: {mean} on average, and {worst} at worst.",
      "It takes {count} guesses in all: {mean} on average, and {worst} at worst.",
      total,
      { mean: decimal(total / games, 4), worst },
    ),
  );
}

function OurTree({ choice, opener }: { choice: GameChoice; opener: string }) {
  const request = { job: "tree", choice, opener, settings: askedWords() } as const;
  const [stoppedAt, setStoppedAt] = useState("");
  const paused = stoppedAt === JSON.stringify(request);
  const { tree, tally, problem } = useJob(request, { workers: USUAL_WORKERS, paused }).current;
  const title = tr("The tree from {word}", { word: useUpper()(opener) });
  if (problem) return <Problem problem={problem} />;
  if (!tree)
    return (
      <div class="stack tree-figures">
        {paused ? (
          <p class="muted">{tr("Stopped.")}</p>
        ) : (
          <Waiting>
            {tally
              ? trn(
                  "Played {done} of {count} answer…",
                  "Played {done} of {count} answers…",
                  tally.planned,
                  { done: tally.games },
                )
              : tr("Playing every answer…")}
          </Waiting>
        )}
        {!paused && <p class="muted">{tr("The first games take the longest.")}</p>}
        <progress
          aria-label={tr("Answers played")}
          value={tally ? tally.games / tally.planned : 0}
        />
        <Button kind="quiet" onClick={() => setStoppedAt(paused ? "" : JSON.stringify(request))}>
          {paused ? tr("Start again") : trc("a verb, on a button", "Stop")}
        </Button>
      </div>
    );
  return (
    <>
      <Headline title={title}>
        {describeChoice(choice)}. {figuresOf(tree)}
      </Headline>
      <Notes notes={tree.notes} />
      <DrawnTree choice={choice} tree={tree} />
    </>
  );
}

function Costly({ shortfall }: { shortfall: Shortfall }) {
  const { rows, remaining, guess, better, cost, total } = shortfall;
  const upper = useUpper();
  const words = { word: upper(guess), better: upper(better) };
  const lost = total
    ? trn(
        "{word} loses {count} guess to {better}.",
        "{word} loses {count} guesses to {better}.",
        total,
        words,
      )
    : tr("{word} loses {gap} of a guess a game to {better}.", { ...words, gap: decimal(cost, 4) });
  return (
    <li data-testid="shortfall">
      <div>
        {rows.map(({ guess, marks }, turn) => (
          <Tiles key={turn} word={guess} marks={marks[0]} />
        ))}
        {!rows.length && tr("At the start")}
      </div>
      <p>{sentences(trn("{count} word is left.", "{count} words are left.", remaining), lost)}</p>
    </li>
  );
}

function Comparison({ costliest }: Checked) {
  if (!costliest) return <Waiting>{tr("Comparing it with our play…")}</Waiting>;
  if (!costliest.length) return <p>{tr("It loses no guess to our play.")}</p>;
  return (
    <>
      <h3>{tr("Where it takes more guesses than our quickest play")}</h3>
      <ol class="positions">
        {costliest.map((shortfall, n) => (
          <Costly key={n} shortfall={shortfall} />
        ))}
      </ol>
    </>
  );
}

function TheirTree(props: { choice: GameChoice; id: string; name: string; content: Blob }) {
  const { choice, id, name, content } = props;
  const { checked, problem } = useJob(
    { job: "check", choice, compare: true },
    { subject: id, attachments: [content] },
  ).current;
  if (problem) return <Problem problem={problem} />;
  if (!checked) return <Waiting>{tr("Checking the tree…")}</Waiting>;
  return (
    <div class="stack" data-testid="checked" data-valid={checked.valid}>
      <Headline title={checked.valid ? tr("This tree is right") : tr("This tree has a fault")}>
        {name} · {describeChoice(choice)}. {checked.valid && figuresOf(checked)}
      </Headline>
      <Notes notes={checked.notes} />
      {checked.valid ? (
        <>
          <div class="card stack" role="status">
            <Comparison {...checked} />
          </div>
          <DrawnTree choice={choice} tree={checked} />
        </>
      ) : (
        <Alert>
          {checked.problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Alert>
      )}
    </div>
  );
}

function PasteDialog({ onClose }: Closable) {
  const text = typed.value;
  function done(pasted: string): void {
    check(new File([pasted], tr("Your pasted tree")));
    onClose();
  }
  // A text box is too slow for a large tree.
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length < 200_000) return;
    event.preventDefault();
    done(pasted);
  }
  return (
    <Dialog title={tr("Paste a tree")} onClose={onClose}>
      <div onPaste={paste}>
        <TextArea
          label={tr("A game on each line, Selby's format, or our JSON")}
          rows={8}
          value={text}
          onChange={(text) => (typed.value = text)}
        />
      </div>
      <Button kind="primary" disabled={!text.trim()} onClick={() => done(text)}>
        {tr("Check it")}
      </Button>
    </Dialog>
  );
}

function Trees() {
  const [{ opener }, choice] = [form.value, askedChoice()];
  const [isPasting, setPasting] = useState(false);
  const [presses, setPresses] = useState(0);
  function make(): void {
    given.value = null;
    setPresses(presses + 1);
  }
  return (
    <Lettering choice={choice}>
      <div class="sheet-entry unprinted">
        <OpenerField action={tr("Make its tree")} onEnter={make} />
        <div class="row">
          <FileButton testId="tree-input" onChoose={check}>
            {tr("Check a tree's file")}
          </FileButton>
          <Button onClick={() => setPasting(true)}>{tr("Paste a tree")}</Button>
        </div>
      </div>
      {given.value && <TheirTree choice={gameChoice()} {...given.value} />}
      {!given.value && opener && <OurTree key={presses} choice={choice} opener={opener} />}
      {!given.value && !opener && (
        <Headline title={tr("Decision trees")}>
          {tr(
            "A tree says what to play against every answer. Make ours from any word, or check anyone's.",
          )}
        </Headline>
      )}
      {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
    </Lettering>
  );
}

function TreePage() {
  return (
    <div class="stack sheet-view tree-view">
      <Toolbar shown="tree" />
      <OneBoardOnly view={openers.name} what={tr("A tree is for one board")}>
        <Trees />
      </OneBoardOnly>
    </div>
  );
}

export const treeView: View = {
  ...openers,
  tab: "openers",
  Component: TreePage,
  open(params) {
    given.value = null;
    openers.open(params);
  },
};
