// The games themselves, newest first, and the figures that they still lack.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button, ShowMore } from "../components/fields";
import { IconButton } from "../components/icons";
import { useJob } from "../engine/use-job";
import { shapeOf } from "../games/shape";
import { records } from "../records/boards";
import { DiaryEditor } from "../records/editor";
import {
  figures,
  figuresKey,
  isOutdated,
  noteReview,
  reviewRequest,
  spelledAnswer,
} from "../records/figures";
import { factsOf, type GameRecord, hasOwnRows, lacksWords, puzzleOf } from "../records/record";
import { notifyHere } from "../state/notices";
import { showInReview } from "../state/router";
import { spoken } from "../text/dates";
import { upper } from "../text/letters";
import { tr, trc, trn } from "../text/messages";
import { byDate } from "./totals";

/** Why a game could not be reviewed, by its figures' key. The next visit tries again. */
const problems = signal<Record<string, string>>({});
const problemOf = (game: GameRecord) =>
  Object.keys(problems.value).length ? problems.value[figuresKey(game)] : undefined;

/**
 * Reviews, one after another, the games that have no figures, and then those whose figures are out
 * of date. Gives how many have none.
 */
export function useRating(all: GameRecord[]): number {
  const games = all.filter((game) => !lacksWords(game));
  const known = figures.value;
  const unrated = games.filter((game) => known?.has(game.id) === false && !problemOf(game));
  const isDue = (game: GameRecord) => isOutdated(game) && !problemOf(game);
  const next = known ? (unrated.at(-1) ?? games.findLast(isDue)) : undefined;
  const subject = next && next.id + figuresKey(next);
  const { review, problem } = useJob(next ? reviewRequest(next) : null, { subject }).current;
  useEffect(() => {
    if (next && problem)
      problems.value = { ...problems.value, [figuresKey(next)]: problem.message };
    else if (next) noteReview(next, review);
  }, [review, problem]);
  return unrated.length;
}

const PAGE = 20;

function resultOf(game: GameRecord): string {
  const { rows, isWon, isOver } = factsOf(game);
  const found = figures.value?.get(game.id);
  const unwon = game.gaveUp
    ? trc("how a game ended", "Gave up")
    : isOver
      ? trc("of games: not won", "Lost")
      : trc("of a game", "Not finished");
  const ending = isWon ? trn("{count} guess", "{count} guesses", rows.length) : unwon;
  if (!records.isKept(game.id)) return `${ending} · ${trc("of a game", "not saved")}`;
  if (lacksWords(game) || !hasOwnRows(game)) return ending;
  const scores = found
    ? tr("skill {skill} · luck {luck}", { skill: found.skill, luck: found.luck })
    : trc("a game is", "Being reviewed…");
  return `${ending} · ${problemOf(game) ?? scores}`;
}

const wordsOf = (game: GameRecord) =>
  upper(spelledAnswer(game).replaceAll(",", " "), shapeOf(game.choice).language);

/** What names a game: its answer if that is known, and its day. */
function labelsOf(game: GameRecord) {
  const [word, date] = [wordsOf(game), spoken(game.date)];
  return word
    ? {
        edit: tr("Edit {word} of {date}", { word, date }),
        remove: tr("Delete {word} of {date}", { word, date }),
        removed: tr("Deleted {word} of {date}.", { word, date }),
      }
    : {
        edit: tr("Edit the game of {date}", { date }),
        remove: tr("Delete the game of {date}", { date }),
        removed: tr("Deleted the game of {date}.", { date }),
      };
}

function Line({ game, onEdit, onDelete }: { game: GameRecord; onEdit(): void; onDelete(): void }) {
  const puzzle = game.kind === "played" ? (puzzleOf(game) ?? -1) : -1;
  const labels = labelsOf(game);
  return (
    <li data-testid="diary-game" data-date={game.date} data-answer={factsOf(game).answer}>
      <button type="button" onClick={() => showInReview(game.id)}>
        <b>{wordsOf(game) || (lacksWords(game) ? tr("Squares only") : tr("Answer unknown"))}</b>{" "}
        <span class="muted">
          {spoken(game.date)}
          {puzzle >= 0 && ` · ${trc("a puzzle's number", "No.\u00a0{number}", { number: puzzle })}`}
        </span>
        <span class="muted result">{resultOf(game)}</span>
      </button>
      <IconButton icon="edit" label={labels.edit} onClick={onEdit} />
      <IconButton icon="close" label={labels.remove} onClick={onDelete} />
    </li>
  );
}

/** `games` are oldest first. A deleted one keeps its line, so that no other moves under the finger. */
export function GameList({ games }: { games: GameRecord[] }) {
  const [listed, setListed] = useState(PAGE);
  const [editing, setEditing] = useState("");
  const [deleted, setDeleted] = useState<GameRecord[]>([]);
  const edited = games.find(({ id }) => id === editing);
  const gone = deleted.filter(({ id }) => !records.get(id));
  const lines = [...games.slice(-listed), ...gone].sort(byDate).reverse();
  async function remove(game: GameRecord) {
    setDeleted([...gone, game]);
    if (!(await records.remove([game.id])))
      notifyHere(tr("This browser could not delete the game."));
  }
  if (!lines.length) return null;
  return (
    <section class="card stack tight" aria-label={tr("Games")}>
      <ol class="diary-games">
        {lines.map((game) =>
          gone.includes(game) ? (
            <li key={game.id} class="deleted">
              <Button onClick={() => records.save(game)}>{tr("Undo that")}</Button>
              <span class="muted" role="status">
                {labelsOf(game).removed}
              </span>
            </li>
          ) : (
            <Line
              key={game.id}
              game={game}
              onEdit={() => setEditing(game.id)}
              onDelete={() => remove(game)}
            />
          ),
        )}
      </ol>
      <ShowMore unshown={games.length - listed} onClick={() => setListed(listed * 4)} />
      {edited && (
        <DiaryEditor
          record={edited}
          onDelete={() => remove(edited)}
          onClose={() => setEditing("")}
        />
      )}
    </section>
  );
}
