import { USUAL_SETTINGS } from "../../generated/catalogue";
import type { Settings } from "../../generated/messages";
import { Button, Check, Fold, NumberField, Select } from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { STRATEGIES, withPast } from "../games/choice";
import { PastAnswers } from "../games/past-answers";
import { GameRules } from "../games/picker";
import { inForce, lent, prefer } from "../state/preferences";
import { download } from "../text/export";
import { titled } from "../text/format";
import { chooseGame, play } from "./state";

const ABOUT: Record<keyof typeof STRATEGIES, string> = {
  optimal: "Searches ahead for the fewest guesses on average.",
  entropy: "Plays the guess that gives the most information.",
  minimax: "Plays the guess whose worst case leaves the fewest words.",
  positional: "Plays the remaining word with the most typical letter in each place.",
  "dual-list": "Positional, on common words at first.",
  clustered: "Positional, on a computed list of openers at first.",
};

function OpenerList({ clusters }: { clusters?: number }) {
  const { words, error, failure } = useJob({
    job: "openers",
    choice: withPast(play.value.choice),
    clusters,
  }).latest;
  const upper = useUpper();
  if (!words)
    return error || failure ? (
      <Problem problem={error ?? failure} />
    ) : (
      <Waiting>Clustering…</Waiting>
    );
  return (
    <>
      <p data-testid="opener-list">{upper(words.words.join(" "))}</p>
      <Button onClick={() => download("openers.txt", `${words.words.join("\n")}\n`)}>
        Export the openers
      </Button>
    </>
  );
}

function Strategy() {
  const { settings } = inForce.value;
  const { strategy = USUAL_SETTINGS.strategy, green_bonus, switch_turn, clusters } = settings;
  const usesLists = strategy === "dual-list" || strategy === "clustered";
  function set(change: Settings) {
    // Trying out a link's strategy must not save it over the player's.
    if (lent.value.settings) lent.value = { ...lent.value, settings: { ...settings, ...change } };
    else prefer("settings", (own) => ({ ...own, ...change }));
  }
  const bound = (name: "green_bonus" | "switch_turn" | "clusters") => ({
    name,
    placeholder: String(USUAL_SETTINGS[name]),
    value: settings[name],
    onChange: (value?: number) => set({ [name]: value }),
  });
  const title = titled("Strategy", [
    STRATEGIES[strategy],
    strategy === "entropy" && green_bonus && `${green_bonus} bits for a green`,
    usesLists && switch_turn && `long list from turn ${switch_turn}`,
    usesLists && clusters && `${clusters} clusters`,
  ]);
  // A setting of another strategy is kept, and stays in sight in case it is what Python refuses.
  return (
    <Fold title={title} holds={Object.keys(USUAL_SETTINGS)}>
      <div class="fields">
        <Select
          label="Strategy"
          value={strategy}
          options={STRATEGIES}
          onChange={(strategy) => set({ strategy })}
        />
        {(strategy === "entropy" || green_bonus !== undefined) && (
          <NumberField label="Bonus for a green, in bits" {...bound("green_bonus")} />
        )}
        {(usesLists || switch_turn !== undefined) && (
          <NumberField label="Long list from turn" {...bound("switch_turn")} />
        )}
        {(usesLists || clusters !== undefined) && (
          <NumberField label="Clusters" {...bound("clusters")} />
        )}
      </div>
      <p class="muted">{ABOUT[strategy]}</p>
      {usesLists && (
        <Fold title="The computed openers">
          <OpenerList clusters={clusters} />
        </Fold>
      )}
    </Fold>
  );
}

export function Options() {
  const { choice } = play.value;
  return (
    <div class="options">
      <Check
        label="Hints instead of spoilers"
        value={inForce.value.hints}
        onChange={(hints) => prefer("hints", () => hints)}
      />
      <PastAnswers choice={choice} />
      <Strategy />
      <GameRules pastIsShown choice={choice} onChange={chooseGame} />
    </div>
  );
}
