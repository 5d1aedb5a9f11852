// Proofs can take an hour, so they go on behind other views, and are kept once they end.
import { useEffect, useRef } from "preact/hooks";
import type { GameChoice, JobRequest, Opener, Ranking, Sheet } from "../../generated/messages";
import { Button } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { isProblem, type JobProblem, type Listener, run, USUAL_WORKERS } from "../engine/engine";
import { describeChoice } from "../games/choice";
import { Results } from "../state/results";
import { bringIntoSight } from "../state/screen";
import { same } from "../state/values";
import { count, percent } from "../text/format";
import { duration } from "./wording";

interface Proof {
  choice: GameChoice;
  /** The word whose figure is proven. With none, it is that no opener beats the best. */
  opener?: string;
  sheet?: Sheet;
  ranking?: Ranking;
  problem?: JobProblem;
  ended: boolean;
}

export const proofs = new Results<Proof>("proofs");
const { running } = proofs;

function prove(choice: GameChoice, opener?: string): void {
  const proof: Proof = { choice, opener, ended: false };
  const request: JobRequest = opener
    ? { job: "sheet", choice, opener, prove: true }
    : { job: "rank", choice, top: 1, prove: true };
  proofs.fill(proof, "player", (changed) => {
    const listener: Listener = (events, ended) => {
      for (const event of events) {
        if (event.event === "sheet") proof.sheet = event;
        else if (event.event === "ranking") proof.ranking = event;
        else if (isProblem(event)) proof.problem = event;
      }
      proof.ended = ended;
      changed(ended);
    };
    return [run(request, listener, { workers: USUAL_WORKERS })];
  });
}

/** The proof to show beside a game: any that is running, or else its own. */
function proofFor(choice: GameChoice): Proof | undefined {
  const shown = proofs.shown.value;
  return running.value?.result ?? (shown && same(shown.choice, choice) ? shown : undefined);
}

/** A word's proven cheat sheet, if that is what was proven last. */
export function provenSheet(choice: GameChoice, word?: string): Sheet | undefined {
  const { sheet, choice: proven } = proofs.shown.value ?? {};
  return sheet?.final && sheet.opener === word && same(proven, choice) ? sheet : undefined;
}

/** The opener that is proven to be the best of all, if that is what was proven last. */
export function bestOfAll(choice: GameChoice): Opener | undefined {
  const { ranking, choice: proven } = proofs.shown.value ?? {};
  return ranking?.best_of_all && same(proven, choice) ? ranking.openers[0] : undefined;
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
    const figure = sheet?.expected_guesses?.toFixed(4);
    if (sheet?.final)
      return [`Proven: ${upper(opener)} takes ${figure} guesses, and no plan does better.`, 1];
    const share = sheet?.fraction ?? 0;
    const done = `${percent(share)} of the answers. The largest groups come last, and take longest`;
    return [`${upper(opener)} is proven for ${done}.`, share];
  }
  const best = ranking?.openers[0];
  if (!ranking || !best || ranking.stage === "searching")
    return ["Searching the leaders first.", ranking?.fraction ?? 0];
  const { stage, fraction, seconds_left } = ranking;
  const [name, all] = [upper(best.word), count(ranking.count)];
  if (ranking.best_of_all)
    return [
      `Proven: ${name} is the best of all ${all} openers, with ${best.expected_guesses.toFixed(4)} guesses.`,
      1,
    ];
  if (stage === "proving") return [`First, proving the average of the leader, ${name}.`, fraction];
  const left = seconds_left && !proof.ended ? ` About ${duration(seconds_left)} left.` : "";
  const checked = `${percent(fraction)} of the ${all} openers are checked`;
  return [`${checked}, and none of them beats ${name}.${left}`, fraction];
}

function stopped({ opener }: Proof, upper: (word: string) => string): string {
  const claim = opener ? `the average of ${upper(opener)}` : "which opener is the best of all";
  return `Stopped before the end, so it has not proven ${claim}.`;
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
  const isProven = !!(proof.sheet?.final || proof.ranking?.best_of_all);
  const retry = () => prove(proof.choice, proof.opener);
  if (proof.problem) return <Problem problem={proof.problem} retry={retry} />;
  return (
    <div ref={card} class="card stack proof" data-testid="proof" data-proven={isProven}>
      <div class="spread">
        <p class="muted">Proof · {describeChoice(proof.choice)}</p>
        {!proof.ended && <Button onClick={() => proofs.abandon()}>Stop the proof</Button>}
        {proof.ended && !isProven && <Button onClick={retry}>Start again</Button>}
      </div>
      {!proof.ended && <progress aria-label="Proof" value={share} />}
      {proof.ended || proof.sheet || proof.ranking ? (
        <p role={proof.ended ? "status" : undefined}>
          {proof.ended && !isProven ? stopped(proof, upper) : text}
        </p>
      ) : (
        <Waiting>Starting the proof…</Waiting>
      )}
    </div>
  );
}

/** A proof takes the place of the last one, so none starts while another runs. */
export function ProveButton(props: { choice: GameChoice; opener?: string; children: string }) {
  return (
    <Button disabled={!!running.value} onClick={() => prove(props.choice, props.opener)}>
      {props.children}
    </Button>
  );
}
