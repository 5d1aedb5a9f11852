// Proofs can take an hour, so they go on behind other views, and are kept once they end.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { GameChoice, Opener, Ranking, Sheet } from "../../generated/messages";
import { Button } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { isProblem, type JobProblem } from "../engine/engine";
import { describeChoice } from "../games/choice";
import { bringIntoSight } from "../state/screen";
import { same } from "../state/values";
import { decimal, percent, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Results } from "../views/results";
import { timeLeft } from "./wording";

interface Proof {
  choice: GameChoice;
  /** The word whose figure is proven. With none, it is that no opener beats the best. */
  opener?: string;
  sheet?: Sheet;
  ranking?: Ranking;
  problem?: JobProblem;
  ended: boolean;
}

const isProven = ({ sheet, ranking }: Proof) => !!(sheet?.final || ranking?.best_of_all);

/** The proofs that were brought to their end, also at earlier visits. */
const finished = signal<Proof[]>([]);

export const proofs = new Results<Proof>("proofs", {
  requests: ({ choice, opener }) => [
    opener
      ? { job: "sheet", choice, opener, prove: true }
      : { job: "rank", choice, top: 1, prove: true },
  ],
  take(proof, events, { ended }) {
    for (const event of events) {
      if (event.event === "sheet") proof.sheet = event;
      else if (event.event === "ranking") proof.ranking = event;
      else if (isProblem(event)) proof.problem = event;
    }
    if (ended && isProven(proof)) finished.value = [...finished.value, proof];
    return ended;
  },
  kept: 200,
});
const { running } = proofs;

/** Fetches the proofs of earlier visits. */
export function useProofs(): void {
  useEffect(() => {
    proofs.loadAll().then((stored) => {
      finished.value = [
        ...stored.filter(isProven),
        ...finished.value.filter((proof) => !stored.some((other) => same(other, proof))),
      ];
    });
  }, []);
}

const prove = (choice: GameChoice, opener?: string) =>
  proofs.start({ choice, opener, ended: false }, "player");

const proofsOf = (choice: GameChoice) =>
  finished.value.filter((proof) => same(proof.choice, choice));

/** The proof to show beside a game: any that is running, or else its own. */
function proofFor(choice: GameChoice): Proof | undefined {
  const shown = proofs.shown.value;
  return running.value?.result ?? (shown && same(shown.choice, choice) ? shown : undefined);
}

export function provenSheet(choice: GameChoice, word?: string): Sheet | undefined {
  return proofsOf(choice).find(({ sheet }) => sheet?.opener === word)?.sheet;
}

/** The opener that is proven to be the best of all. */
export function bestOfAll(choice: GameChoice): Opener | undefined {
  return proofsOf(choice).find(({ ranking }) => ranking)?.ranking?.openers[0];
}

/** A word's proven figure, which may be better than the one that the ranking found. */
export function provenFigure(choice: GameChoice, word: string): number | undefined {
  const best = bestOfAll(choice);
  const proven = best?.word === word ? best : provenSheet(choice, word);
  return proven?.expected_guesses ?? undefined;
}

/** An opener, marked as proven if a proof has confirmed its figure. */
export function withProof(choice: GameChoice, opener: Opener): Opener {
  const isConfirmed = provenFigure(choice, opener.word) === opener.expected_guesses;
  return isConfirmed ? { ...opener, proven: true, estimated: false } : opener;
}

/** What is being done, or what came of it; and the share of that which is done. */
function progressOf(proof: Proof, upper: (word: string) => string): [string, number] {
  const { opener, sheet, ranking } = proof;
  if (opener) {
    const word = upper(opener);
    if (sheet?.final) {
      const mean = decimal(sheet.expected_guesses ?? 0, 4);
      return [
        tr("Proven: {word} takes {mean} guesses, and no plan does better.", { word, mean }),
        1,
      ];
    }
    const share = sheet?.fraction ?? 0;
    const done = tr(
      "{word} is proven for {percent} of the answers. The largest groups come last, and take longest.",
      { word, percent: percent(share) },
    );
    return [done, share];
  }
  const best = ranking?.openers[0];
  if (!ranking || !best || ranking.stage === "searching")
    return [tr("Searching the leaders first."), ranking?.fraction ?? 0];
  const { stage, fraction, seconds_left } = ranking;
  const word = upper(best.word);
  if (ranking.best_of_all) {
    const proven = trn(
      "Proven: {word} is the best of {count} opener, with {mean} guesses.",
      "Proven: {word} is the best of all {count} openers, with {mean} guesses.",
      ranking.count,
      { word, mean: decimal(best.expected_guesses, 4) },
    );
    return [proven, 1];
  }
  if (stage === "proving")
    return [tr("First, proving the average of the leader, {word}.", { word }), fraction];
  const checked = trn(
    "{percent} of {count} opener is checked, and it does not beat {word}.",
    "{percent} of the {count} openers are checked, and none of them beats {word}.",
    ranking.count,
    { percent: percent(fraction), word },
  );
  return [sentences(checked, seconds_left && !proof.ended && timeLeft(seconds_left)), fraction];
}

function stopped({ opener }: Proof, upper: (word: string) => string): string {
  return opener
    ? tr("Stopped before the end, so it has not proven the average of {word}.", {
        word: upper(opener),
      })
    : tr("Stopped before the end, so it has not proven which opener is the best of all.");
}

export function ProofCard({ choice }: { choice: GameChoice }) {
  const upper = useUpper();
  const card = useRef<HTMLDivElement>(null);
  const proof = proofFor(choice);
  useEffect(() => {
    if (running.value) bringIntoSight(card.current);
  }, [running.value]);
  if (!proof) return null;
  const [text, share] = progressOf(proof, upper);
  const isDone = isProven(proof);
  const retry = () => prove(proof.choice, proof.opener);
  if (proof.problem) return <Problem problem={proof.problem} retry={retry} />;
  return (
    <div ref={card} class="card stack proof" data-testid="proof" data-proven={isDone}>
      <div class="spread">
        <p class="muted">
          {trc("a mathematical proof", "Proof")} · {describeChoice(proof.choice)}
        </p>
        {!proof.ended && <Button onClick={() => proofs.abandon()}>{tr("Stop the proof")}</Button>}
        {proof.ended && !isDone && <Button onClick={retry}>{tr("Start again")}</Button>}
      </div>
      {!proof.ended && <progress aria-label={trc("a mathematical proof", "Proof")} value={share} />}
      {proof.ended || proof.sheet || proof.ranking ? (
        <p role={proof.ended ? "status" : undefined}>
          {proof.ended && !isDone ? stopped(proof, upper) : text}
        </p>
      ) : (
        <Waiting>{tr("Starting the proof…")}</Waiting>
      )}
    </div>
  );
}

/** One proof runs at a time, since each takes all the workers. */
export function ProveButton(props: { choice: GameChoice; opener?: string; children: string }) {
  return (
    <Button disabled={!!running.value} onClick={() => prove(props.choice, props.opener)}>
      {props.children}
    </Button>
  );
}
