// Review's first screen: the game goes on the board.
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/board";
import { AskedBoard, BoardScreen } from "../board/screen";
import { Button, Entries, Refused, TextField } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline, Meanwhile, Problem, Waiting } from "../components/status";
import type { JobProblem } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { Invitation } from "../games/menu";
import { GameSettings } from "../games/picker";
import { TodaysWord } from "../games/todays-word";
import { type Incoming, PictureStatus } from "../reading/incoming";
import { WhatWasRead } from "../reading/preview";
import { choiceOf, sourceOf } from "../records/record";
import { TABS } from "../state/router";
import { tr, trc, trn } from "../text/messages";
import {
  clearBoard,
  editor,
  entered,
  form,
  hasBareSquares,
  isWhole,
  lastRead,
  review,
  reviewSquares,
  setAnswer,
  setRules,
  showExample,
  switchGame,
  takeText,
} from "./state";

/** Has Python put the entry's text on the board, or else get the game ready. Gives its refusal. */
function useReading() {
  const [{ text, answer }, choice] = [form.value, choiceOf(entered.value)];
  const { reading, problem } = useJob(
    text
      ? { job: "read", choice, text, answer: answer.trim() || null, colours_words: false }
      : { job: "prepare", choice, review: true },
  ).current;
  useEffect(() => {
    if (reading) takeText(reading);
  }, [reading]);
  return problem;
}

function Prompt() {
  const turn = editor.entered.value.length + 1;
  if (editor.lacksWord.value)
    return (
      <p class="prompt">{tr("Type the word that you played in row {number}.", { number: turn })}</p>
    );
  if (editor.askedBoard.value !== undefined) return <AskedBoard editor={editor} />;
  if (!form.value.rows.length || form.value.coloured) return null;
  return (
    <p class="prompt">
      {editor.shape.value.boards > 1
        ? tr("Just type the words, then the answers.")
        : tr("Just type the words, and press Review.")}
    </p>
  );
}

/** Squares do not say whose they are, and the player's own must not be taken for a friend's. */
function WithoutWords() {
  if (form.value.id)
    return (
      <Button onClick={() => reviewSquares(sourceOf(entered.value))}>
        {tr("Review without the words")}
      </Button>
    );
  return (
    <div class="card stack tight">
      <p>{tr("Or review it without the words:")}</p>
      <div class="row">
        <Button onClick={() => reviewSquares("friend")}>{tr("A friend's squares")}</Button>
        <Button onClick={() => reviewSquares("mine")}>
          {trc("a button: my own squares", "My own")}
        </Button>
      </div>
    </div>
  );
}

function answerLabel(): string {
  const { boards } = editor.shape.value;
  if (boards === 1) return tr("The answer, if you did not get it");
  const isBegun = editor.wonAt.value.some((won) => won >= 0);
  return isBegun
    ? tr("The answers that you did not get")
    : trn("The {count} answer, from board 1 on", "The {count} answers, from board 1 on", boards);
}

interface Props {
  incoming: Incoming;
  /** Why the game could not be reviewed. */
  problem?: JobProblem;
}

export function EntryScreen({ incoming, ...props }: Props) {
  const [{ text, answer }, choice] = [form.value, choiceOf(entered.value)];
  const unread = useReading();
  const answerBox = useRef<HTMLDivElement>(null);
  const problem = props.problem ?? unread;
  const isEmpty = !text && !editor.play.value.rows.length;
  const hasRows = editor.entered.value.length > 0 || !!editor.draft.value?.pasted || !!text;
  // A game with no guess left can only lack its answer.
  useEffect(() => {
    const isLost = editor.entered.value.length === editor.shape.value.limit;
    if (isLost && editor.wonAt.value.includes(-1) && !answer)
      answerBox.current?.querySelector("input")?.focus();
  }, []);
  const panel = (
    <>
      <Problem problem={problem} />
      {text && problem && (
        <Button onClick={() => incoming.paste(text)}>{tr("Edit it as text")}</Button>
      )}
      {!isEmpty && (
        <Button kind="primary" disabled={!isWhole.value} onClick={review}>
          {trc("a verb, on a button", "Review")}
        </Button>
      )}
      {hasBareSquares.value && <WithoutWords />}
      <div ref={answerBox}>
        <Entries class="card" onEnter={review}>
          <TextField label={answerLabel()} name="answer" value={answer} onChange={setAnswer} />
        </Entries>
      </div>
      {isEmpty && (
        <Button kind="quiet" onClick={showExample}>
          {tr("Show an example")}
        </Button>
      )}
      {!text && <Meanwhile>{tr("You can type already.")}</Meanwhile>}
      {text && !problem && <Waiting>{tr("Reading your game…")}</Waiting>}
    </>
  );
  return (
    <Refused.Provider value={problem?.event === "error" ? problem : undefined}>
      <BoardScreen
        editor={editor}
        toolbar={
          <>
            <GameSettings dayOnly choice={choice} onChange={setRules} onGame={switchGame} />
            <ReviewPlaces shown="review" />
          </>
        }
        panel={panel}
        panelName={TABS.review}
      >
        {!hasRows && (
          <Headline title={tr("How well did you play?")}>
            {tr("Enter your game, and see what went well.")}
          </Headline>
        )}
        {!hasRows && <TodaysWord choice={choice} onChange={setRules} />}
        <Board editor={editor} />
        <PictureStatus incoming={incoming} />
        <WhatWasRead
          reading={hasRows ? lastRead.value : undefined}
          unsure={editor.unsureRows.value}
          onConfirm={editor.confirmRows}
        />
        <Prompt />
        {isEmpty && <Invitation choice={choice} />}
        <div class={`row centred tools ${hasRows ? "quiet" : ""}`}>
          <Button kind={hasRows ? "quiet" : "primary"} onClick={incoming.choose}>
            {hasRows ? tr("Screenshot") : tr("Read a screenshot")}
          </Button>
          <Button kind={hasRows ? "quiet" : undefined} onClick={() => incoming.paste("")}>
            {tr("Paste")}
          </Button>
          {hasRows && (
            <Button kind="quiet" onClick={clearBoard}>
              {trc("a verb, on a button", "Clear")}
            </Button>
          )}
        </div>
      </BoardScreen>
    </Refused.Provider>
  );
}
