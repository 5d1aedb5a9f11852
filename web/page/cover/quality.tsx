import { useEffect, useState } from "preact/hooks";
import type { GameChoice, Quality } from "../../generated/messages";
import { Button, Entries, Fold, WordsField } from "../components/fields";
import { Problem, Stats, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { renewals, run } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { withoutPast, writeChoice } from "../games/choice";
import { handOver } from "../state/router";
import { Stored } from "../state/storage";
import { areTexts } from "../state/values";
import { count, percent } from "../text/format";

/** Each measure of a set: its name, how it is shown, and its worth (higher is better). */
export const MEASURES = {
  bits: ["Bits", (q) => q.bits.toFixed(3), (q) => q.bits],
  groups: ["Groups", (q) => count(q.groups), (q) => q.groups],
  largest: ["Largest group", (q) => count(q.largest), (q) => -q.largest],
  pinned: ["Pinned down", (q) => percent(q.pinned), (q) => q.pinned],
  greens: ["Greens", (q) => q.greens.toFixed(2), (q) => q.greens],
  yellows: ["Yellows", (q) => q.yellows.toFixed(2), (q) => q.yellows],
} satisfies Record<keyof Quality, [string, (q: Quality) => string, (q: Quality) => number]>;

export function QualityStats({ quality }: { quality: Quality }) {
  return <Stats items={Object.values(MEASURES).map(([name, show]) => [name, show(quality)])} />;
}

/** The qualities of many sets, in their order, filling in as they are computed. */
export function useQualities(choice: GameChoice, sets: string[][] | null): Quality[] {
  const key = `${JSON.stringify([choice, sets])} ${renewals.value}`;
  const [judged, setJudged] = useState({ key: "", qualities: [] as Quality[] });
  useEffect(() => {
    if (!sets || judged.key === key) return;
    const qualities: Quality[] = [];
    let shownAt = 0;
    return run({ job: "judge", choice, sets }, (events, ended) => {
      for (const event of events) if (event.event === "judged") qualities.push(event.quality);
      if (!ended && performance.now() - shownAt < 250) return;
      shownAt = performance.now();
      setJudged({ key, qualities: [...qualities] });
    }).cancel;
  }, [key]);
  return judged.key === key ? judged.qualities : [];
}

/** One set's figures, the answers that it cannot tell apart, and a way to play it. */
export function SetDetails({ choice, words }: { choice: GameChoice; words: string[] }) {
  const { judged, error, failure } = useJob({
    job: "judge",
    choice,
    sets: [words],
    confusions: true,
  }).latest;
  const upper = useUpper();
  if (!judged)
    return error || failure ? <Problem problem={error ?? failure} /> : <Waiting>Scoring…</Waiting>;
  function playIt() {
    const openers = (judged?.words ?? []).map((word) => ["opener", word]);
    handOver("solve", [...writeChoice(withoutPast(choice)), ...openers]);
  }
  return (
    <div class="stack">
      <QualityStats quality={judged.quality} />
      <Fold title="Answers that it cannot tell apart">
        {!judged.confusions.length && <p>None: every answer shows different colours.</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus */}
        <ul class="confusions" tabIndex={0} aria-label="Groups of answers, costliest first">
          {judged.confusions.map(({ words, size }) => (
            <li key={words[0]}>
              {upper(words.join(" "))}
              {size > words.length && ` and ${count(size - words.length)} more`}
            </li>
          ))}
        </ul>
      </Fold>
      <div class="row">
        <Button onClick={playIt}>Use as my opening in Solve</Button>
      </div>
    </div>
  );
}

function Comparison({ choice, sets }: { choice: GameChoice; sets: string[][] }) {
  const [own, best] = useQualities(choice, sets);
  if (!own || !best) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>Measure</th>
          <th>Your set</th>
          <th>Top result</th>
        </tr>
      </thead>
      <tbody>
        {Object.values(MEASURES).map(([name, show, worth]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{worth(own) > worth(best) ? <b>{show(own)}</b> : show(own)}</td>
            <td>{worth(best) > worth(own) ? <b>{show(best)}</b> : show(best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const ownSet = new Stored(
  "cover-set",
  { typed: [] as string[], scored: [] as string[] },
  ({ typed, scored }) => areTexts(typed) && areTexts(scored),
);

export function OwnSet({ choice, rival }: { choice: GameChoice; rival?: string[] }) {
  const { typed, scored: words } = ownSet.value;
  const submit = () => ownSet.change(({ typed }) => ({ typed, scored: typed }));
  return (
    <div class="card stack" data-testid="own-set">
      <Entries class="inline" onEnter={submit}>
        <WordsField
          label="Score your own set"
          placeholder="soare clint"
          value={typed}
          onChange={(typed = []) => ownSet.change((set) => ({ ...set, typed }))}
        />
        <button type="button" onClick={submit} disabled={!typed.length}>
          Score
        </button>
      </Entries>
      {words.length > 0 && (
        <>
          <div class="set-words">
            {words.map((word, place) => (
              <Tiles key={place} word={word} />
            ))}
          </div>
          <SetDetails key={words.join()} choice={choice} words={words} />
          {rival && <Comparison choice={choice} sets={[words, rival]} />}
        </>
      )}
    </div>
  );
}
