// The two sheets behind the advice: why a guess is good, and the words that fit.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice, BoardState, Suggestion } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Select, ShowMore, TextField } from "../components/fields";
import { Replies } from "../components/replies";
import { openSettingsAt } from "../components/settings";
import { Notes, Problem, Waiting } from "../components/status";
import { LookUp, useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { aboutPlan, percent, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { AddWord } from "./add-word";
import { Guesses, sentenceFor, useFigures } from "./guesses";
import { WordsSwitch } from "./settings";
import {
  editor,
  effort,
  isStart,
  request,
  shape,
  strikeOut,
  thinkWith,
  usualRequest,
} from "./state";

const HARDER = 5; // times the effort, at each press
const MOST_EFFORT = 125;

function trustIn({ word, proven, estimated, within }: Suggestion, best?: Suggestion): string {
  if (proven && word === best?.word) return tr("Proven: no guess does better.");
  if (proven) return tr("Exact, with the best play after this word.");
  if (estimated) return tr("An estimate.");
  return within === null ? "" : aboutPlan(within);
}

/** What a word would do on one of the open boards. */
function useSplit(word: string) {
  const open = editor.wonAt.value.flatMap((won, board) => (won < 0 ? board : []));
  const [board, setBoard] = useState(open[0] ?? 0);
  const { current, stale } = useJob({ ...usualRequest.value, job: "split", word, board });
  return { open, board, setBoard, stale, split: current.split, problem: current.problem };
}

function Reasons({ reasons = [] }: { reasons?: string[] }) {
  return (
    <ul class="reasons" data-testid="reasons">
      {reasons.map((reason) => (
        <li key={reason}>{reason}</li>
      ))}
    </ul>
  );
}

function HowItSplits(props: { word: string } & ReturnType<typeof useSplit>) {
  const { word, open, board, setBoard, stale, split, problem } = props;
  const aboutReplies = shape.value.entry?.about_replies;
  const isAlone = shape.value.boards === 1;
  return (
    <>
      <h3>{tr("The colours that you could get")}</h3>
      {!isAlone && (
        <Select
          label={trc("before a board's number", "On board")}
          value={String(board)}
          options={Object.fromEntries(open.map((board) => [board, String(board + 1)]))}
          onChange={(board) => setBoard(Number(board))}
        />
      )}
      {!isAlone && <Reasons reasons={split?.reasons} />}
      {aboutReplies && <p class="muted">{aboutReplies}</p>}
      <Problem problem={problem} />
      {stale && <Waiting>{trc("words, by the colours that they give", "Sorting…")}</Waiting>}
      {split && split.bins.length < split.groups && (
        <p class="muted">
          {tr("These are the likeliest {shown} of {total}.", {
            shown: split.bins.length,
            total: split.groups,
          })}
        </p>
      )}
      {split && (
        <Replies word={word} bins={split.bins} request={isAlone ? usualRequest.value : undefined} />
      )}
    </>
  );
}

interface Props extends Closable {
  advice: Advice;
  isSettled: boolean;
  /** The word to explain; by default the best, whichever that becomes. */
  word?: string;
  onWhy(word: string): void;
}

/** All that is known of one guess: its figures, its replies, and the guesses beside it. */
export function WhyDialog({ advice, isSettled, onClose, onWhy, ...props }: Props) {
  const word = props.word ?? advice.suggestions[0]?.word ?? "";
  const { suggestion, notes, problem } = useFigures(word, advice);
  const name = useUpper()(word);
  const splitting = useSplit(word);
  const isOwn = suggestion && !advice.suggestions.includes(suggestion);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.closest("dialog")?.scrollTo(0, 0), [props.word]);
  const andClose = (act: (word: string) => void) => (word: string) => {
    act(word);
    onClose();
  };
  function addPastAnswers(): void {
    onClose();
    openSettingsAt("past");
  }
  return (
    <Dialog title={tr("Why {word}?", { word: name })} onClose={onClose}>
      <div ref={top} class="stack">
        <Notes notes={notes} />
        <Problem problem={problem} />
        {!suggestion && !problem && <Waiting>{trc("a word is being rated", "Scoring…")}</Waiting>}
        {shape.value.boards === 1 && <Reasons reasons={splitting.split?.reasons} />}
        {suggestion && (
          <p>
            {sentenceFor(suggestion)}{" "}
            <span class="muted">{trustIn(suggestion, advice.suggestions[0])}</span>
          </p>
        )}
        <div class="row">
          <Button kind="primary" onClick={() => andClose(editor.pick)(word)}>
            {trc("a button; it is a word", "Play it")}
          </Button>
          <Button onClick={() => andClose(strikeOut)(word)}>
            {trc("a button: never suggest this word", "Strike it out")}
          </Button>
          <LookUp word={word}>{trc("a word, in a dictionary", "Look it up")}</LookUp>
        </div>
        <WordsSwitch />
        <HowItSplits word={word} {...splitting} />
        <div class="spread">
          <h3>{tr("The best guesses")}</h3>
          {!isSettled && (
            <span class="muted waiting">{trc("the search goes on", "Refining…")}</span>
          )}
          {isSettled && advice.can_think && effort.value < MOST_EFFORT && (
            <Button onClick={() => thinkWith(effort.value * HARDER)}>{tr("Think harder")}</Button>
          )}
        </div>
        <Guesses
          suggestions={isOwn ? [...advice.suggestions, suggestion] : advice.suggestions}
          testId="ranked"
          onPlay={andClose(editor.pick)}
          onWhy={onWhy}
        />
        <p class="muted">
          {sentences(
            tr(
              "Guesses and coloured tiles are averages; the guesses count from here on, this one included. “Most left” is the words that the worst colours leave, rare ones too.",
            ),
            advice.suggestions.some(({ losing }) => losing) &&
              tr("The order counts the risk of losing too."),
          )}
        </p>
        {advice.history_note && (
          <p class="muted spread wrap" data-testid="history-note">
            {advice.history_note}
            <Button kind="link" onClick={addPastAnswers}>
              {tr("Add past answers")}
            </Button>
          </p>
        )}
      </div>
    </Dialog>
  );
}

const PAGE = 120;

function AnswerList({ board, more, onClose }: Closable & { board: BoardState; more(): void }) {
  const upper = useUpper();
  function pick(word: string) {
    editor.pick(word);
    onClose();
  }
  return (
    <>
      <ul class="candidates" style={{ "--length": shape.value.length }}>
        {board.candidates.map(({ word, probability }) => (
          <li key={word}>
            <Button kind="quiet" onClick={() => pick(word)}>
              <b>{upper(word)}</b> {percent(probability)}
            </Button>
            <LookUp word={word} />
          </li>
        ))}
      </ul>
      <ShowMore unshown={board.remaining - board.candidates.length} onClick={more} />
    </>
  );
}

export function AnswersDialog({ onClose }: Closable) {
  const [listed, setListed] = useState(PAGE);
  const [letters, setLetters] = useState("");
  const { answers, problem } = useJob({ ...request.value, job: "answers", listed, letters }).latest;
  const boards = answers?.boards ?? [];
  const matching = boards.reduce((sum, board) => sum + board.remaining, 0);
  return (
    <Dialog title={tr("Words that fit")} onClose={onClose}>
      <TextField
        label={tr("Filter the answers")}
        placeholder={trc("letters in a row to look for; must be short", "e.g. ing or a_e")}
        value={letters}
        onChange={setLetters}
      />
      <p class="muted" role="status">
        {sentences(
          answers &&
            letters.trim() &&
            trn("{count} answer matches.", "{count} answers match.", matching),
          tr("Tap a word to play it."),
          request.value.choice?.history &&
            tr("Past answers seldom come back, so their chance is small."),
        )}
      </p>
      <Problem problem={problem} />
      {boards.map((board, number) => (
        <div key={number} class="stack">
          {boards.length > 1 && board.remaining > 0 && (
            <h3>{tr("Board {number}", { number: number + 1 })}</h3>
          )}
          <AnswerList board={board} more={() => setListed(listed * 4)} onClose={onClose} />
        </div>
      ))}
      {!isStart.value && <AddWord />}
    </Dialog>
  );
}
