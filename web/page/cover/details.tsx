// One set's figures, the answers that it cannot tell apart, its order, and a way to play it.
import { useState } from "preact/hooks";
import type { Found, GameChoice, Judged, PlayedOut } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Fold } from "../components/fields";
import { Icon } from "../components/icons";
import { Notes, Problem, Stats, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { describeChoice, rulesIn, writeChoice } from "../games/choice";
import { shapeOf } from "../games/shape";
import { handOver } from "../state/router";
import { same } from "../state/values";
import { decimal, percent, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Alphabet, SameLetters } from "./best";
import { ByHand } from "./by-hand";
import { measuresIn } from "./goals";
import { firstWords } from "./search";
import { andMore } from "./wording";

function Order({ words, onChange }: { words: string[]; onChange(words: string[]): void }) {
  const upper = useUpper();
  function moveUp(place: number): void {
    const moved = [...words];
    moved.splice(place - 1, 0, ...moved.splice(place, 1));
    onChange(moved);
  }
  return (
    <ol class="large-words order" aria-label={tr("The order of play")}>
      {words.map((word, place) => (
        <li key={place}>
          <Tiles word={word} />
          <button
            type="button"
            class="icon-button"
            aria-label={tr("Play {word} earlier", { word: upper(word) })}
            title={tr("Play it earlier")}
            disabled={!place}
            onClick={() => moveUp(place)}
          >
            <Icon name="down" />
          </button>
        </li>
      ))}
    </ol>
  );
}

type Played = Pick<PlayedOut, "expected_guesses" | "losing"> & { fraction?: number };

export function Unlisted({ judged: { unlisted } }: { judged: Judged }) {
  const upper = useUpper();
  const note = tr("Not in this game's list, so it may be refused: {words}.", {
    words: upper(unlisted.join(", ")),
  });
  return <Notes notes={unlisted.length ? [note] : []} />;
}

function Guesses(props: { judged: Judged; choice: GameChoice; played?: Played }) {
  const { judged, choice, played } = props;
  if (played?.expected_guesses == null) {
    const mean = <b>{decimal(judged.estimated_guesses ?? 0, 2)}</b>;
    return (
      <div class="stack tight">
        <p>
          {shapeOf(choice).boards > 1
            ? tr("As an opening, it wins in about {mean} guesses on one board.", { mean })
            : tr("As an opening, it wins in about {mean} guesses.", { mean })}{" "}
          {tr("That is an estimate, until every game has been played.")}
        </p>
        <progress aria-label={tr("Playing every game")} value={played?.fraction ?? 0} />
      </div>
    );
  }
  return (
    <p>
      {tr("As an opening, it wins in {mean} guesses on average, with best play after it.", {
        mean: <b>{decimal(played.expected_guesses, 3)}</b>,
      })}{" "}
      {!!played.losing &&
        tr("It runs out of turns in {percent} of games.", { percent: percent(played.losing) })}
    </p>
  );
}

function Confusions({ confusions, confused_groups }: Judged) {
  const upper = useUpper();
  const isCut = confused_groups > confusions.length;
  return (
    <Fold title={tr("Answers that it cannot tell apart")}>
      <p class="muted">
        {sentences(
          confused_groups
            ? trn(
                "{count} group of answers gets the same colours.",
                "{count} groups of answers get the same colours.",
                confused_groups,
              )
            : tr("None: every answer gets different colours."),
          isCut &&
            trn(
              "This is the group that costs the most.",
              "These are the {count} groups that cost the most.",
              confusions.length,
            ),
        )}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus */}
      <ul class="confusions" tabIndex={0} aria-label={tr("Groups of answers, costliest first")}>
        {confusions.map(({ words, size }) => (
          <li key={words[0]}>{andMore(upper(words.join(" ")), size - words.length)}</li>
        ))}
      </ul>
    </Fold>
  );
}

interface Props extends Closable {
  choice: GameChoice;
  /** A set that a search found, or just some words. */
  set: Found | string[];
}

export function SetDetails({ choice, set, onClose }: Props) {
  const found = Array.isArray(set) ? undefined : set;
  const given = Array.isArray(set) ? set : firstWords(set);
  const [words, setWords] = useState(given);
  const known = found?.expected_guesses != null && same(words, given) ? found : undefined;
  const { latest, stale } = useJob({
    job: "judge",
    choice,
    sets: [words],
    details: true,
    guesses: !known,
  });
  const { judged, played_out, problem } = latest;
  function playIt() {
    onClose();
    const openers = words.map((word) => ["opener", word]);
    handOver("solve", [...writeChoice(rulesIn(choice)), ...openers]);
  }
  return (
    <Dialog title={trc("a set of words", "This set")} onClose={onClose}>
      <Order words={words} onChange={setWords} />
      <Problem problem={problem} />
      {!judged && !problem && <Waiting>{trc("working out a set's figures", "Scoring…")}</Waiting>}
      {judged && (
        <>
          <Unlisted judged={judged} />
          <div role="status">
            {stale ? (
              <Waiting>{trc("working out a set's figures", "Scoring…")}</Waiting>
            ) : (
              <Guesses judged={judged} choice={choice} played={known ?? played_out} />
            )}
          </div>
          <ByHand words={words} quality={judged.quality} choice={choice} onLeave={onClose} />
          <Button kind="primary" onClick={playIt}>
            {tr("Use as my opening in Solve")}
          </Button>
          {found && <Alphabet found={found} choice={choice} />}
          {found && <SameLetters found={found} />}
          <Stats
            items={Object.values(measuresIn(choice)).map(({ name, show }) => [
              name,
              show(judged.quality),
            ])}
          />
          <p class="muted">
            {describeChoice(choice)}.{" "}
            {tr(
              "The colours sort the answers into groups, and each bit halves those that are left. The answer is known when its group has no other. By hand, any word that fits is played after the set.",
            )}
          </p>
          <Confusions {...judged} />
        </>
      )}
    </Dialog>
  );
}
