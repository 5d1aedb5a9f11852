// Review's first screen: the game goes on the board.
import { useEffect } from "preact/hooks";
import { Board } from "../board/board";
import { BoardScreen } from "../board/screen";
import { Button, Entries, Refused, TextField } from "../components/fields";
import { ReviewPlaces } from "../components/places";
import { Headline, Meanwhile, Problem, Waiting } from "../components/status";
import type { JobProblem } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { withPast } from "../games/choice";
import { GameSettings, Invitation } from "../games/picker";
import { type Incoming, PictureStatus } from "../reading/incoming";
import { WhatWasRead } from "../reading/preview";
import {
  clearBoard,
  editor,
  form,
  isWhole,
  lastRead,
  onBoard,
  readText,
  review,
  setAnswer,
  setChoice,
  showExample,
} from "./state";

/** Has Python put a form's text on the board, or else get the game ready. Gives its refusal. */
function useReading() {
  const { choice, text, answer } = form.value;
  const { reading, problem } = useJob(
    onBoard.value
      ? { job: "prepare", choice: withPast(choice) }
      : { job: "read", choice, text, answer: answer.trim() || null, colours_words: false },
  ).current;
  useEffect(() => {
    if (reading) readText.value = { text, reading };
  }, [reading]);
  return problem;
}

function Prompt() {
  const turn = editor.entered.value.length + 1;
  if (editor.lacksWord.value)
    return <p class="prompt">Type the word that you played in row {turn}.</p>;
  if (!editor.play.value.rows.length || onBoard.value?.coloured) return null;
  const then = editor.shape.value.boards > 1 ? "then the answers" : "and press Review";
  return <p class="prompt">Just type the words, {then}.</p>;
}

function answerLabel(): string {
  const { boards } = editor.shape.value;
  if (boards === 1) return "The answer, if you did not get it";
  const isBegun = editor.wonAt.value.some((won) => won >= 0);
  return isBegun ? "The answers that you did not get" : `The ${boards} answers, from board 1 on`;
}

interface Props {
  incoming: Incoming;
  /** Why the game could not be reviewed. */
  problem?: JobProblem;
}

export function Entry({ incoming, ...props }: Props) {
  const { choice, text, answer } = onBoard.value ?? form.value;
  const unread = useReading();
  const problem = props.problem ?? unread;
  const isEmpty = !text && !editor.play.value.rows.length;
  const hasRows = editor.entered.value.length > 0 || !!editor.draft.value?.pasted || !onBoard.value;
  const panel = (
    <>
      <Problem problem={problem} />
      {!onBoard.value && problem && (
        <Button onClick={() => incoming.paste(text)}>Edit it as text</Button>
      )}
      {!isEmpty && (
        <Button kind="primary" disabled={!isWhole.value} onClick={review}>
          Review
        </Button>
      )}
      <Entries class="card" onEnter={review}>
        <TextField label={answerLabel()} name="answer" value={answer} onChange={setAnswer} />
      </Entries>
      {isEmpty && (
        <Button kind="quiet" onClick={showExample}>
          Show an example
        </Button>
      )}
      {onBoard.value && <Meanwhile>You can type already.</Meanwhile>}
      {!onBoard.value && !problem && <Waiting>Reading your game…</Waiting>}
    </>
  );
  return (
    <Refused.Provider value={problem?.event === "error" ? problem : undefined}>
      <BoardScreen
        editor={editor}
        toolbar={
          <>
            <GameSettings choice={choice} onChange={setChoice} />
            <ReviewPlaces shown="review" />
          </>
        }
        panel={panel}
        panelName="Review"
      >
        {!hasRows && (
          <Headline title="How well did you play?">Enter your game to see skill and luck.</Headline>
        )}
        <Board editor={editor} />
        <PictureStatus incoming={incoming} />
        <WhatWasRead
          reading={hasRows ? lastRead.value : undefined}
          unsure={editor.unsureRows.value}
          onConfirm={editor.confirmRows}
        />
        <Prompt />
        <Invitation shown={form} choice={choice} onChange={setChoice} />
        <div class={`row centred tools ${hasRows ? "quiet" : ""}`}>
          <Button kind={hasRows ? "quiet" : "primary"} onClick={incoming.choose}>
            {hasRows ? "Screenshot" : "Read a screenshot"}
          </Button>
          <Button kind={hasRows ? "quiet" : undefined} onClick={() => incoming.paste("")}>
            Paste
          </Button>
          {hasRows && (
            <Button kind="quiet" onClick={clearBoard}>
              Clear
            </Button>
          )}
        </div>
      </BoardScreen>
    </Refused.Provider>
  );
}
