import { USUAL_SETTINGS } from "../../generated/catalogue";
import type { Settings } from "../../generated/messages";
import { Button, Check, Fold, NumberField, Select } from "../components/fields";
import { IconButton } from "../components/icons";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { STRATEGIES, withPast } from "../games/choice";
import { GameSettings } from "../games/picker";
import { inForce, lent, prefer, wantsHints } from "../state/preferences";
import { download } from "../text/export";
import { count, titled } from "../text/format";
import { change, chooseGame, play, usualRequest } from "./state";

const ABOUT: Record<keyof typeof STRATEGIES, string> = {
  optimal: "Searches ahead for the fewest guesses on average.",
  entropy: "Plays the guess that gives the most information.",
  minimax: "Plays the guess whose worst case leaves the fewest words.",
  positional: "Plays the remaining word with the most typical letter in each place.",
  "dual-list": "Positional, on common words at first.",
  clustered: "Positional, on a computed list of openers at first.",
};

function set(change: Settings): void {
  // Trying out a link's strategy must not save it over the player's.
  const { settings } = lent.value;
  if (settings) lent.value = { ...lent.value, settings: { ...settings, ...change } };
  else prefer("settings", (own) => ({ ...own, ...change }));
}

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

const NOTICEABLE = 0.005; // of a guess

/** The best guess with familiar words only, or with all; once that is final. */
function useBest(familiar: boolean) {
  const settings = { ...usualRequest.value.settings, familiar };
  const { latest, stale } = useJob({ ...usualRequest.value, settings, top: 1, listed: 0 });
  return !stale && latest.advice?.final ? latest.advice.suggestions[0] : undefined;
}

function FamiliarCost() {
  const [familiar, any] = [useBest(true), useBest(false)];
  const upper = useUpper();
  if (!familiar || !any)
    return <p class="muted">Leaves out rare words, unless they are likely answers.</p>;
  const cost = familiar.expected_guesses - any.expected_guesses;
  const words =
    familiar.word !== any.word && `${upper(familiar.word)} in place of ${upper(any.word)}`;
  return (
    <p class="muted" data-testid="familiar-cost">
      {cost < NOTICEABLE ? "Costs next to nothing" : `Costs about ${cost.toFixed(2)} of a guess`}{" "}
      here
      {words && `: ${words}`}.
    </p>
  );
}

export function FamiliarSwitch() {
  const { settings } = inForce.value;
  return (
    <div class="switch">
      <Check
        label="Familiar words only"
        value={settings.familiar}
        onChange={(familiar) => set({ familiar })}
      />
      {!wantsHints.value && <FamiliarCost />}
    </div>
  );
}

export function StruckOut() {
  const { reject } = play.value;
  const upper = useUpper();
  const allow = (word: string) =>
    change((play) => ({ ...play, reject: play.reject.filter((other) => other !== word) }));
  if (!reject.length) return null;
  return (
    <p class="row muted">
      Struck out:
      {reject.map((word) => (
        <span key={word} class="chip">
          <s>{upper(word)}</s>
          <IconButton
            icon="close"
            label={`Allow ${upper(word)} again`}
            onClick={() => allow(word)}
          />
        </span>
      ))}
    </p>
  );
}

export function SolveSettings() {
  const { choice, reject } = play.value;
  const { strategy = USUAL_SETTINGS.strategy, familiar } = inForce.value.settings;
  const own = [
    strategy !== USUAL_SETTINGS.strategy && STRATEGIES[strategy],
    familiar && "familiar words",
    reject.length > 0 && `${count(reject.length)} struck out`,
  ];
  return (
    <GameSettings choice={choice} onChange={chooseGame} inForce={own}>
      <StruckOut />
      <FamiliarSwitch />
      <Strategy />
    </GameSettings>
  );
}
