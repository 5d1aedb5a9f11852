import type { CoverOptions } from "../../generated/messages";
import {
  Check,
  Entries,
  Fold,
  NumberField,
  Refused,
  Select,
  TextField,
  WordsField,
} from "../components/fields";
import { Headline } from "../components/status";
import { USUAL_WORKERS } from "../engine/engine";
import { refusalOf } from "../games/forms";
import { GameSettings } from "../games/picker";
import { count, counted, titled } from "../text/format";
import { constraintsOf, type Form, GOALS, METHODS, MOST_KEPT, USUAL_LIMIT } from "./search";
import { form, running, searches, start, stop } from "./state";

const POOLS = { accepted: "Accepted words", answers: "Possible answers" };
const ABOUT = {
  guided: "A random search that goes where the good sets are.",
  random: "Draws words blindly. It shows how rare good sets are.",
  exact: "Tries everything, and proves the most letters possible.",
  quality: "Looks for the openers that narrow the answer down most. Try two to four words.",
};

function timeTitle({ options: { seconds, trials, seed, limit }, workers }: Form): string {
  return titled("Time, seed and workers", [
    seconds != null && counted(seconds, "second"),
    trials != null && counted(trials, "trial"),
    seed != null && `seed ${seed}`,
    workers != null && counted(workers, "worker"),
    limit != null && `keeps ${limit ? counted(limit, "set") : "the most sets"}`,
  ]);
}

export function CoverForm() {
  const { choice, options, workers } = form.value;
  const shown = searches.shown.value;
  const method = options.method ?? "guided";
  const set = (change: CoverOptions) =>
    form.change((now) => ({ ...now, options: { ...now.options, ...change } }));
  const bound = <Key extends keyof CoverOptions>(key: Key) => ({
    name: key,
    value: options[key],
    onChange: (value: CoverOptions[Key]) => set({ [key]: value }),
  });
  return (
    <Refused.Provider value={refusalOf(form.value, shown?.asked, shown?.problem)}>
      <section class="stack" aria-label="Search settings">
        <div class="toolbar">
          <GameSettings
            oneBoard
            lettersOnly
            choice={choice}
            onChange={(choice) => form.update({ choice })}
          />
        </div>
        <Headline title="Cover the alphabet">
          Find a few words that hold the most different letters.
        </Headline>
        <Entries class="card stack" onEnter={start}>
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
            <NumberField
              label="Fewest letters to keep"
              placeholder="automatic"
              {...bound("min_letters")}
            />
            {method === "quality" && (
              <Select
                label="Goal"
                value={options.goal ?? "bits"}
                options={GOALS}
                onChange={(goal) => set({ goal })}
              />
            )}
            {((method === "quality" && options.goal === "colours") ||
              options.green_worth != null) && (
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
              disabled={!!running.value}
            >
              Start
            </button>
            <button type="button" data-testid="cover-stop" disabled={!running.value} onClick={stop}>
              Stop
            </button>
          </div>
          <div class="options">
            <Fold
              title={titled("Constraints", constraintsOf(options))}
              holds={["include", "ban", "require", "avoid"]}
            >
              <div class="fields">
                <WordsField label="Words to include" placeholder="crane" {...bound("include")} />
                <WordsField label="Words to ban" {...bound("ban")} />
                <TextField label="Letters to require" {...bound("require")} />
                <TextField label="Letters to avoid" {...bound("avoid")} />
              </div>
              <Check label="Common words only" {...bound("common")} />
              <Check label="No plurals" {...bound("no_plurals")} />
            </Fold>
            <Fold title={timeTitle(form.value)} holds={["seconds", "trials", "seed", "limit"]}>
              <div class="fields">
                <NumberField
                  label="Stop after seconds"
                  placeholder={method === "exact" || options.trials ? "no limit" : "10"}
                  {...bound("seconds")}
                />
                <NumberField
                  label="Stop after trials"
                  placeholder="no limit"
                  {...bound("trials")}
                />
                <NumberField label="Seed" placeholder="random" {...bound("seed")} />
                <NumberField
                  label="Workers"
                  placeholder={String(USUAL_WORKERS)}
                  value={workers}
                  onChange={(workers) => form.update({ workers })}
                />
                <NumberField
                  label={`Sets to keep (to ${count(MOST_KEPT)})`}
                  placeholder={String(USUAL_LIMIT)}
                  {...bound("limit")}
                />
              </div>
            </Fold>
          </div>
        </Entries>
      </section>
    </Refused.Provider>
  );
}
