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
import { count, counted, onlyTexts, titled } from "../text/format";
import { type Form, goalOf, isRace, MOST_KEPT, USUAL_LIMIT } from "./search";
import { cover, form, running, searches } from "./state";
import {
  ABOUT_METHODS,
  aimOf,
  capital,
  constraintsOf,
  GOALS,
  type Goal,
  METHODS,
  poolOf,
} from "./wording";

const POOLS = { accepted: "All words", answers: "Answers only" };
const { quality: _, ...BY_ONE_METHOD } = METHODS;
const FOR_LETTERS = { ...BY_ONE_METHOD, race: "Race all three" };
const IN_THE_CHIP = { guided: "", quality: "", exact: "with proof", random: "by random draws" };
const AIMS = {
  letters: "Most letters",
  ...Object.fromEntries(Object.entries(GOALS).map(([goal, { name }]) => [goal, capital(name)])),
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
    seconds != null && counted(seconds, "second"),
    trials != null && counted(trials, "trial"),
    seed != null && `repeat of run ${seed}`,
    workers != null && counted(workers, "worker"),
    limit != null && `keeps ${limit ? counted(limit, "set") : "the most sets"}`,
    live && "from scratch",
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
        <NumberField label="Words in a set" placeholder="5" {...bound("size")} />
        <Select label="Look for" value={goal ?? "letters"} options={AIMS} onChange={aimAt} />
        <Select
          label="Taken from"
          value={options.pool ?? "accepted"}
          options={POOLS}
          onChange={(pool) => set({ pool })}
        />
        {!goal && (
          <Select
            label="Method"
            value={method as keyof typeof FOR_LETTERS}
            options={FOR_LETTERS}
            onChange={chooseMethod}
          />
        )}
        {(goal === "colours" || options.green_worth != null) && (
          <NumberField label="A green, in yellows" placeholder="2" {...bound("green_worth")} />
        )}
      </div>
      <p class="muted">
        {goal
          ? "The words are played first in every game. Try two to four."
          : ABOUT_METHODS[method]}
        {choice.game === "nyt" &&
          options.pool === "answers" &&
          " In this game any accepted word can be the answer; Original Wordle has a short list."}
      </p>
      <div>
        <Check label="Polite: no offensive words" {...bound("polite")} />
        <Check label="Common words only" {...bound("common")} />
        <Check label="No plurals" {...bound("no_plurals")} />
      </div>
    </Entries>
  );
}

function Constraints({ options }: Form) {
  return (
    <Fold
      title={titled("Words and letters", constraintsOf(options))}
      holds={["include", "ban", "require", "avoid", "min_letters"]}
    >
      <Entries class="fields" onEnter={searchUnlessBusy}>
        <WordsField label="Words to include" placeholder="crane" {...bound("include")} />
        <WordsField label="Words to ban" {...bound("ban")} />
        <TextField label="Letters to require" {...bound("require")} />
        <TextField label="Letters to avoid" {...bound("avoid")} />
        <NumberField
          label="Fewest letters to keep"
          placeholder="automatic"
          {...bound("min_letters")}
        />
      </Entries>
      <p class="muted">Included words come first in a set, in the order that you give them.</p>
    </Fold>
  );
}

function Limits(now: Form) {
  const { options, workers } = now;
  return (
    <Fold
      title={titled("Time, seed and workers", limitsOf(now))}
      holds={["seconds", "trials", "seed", "limit"]}
    >
      <Entries class="fields" onEnter={searchUnlessBusy}>
        <NumberField
          label="Stop after seconds"
          placeholder={options.method === "exact" || options.trials ? "no limit" : "10"}
          {...bound("seconds")}
        />
        <NumberField label="Stop after trials" placeholder="no limit" {...bound("trials")} />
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
      </Entries>
      {(goalOf(options) === "guesses" || options.live) && (
        <Check label="Ignore the precomputed sets" {...bound("live")} />
      )}
    </Fold>
  );
}

export function CoverSettings() {
  const now = cover.asked();
  const { options } = now;
  const action = (
    <Button kind="primary" onClick={search}>
      Search
    </Button>
  );
  return (
    <Refused.Provider value={cover.refusal(searches.shown.value?.problem)}>
      <GameSettings
        lettersOnly
        {...cover.game()}
        leading={{ fields: <Aim {...now} />, chosen: aimOf(options), action }}
        inForce={[
          isRace(now) ? "a race" : IN_THE_CHIP[options.method ?? "guided"],
          // Leaving offensive words out is usual, so the chip speaks only if they are in.
          ...poolOf({ ...options, polite: false }),
          !options.polite && "any word, even rude",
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
