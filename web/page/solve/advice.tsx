// The answer: one best word and one sentence, with all else a tap away.
import { useState } from "preact/hooks";
import type { Advice, Suggestion } from "../../generated/messages";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { Notes, Problem, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { writeChoice } from "../games/choice";
import { keepsFamiliar } from "../games/familiar";
import { handOver } from "../state/router";
import { isCompact, isRoomy } from "../state/screen";
import { percent, sentences, wordsLeft } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Fixes } from "./endings";
import { NAME } from "./game";
import { CERTAINTIES, certaintyOf, Guesses, sentenceFor, useFigures } from "./guesses";
import { solveParts } from "./later-parts";
import { choice, draft, draftIsFull, editor, isLost, isStart, request, shape } from "./state";

const FEW_WORDS = 6; // so few that the player would rather see them first
const ON_A_PHONE = 3; // words in a row of chips

/** A word in tiles, which a tap puts in the open row. */
export function BestWord({ word, isStale }: { word: string; isStale?: boolean }) {
  return (
    <button
      type="button"
      class="best-word"
      aria-label={tr("Play {word}", { word: useUpper()(word) })}
      data-testid={isStale ? undefined : "suggestion"}
      data-word={word}
      disabled={isStale}
      onClick={() => editor.pick(word)}
    >
      <Tiles word={word} />
    </button>
  );
}

function WordsThatFit({ advice, shown, onAll }: { advice: Advice; shown: number; onAll(): void }) {
  const upper = useUpper();
  const { remaining, likely, candidates, boards } = advice;
  const some = isStart.value
    ? trn("{count} likely word", "{count} likely words", likely)
    : wordsLeft(likely, remaining);
  const left =
    likely === remaining ? trn("{count} word fits", "{count} words fit", remaining) : some;
  return (
    <div class="fits">
      <div class="spread">
        <p class="muted" data-testid="remaining">
          {boards.length ? tr("Over all boards: {words}", { words: left }) : left}
        </p>
        <Button kind="more" onClick={onAll}>
          {trc("a short button: every word that fits", "See all")}
        </Button>
      </div>
      {shown > 0 && (
        <div class="row words">
          {candidates.slice(0, shown).map(({ word, probability }) => (
            <Button key={word} onClick={() => editor.pick(word)}>
              {upper(word)} <span>{percent(probability)}</span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** Openers are ranked on one board. On several, they can be played out. */
function RankMine() {
  const view = shape.value.boards > 1 ? "lab" : "openers";
  return (
    <Button kind="quiet" onClick={() => handOver(view, writeChoice(request.value.choice ?? {}))}>
      {trc("a short button: see how my first word ranks", "Rank mine")}
    </Button>
  );
}

function OtherOpeners({ others, testId }: { others: Suggestion[]; testId?: string }) {
  const upper = useUpper();
  return (
    <div class="row words">
      {others.slice(0, ON_A_PHONE).map(({ word }) => (
        <button
          key={word}
          type="button"
          data-testid={testId}
          data-word={word}
          onClick={() => editor.pick(word)}
        >
          {upper(word)}
        </button>
      ))}
      <RankMine />
    </div>
  );
}

/** The word on the board, beside the best. */
function OwnWord({ word, advice, onWhy }: { word: string; advice: Advice; onWhy(): void }) {
  const { suggestion, notes, problem } = useFigures(word, advice);
  const name = useUpper()(word);
  return (
    <div class="own">
      <div class="spread">
        <p data-testid={suggestion && "own-word"}>
          <b>{name}</b>{" "}
          {suggestion
            ? sentenceFor(suggestion)
            : !problem && <span class="waiting">{trc("a word is being rated", "Scoring…")}</span>}
        </p>
        <Button kind="more" onClick={onWhy}>
          <span class="unseen">{name}: </span>
          {trc("a short button: details of a word", "More")}
        </Button>
      </div>
      <Notes notes={notes} />
      <Problem problem={problem} />
    </div>
  );
}

function winWith(word: string): void {
  editor.pick(word);
  editor.win();
}

function headingFor({ remaining, likely, doubts }: Advice): string {
  if (doubts.length) return tr("If the colours are right");
  if (remaining === 1) return tr("One word left");
  if (isLost.value) return tr("If you want to go on");
  if (isStart.value) return tr("A strong start");
  const hasRoom = shape.value.boards === 1;
  return hasRoom && likely && keepsFamiliar(choice.value, NAME)
    ? tr("Best everyday guess")
    : tr("Best guess");
}

export function AdviceCards({ advice, isStale }: { advice: Advice; isStale: boolean }) {
  const { WhyDialog, AnswersDialog } = solveParts.value;
  const [why, setWhy] = useState<{ word?: string } | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const [best, ...others] = advice.suggestions;
  if (!best) return null;
  const isSettled = advice.final && !isStale;
  // Where a tile's colour is in doubt, so is all that follows from it.
  const isInDoubt = advice.doubts.length > 0;
  const certainty = isInDoubt ? "" : certaintyOf(best);
  const typed = draftIsFull.value && draft.value?.guess !== best.word && draft.value?.guess;
  const isAlone = shape.value.boards === 1;
  const areFew =
    isAlone && advice.remaining > 1 && (advice.likely || advice.remaining) <= FEW_WORDS;
  // Several boards, and a compact frame, need all the height that they can get.
  const isSlim = !isRoomy.value && !areFew && (!isAlone || isCompact.value);
  const isBrief = isSlim || (!isRoomy.value && !!typed);
  const testId = isStale ? undefined : "suggestion";

  function wordsShown(): number {
    if (areFew) return advice.likely || FEW_WORDS;
    if (isStart.value || !isAlone) return 0;
    return isRoomy.value ? advice.candidates.length : ON_A_PHONE;
  }
  const fits = (
    <WordsThatFit advice={advice} shown={wordsShown()} onAll={() => setShowsAll(true)} />
  );
  return (
    <div class={isStale ? "advice stale" : "advice"} data-final={isSettled}>
      <div class="card best">
        {isInDoubt && <Notes notes={advice.notes} />}
        {!isStale && <Fixes fixes={advice.doubts} />}
        {areFew && !isInDoubt && fits}
        <div class="spread">
          <h2 class="muted">
            {headingFor(advice)}{" "}
            <span class={isSettled ? certainty : "waiting"}>
              {isSettled && certainty === "proven" && <Icon name="check" />}
              {isSettled
                ? CERTAINTIES[certainty]
                : trc("beside a heading: the search goes on", "refining…")}
            </span>
          </h2>
          <div class="row">
            {isSlim && (
              <Button kind="more" onClick={() => setShowsAll(true)}>
                {trc("a short button: the words that fit", "Words")}
              </Button>
            )}
            <Button kind="more" onClick={() => setWhy({})}>
              {tr("Why?")}
            </Button>
          </div>
        </div>
        <BestWord word={best.word} isStale={isStale} />
        <p class="sentence">{sentenceFor(best)}</p>
        {isAlone && advice.remaining === 1 && !isStale && !draftIsFull.value && (
          <Button kind="primary" onClick={() => winWith(best.word)}>
            {trc("a button: this word was the answer", "That was it")}
          </Button>
        )}
        <p class="unseen" role="status">
          {isSettled &&
            sentences(
              tr("Left: {words}.", { words: wordsLeft(advice.likely, advice.remaining) }),
              tr("Best guess: {word}.", { word: best.word }),
            )}
        </p>
        {typed && !isStale && (
          <OwnWord word={typed} advice={advice} onWhy={() => setWhy({ word: typed })} />
        )}
        {!isInDoubt && <Notes notes={advice.notes} />}
        {isStart.value && !isRoomy.value && !isBrief && (
          <OtherOpeners others={others} testId={testId} />
        )}
        {!areFew && !isBrief && advice.remaining > 1 && fits}
      </div>
      {isRoomy.value && !isCompact.value && others.length > 0 && (
        <div class="card">
          <div class="spread">
            <h2 class="muted">{tr("Other good guesses")}</h2>
            {isStart.value && <RankMine />}
          </div>
          <Guesses
            suggestions={others}
            figures={others.some(({ losing }) => losing) ? 3 : 2}
            testId={testId}
            onPlay={editor.pick}
            onWhy={(word) => setWhy({ word })}
          />
        </div>
      )}
      {(why || showsAll) && !WhyDialog && <Waiting>{tr("Loading Wordsieve…")}</Waiting>}
      {why && WhyDialog && (
        <WhyDialog
          advice={advice}
          isSettled={isSettled}
          word={why.word}
          onWhy={(word) => setWhy({ word })}
          onClose={() => setWhy(null)}
        />
      )}
      {showsAll && AnswersDialog && <AnswersDialog onClose={() => setShowsAll(false)} />}
    </div>
  );
}
