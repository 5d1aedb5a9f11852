import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../generated/messages";
import { Button } from "../components/fields";
import { Headline, Notes, Problem, Waiting } from "../components/status";
import { USUAL_WORKERS } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { describeChoice } from "../games/choice";
import { keepsFamiliar } from "../games/familiar";
import { Lettering } from "../games/lettering";
import { Invitation } from "../games/menu";
import { TodaysWord } from "../games/todays-word";
import type { View } from "../state/router";
import { bringIntoSight } from "../state/screen";
import { sentences } from "../text/format";
import { tr, trc } from "../text/messages";
import { OneBoardOnly } from "../views/define";
import { OpenerCard, SpreadChart } from "./card";
import { askedChoice, askedWords, form, gameChoice, OpenerField, openers, Toolbar } from "./form";
import { OpenerList } from "./list";
import { ProofCard, proofs, useProofs, withProof } from "./proofs";
import { keepFigure } from "./searched";

const LISTED = [10, 50, 250, 1000];
const BEST_OF = {
  accepted: tr("The best word"),
  familiar: tr("The best everyday word"),
  answers: tr("The best word that could win"),
};

/** The ranking that the form asks for. A refused word is left out, so that the rest still shows. */
function useRanking(top: number) {
  const choice = askedChoice();
  const usual = keepsFamiliar(choice, openers.name) ? "familiar" : "accepted";
  const { opener = "", among = usual, live, sort } = form.value;
  const subject = JSON.stringify([gameChoice(), live, askedWords()]);
  const [refused, setRefused] = useState<{ of: string; refusal: Refusal }>();
  const refusal = refused?.of === subject + opener ? refused.refusal : undefined;
  const asked = opener && !refusal ? [opener] : [];
  const request = {
    job: "rank",
    choice,
    top,
    among,
    sort,
    live,
    openers: asked,
    ...askedWords(),
  } as const;
  const [pausedAt, setPausedAt] = useState("");
  const paused = pausedAt === JSON.stringify(request);
  const { latest, current, stale } = useJob(request, { subject, paused, workers: USUAL_WORKERS });
  const { error, problem } = current;
  const isOfWord = error?.field === "openers";
  useEffect(() => {
    if (isOfWord) setRefused({ of: subject + opener, refusal: error });
  }, [error]);
  return {
    request,
    ranking: latest.ranking,
    stale,
    refusal,
    problem: isOfWord ? undefined : problem,
    paused,
    togglePause: () => setPausedAt(paused ? "" : JSON.stringify(request)),
  };
}

function Ranked() {
  const [presses, setPresses] = useState(0);
  const { request, ranking, stale, refusal, problem, paused, togglePause } = useRanking(
    LISTED[presses] ?? 0,
  );
  const { choice } = request;
  const all = ranking?.openers.map((opener) => withProof(choice, opener)) ?? [];
  const listed = all.slice(0, all.length - (ranking?.asked ?? 0));
  const shown = ranking?.asked ? all.at(-1) : listed[0];
  const isSearching = ranking?.stage === "searching";
  const lacksFirst = problem?.event === "error" && problem.field === "first" && !choice.first;
  const isSorted = !!request.sort && request.sort !== "guesses";
  // The lead may be with a word of a kind that is not listed.
  const isLeader = !isSorted && (!isSearching || shown?.rank === 1);
  const leader = isSearching ? tr("In the lead so far") : BEST_OF[request.among];
  const first = isLeader ? leader : tr("First in your list");
  useEffect(() => {
    for (const opener of stale ? [] : all)
      if (opener.estimate && !opener.estimated) keepFigure(choice, opener.word, opener);
  }, [ranking]);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (ranking?.asked) bringIntoSight(card.current);
  }, [ranking?.asked && shown?.word]);
  return (
    <Lettering choice={choice}>
      <div class="ranked" data-stage={stale ? undefined : ranking?.stage}>
        <section class="stack" aria-label={tr("Your opener")}>
          <Headline title={tr("Rank your opener")} />
          <TodaysWord {...openers.game()} />
          <OpenerField
            action={trc("on a button: find a word's rank", "Rank it")}
            refusal={refusal}
          />
          <Invitation choice={choice} />
          {lacksFirst ? <p class="prompt">{problem?.message}</p> : <Problem problem={problem} />}
          <Notes notes={ranking?.notes} />
          {!ranking && !problem && <Waiting>{tr("Ranking every word…")}</Waiting>}
          {ranking && shown && (
            <div ref={card} class={stale ? "stale" : ""}>
              <OpenerCard
                title={ranking.asked ? tr("Your word") : first}
                opener={shown}
                ranking={ranking}
                choice={choice}
              />
            </div>
          )}
          {isSearching && (
            <div class="searching">
              <div class="spread">
                <p class="muted">
                  {sentences(
                    paused
                      ? tr("Stopped. The order may still be wrong.")
                      : tr("Searching the leaders…"),
                    !paused && form.value.wins_within && tr("This can take a few minutes."),
                  )}
                </p>
                <Button kind="quiet" onClick={togglePause}>
                  {paused
                    ? trc("on a button: resume a search", "Go on")
                    : trc("a verb, on a button", "Stop")}
                </Button>
              </div>
              {!paused && <progress aria-label={tr("Leaders searched")} value={ranking.fraction} />}
            </div>
          )}
          <ProofCard choice={choice} />
          {ranking && shown && !form.value.wins_within && (
            <div class="card">
              <SpreadChart spread={ranking.spread} opener={shown} source={describeChoice(choice)} />
            </div>
          )}
        </section>
        {ranking && (
          <section aria-label={tr("Ranking")}>
            <OpenerList
              request={request}
              ranking={ranking}
              openers={listed}
              shown={shown?.word}
              isStale={stale}
              onMore={presses + 1 < LISTED.length ? () => setPresses(presses + 1) : undefined}
            />
          </section>
        )}
      </div>
    </Lettering>
  );
}

function Openers() {
  useProofs();
  return (
    <div class="view openers-view">
      <Toolbar />
      <OneBoardOnly view={openers.name} what={tr("The ranking is for one board")}>
        <Ranked />
      </OneBoardOnly>
    </div>
  );
}

export const openersView: View = {
  ...openers,
  tab: "openers",
  Component: Openers,
  results: proofs,
};
