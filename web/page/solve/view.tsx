import { useEffect, useState } from "preact/hooks";
import {
  HISTORY_FIELDS,
  USUAL_CHOICE,
  USUAL_OPENINGS,
  USUAL_SETTINGS,
} from "../../generated/catalogue";
import type { Advice, GameChoice, SuggestRequest } from "../../generated/messages";
import { Board } from "../board/board";
import { BoardScreen } from "../board/screen";
import { Button, Refused, Segments } from "../components/fields";
import { Headline, Meanwhile, Problem } from "../components/status";
import { status } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { laterParts } from "../games/later-parts";
import { Invitation } from "../games/menu";
import { TodaysWord } from "../games/todays-word";
import { IncomingInputs, PictureStatus, useIncoming } from "../reading/incoming";
import { WhatWasRead } from "../reading/preview";
import { linkTo } from "../state/params";
import { chooseHints, isUndecided, wantsHints } from "../state/preferences";
import { switchView, TABS, type View } from "../state/router";
import { isCompact } from "../state/screen";
import { framed } from "../state/storage";
import { same, unusual } from "../state/values";
import { tr, trc } from "../text/messages";
import { AdviceCards } from "./advice";
import { Clash, Found, Lost, OtherGame } from "./endings";
import { canUndo, form, NAME, setRules, visit } from "./game";
import { givesHints, HintCard, hintAsked } from "./hints";
import { link, open, shareLink, useUnreadRows } from "./links";
import { SolveSettings } from "./settings";
import {
  choice,
  confirmRows,
  editor,
  facts,
  isLost,
  isStart,
  lacksFirstLetter,
  lastWord,
  play,
  position,
  request,
  shape,
  shownReading,
  takeReading,
} from "./state";
import { InForce, KnownDialog, Prompt, Tools } from "./tools";

const NEARLY_SURE = 0.98;
const MODES = {
  answers: trc("a short switch, beside Hints: show the best guess", "Answers"),
  hints: tr("Hints"),
};

/** The advice that the build worked out, if it was for this very request. */
function builtIn({ choice = {}, rows, reject, settings }: SuggestRequest): Advice | undefined {
  if (play.value.known) return;
  const ignored = Object.fromEntries(HISTORY_FIELDS.map((name) => [name, undefined]));
  const told = (choice: GameChoice) => unusual({ ...choice, ...ignored }, USUAL_CHOICE);
  if (rows?.length || reject?.length || !same(unusual(settings ?? {}, USUAL_SETTINGS), {})) return;
  const openings = [...USUAL_OPENINGS, ...(laterParts.value.OPENINGS ?? [])];
  return openings.find((opening) => same(told(opening.choice), told(choice)))?.advice;
}

/** The advice for the rows; or in Hints, only as much of it as was asked for. */
function useHelp() {
  const hints = givesHints();
  const isAsking = !useUnreadRows();
  const answers = useJob(isAsking && !hints ? request.value : null);
  const hinted = useJob(
    isAsking && hints ? { ...request.value, job: "hint", asked: hintAsked() } : null,
    { subject: `${position.value} ${hintAsked() === "nothing"}` },
  );
  const { latest, current, stale } = hints ? hinted : answers;
  const early = !hints && !current.advice ? builtIn(request.value) : undefined;
  const { advice, hint } = current;
  const isAlone = shape.value.boards === 1;
  const only = advice?.remaining === 1 ? advice.suggestions[0]?.word : hint?.is_only && hint.word;
  useEffect(() => {
    if (only && isAlone) lastWord.value = { position: position.value, word: only };
  }, [only, position.value]);
  return {
    advice: early ?? latest.advice,
    hint: latest.hint,
    suited: (advice ?? hint)?.suited,
    isStale: stale && !early,
    error: current.error,
    failure: current.failure,
  };
}

function Panel({ help, onKnown }: { help: ReturnType<typeof useHelp>; onKnown(): void }) {
  const { advice, hint, isStale, error, failure } = help;
  if (error) return <Clash refusal={error} onKnown={onKnown} />;
  if (failure) return <Problem problem={failure} />;
  if (facts.value.isFound) return <Found notes={isStale ? [] : (advice ?? hint)?.notes} />;
  if (lacksFirstLetter.value || editor.lacksWord.value) return null;
  if (isLost.value && isUndecided.value) return null;
  if (givesHints()) return <HintCard hint={hint} isWaiting={isStale} />;
  if (advice?.suggestions.length) return <AdviceCards advice={advice} isStale={isStale} />;
  if (status.value.state === "failed") return null;
  return (
    <div class="card best">
      <h2 class="muted">{tr("Best guess")}</h2>
      <p class="sentence waiting">{trc("the best guess is", "On its way…")}</p>
    </div>
  );
}

/** What a newcomer cannot guess from the tab's name. */
function AboutCover() {
  if (framed) return null;
  const tab = (
    <Button kind="link" onClick={() => switchView("cover")}>
      {TABS.cover}
    </Button>
  );
  return <p class="prompt">{tr("{tab} finds a few words to open with.", { tab })}</p>;
}

function Solve() {
  const { known } = play.value;
  const [isKnowing, setKnowing] = useState(false);
  const incoming = useIncoming({ choice: choice.value, onReading: takeReading });
  const help = useHelp();
  const advice = help.isStale ? undefined : help.advice;
  const needsRoom = isCompact.value || editor.askedBoard.value !== undefined;
  const isNewcomer = isStart.value && !canUndo.value && !needsRoom;
  const onKnown = () => setKnowing(true);
  const states = advice?.boards.map(({ remaining, likely, candidates }) => ({
    remaining: likely || remaining,
    sure: candidates.find(({ probability }) => probability >= NEARLY_SURE)?.word,
  }));
  const toolbar = (
    <>
      <SolveSettings />
      <Segments
        label={tr("Answers or hints")}
        options={MODES}
        value={wantsHints.value ? "hints" : "answers"}
        onChange={(mode) => chooseHints(mode === "hints")}
      />
    </>
  );
  const panel = (
    <>
      {isLost.value && <Lost />}
      <OtherGame suited={help.suited} />
      <Panel help={help} onKnown={onKnown} />
      <Meanwhile>{tr("You can type already.")}</Meanwhile>
    </>
  );
  return (
    <Refused.Provider value={help.error}>
      <BoardScreen editor={editor} toolbar={toolbar} panel={panel} panelName={tr("Advice")}>
        {isNewcomer && (
          <Headline title="Wordsieve">
            {tr("Show it your game, and get the best next guess.")}
          </Headline>
        )}
        {!editor.entered.value.length && <TodaysWord choice={choice.value} onChange={setRules} />}
        <Board
          editor={editor}
          states={states}
          hinted={help.hint?.sentence ? help.hint.board : undefined}
        />
        <InForce onKnown={onKnown} />
        <PictureStatus incoming={incoming} />
        <WhatWasRead
          reading={shownReading.value}
          unsure={editor.unsureRows.value}
          onConfirm={confirmRows}
        />
        <Prompt />
        {isNewcomer && !visit.value && <Invitation choice={choice.value} />}
        <Tools isNewcomer={isNewcomer} incoming={incoming} onKnown={onKnown} />
        {isNewcomer && !visit.value && <AboutCover />}
        <IncomingInputs
          incoming={incoming}
          replaced={
            known
              ? tr("These replace the rows and the known letters.")
              : tr("These replace the rows on the board.")
          }
        />
        {isKnowing && (
          <KnownDialog remaining={advice?.remaining} onClose={() => setKnowing(false)} />
        )}
      </BoardScreen>
    </Refused.Provider>
  );
}

/** A link from Hints must not open on the answer. */
const hintsParam = () => (wantsHints.value ? [["hints", "1"]] : []);

export const solveView: View = {
  name: NAME,
  tab: "solve",
  Component: Solve,
  form,
  open,
  link: () => [...link(), ...hintsParam()],
  shareLink: () => linkTo("solve", [...shareLink(), ...hintsParam()]),
};
