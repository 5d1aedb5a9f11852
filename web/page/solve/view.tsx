import { useEffect, useState } from "preact/hooks";
import { KEPT_BY_BOOKS, OPENINGS, USUAL_CHOICE, USUAL_SETTINGS } from "../../generated/catalogue";
import type { Advice, GameChoice, SuggestRequest } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button, Refused } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { Language } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { GamePicker } from "../games/picker";
import { learntFolds, rulesKey } from "../games/shape";
import { PictureStatus, ScreenshotButton, useIncoming } from "../reading/incoming";
import { namedRows } from "../reading/preview";
import { linkTo } from "../state/params";
import type { View } from "../state/router";
import { same, unusual } from "../state/values";
import { counted, onlyTexts } from "../text/format";
import { upper } from "../text/letters";
import { AdvicePanel, Clash, Solved, StruckOut } from "./advice";
import { Board } from "./board";
import { Keyboard } from "./keyboard";
import { KnownLetters } from "./known";
import { Options } from "./options";
import { PasteDialog } from "./paste";
import { followsOpening, KNOWN_FIELDS } from "./play";
import {
  canUndo,
  change,
  chooseGame,
  confirmRows,
  draft,
  draftIsFull,
  effort,
  entered,
  isReading,
  lacksFirstLetter,
  lacksWord,
  link,
  newGame,
  open,
  play,
  request,
  shape,
  shareLink,
  shownReading,
  table,
  takeReading,
  thinkWith,
  undo,
  unsureRows,
} from "./state";

const HARDER = 5; // times the effort, at each press
const MOST_EFFORT = 125;

/** The advice that the build worked out, if it was for this very request. */
function builtIn({ choice = {}, rows, reject, settings }: SuggestRequest): Advice | undefined {
  if (play.value.known) return;
  const ignored = Object.fromEntries(KEPT_BY_BOOKS.map((name) => [name, undefined]));
  const told = (choice: GameChoice) => unusual({ ...choice, ...ignored }, USUAL_CHOICE);
  if (rows?.length || reject?.length || !same(unusual(settings ?? {}, USUAL_SETTINGS), {})) return;
  return OPENINGS.find((opening) => same(told(opening.choice), told(choice)))?.advice;
}

/** Asks Python which letters count as one under the player's own letter rules. */
function useOwnFolds(choice: GameChoice): void {
  const { latest, stale } = useJob(choice.letter_rules ? { job: "prepare", choice } : null);
  const folds = stale ? undefined : latest.prepared?.folds;
  useEffect(() => {
    if (folds) learntFolds.value = { [rulesKey(shape.value.language, choice.letter_rules)]: folds };
  }, [folds]);
}

function Prompt() {
  const { boards, language } = shape.value;
  const turn = entered.value.length + 1;
  if (!draft.value) return null;
  if (lacksFirstLetter.value) return <p class="prompt">Enter the given first letter above.</p>;
  if (lacksWord.value) return <p class="prompt">Type the word that you played in row {turn}.</p>;
  if (!draftIsFull.value) return <p class="prompt">Type guess {turn}, or pick a suggestion.</p>;
  const greens = entered.value.some((row) => row.marks.join("").includes("G"));
  return (
    <p class="prompt">
      Tap tiles to colour them{boards > 1 && " on each board"}
      <span class="keys-hint">{!/digits|sums/.test(language) && " (or press 1, 2, 3…)"}</span>, then
      Enter.
      {greens && " Known greens are filled in."}
    </p>
  );
}

function WhatWasRead() {
  const [reading, unsure] = [shownReading.value, unsureRows.value];
  if (!reading && !unsure.length) return null;
  const sentences = onlyTexts([
    reading && `Read ${counted(reading.rows.length, "row")}.`,
    ...(reading?.notes ?? []),
    unsure.length > 0 && `Check ${namedRows(unsure)} against your game.`,
  ]);
  if (sentences.length === 1 && !unsure.length)
    return (
      <p class="unseen" role="status">
        {sentences[0]}
      </p>
    );
  return (
    <div class="note spread" role="status">
      <p>{sentences.join(" ")}</p>
      <Button onClick={confirmRows}>{unsure.length ? "Looks right" : "OK"}</Button>
    </div>
  );
}

function Opening() {
  const { opening } = play.value;
  if (!opening.length) return null;
  return (
    <p class="note spread">
      <span>
        Your opening: {upper(opening.join(", "), shape.value.language)}
        {!followsOpening(play.value) && ", from your next game on"}
      </span>
      <Button onClick={() => change((play) => ({ ...play, opening: [] }))}>Drop it</Button>
    </p>
  );
}

function Solve() {
  const { choice, rows, known } = play.value;
  const [pasting, setPasting] = useState<string | null>(null);
  const { latest, stale } = useJob(isReading.value ? null : request.value);
  const early = stale || !latest.advice ? builtIn(request.value) : undefined;
  const waits = lacksFirstLetter.value || lacksWord.value || isReading.value;
  const advice = waits ? undefined : (early ?? latest.advice);
  const harder = () => thinkWith(effort.value * HARDER);
  useOwnFolds(choice);

  const incoming = useIncoming({ choice, onReading: takeReading, onText: setPasting });
  // A fault in the known letters is shown beside its field.
  const clash =
    !stale && !KNOWN_FIELDS.some((name) => name === latest.error?.field) && latest.error;

  return (
    <Language.Provider value={shape.value.language}>
      <Refused.Provider value={stale ? undefined : latest.error}>
        <div class="view solve">
          <section class="stack" aria-label="Board">
            <GamePicker modes choice={choice} onChange={chooseGame} />
            <Opening />
            <Board
              remaining={stale ? [] : (advice?.boards.map((board) => board.remaining) ?? [])}
            />
            <PictureStatus incoming={incoming} />
            <WhatWasRead />
            <Prompt />
            <div class="row centred">
              <Button kind="quiet" disabled={!canUndo.value} onClick={undo}>
                Undo
              </Button>
              <ScreenshotButton kind="quiet" incoming={incoming} />
              <Button kind="quiet" onClick={() => setPasting("")}>
                Paste rows
              </Button>
              <Button kind="quiet" disabled={!rows.length && !known} onClick={newGame}>
                New game
              </Button>
            </div>
            <div class="beside">
              <KnownLetters />
              <CopyButton
                kind="quiet"
                label="Copy link"
                text={() => linkTo("solve", shareLink())}
              />
            </div>
          </section>
          <section class="stack results" aria-label="Advice">
            {clash && <Clash refusal={clash} />}
            {!stale && <Problem problem={latest.failure} />}
            {advice?.solved && !stale && <Solved notes={advice.notes} />}
            {advice && !advice.solved && (
              <AdvicePanel
                request={request.value}
                advice={advice}
                stale={stale && !early}
                thinkHarder={effort.value < MOST_EFFORT ? harder : undefined}
              />
            )}
            {(stale || isReading.value) && !lacksWord.value && (!advice || advice.solved) && (
              <Waiting>Thinking…</Waiting>
            )}
            <StruckOut />
            <Options />
          </section>
          <Keyboard />
          {pasting !== null && <PasteDialog initial={pasting} onClose={() => setPasting(null)} />}
        </div>
      </Refused.Provider>
    </Language.Provider>
  );
}

export const solveView: View = { title: "Solve", Component: Solve, shown: table, open, link };
