import { OPENINGS } from "../../generated/catalogue";
import {
  Button,
  CopyButton,
  Entries,
  Fold,
  NumberField,
  Select,
  WordsField,
} from "../components/fields";
import { GamePicker, GameRules, STRATEGIES } from "../components/game-picker";
import { IconButton } from "../components/icons";
import { Empty } from "../components/status";
import { Language } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { csv, download } from "../export";
import { count } from "../format";
import { shapeOf, upper, withHistory } from "../games";
import { linkTo, writeChoice } from "../params";
import type { View } from "../router";
import { update } from "../storage";
import { OutcomeCard, openersOf } from "./outcome";
import {
  type Contender,
  type Form,
  form,
  link,
  MOST_CONTENDERS,
  type Outcome,
  open,
  start,
  stop,
  trial,
} from "./state";

function LabForm() {
  const { choice, contenders, sample, seed } = form.value;
  useJob({ job: "prepare", choice: withHistory(choice) });
  const running = trial.value?.outcomes.some((outcome) => !outcome.ended);
  const setAll = (contenders: Contender[]) => update(form, { contenders });
  return (
    <section class="stack" aria-label="Lab settings">
      <GamePicker modes choice={choice} onChange={(choice) => update(form, { choice })} />
      <Entries class="stack" onEnter={start}>
        {contenders.map((contender, n) => (
          <div key={n} class="inline">
            <WordsField
              label={`Openers ${n + 1}`}
              placeholder="its own choice"
              value={contender.openers}
              onChange={(openers = []) => setAll(contenders.with(n, { ...contender, openers }))}
            />
            <Select
              label={`Strategy ${n + 1}`}
              value={contender.strategy}
              options={STRATEGIES}
              onChange={(strategy) => setAll(contenders.with(n, { ...contender, strategy }))}
            />
            {contenders.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove contender ${n + 1}`}
                onClick={() => setAll(contenders.toSpliced(n, 1))}
              />
            )}
          </div>
        ))}
        <div class="row">
          <Button
            kind="link"
            disabled={contenders.length >= MOST_CONTENDERS}
            onClick={() => setAll([...contenders, { strategy: "entropy", openers: [] }])}
          >
            Add a contender
          </Button>
        </div>
        <div class="fields">
          <NumberField
            label="Games"
            placeholder={shapeOf(choice).boards > 1 ? "200" : "every answer"}
            value={sample}
            onChange={(sample) => update(form, { sample })}
          />
          <NumberField
            label="Seed of the sample"
            placeholder="0"
            value={seed}
            onChange={(seed) => update(form, { seed })}
          />
        </div>
        <div class="row actions">
          <button type="button" onClick={start} class="primary" disabled={running}>
            Play
          </button>
          <Button disabled={!running} onClick={stop}>
            Stop
          </Button>
        </div>
      </Entries>
      <Fold title="Rules of this game">
        <GameRules choice={choice} onChange={(choice) => update(form, { choice })} />
      </Fold>
    </section>
  );
}

function Results({ form: { choice, sample }, outcomes }: { form: Form; outcomes: Outcome[] }) {
  const { entry, language, limit, name } = shapeOf(choice);
  const counts = outcomes.flatMap(({ tally }) => Object.entries(tally?.histogram ?? {}));
  const turns = Math.max(Math.min(limit ?? 1, 6), ...counts.map(([guesses]) => Number(guesses)));
  const tallest = Math.max(1, ...counts.map(([, games]) => games));
  const usualRules = writeChoice({ ...choice, mode: "normal" }).length === 1;
  const published = usualRules && entry?.published[choice.mode ?? "normal"];
  const answers = OPENINGS[`${choice.game}-normal`]?.remaining;
  const mean = published && answers && (published[1] / answers).toFixed(4);
  const ranked = outcomes
    .filter(({ tally }) => tally?.mean && tally.games === tally.planned)
    .sort((a, b) => Number(a.tally?.mean) - Number(b.tally?.mean));
  function saveFigures() {
    const lengths = Array.from({ length: turns }, (_, n) => n + 1);
    const heading = [
      "game",
      "mode",
      "strategy",
      "openers",
      "games",
      "guesses",
      "mean",
      "lost",
      ...lengths.map((n) => `in ${n}`),
    ];
    const rows = outcomes.map((outcome) => {
      const { games = 0, total = 0, mean, failed = 0, histogram = {} } = outcome.tally ?? {};
      const setup = [name, choice.mode ?? "normal", outcome.strategy, openersOf(outcome).join(" ")];
      return [...setup, games, total, mean ?? "", failed, ...lengths.map((n) => histogram[n] ?? 0)];
    });
    download("wordsieve-lab.csv", csv([heading, ...rows]));
  }
  return (
    <Language.Provider value={language}>
      {published && (
        <p class="note">
          Published optimum: {count(published[1])} guesses over all answers, a mean of {mean}, from{" "}
          {published[0].toUpperCase()} (Alex Selby's exhaustive search).
        </p>
      )}
      {!sample && !entry?.published.normal && entry?.boards === 1 && (
        <p class="muted">
          Every answer counts once here, however unlikely. A sample is drawn by likelihood, and is
          quicker.
        </p>
      )}
      {ranked.length > 1 && (
        <p>
          Fewest guesses first:{" "}
          {ranked
            .map(
              (outcome) =>
                `${upper(openersOf(outcome).join(" "), language)} ${outcome.strategy} ${outcome.tally?.mean?.toFixed(3)}`,
            )
            .join(" · ")}
        </p>
      )}
      <ul class="outcomes">
        {outcomes.map((outcome, n) => (
          <OutcomeCard key={n} outcome={outcome} turns={turns} tallest={tallest} limit={limit} />
        ))}
      </ul>
      <div class="row">
        <Button onClick={saveFigures}>Export figures as CSV</Button>
        <CopyButton label="Copy link" text={() => linkTo("lab", [...link(), ["start", "1"]])} />
        <span class="unseen" role="status">
          {outcomes.every((outcome) => outcome.ended) && "The games have ended."}
        </span>
      </div>
    </Language.Provider>
  );
}

function Lab() {
  return (
    <div class="view">
      <LabForm />
      <section class="stack results" aria-label="Results">
        {trial.value ? (
          <Results {...trial.value} />
        ) : (
          <Empty title="Put an opener to the test">
            <p>
              Each contender plays the same answers, with the very moves that Solve would suggest.
              Press Play to compare them.
            </p>
          </Empty>
        )}
      </section>
    </div>
  );
}

export const labView: View = { title: "Lab", Component: Lab, open, link };
