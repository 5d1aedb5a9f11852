import { useEffect, useRef } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { Button } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { describeChoice } from "../games/choice";
import { bringIntoSight } from "../state/screen";
import { count, percent } from "../text/format";
import { type Proof, proofFor, prove, running, stopProof } from "./proofs";
import { duration } from "./wording";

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
        {!proof.ended && <Button onClick={stopProof}>Stop the proof</Button>}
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
