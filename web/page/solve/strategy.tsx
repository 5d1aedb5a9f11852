// The other strategies and their options, folded away in Solve's settings.
import { type Option, SETTING_OPTIONS, USUAL_SETTINGS } from "../../generated/catalogue";
import type { Settings } from "../../generated/messages";
import {
  Button,
  Check,
  Fold,
  NumberField,
  Select,
  TextField,
  WordsField,
} from "../components/fields";
import { Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { STRATEGIES, settingsInWords, withPast } from "../games/choice";
import { changeSettings, hasEffect } from "../state/preferences";
import { download } from "../text/export";
import { count, labelled, titled } from "../text/format";
import { tr, trc } from "../text/messages";
import { NAME } from "./game";
import { choice, settings as inForce } from "./state";

const ABOUT: Record<keyof typeof STRATEGIES, string> = {
  optimal: tr("Searches ahead for the fewest guesses on average."),
  entropy: tr("Plays the guess that gives the most information."),
  minimax: tr("Plays the guess whose worst case leaves the fewest words."),
  positional: tr("Plays the remaining word with the most typical letter in each place."),
  "dual-list": tr("Positional, on common words at first."),
  clustered: tr("Positional, on a computed list of openers at first."),
};

const set = (change: Settings) => changeSettings(NAME, change);

function OpenerList({ clusters }: { clusters?: number }) {
  const { words, problem } = useJob({
    job: "openers",
    choice: withPast(choice.value),
    clusters,
  }).latest;
  const upper = useUpper();
  if (!words)
    return problem ? (
      <Problem problem={problem} />
    ) : (
      <Waiting>{trc("words are being put in groups", "Clustering…")}</Waiting>
    );
  return (
    <>
      <p data-testid="opener-list">{upper(words.words.join(" "))}</p>
      <Button onClick={() => download("openers.txt", `${words.words.join("\n")}\n`)}>
        {tr("Export the openers")}
      </Button>
    </>
  );
}

/** These have places of their own. Every other setting gets a field under Strategy. */
const PLACED: Array<keyof Settings> = ["strategy", "effort", "familiar"];

function SettingField({ name, kind, label = name, help }: Option<Settings>) {
  const [value, usual] = [inForce.value[name], USUAL_SETTINGS[name]];
  const onChange = (value: unknown) => set({ [name]: value });
  const field = { name, label: labelled(label, help ?? ""), onChange };
  if (kind === "flag") return <Check {...field} value={Boolean(value ?? usual)} />;
  if (kind === "number")
    return <NumberField {...field} placeholder={count(Number(usual))} value={value as number} />;
  if (kind === "list") return <WordsField {...field} value={value as unknown as string[]} />;
  if (kind === "text") return <TextField {...field} value={String(value ?? usual)} />;
  const options = Object.fromEntries(kind.map((choice) => [choice, choice]));
  return <Select {...field} value={String(value ?? usual)} options={options} />;
}

export function Strategy() {
  const settings = inForce.value;
  const { strategy = USUAL_SETTINGS.strategy, clusters } = settings;
  // A link may give a setting that has no effect, and that should be in sight too.
  const shown = SETTING_OPTIONS.filter(
    (each) => !PLACED.includes(each.name) && (hasEffect(each, settings) || each.name in settings),
  );
  const inWords = settingsInWords(settings);
  return (
    <Fold
      title={titled(tr("Strategy"), [STRATEGIES[strategy], ...inWords])}
      holds={Object.keys(USUAL_SETTINGS)}
    >
      <div class="fields">
        <Select
          label={tr("Strategy")}
          value={strategy}
          options={STRATEGIES}
          onChange={(strategy) => set({ strategy })}
        />
        {shown.map((each) => (
          <SettingField key={each.name} {...each} />
        ))}
      </div>
      <p class="muted">{ABOUT[strategy]}</p>
      {shown.some(({ name }) => name === "clusters") && (
        <Fold title={tr("The computed openers")}>
          <OpenerList clusters={clusters} />
        </Fold>
      )}
    </Fold>
  );
}
