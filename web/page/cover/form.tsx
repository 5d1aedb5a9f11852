import type { CoverOptions } from "../../generated/messages";
import {
  Check,
  Entries,
  Fold,
  NumberField,
  Select,
  TextField,
  WordsField,
} from "../components/fields";
import { GamePicker, GameRules } from "../components/game-picker";
import { USUAL_WORKERS } from "../engine/engine";
import { count } from "../format";
import { update } from "../storage";
import { form, GOALS, METHODS, MOST_KEPT, shownRun, start, stop, USUAL_LIMIT } from "./state";

const POOLS = { accepted: "Accepted words", answers: "Possible answers" };
const ABOUT = {
  guided: "A random search that goes where the good sets are.",
  random: "Draws words blindly. It shows how rare good sets are.",
  exact: "Tries everything, and proves the most letters possible.",
  quality: "Looks for the openers that narrow the answer down most. Try two to four words.",
};

export function CoverForm() {
  const { choice, options, workers } = form.value;
  const method = options.method ?? "guided";
  const running = shownRun.value?.ended === false;
  const set = (change: CoverOptions) => update(form, { options: { ...options, ...change } });
  const bound = <Key extends keyof CoverOptions>(key: Key) => ({
    value: options[key],
    onChange: (value: CoverOptions[Key]) => set({ [key]: value }),
  });
  const constraints = [
    options.include?.length,
    options.ban?.length,
    options.require,
    options.avoid,
    options.common,
    options.no_plurals,
  ];
  const constrained = constraints.filter(Boolean).length;
  return (
    <section class="stack" aria-label="Search settings">
      <GamePicker oneBoard choice={choice} onChange={(choice) => update(form, { choice })} />
      <Entries class="stack" onEnter={start}>
        <div class="fields">
          <NumberField label="Words in a set" placeholder="5" {...bound("size")} />
          <Select
            label="Taken from"
            value={options.pool ?? "accepted"}
            options={POOLS}
            onChange={(pool) => set({ pool })}
          />
          <Select
            label="Method"
            value={method}
            options={METHODS}
            onChange={(method) => set({ method })}
          />
          {method === "quality" ? (
            <Select
              label="Goal"
              value={options.goal ?? "bits"}
              options={GOALS}
              onChange={(goal) => set({ goal })}
            />
          ) : (
            <NumberField
              label="Fewest letters to keep"
              placeholder="automatic"
              {...bound("min_letters")}
            />
          )}
          {method === "quality" && options.goal === "colours" && (
            <NumberField label="A green, in yellows" placeholder="2" {...bound("green_worth")} />
          )}
        </div>
        <p class="muted">
          {ABOUT[method]}
          {choice.game === "nyt" &&
            options.pool === "answers" &&
            " In this game any accepted word can be the answer; Original Wordle has a short list."}
        </p>
        <div class="row actions">
          <button
            type="button"
            onClick={start}
            class="primary"
            data-testid="cover-start"
            disabled={running}
          >
            Start
          </button>
          <button type="button" data-testid="cover-stop" disabled={!running} onClick={stop}>
            Stop
          </button>
        </div>
        <div class="options">
          <Fold title={constrained ? `Constraints (${constrained})` : "Constraints"}>
            <div class="fields">
              <WordsField label="Words to include" placeholder="crane" {...bound("include")} />
              <WordsField label="Words to ban" {...bound("ban")} />
              <TextField label="Letters to require" {...bound("require")} />
              <TextField label="Letters to avoid" {...bound("avoid")} />
            </div>
            <Check label="Common words only" {...bound("common")} />
            <Check label="No plurals" {...bound("no_plurals")} />
          </Fold>
          <Fold title="Time, seed and workers">
            <div class="fields">
              <NumberField
                label="Stop after seconds"
                placeholder={method === "exact" || options.trials ? "no limit" : "10"}
                {...bound("seconds")}
              />
              <NumberField label="Stop after trials" placeholder="no limit" {...bound("trials")} />
              <NumberField label="Seed" placeholder="random" {...bound("seed")} />
              <NumberField
                label="Workers"
                placeholder={String(USUAL_WORKERS)}
                value={workers}
                onChange={(workers) => update(form, { workers })}
              />
              <NumberField
                label={`Sets to keep (to ${count(MOST_KEPT)})`}
                placeholder={String(USUAL_LIMIT)}
                {...bound("limit")}
              />
            </div>
          </Fold>
          <Fold title="Rules of this game">
            <GameRules
              lettersOnly
              choice={choice}
              onChange={(choice) => update(form, { choice })}
            />
          </Fold>
        </div>
      </Entries>
    </section>
  );
}
