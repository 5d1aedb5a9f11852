// The games themselves, newest first, and the figures that they still lack.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ShowMore } from "../components/fields";
import { IconButton } from "../components/icons";
import { useJob } from "../engine/use-job";
import { DiaryEditor, deleteGame } from "../games/diary-editor";
import { reviewLink, reviewRequest } from "../games/keeping";
import { shapeOf } from "../games/shape";
import { changeGame, type DiaryGame, figuresOf } from "../state/diary";
import { handOver } from "../state/router";
import { spoken } from "../text/dates";
import { counted } from "../text/format";
import { upper } from "../text/letters";
import { byDate } from "./totals";

/** Why a game could not be reviewed, by its id. The next visit tries again. */
const problems = signal<Record<string, string>>({});

/** Reviews, one after another, the games that have no figures yet. Gives how many are waiting. */
export function useRating(games: DiaryGame[]): number {
  const waiting = games.filter(({ id, figures }) => !figures && !problems.value[id]);
  const next = waiting.at(0);
  const { review, problem } = useJob(next ? reviewRequest(next) : null, {
    subject: next?.id,
  }).current;
  useEffect(() => {
    if (next && review?.final) changeGame(next.id, { figures: figuresOf(review) });
    else if (next && problem) problems.value = { ...problems.value, [next.id]: problem.message };
  }, [review, problem]);
  return waiting.length;
}

const PAGE = 20;

function resultOf({ id, rows, figures, gaveUp }: DiaryGame): string {
  if (!figures) return problems.value[id] ?? "Being reviewed…";
  const guesses = counted(rows.length, "guess", "guesses");
  const ending = { won: guesses, lost: "Lost", unfinished: "Not finished" }[figures.outcome];
  return `${gaveUp ? "Gave up" : ending} · skill ${figures.skill} · luck ${figures.luck}`;
}

function Line({ game, onEdit }: { game: DiaryGame; onEdit(): void }) {
  const word = upper(game.answer.replaceAll(",", " "), shapeOf(game.choice).language);
  const name = `${word || "the game"} of ${spoken(game.date)}`;
  return (
    <li data-testid="diary-game" data-date={game.date} data-answer={game.answer}>
      <button type="button" onClick={() => handOver("review", reviewLink(game))}>
        <b>{word || "Answer unknown"}</b> <span class="muted">{spoken(game.date)}</span>
        <span class="muted result">{resultOf(game)}</span>
      </button>
      <IconButton icon="edit" label={`Edit ${name}`} onClick={onEdit} />
      <IconButton icon="close" label={`Delete ${name}`} onClick={() => deleteGame(game)} />
    </li>
  );
}

export function GameList({ games }: { games: DiaryGame[] }) {
  const [listed, setListed] = useState(PAGE);
  const [editing, setEditing] = useState("");
  const edited = games.find(({ id }) => id === editing);
  const newest = games.toSorted(byDate).reverse().slice(0, listed);
  return (
    <section class="card stack tight" aria-label="Games">
      <ol class="diary-games">
        {newest.map((game) => (
          <Line key={game.id} game={game} onEdit={() => setEditing(game.id)} />
        ))}
      </ol>
      <ShowMore unshown={games.length - listed} onClick={() => setListed(listed * 4)} />
      {edited && <DiaryEditor game={edited} onClose={() => setEditing("")} />}
    </section>
  );
}
