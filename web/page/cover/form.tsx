// Cover's chip, and the settings behind it.
import type { CoverOptions } from "../../generated/messages";
import {
  Button,
  Check,
  Entries,
  Fold,
  NumberField,
  Refused,
  Select,
  TextField,
  WordsField,
} from "../components/fields";
import { closeSettings } from "../components/settings";
import { USUAL_WORKERS } from "../engine/engine";
import { GameSettings } from "../games/picker";
import { inEnglish } from "../games/shape";
import { count, onlyTexts, sentences, titled } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { GOALS, type Goal, labelOfGreenWorth } from "./goals";
import { type Form, goalOf, isRace, MOST_KEPT, USUAL_LIMIT } from "./search";
import { cover, form, running, searches } from "./state";
import { ABOUT_METHODS, aimOf, constraintsOf, METHODS, poolOf } from "./wording";

const POOLS = { accepted: tr("All words"), answers: tr("Answers only") };
const { quality: _, ...BY_ONE_METHOD } = METHODS;
const FOR_LETTERS = {
  ...BY_ONE_METHOD,
  race: trc("let three ways to search run against each other", "Race all three"),
};
const IN_THE_CHIP = {
  guided: "",
  quality: "",
  exact: trc("how a search goes, in a list of settings", "with proof"),
  random: trc("how a search goes, in a list of settings", "by random draws"),
};
const AIMS = {
  letters: trc("the largest number of different letters", "Most letters"),
  ...Object.fromEntries(Object.entries(GOALS).map(([goal, { title }]) => [goal, title])),
} as Record<Goal | "letters", string>;

const set = (change: CoverOptions) =>
  form.change((now) => ({ ...now, options: { ...now.options, ...change } }));

function bound<Key extends keyof CoverOptions>(key: Key) {
  const onChange = (value: CoverOptions[Key]) => set({ [key]: value });
  return { name: key, value: form.value.options[key], onChange };
}

function search(): void {
  closeSettings();
  cover.start();
}

/** Enter is too easily pressed to be let end a search. */
const searchUnlessBusy = () => running.value || search();

function limitsOf({ options: { seconds, trials, seed, limit, live }, workers }: Form): string[] {
  return onlyTexts([
    seconds != null &&
      trn("{seconds} second", "{seconds} seconds", seconds, { seconds: count(seconds) }),
    trials != null && trn("{count} trial", "{count} trials", trials),
    seed != null && tr("repeat of run {seed}", { seed: String(seed) }),
    workers != null && trn("{count} worker", "{count} workers", workers),
    limit != null &&
      (limit ? trn("keeps {count} set", "keeps {count} sets", limit) : tr("keeps the most sets")),
    live && trc("without precomputed sets, in a list of settings", "from scratch"),
  ]);
}

function chooseMethod(method: keyof typeof FOR_LETTERS): void {
  set({ method: method === "race" ? "exact" : method });
  form.update({ race: method === "race" || undefined });
}

function Aim(now: Form) {
  const { choice, options } = now;
  const method = isRace(now) ? "race" : (options.method ?? "guided");
  const goal = goalOf(options);
  const aimAt = (aim: Goal | "letters") =>
    set(
      aim === "letters" ? { method: undefined, goal: undefined } : { method: "quality", goal: aim },
    );
  return (
    <Entries class="stack" onEnter={searchUnlessBusy}>
      <div class="fields">
        <NumberField label={tr("Words in a set")} placeholder="5" {...bound("size")} />
        <Select
          label={trc("a field: what the search aims at", "Look for")}
          value={goal ?? "letters"}
          options={AIMS}
          onChange={aimAt}
        />
        <Select
          label={trc("a field: the list that the words come from", "Taken from")}
          value={options.pool ?? "accepted"}
          options={POOLS}
          onChange={(pool) => set({ pool })}
        />
        {!goal && (
          <Select
            label={tr("Method")}
            value={method as keyof typeof FOR_LETTERS}
            options={FOR_LETTERS}
            onChange={chooseMethod}
          />
        )}
        {(goal === "colours" || options.green_worth != null) && (
          <NumberField
            label={labelOfGreenWorth(choice)}
            placeholder="2"
            {...bound("green_worth")}
          />
        )}
      </div>
      <p class="muted">
        {sentences(
          goal
            ? tr("The words are played first in every game. Try two to four.")
            : ABOUT_METHODS[method],
          choice.game === "nyt" &&
            options.pool === "answers" &&
            tr(
              "In this game any accepted word can be the answer; Original Wordle has a short list.",
            ),
        )}
      </p>
      <div>
        <Check label={tr("Polite: no offensive words")} {...bound("polite")} />
        <Check label={tr("Common words only")} {...bound("common")} />
        <Check label={tr("No plurals")} {...bound("no_plurals")} />
      </div>
    </Entries>
  );
}

function Constraints({ choice, options }: Form) {
  return (
    <Fold
      title={titled(tr("Words and letters"), constraintsOf(options))}
      holds={["include", "ban", "require", "avoid", "min_letters"]}
    >
      <Entries class="fields" onEnter={searchUnlessBusy}>
        <WordsField
          label={tr("Words to include")}
          placeholder={inEnglish(choice, "crane")}
          {...bound("include")}
        />
        <WordsField label={tr("Words to ban")} {...bound("ban")} />
        <TextField label={tr("Letters to require")} {...bound("require")} />
        <TextField label={tr("Letters to avoid")} {...bound("avoid")} />
        <NumberField
          label={tr("Fewest letters to keep")}
          placeholder={trc("in an empty field for a number", "automatic")}
          {...bound("min_letters")}
        />
      </Entries>
      <p class="muted">
        {tr("Included words come first in a set, in the order that you give them.")}
      </p>
    </Fold>
  );
}

function Limits(now: Form) {
  const { options, workers } = now;
  return (
    <Fold
      title={titled(tr("Time, seed and workers"), limitsOf(now))}
      holds={["seconds", "trials", "seed", "limit"]}
    >
      <Entries class="fields" onEnter={searchUnlessBusy}>
        <NumberField
          label={tr("Stop after seconds")}
          placeholder={options.method === "exact" || options.trials ? tr("no limit") : "10"}
          {...bound("seconds")}
        />
        <NumberField
          label={tr("Stop after trials")}
          placeholder={tr("no limit")}
          {...bound("trials")}
        />
        <NumberField
          label={trc("of a random number generator", "Seed")}
          placeholder={trc("in the empty field for a seed", "random")}
          {...bound("seed")}
        />
        <NumberField
          label={trc("processes that search at the same time", "Workers")}
          placeholder={String(USUAL_WORKERS)}
          value={workers}
          onChange={(workers) => form.update({ workers })}
        />
        <NumberField
          label={tr("Sets to keep (to {most})", { most: MOST_KEPT })}
          placeholder={String(USUAL_LIMIT)}
          {...bound("limit")}
        />
      </Entries>
      {(goalOf(options) === "guesses" || options.live) && (
        <Check label={tr("Ignore the precomputed sets")} {...bound("live")} />
      )}
    </Fold>
  );
}

export function CoverSettings() {
  const now = cover.asked();
  const { options } = now;
  const action = (
    <Button kind="primary" onClick={search}>
      {trc("a verb, on a button", "Search")}
    </Button>
  );
  return (
    <Refused.Provider value={cover.refusal(searches.shown.value?.problem)}>
      <GameSettings
        lettersOnly
        {...cover.game()}
        leading={{ fields: <Aim {...now} />, chosen: aimOf(options), action }}
        inForce={[
          isRace(now) ? tr("a race") : IN_THE_CHIP[options.method ?? "guided"],
          // Leaving offensive words out is usual, so the chip speaks only if they are in.
          ...poolOf({ ...options, polite: false }),
          !options.polite && tr("any word, even rude"),
          ...constraintsOf(options),
          ...limitsOf(now),
        ]}
      >
        <Constraints {...now} />
        <Limits {...now} />
      </GameSettings>
    </Refused.Provider>
  );
}
