import { useState } from "preact/hooks";
import type { Settings } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button, Check, Fold, NumberField, Select, TextArea } from "../components/fields";
import { GameRules, STRATEGIES } from "../components/game-picker";
import { IconButton } from "../components/icons";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { ask } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { download } from "../export";
import { counted } from "../format";
import { withHistory } from "../games";
import { preferences } from "../preferences";
import { update } from "../storage";
import { chooseGame, play, shape } from "./state";

const ABOUT: Record<keyof typeof STRATEGIES, string> = {
  optimal: "Searches ahead for the fewest guesses on average.",
  entropy: "Plays the guess that gives the most information.",
  minimax: "Plays the guess whose worst case leaves the fewest words.",
  positional: "Plays the remaining word with the most typical letter in each place.",
  "dual-list": "Positional, on common words at first.",
  clustered: "Positional, on a computed list of openers at first.",
};

export function addSeen(words: string[]): void {
  update(preferences, { seen: [...new Set([...preferences.value.seen, ...words])] });
}

function SeenAnswers() {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState("");
  const { seen } = preferences.value;
  async function add() {
    const { words, unknown } = await ask(
      { job: "known", choice: { game: play.value.choice.game }, text },
      "words",
    );
    addSeen(words);
    setText(unknown.join(" "));
    setOutcome(
      `Added ${counted(words.length, "answer")}.${unknown.length ? " The words left above are not in this game." : ""}`,
    );
  }
  return (
    <Fold title={`Answers you have seen since (${seen.length})`}>
      <TextArea label="Paste past answers" rows={3} value={text} onChange={setText} />
      <div class="row">
        <Button
          disabled={!text.trim()}
          onClick={() => add().catch((error) => setOutcome(describe(error)))}
        >
          Add
        </Button>
        <p role="status">{outcome}</p>
      </div>
      <p class="row">
        {seen.map((word) => (
          <span key={word} class="chip">
            {word.toUpperCase()}
            <IconButton
              icon="close"
              label={`Forget ${word}`}
              onClick={() => update(preferences, { seen: seen.filter((other) => other !== word) })}
            />
          </span>
        ))}
      </p>
    </Fold>
  );
}

function OpenerList({ clusters }: { clusters?: number }) {
  const { words, error, failure } = useJob({
    job: "openers",
    choice: withHistory(play.value.choice),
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

export function Options() {
  const { settings, hints, history } = preferences.value;
  const strategy = settings.strategy ?? "optimal";
  const usesLists = strategy === "dual-list" || strategy === "clustered";
  const set = (change: Settings) => update(preferences, { settings: { ...settings, ...change } });
  const until = shape.value.entry?.history;
  const date =
    until && new Date(until).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return (
    <div class="options">
      <Check
        label="Hints instead of spoilers"
        value={hints}
        onChange={(hints) => update(preferences, { hints })}
      />
      {date && (
        <Check
          label={`Past answers are unlikely (known up to ${date})`}
          value={history}
          onChange={(history) => update(preferences, { history })}
        />
      )}
      {date && history && <SeenAnswers />}
      <Fold title={`Strategy: ${STRATEGIES[strategy]}`}>
        <div class="fields">
          <Select
            label="Strategy"
            value={strategy}
            options={STRATEGIES}
            onChange={(strategy) => update(preferences, { settings: { strategy } })}
          />
          {strategy === "entropy" && (
            <NumberField
              label="Bonus for a green, in bits"
              placeholder="0"
              value={settings.green_bonus}
              onChange={(green_bonus) => set({ green_bonus })}
            />
          )}
          {usesLists && (
            <NumberField
              label="Long list from turn"
              placeholder="3"
              value={settings.switch_turn}
              onChange={(switch_turn) => set({ switch_turn })}
            />
          )}
          {usesLists && (
            <NumberField
              label="Clusters"
              placeholder="100"
              value={settings.clusters}
              onChange={(clusters) => set({ clusters })}
            />
          )}
        </div>
        <p class="muted">{ABOUT[strategy]}</p>
        {usesLists && (
          <Fold title="The computed openers">
            <OpenerList clusters={settings.clusters} />
          </Fold>
        )}
      </Fold>
      <Fold title="Rules of this game">
        <GameRules choice={play.value.choice} onChange={chooseGame} />
      </Fold>
    </div>
  );
}
