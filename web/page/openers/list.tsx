// The best openers, of the kind that is asked for.
import { useState } from "preact/hooks";
import type { GameChoice, Opener, Ranking, RankRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { CopyButton } from "../components/dialog";
import { Button, Segments } from "../components/fields";
import { useUpper } from "../components/tiles";
import { ask } from "../engine/engine";
import { notify } from "../state/notices";
import { linkTo } from "../state/params";
import { count } from "../text/format";
import { Certainty } from "./card";
import { saveRanking } from "./exports";
import { AMONG, form, link, MeaningOfBest, ORDERS, type Order } from "./form";
import { ProveButton } from "./proofs";
import { searchedFigure } from "./searched";
import { figureOf, isRiskier, winsOf } from "./wording";

interface Props {
  request: RankRequest & { choice: GameChoice; among: keyof typeof AMONG };
  ranking: Ranking;
  openers: Opener[];
  shown?: string;
  isStale: boolean;
  onMore?(): void;
}

/** In the live game all figures are estimates, which the heading says once. */
function Beside({ choice, opener }: { choice: GameChoice; opener: Opener }) {
  if (!opener.estimate) return <Certainty opener={opener} />;
  const figure = searchedFigure(choice, opener)?.expected_guesses.toFixed(3);
  return figure ? <span class="certainty muted">searched: {figure}</span> : null;
}

export function OpenerList({ request, ranking, openers, shown, isStale, onMore }: Props) {
  const upper = useUpper();
  const [isSaving, setSaving] = useState(false);
  const { choice, among, sort = "guesses" } = request;
  const { wins_within } = form.value;
  const headings = { ...ORDERS, guesses: wins_within ? "Wins" : ORDERS.guesses };
  const isDaily = openers.some(({ estimate }) => estimate);
  async function save(): Promise<void> {
    setSaving(true);
    try {
      const all = await ask({ ...request, top: 0 }, "ranking", {
        isLast: ({ stage }) => stage === "done",
      });
      saveRanking(choice, among, all.openers.slice(0, all.matching));
    } catch (error) {
      notify(`The export failed: ${describe(error)}`);
    }
    setSaving(false);
  }
  return (
    <div class="card stack">
      <div class="spread wrap">
        <h3>The best openers</h3>
        <Segments
          label="Words to list"
          value={among}
          options={AMONG}
          onChange={(among) => form.update({ among })}
        />
      </div>
      <MeaningOfBest />
      {among === "answers" && ranking.matching === ranking.count && (
        <p class="note">
          In this game any accepted word may be the answer, however unlikely, so all are listed.
        </p>
      )}
      <div class={isStale ? "opener-table stale" : "opener-table"} aria-busy={isStale}>
        <div class="opener-line muted headings">
          <span aria-hidden="true">Word</span>
          {(Object.keys(headings) as Order[]).map((order) => (
            <button
              key={order}
              type="button"
              aria-label={`Sort by ${headings[order].toLowerCase()}`}
              aria-pressed={order === sort}
              onClick={() => form.update({ sort: order === "guesses" ? undefined : order })}
            >
              {headings[order]}
            </button>
          ))}
        </div>
        <ol aria-label={`Openers: word, rank, ${Object.values(headings).join(", ").toLowerCase()}`}>
          {openers.map((opener) => (
            <li key={opener.word} data-testid="ranked-opener" data-word={opener.word}>
              <button
                type="button"
                class="opener-line"
                aria-current={opener.word === shown}
                onClick={() => form.update({ opener: opener.word })}
              >
                <span>{upper(opener.word)}</span>
                <small>
                  <span class="muted">{opener.rounded_rank || `No. ${opener.rank}`}</span>{" "}
                  <Beside choice={choice} opener={opener} />
                  {!isDaily && !wins_within && isRiskier(opener, openers) && (
                    <span class="certainty muted"> riskier</span>
                  )}
                </small>
                <span>{wins_within ? winsOf(opener) : figureOf(opener)}</span>
                <span>{opener.bits?.toFixed(2)}</span>
                <span>{opener.groups && count(opener.groups)}</span>
                <span>{opener.largest && count(opener.largest)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      {onMore && openers.length < ranking.matching && (
        <Button kind="quiet" onClick={onMore}>
          Show more of the {count(ranking.matching)}
        </Button>
      )}
      <div class="row centred">
        <Button disabled={isSaving || ranking.stage !== "done"} onClick={save}>
          {isSaving ? "Saving…" : "Export as CSV"}
        </Button>
        <CopyButton label="Copy link" text={() => linkTo("openers", link())} />
        {!isDaily && <ProveButton choice={choice}>Prove the best of all</ProveButton>}
      </div>
      <p class="muted">
        {wins_within ? "Wins are" : "Guesses are"} with the best play that we find. An opener's
        colours sort the answers into groups, and each bit halves those that are left. Ranks are
        among all {count(ranking.count)} accepted words.{" "}
        {isDaily
          ? "The guesses are estimates for today, usually within 0.01."
          : "A riskier word loses more games. Proving the best of all takes hours."}
      </p>
    </div>
  );
}
