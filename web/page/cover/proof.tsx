import { useState } from "preact/hooks";
import type { Done } from "../../generated/messages";
import { Button } from "../components/fields";
import { Problem } from "../components/status";
import { useJob } from "../engine/use-job";
import type { Search } from "./search";
import { begin } from "./state";
import { scopeOf, within } from "./wording";

/** Asks the exact search whether a Monte Carlo run's best is the best. */
export function Proof({ search, done }: { search: Search; done: Done }) {
  const [asked, setAsked] = useState(false);
  const { choice, options } = search.asked;
  const unbounded = { min_letters: undefined, seconds: undefined, trials: undefined };
  const exact = { ...options, ...unbounded, method: "exact" as const };
  const { latest } = useJob(
    asked ? { job: "cover", choice, options: { ...exact, limit: 1 } } : null,
  );
  const most = latest.found?.letters;
  const scope = scopeOf(search.asked, done);
  return (
    <div class="row centred" role="status">
      <Problem problem={latest.error ?? latest.failure} />
      {!asked && (
        <Button onClick={() => setAsked(true)}>Check whether {done.best} is the best</Button>
      )}
      {asked && !most && (
        <>
          <progress aria-label="Checking" value={latest.progress?.fraction ?? 0} />
          <Button onClick={() => setAsked(false)}>Stop checking</Button>
        </>
      )}
      {most && (
        <>
          <p>
            {most > done.best ? "No. " : "Yes. "}
            {within(scope, `${most} letters are proven the most possible.`)}
          </p>
          <Button onClick={() => begin({ choice, options: exact }, "player")}>
            List the sets of {most}
          </Button>
        </>
      )}
    </div>
  );
}
