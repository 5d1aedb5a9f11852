import { Button, Entries, NumberField, Refused, Select, WordsField } from "../components/fields";
import { IconButton } from "../components/icons";
import { OpenerPlaces } from "../components/places";
import { Headline } from "../components/status";
import { useJob } from "../engine/use-job";
import { STRATEGIES } from "../games/choice";
import { GameSettings } from "../games/picker";
import { shapeOf } from "../games/shape";
import { offerUndo } from "../state/notices";
import type { View } from "../state/router";
import { tr, trc } from "../text/messages";
import { Results } from "./results";
import { type Contender, form, lab, MOST_CONTENDERS, running, trial, trials } from "./state";

const start = () => running.value || lab.start();

function editContenders(edit: (contenders: Contender[]) => Contender[]): void {
  form.change((now) => ({ ...now, contenders: edit(now.contenders).slice(0, MOST_CONTENDERS) }));
}

function remove(contender: Contender, place: number): void {
  editContenders((all) => all.toSpliced(place, 1));
  offerUndo(tr("Contender {number} is removed.", { number: place + 1 }), () =>
    editContenders((all) => all.toSpliced(place, 0, contender)),
  );
}

function LabForm() {
  const { choice, contenders, sample, seed } = lab.asked();
  useJob({ job: "prepare", choice });
  const set = (place: number, change: Partial<Contender>) =>
    editContenders((all) => all.map((one, n) => (n === place ? { ...one, ...change } : one)));
  return (
    <section
      class="stack"
      aria-label={trc("the openers and strategies that are compared", "Contenders")}
    >
      <Headline
        title={trc("a title: have openers and strategies play whole games", "Play them out")}
      >
        {tr("Compare openers and strategies on the same answers.")}
      </Headline>
      <Entries class="card stack" onEnter={start}>
        {contenders.map((contender, n) => (
          <div key={n} class="inline">
            <WordsField
              label={trc("a field for the opening words of contender 1, 2…", "Openers {number}", {
                number: n + 1,
              })}
              placeholder={trc("in an empty field: the strategy's own first guess", "its best")}
              value={contender.openers}
              onChange={(openers) => set(n, { openers })}
            />
            <Select
              label={tr("Strategy {number}", { number: n + 1 })}
              value={contender.strategy}
              options={STRATEGIES}
              onChange={(strategy) => set(n, { strategy })}
            />
            {contenders.length > 1 && (
              <IconButton
                icon="close"
                label={tr("Remove contender {number}", { number: n + 1 })}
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
            {tr("Add a contender")}
          </Button>
        </div>
        <div class="fields">
          <NumberField
            label={trc("a number of games played", "Games")}
            name="sample"
            placeholder={shapeOf(choice).boards > 1 ? "200" : tr("every answer")}
            value={sample}
            onChange={(sample) => form.update({ sample })}
          />
          <NumberField
            label={tr("Seed of the sample")}
            name="seed"
            placeholder="0"
            value={seed}
            onChange={(seed) => form.update({ seed })}
          />
        </div>
        <div class="row actions">
          <Button kind="primary" disabled={!!running.value} onClick={start}>
            {trc("a verb, on a button", "Play")}
          </Button>
          <Button disabled={!running.value} onClick={() => trials.abandon()}>
            {trc("a verb, on a button", "Stop")}
          </Button>
        </div>
      </Entries>
    </section>
  );
}

function Lab() {
  return (
    <div class="view lab-view">
      <Refused.Provider value={lab.refusal(trial.value?.outcomes[0]?.problem)}>
        <div class="toolbar">
          <GameSettings {...lab.game()} />
          <OpenerPlaces shown="lab" />
        </div>
        <LabForm />
      </Refused.Provider>
      <section class="stack" aria-label={tr("Results")}>
        {trial.value ? (
          <Results {...trial.value} />
        ) : (
          <div class="card">
            <p>
              {tr(
                "Each contender plays the same answers, with the very moves that Solve would suggest. Press Play to compare them.",
              )}
            </p>
          </div>
        )}
      </section>
    </div>
  );
}

export const labView: View = { ...lab, tab: "openers", Component: Lab };
