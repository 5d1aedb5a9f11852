import { USUAL_SETTINGS } from "../../generated/catalogue";
import { IconButton } from "../components/icons";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { STRATEGIES, settingsInWords } from "../games/choice";
import { FamiliarSwitch, familiarInWords } from "../games/familiar";
import { GameSettings } from "../games/picker";
import { wantsHints } from "../state/preferences";
import { decimal } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { change, NAME, setRules, switchGame } from "./game";
import { solveParts } from "./later-parts";
import { choice, settings as inForce, lacksFirstLetter, play, usualRequest } from "./state";

const NOTICEABLE = 0.005; // of a guess

/** The best guess with familiar words only, or with all; once that is final. */
function useBest(familiar: boolean) {
  const settings = { ...usualRequest.value.settings, familiar };
  const { advice } = useJob({ ...usualRequest.value, settings, top: 1, listed: 0 }).current;
  return advice?.final ? advice.suggestions[0] : undefined;
}

function FamiliarCost() {
  const [familiar, any] = [useBest(true), useBest(false)];
  const upper = useUpper();
  if (!familiar || !any)
    return <p class="muted">{tr("Leaves out rare words, unless they are likely answers.")}</p>;
  const cost = familiar.expected_guesses - any.expected_guesses;
  const [own, rare] = [upper(familiar.word), upper(any.word)];
  return (
    <p class="muted" data-testid="familiar-cost">
      {cost < NOTICEABLE || own === rare
        ? tr("Rare words would gain you next to nothing here.")
        : tr("With rare words, {rare_word} would save {gap} of a guess over {word}.", {
            rare_word: rare,
            gap: decimal(cost, 2),
            word: own,
          })}
    </p>
  );
}

export function WordsSwitch() {
  return (
    <FamiliarSwitch choice={choice.value} view={NAME}>
      {!wantsHints.value && !lacksFirstLetter.value && <FamiliarCost />}
    </FamiliarSwitch>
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
      {trc("before the words that are never to be suggested", "Struck out:")}
      {reject.map((word) => (
        <span key={word} class="chip">
          <s>{upper(word)}</s>
          <IconButton
            icon="close"
            label={tr("Allow {word} again", { word: upper(word) })}
            onClick={() => allow(word)}
          />
        </span>
      ))}
    </p>
  );
}

export function SolveSettings() {
  const { reject } = play.value;
  const settings = inForce.value;
  const { strategy = USUAL_SETTINGS.strategy } = settings;
  const { Strategy } = solveParts.value;
  const own = [
    strategy !== USUAL_SETTINGS.strategy && STRATEGIES[strategy],
    ...settingsInWords(settings),
    familiarInWords(choice.value, NAME),
    reject.length > 0 && trn("{count} struck out", "{count} struck out", reject.length),
  ];
  return (
    <GameSettings choice={choice.value} onChange={setRules} onGame={switchGame} inForce={own}>
      <StruckOut />
      <WordsSwitch />
      {Strategy && <Strategy />}
    </GameSettings>
  );
}
