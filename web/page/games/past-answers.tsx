// The player's own past answers of the live game, as one list.
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, Check, Fold, ShowMore, TextArea } from "../components/fields";
import { FileButton } from "../components/file-button";
import { Icon, IconButton } from "../components/icons";
import { openedAt } from "../components/settings";
import { ask } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { offerUndo } from "../state/notices";
import { added, imported, published } from "../state/past";
import { prefer, preferences } from "../state/preferences";
import { askToKeep } from "../state/storage";
import { spoken, toCsv } from "../text/dates";
import { download } from "../text/export";
import { sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { withPast } from "./choice";
import { entryFor } from "./shape";

const PAGE = 24;

/** Changes the answers that the player has added, and gives the way back. */
function change(dated: Record<string, string>, seen: string[]) {
  const before = [imported.value, preferences.value.seen] as const;
  const isSaved = [imported.change(() => dated), prefer("seen", () => [...new Set(seen)])].every(
    Boolean,
  );
  return { isSaved, undo: () => change(...before) };
}

function forget(word: string, date?: string): void {
  const dated = Object.entries(imported.value).filter(([day]) => day !== date);
  const seen = preferences.value.seen.filter((other) => date || other !== word);
  offerUndo(
    tr("{word} is no longer a past answer.", { word: word.toUpperCase() }),
    change(Object.fromEntries(dated), seen).undo,
  );
}

/** Adds a list, with dates or without. Gives what it held, and the words that the game lacks. */
async function add(list: Blob, game?: string) {
  const { dated, undated, unknown, notes } = await ask(
    { job: "past", choice: { game } },
    "past_answers",
    {
      attachments: [list],
    },
  );
  const days = Object.entries(dated).sort();
  const differ = (from: typeof dated) =>
    days.filter(([date, word]) => (from[date] ?? word) !== word).length;
  const [replaced, clashes] = [differ(imported.value), differ(published.value)];
  const { isSaved, undo } = change({ ...imported.value, ...dated }, [
    ...preferences.value.seen,
    ...undated,
  ]);
  askToKeep();
  if (replaced)
    offerUndo(
      trn(
        "The list has replaced {count} answer that you had.",
        "The list has replaced {count} answers that you had.",
        replaced,
      ),
      undo,
    );
  const [first, last] = [days[0]?.[0], days.at(-1)?.[0]];
  const said = sentences(
    first && last
      ? trn(
          "Read {count} day, {first} to {last}.",
          "Read {count} days, {first} to {last}.",
          days.length,
          { first: spoken(first), last: spoken(last) },
        )
      : trn("Read {count} answer.", "Read {count} answers.", undated.length),
    !isSaved && tr("These answers could not be saved, and count only until you leave."),
    clashes > 0 &&
      trn(
        "On {count} day the site has another answer, which counts.",
        "On {count} days the site has another answer, which counts.",
        clashes,
      ),
    unknown.length > 0 && tr("What is in the box is not in this game."),
    ...notes,
  );
  return { said, unknown };
}

function Adding({ game }: GameChoice) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState("");
  async function take(list: Blob) {
    try {
      const { said, unknown } = await add(list, game);
      setText(unknown.join(" "));
      setOutcome(said);
    } catch (error) {
      setOutcome(describe(error));
    }
  }
  return (
    <>
      <TextArea
        label={tr("Paste past answers")}
        rows={2}
        placeholder={tr("words, or a date and a word on each line")}
        value={text}
        onChange={setText}
      />
      <div class="row">
        <Button disabled={!text.trim()} onClick={() => take(new Blob([text]))}>
          {trc("a verb, on a button", "Add")}
        </Button>
        <FileButton testId="past-input" onChoose={take}>
          {tr("Import a file")}
        </FileButton>
      </div>
      <p role="status">{outcome}</p>
    </>
  );
}

/** Those of the diary go only with their games. */
function Answers() {
  const [listed, setListed] = useState(PAGE);
  const { seen } = preferences.value;
  const dated = Object.entries(added.value).sort().reverse();
  const all = [...seen.toReversed().map((word) => [undefined, word] as const), ...dated];
  const hasOwn = seen.length + Object.keys(imported.value).length > 0;
  const forgetAll = () =>
    offerUndo(tr("The answers that you added are forgotten."), change({}, []).undo);
  return (
    <>
      <ul class="row" aria-label={tr("Past answers")}>
        {all.slice(0, listed).map(([date, word]) => (
          <li key={date ?? word} class="chip">
            {word.toUpperCase()} {date && <span class="muted">{spoken(date)}</span>}
            {(!date || imported.value[date]) && (
              <IconButton
                icon="close"
                label={tr("Forget {word}", { word })}
                onClick={() => forget(word, date)}
              />
            )}
          </li>
        ))}
      </ul>
      <ShowMore unshown={all.length - listed} onClick={() => setListed(listed * 4)} />
      <div class="row">
        {dated.length + Object.keys(published.value).length > 0 && (
          <Button
            onClick={() =>
              download("past-answers.csv", toCsv({ ...added.value, ...published.value }))
            }
          >
            {trc("past answers", "Save the dated ones")}
          </Button>
        )}
        {seen.length > 0 && (
          <Button onClick={() => download("past-answers.txt", `${seen.join("\n")}\n`)}>
            {trc("past answers", "Save the undated ones")}
          </Button>
        )}
        {hasOwn && <Button onClick={forgetAll}>{tr("Forget all that I added")}</Button>}
      </div>
    </>
  );
}

const SEARCH = "https://duckduckgo.com/?q=list+of+all+past+Wordle+answers+by+date";

/** The page can fetch nothing from another site, so the player brings the list. */
function Unknown({ choice }: { choice: GameChoice }) {
  const { prepared } = useJob({ job: "prepare", choice: withPast(choice) }).latest;
  return prepared?.history_note ? (
    <p class="muted" data-testid="history-note">
      {prepared.history_note}{" "}
      {tr("To sharpen the odds, paste a list below. Take care: some lists show today's answer.")}{" "}
      <a class="look-up" href={SEARCH} target="_blank" rel="noopener">
        {tr("Find a list")} <Icon name="out" />
      </a>
    </p>
  ) : null;
}

export function PastAnswers({
  choice,
  onChange,
}: {
  choice: GameChoice;
  onChange(part: GameChoice): void;
}) {
  const history = choice.history ?? preferences.value.history;
  const own = Object.keys(added.value).length + preferences.value.seen.length;
  const fromSite = Object.keys(published.value).length;
  const isWanted = openedAt.value === "past";
  const about = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // The dialog around this opens only after this effect.
    if (isWanted) requestAnimationFrame(() => about.current?.scrollIntoView({ block: "center" }));
  }, [isWanted]);
  function setHistory(counts: boolean) {
    prefer("history", () => counts);
    onChange({ history: undefined });
  }
  return (
    <Fold
      title={
        history
          ? tr("Your past answers ({number})", { number: own })
          : tr("Your past answers: ignored")
      }
      open={isWanted}
    >
      <Check label={tr("Past answers are unlikely")} value={history} onChange={setHistory} />
      {choice.seen && (
        <p class="note spread">
          <span>{tr("This link has past answers of its own.")}</span>
          <Button onClick={() => onChange({ seen: undefined, past: undefined })}>
            {trc("a button: my own past answers", "Use mine")}
          </Button>
        </p>
      )}
      <p class="muted" ref={about}>
        {sentences(
          tr("Wordsieve knows every answer up to {date}.", {
            date: spoken(entryFor(choice.game)?.history ?? ""),
          }),
          fromSite > 0 &&
            trn(
              "This site adds {count} day with dates.",
              "This site adds {count} days with dates.",
              fromSite,
            ),
          tr("Each Wordle in your diary adds its own."),
        )}
      </p>
      <Unknown choice={choice} />
      <Adding game={choice.game} />
      <Answers />
    </Fold>
  );
}
