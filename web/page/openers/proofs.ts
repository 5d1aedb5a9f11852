// Proofs can take an hour, so they go on behind other views, and are kept once they end.
import { signal } from "@preact/signals";
import type { GameChoice, Opener, Ranking, Sheet } from "../../generated/messages";
import { type EventOf, isProblem, type Running, run, USUAL_WORKERS } from "../engine/engine";
import { Results } from "../state/results";
import { same } from "../state/values";

export interface Proof {
  choice: GameChoice;
  /** The word whose figure is proven. With none, it is that no opener beats the best. */
  opener?: string;
  sheet?: Sheet;
  ranking?: Ranking;
  problem?: EventOf<"error" | "failure">;
  ended: boolean;
}

export const proofs = new Results<Proof>("proofs", (proof) => ({ ...proof, ended: true }));
export const running = signal<{ proof: Proof; job: Running; changed(now: boolean): void } | null>(
  null,
);

export function prove(choice: GameChoice, opener?: string): void {
  stopProof();
  const proof: Proof = { choice, opener, ended: false };
  const changed = proofs.begin(proof, "player");
  const job = run(
    opener
      ? { job: "sheet", choice, opener, prove: true }
      : { job: "rank", choice, top: 1, prove: true },
    (events, ended) => {
      for (const event of events) {
        if (event.event === "sheet") proof.sheet = event;
        else if (event.event === "ranking") proof.ranking = event;
        else if (isProblem(event)) proof.problem = event;
      }
      proof.ended = ended;
      if (ended) running.value = null;
      changed(ended);
    },
    { workers: USUAL_WORKERS },
  );
  running.value = { proof, job, changed };
}

export function stopProof(): void {
  if (!running.value) return;
  const { proof, job, changed } = running.value;
  job.cancel();
  proof.ended = true;
  running.value = null;
  changed(true);
}

/** The proof to show beside a game: any that is running, or else its own. */
export function proofFor(choice: GameChoice): Proof | undefined {
  const shown = proofs.shown.value;
  return running.value?.proof ?? (shown && same(shown.choice, choice) ? shown : undefined);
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
