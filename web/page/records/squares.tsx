// A game that has only its colours: its grid, and the answer that lets Python say more of it.
import { useState } from "preact/hooks";
import type { GameChoice, SquaresReview } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, Entries, TextField } from "../components/fields";
import { Tiles } from "../components/tiles";
import { ask } from "../engine/engine";
import { entryFor, shapeOf } from "../games/shape";
import { listed } from "../state/past";
import { today } from "../state/today";
import { count } from "../text/format";
import { tr, trc } from "../text/messages";
import { records } from "./boards";
import { diary } from "./diary";
import { choiceOf, factsOf, type GameRecord, lacksWords, marksOf, sourceOf } from "./record";
import { textOf } from "./store";

type Day = Pick<GameRecord, "choice" | "date">;

export function canEstimate(choice: GameChoice): boolean {
  const { boards, entry } = shapeOf(choice);
  return boards === 1 && (entry?.hides_plain_words ?? true);
}

const gamesOn = ({ choice, date }: Day) =>
  diary.value.filter(
    (game) => game.date === date && game.choice.game === choice.game && game.kind === "played",
  );

/**
 * A puzzle's answer, and whether it was typed for these squares. Today's comes only from the
 * player: from their own finished game, or from their typing it.
 */
export function answerOf(day: Day): { word: string; isTyped: boolean } {
  const [games, isPast] = [gamesOn(day), day.date < today.value];
  const known = games.filter(
    (game) => !lacksWords(game) && factsOf(game).isOver && (isPast || sourceOf(game) === "mine"),
  );
  const word = [
    isPast && entryFor(day.choice.game)?.history ? listed.value[day.date] : "",
    ...known.map((game) => factsOf(game).answer),
  ].find(Boolean);
  const typed = games
    .filter(lacksWords)
    .map((game) => factsOf(game).answer)
    .find(Boolean);
  return { word: word ?? typed ?? "", isTyped: !word };
}

/** What Python is asked about some games of one puzzle. It is told none of their words. */
export const dayRequest = (games: GameRecord[], answer: string) =>
  ({
    job: "day",
    choice: { ...(games[0] && choiceOf(games[0])), mode: undefined },
    answer,
    games: games.map(marksOf),
    modes: games.map(({ choice }) => choice.mode ?? "normal"),
  }) as const;

/** A typed answer as the game spells it. Throws if none of a puzzle's games could have it. */
async function checked(day: Day, typed: string): Promise<string> {
  const { reviews } = await ask(dayRequest(gamesOn(day).filter(lacksWords), typed), "day_reviewed");
  if (reviews.every(isImpossible)) throw new Error(reviews[0]?.notes[0]);
  return reviews[0]?.answer ?? "";
}

export const isImpossible = ({ turns }: SquaresReview) => turns.some((turn) => turn.impossible);

/** Gives a puzzle's games their answer, or with "" takes it away. */
async function giveAnswer(day: Day, typed: string): Promise<void> {
  const answer = typed && (await checked(day, typed));
  const answered = gamesOn(day)
    .filter(lacksWords)
    .map((game) => ({ ...game, answer, changed: Date.now() }));
  if (!(await records.add(answered.map((game) => [game.id, textOf(game)]))))
    throw new Error(tr("Storage is full or blocked, so the answer is not kept."));
}

/** Asks for the answer, where nothing else gives it. */
export function AnswerField({ day }: { day: Day }) {
  const { word, isTyped } = answerOf(day);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  if (day.date > today.value) return null;
  if (!isTyped || !canEstimate(day.choice) || !gamesOn(day).some(lacksWords)) return null;
  if (word && typed === undefined)
    return (
      <Button kind="quiet" onClick={() => setTyped(word)}>
        {tr("Change the answer")}
      </Button>
    );
  function give(): void {
    setProblem("");
    giveAnswer(day, typed?.trim() ?? "").then(
      () => setTyped(undefined),
      (error) => setProblem(describe(error)),
    );
  }
  const label = day.date < today.value ? tr("That day's answer") : tr("Today's answer");
  return (
    <Entries class="stack tight" onEnter={give}>
      <div class="field-and-button">
        <TextField label={label} value={typed} onChange={setTyped} />
        <Button onClick={give}>{trc("a button; it is the typed answer", "Use it")}</Button>
      </div>
      <p class={problem ? "risk" : "muted"} role="status">
        {problem || tr("Once you know the answer, it shows who was good and who was lucky.")}
      </p>
    </Entries>
  );
}

function leftAfter({ won, impossible, estimated, likely }: SquaresReview["turns"][number]): string {
  if (impossible) return tr("no such word");
  if (won) return "";
  return estimated
    ? trc("roughly so many words", "about {number}", { number: likely })
    : count(likely);
}

/** Each of `rows` has the marks of every board. Beside it stand the likely words that it left. */
export function Grid({ rows, review }: { rows: string[]; review?: SquaresReview }) {
  const boards = rows.map((row) => row.split(","));
  return (
    <div class="played squares">
      {boards[0]?.map((_, board) => (
        <ol key={board}>
          {boards.map(
            (marks, turn) =>
              marks[board] && (
                <li key={turn}>
                  <Tiles marks={marks[board]} />
                  {review?.turns[turn] && <small>{leftAfter(review.turns[turn])}</small>}
                </li>
              ),
          )}
        </ol>
      ))}
    </div>
  );
}

export const ABOUT_ESTIMATES = tr(
  "Beside each row are the likely words that it left. They are estimates, from the colours alone.",
);
