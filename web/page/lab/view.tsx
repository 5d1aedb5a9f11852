import { CopyButton } from "../components/dialog";
import { Button, Entries, NumberField, Refused, Select, WordsField } from "../components/fields";
import { IconButton } from "../components/icons";
import { Headline } from "../components/status";
import { Language } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { describeChoice, ownRules, STRATEGIES, withPast } from "../games/choice";
import { refusalOf } from "../games/forms";
import { GameSettings } from "../games/picker";
import { shapeOf } from "../games/shape";
import { offerUndo } from "../state/notices";
import { linkTo } from "../state/params";
import type { View } from "../state/router";
import { csv, download } from "../text/export";
import { count, counted } from "../text/format";
import { upper } from "../text/letters";
import { type Contender, MOST_CONTENDERS, trialLink } from "./links";
import { OutcomeCard, openersOf } from "./outcome";
import { begin, form, link, open, running, start, stop, type Trial, trial, trials } from "./state";

function editContenders(edit: (contenders: Contender[]) => Contender[]): void {
  form.change((now) => ({ ...now, contenders: edit(now.contenders).slice(0, MOST_CONTENDERS) }));
}

function remove(contender: Contender, place: number): void {
  editContenders((all) => all.toSpliced(place, 1));
  offerUndo(`Contender ${place + 1} is removed.`, () =>
    editContenders((all) => all.toSpliced(place, 0, contender)),
  );
}

function LabForm() {
  const { choice, contenders, sample, seed } = form.value;
  useJob({ job: "prepare", choice: withPast(choice) });
  const set = (place: number, change: Partial<Contender>) =>
    editContenders((all) => all.map((one, n) => (n === place ? { ...one, ...change } : one)));
  return (
    <section class="stack" aria-label="Lab settings">
      <div class="toolbar">
        <GameSettings choice={choice} onChange={(choice) => form.update({ choice })} />
      </div>
      <Headline title="Test your opener">See how many guesses it takes, against the best.</Headline>
      <Entries class="card stack" onEnter={start}>
        {contenders.map((contender, n) => (
          <div key={n} class="inline">
            <WordsField
              label={`Openers ${n + 1}`}
              placeholder="its own choice"
              value={contender.openers}
              onChange={(openers = []) => set(n, { openers })}
            />
            <Select
              label={`Strategy ${n + 1}`}
              value={contender.strategy}
              options={STRATEGIES}
              onChange={(strategy) => set(n, { strategy })}
            />
            {contenders.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove contender ${n + 1}`}
                onClick={() => remove(contender, n)}
              />
            )}
          </div>
        ))}
        <div class="row">
          <Button
            kind="link"
            disabled={contenders.length >= MOST_CONTENDERS}
            onClick={() => editContenders((all) => [...all, { strategy: "entropy", openers: [] }])}
          >
            Add a contender
          </Button>
        </div>
        <div class="fields">
          <NumberField
            label="Games"
            name="sample"
            placeholder={shapeOf(choice).boards > 1 ? "200" : "every answer"}
            value={sample}
            onChange={(sample) => form.update({ sample })}
          />
          <NumberField
            label="Seed of the sample"
            name="seed"
            placeholder="0"
            value={seed}
            onChange={(seed) => form.update({ seed })}
          />
        </div>
        <div class="row actions">
          <button type="button" onClick={start} class="primary" disabled={!!running.value}>
            Play
          </button>
          <Button disabled={!running.value} onClick={stop}>
            Stop
          </Button>
        </div>
      </Entries>
    </section>
  );
}

function Results({ asked, outcomes }: Trial) {
  const { choice, sample, seed = 0 } = asked;
  const { entry, language, limit, name } = shapeOf(choice);
  const counts = outcomes.flatMap(({ tally }) => Object.entries(tally?.histogram ?? {}));
  const turns = Math.max(Math.min(limit ?? 1, 6), ...counts.map(([guesses]) => Number(guesses)));
  const tallest = Math.max(1, ...counts.map(([, games]) => games));
  const published = !ownRules(choice).length && entry?.published[choice.mode ?? "normal"];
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
      <p class="muted">
        {describeChoice(choice)}
        {!!sample && ` · a sample of ${counted(sample, "game")}, seed ${seed}`}
      </p>
      {published && (
        <p class="note">
          Published optimum: {count(published.total)} guesses over all answers, a mean of{" "}
          {published.mean.toFixed(4)}, from {published.opener.toUpperCase()} (Alex Selby's
          exhaustive search).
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
          <OutcomeCard
            key={n}
            outcome={outcome}
            turns={turns}
            tallest={tallest}
            limit={limit}
            retry={() => begin(asked, "player")}
          />
        ))}
      </ul>
      <div class="row">
        <Button onClick={saveFigures}>Export figures as CSV</Button>
        <CopyButton label="Copy link" text={() => linkTo("lab", trialLink(asked))} />
        <span class="unseen" role="status">
          {outcomes.every((outcome) => outcome.ended) && "The games have ended."}
        </span>
      </div>
    </Language.Provider>
  );
}

function Lab() {
  const { asked, outcomes } = trial.value ?? {};
  return (
    <div class="view">
      <Refused.Provider value={refusalOf(form.value, asked, outcomes?.[0]?.problem)}>
        <LabForm />
      </Refused.Provider>
      <section class="stack results" aria-label="Results">
        {trial.value ? (
          <Results {...trial.value} />
        ) : (
          <div class="card">
            <p>
              Each contender plays the same answers, with the very moves that Solve would suggest.
              Press Play to compare them.
            </p>
          </div>
        )}
      </section>
    </div>
  );
}

export const labView: View = {
  title: "Openers",
  Component: Lab,
  shown: form,
  results: trials,
  open,
  link,
};
