// The player's own set, beside the best one that was found.
import { useState } from "preact/hooks";
import { object } from "valibot";
import type { GameChoice, Judged } from "../../generated/messages";
import { Button, Entries, WordsField } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { describeChoice } from "../games/choice";
import { inEnglish, shapeOf } from "../games/shape";
import { Stored } from "../state/storage";
import { TEXTS } from "../state/values";
import { count, decimal } from "../text/format";
import { tr, trc } from "../text/messages";
import { SetDetails, Unlisted } from "./details";
import { measuresIn } from "./goals";
import { useJudging } from "./sorting";

const ownSet = new Stored(
  "cover-set",
  { typed: [] as string[], scored: [] as string[] },
  object({ typed: TEXTS, scored: TEXTS }),
);

/** A row's name, how a set is shown in it, and its worth there. */
type Row = [string, (set: Judged) => string, (set: Judged) => number];

const rowsIn = (choice: GameChoice): Row[] => [
  [
    tr("Guesses with best play, roughly"),
    (set) => decimal(set.estimated_guesses ?? 0, 2),
    (set) => -(set.estimated_guesses ?? 0).toFixed(2),
  ],
  [tr("Letters"), (set) => count(set.letters), (set) => set.letters],
  ...Object.values(measuresIn(choice)).map(
    ({ name, show, worth }): Row => [name, (set) => show(set.quality), (set) => worth(set.quality)],
  ),
];

function Comparison({ sets, choice }: { sets: Judged[]; choice: GameChoice }) {
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th>{trc("a noun, a column's heading", "Measure")}</th>
          <th>{trc("a set of words", "Your set")}</th>
          {sets.length > 1 && <th>{trc("a set of words", "Best set")}</th>}
        </tr>
      </thead>
      <tbody>
        {rowsIn(choice).map(([name, show, worth]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {sets.map((set, n) => (
              <td key={n}>
                {sets.some((other) => worth(other) < worth(set)) ? <b>{show(set)}</b> : show(set)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OwnSet({ choice, rival }: { choice: GameChoice; rival?: string[] }) {
  const { typed, scored } = ownSet.value;
  const [isOpen, setOpen] = useState(false);
  const upper = useUpper();
  const sets = rival ? [scored, rival] : [scored];
  const { judged, problem } = useJudging(choice, scored.length ? sets : null, true);
  const submit = () => ownSet.change(({ typed }) => ({ typed, scored: typed }));
  return (
    <div class="card stack" data-testid="own-set">
      <Entries class="inline" onEnter={submit}>
        <WordsField
          label={tr("Score your own set")}
          placeholder={inEnglish(choice, "soare clint")}
          value={typed}
          onChange={(typed) => ownSet.change((set) => ({ ...set, typed }))}
        />
        <Button onClick={submit} disabled={!typed.length && !scored.length}>
          {typed.length || !scored.length
            ? trc("a verb, on a button: work out a set's figures", "Score")
            : trc("a verb, on a button", "Clear")}
        </Button>
      </Entries>
      {problem?.event === "error" ? (
        <p class="risk" role="status">
          {problem.message}
        </p>
      ) : (
        <Problem problem={problem} />
      )}
      {scored.length > 0 && !judged.length && !problem && (
        <Waiting>{trc("working out a set's figures", "Scoring…")}</Waiting>
      )}
      {judged[0] && !problem && (
        <>
          <div class="spread">
            <p>
              <b>{upper(judged[0].words.join(" "))}</b>{" "}
              <span class="muted">· {describeChoice(choice)}</span>
            </p>
            <Button kind="more" onClick={() => setOpen(true)}>
              {tr("Details")}
            </Button>
          </div>
          <Unlisted judged={judged[0]} />
          <Comparison choice={choice} sets={judged} />
          <p class="muted">
            {tr(
              "Best play leaves the set as soon as one answer is left. By hand, you play all of it, and then any word that fits.",
            )}
          </p>
          {shapeOf(choice).boards > 1 && (
            <p class="muted">{tr("These figures are for one board.")}</p>
          )}
          {rival && rival.length !== scored.length && (
            <p class="muted">
              {tr("These sets differ in size. More words tell more, but leave less to best play.")}
            </p>
          )}
          {isOpen && (
            <SetDetails choice={choice} set={judged[0].words} onClose={() => setOpen(false)} />
          )}
        </>
      )}
    </div>
  );
}
