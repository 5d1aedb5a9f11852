// The best openers, of the kind that is asked for.
import { useState } from "preact/hooks";
import type { GameChoice, Opener, Ranking, RankRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { CopyButton } from "../components/dialog";
import { Button, Segments } from "../components/fields";
import { useUpper } from "../components/tiles";
import { ask } from "../engine/engine";
import { shapeOf } from "../games/shape";
import { notify } from "../state/notices";
import { linkTo } from "../state/params";
import { count, decimal, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Certainty } from "./card";
import { saveRanking } from "./exports";
import { AMONG, form, link, MeaningOfBest, ORDERS, type Order } from "./form";
import { ProveButton } from "./proofs";
import { searchedFigure } from "./searched";
import { figureOf, isRiskier, rankOf, winsOf } from "./wording";

const SORT_BY: Record<Order, string> = {
  guesses: tr("Sort by guesses"),
  bits: tr("Sort by bits"),
  groups: tr("Sort by groups"),
  largest: trc("the largest group of answers", "Sort by largest"),
};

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
  const figure = searchedFigure(choice, opener);
  if (!figure) return null;
  const mean = decimal(figure.expected_guesses, 3);
  return (
    <span class="certainty muted">
      {trc("the guesses that a full search found; must be short", "searched: {mean}", { mean })}
    </span>
  );
}

export function OpenerList({ request, ranking, openers, shown, isStale, onMore }: Props) {
  const upper = useUpper();
  const [isSaving, setSaving] = useState(false);
  const { choice, among, sort = "guesses" } = request;
  const { wins_within } = form.value;
  const headings = {
    ...ORDERS,
    guesses: wins_within
      ? trc("a noun; a column's heading; must be short", "Wins")
      : ORDERS.guesses,
  };
  const sortBy = { ...SORT_BY, guesses: wins_within ? tr("Sort by wins") : SORT_BY.guesses };
  const isDaily = openers.some(({ estimate }) => estimate);
  async function save(): Promise<void> {
    setSaving(true);
    try {
      const all = await ask({ ...request, top: 0 }, "ranking", {
        isLast: ({ stage }) => stage === "done",
      });
      saveRanking(choice, among, all.openers.slice(0, all.matching));
    } catch (error) {
      notify(sentences(tr("The export failed."), describe(error)));
    }
    setSaving(false);
  }
  return (
    <div class="card stack">
      <div class="spread wrap">
        <h3>{tr("The best openers")}</h3>
        <Segments
          label={tr("Words to list")}
          value={among}
          options={AMONG}
          onChange={(among) => form.update({ among })}
        />
      </div>
      <MeaningOfBest />
      {among === "answers" && ranking.matching === ranking.count && (
        <p class="note">
          {tr(
            "In this game any accepted word may be the answer, however unlikely, so all are listed.",
          )}
        </p>
      )}
      <div class={isStale ? "opener-table stale" : "opener-table"} aria-busy={isStale}>
        <div class="opener-line muted headings">
          <span aria-hidden="true">{trc("a column's heading; must be short", "Word")}</span>
          {(Object.keys(headings) as Order[]).map((order) => (
            <button
              key={order}
              type="button"
              aria-label={sortBy[order]}
              aria-pressed={order === sort}
              onClick={() => form.update({ sort: order === "guesses" ? undefined : order })}
            >
              {headings[order]}
            </button>
          ))}
        </div>
        <ol
          aria-label={
            wins_within
              ? tr("Openers: word, rank, wins, bits, groups, largest")
              : tr("Openers: word, rank, guesses, bits, groups, largest")
          }
        >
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
                  <span class="muted">{rankOf(opener)}</span>{" "}
                  <Beside choice={choice} opener={opener} />
                  {!isDaily && !wins_within && isRiskier(opener, openers) && (
                    <span class="certainty muted">
                      {" "}
                      {trc("a badge on a word that loses more games", "riskier")}
                    </span>
                  )}
                </small>
                <span>{wins_within ? winsOf(opener) : figureOf(opener)}</span>
                <span>{opener.bits != null && decimal(opener.bits, 2)}</span>
                <span>{opener.groups && count(opener.groups)}</span>
                <span>{opener.largest && count(opener.largest)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      {onMore && openers.length < ranking.matching && (
        <Button kind="quiet" onClick={onMore}>
          {trc("the number is a count of words", "Show more of the {total}", {
            total: ranking.matching,
          })}
        </Button>
      )}
      <div class="row centred">
        <Button disabled={isSaving || ranking.stage !== "done"} onClick={save}>
          {isSaving ? tr("Saving…") : tr("Export as CSV")}
        </Button>
        <CopyButton label={tr("Copy link")} text={() => linkTo("openers", link())} />
        {!isDaily && <ProveButton choice={choice}>{tr("Prove the best of all")}</ProveButton>}
      </div>
      <p class="muted">
        {sentences(
          wins_within
            ? tr("Wins are with the best play that we find.")
            : tr("Guesses are with the best play that we find."),
          tr(
            "An opener's colours sort the answers into groups, and each bit halves those that are left.",
          ),
          shapeOf(choice).entry?.has_rare && tr("Very rare answers are left out of the groups."),
          trn(
            "Ranks are among {count} word.",
            "Ranks are among {count} words, everyday or not.",
            ranking.count,
          ),
          isDaily
            ? tr("The guesses are estimates for today, usually within {gap}.", {
                gap: decimal(0.01, 2),
              })
            : tr("A riskier word loses more games. Proving the best of all takes hours."),
        )}
      </p>
    </div>
  );
}
