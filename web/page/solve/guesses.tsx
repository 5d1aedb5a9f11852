// Guesses' figures in a player's words, and side by side.
import type { Advice, Suggestion } from "../../generated/messages";
import { IconButton } from "../components/icons";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { count, decimal, percent, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { entered, isLost, isStart, request, shape } from "./state";

/** Smaller chances are left to "Why?". */
const WORTH_SAYING = 0.005;

/** The figures of any word: from the advice if it is there, and otherwise asked for. */
export function useFigures(word: string, advice: Advice) {
  const ranked = advice.suggestions.find((suggestion) => suggestion.word === word);
  const { appraisal, problem } = useJob(
    ranked ? null : { ...request.value, job: "appraise", word },
  ).current;
  const suggestion = ranked ?? appraisal?.suggestion;
  return { suggestion, notes: appraisal?.notes, problem };
}

function winning({ probability }: Suggestion): string {
  const chance = { percent: percent(probability) };
  if (shape.value.boards > 1) {
    if (probability === 1) return tr("Solves a board.");
    if (probability >= WORTH_SAYING) return tr("{percent} to solve a board.", chance);
  } else if (probability >= WORTH_SAYING)
    return isLost.value
      ? tr("Its chance of being the answer is {percent}.", chance)
      : tr("{percent} to win now.", chance);
  return tr("Narrows it down.");
}

/** The one sentence under a word. */
export function sentenceFor(suggestion: Suggestion): string {
  const { expected_guesses: expected, estimated, losing } = suggestion;
  const { limit, entry, boards } = shape.value;
  const average = decimal(expected, 1);
  if (expected === 1) return boards > 1 ? tr("Solves the last board.") : tr("No other word fits.");
  if (isLost.value) return winning(suggestion);
  if (entry?.figure === "line" && !estimated)
    return losing
      ? trn(
          "The shortest line found takes {count} guess: past the limit.",
          "The shortest line found takes {count} guesses: past the limit.",
          expected,
        )
      : trn("Wins in {count} guess.", "Wins in {count} guesses.", expected);
  const isLast = entered.value.length + 1 === limit;
  const risk =
    (losing ?? 0) >= WORTH_SAYING &&
    tr("The risk of losing is {percent}.", { percent: percent(losing ?? 0) });
  if (isStart.value) return sentences(tr("Wins in about {average} guesses.", { average }), risk);
  const goesOn = !isLast && average !== decimal(1, 1);
  return sentences(
    winning(suggestion),
    goesOn && tr("About {average} guesses to go.", { average }),
    risk,
  );
}

/** The best plan that was found has no label. */
export const CERTAINTIES = {
  proven: trc("a short tag on a guess or its figure", "proven"),
  estimate: trc("a short tag on a guess or its figure; a noun", "estimate"),
  "": "",
};

export function certaintyOf({ proven, estimated }: Suggestion): keyof typeof CERTAINTIES {
  if (proven) return "proven";
  return estimated ? "estimate" : "";
}

/** Each figure, with its name. */
function figuresOf(suggestion: Suggestion): Array<[string, string]> {
  const { expected_guesses, probability, losing, worst_case, groups, greens, yellows } = suggestion;
  return [
    [trc("a short heading: the mean number of guesses", "Guesses"), decimal(expected_guesses, 2)],
    [
      shape.value.boards > 1
        ? trc("a short column: the chance of it", "Solves a board")
        : isLost.value
          ? trc("a short column: the chance of it", "Is the answer")
          : trc("a short column: the chance of it", "Wins now"),
      percent(probability),
    ],
    [
      trc("a short column: the chance of it", "Loses"),
      losing === null ? trc("of a risk", "unknown") : percent(losing),
    ],
    [trc("a short column: words left at worst", "Most left"), count(worst_case)],
    [trc("a short column: how many colourings", "Patterns"), count(groups)],
    [
      shape.value.hasReds
        ? trc("a short column: tiles", "Reds")
        : trc("a short column: tiles", "Greens"),
      decimal(greens, 1),
    ],
    [trc("a short column: tiles", "Yellows"), decimal(yellows, 1)],
  ];
}

interface Props {
  suggestions: Suggestion[];
  /** How many of their figures to show; by default, all. */
  figures?: number;
  testId?: string;
  onPlay(word: string): void;
  onWhy(word: string): void;
}

export function Guesses({ suggestions, figures, testId, onPlay, onWhy }: Props) {
  const upper = useUpper();
  const shown = (suggestion: Suggestion) => figuresOf(suggestion).slice(0, figures);
  return (
    <div class="guesses">
      <table>
        <thead>
          <tr>
            <th>{tr("Word")}</th>
            {suggestions[0] && shown(suggestions[0]).map(([name]) => <th key={name}>{name}</th>)}
          </tr>
        </thead>
        <tbody>
          {suggestions.map((suggestion) => (
            <tr key={suggestion.word} data-testid={testId} data-word={suggestion.word}>
              <th scope="row">
                <button
                  type="button"
                  class="quiet"
                  aria-label={tr("Play {word}", { word: upper(suggestion.word) })}
                  onClick={() => onPlay(suggestion.word)}
                >
                  {upper(suggestion.word)}
                </button>
                <IconButton
                  icon="right"
                  label={tr("Why {word}?", { word: upper(suggestion.word) })}
                  onClick={() => onWhy(suggestion.word)}
                />
              </th>
              {shown(suggestion).map(([name, value], column) => (
                <td key={name}>
                  {value} {column === 0 && <small>{CERTAINTIES[certaintyOf(suggestion)]}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
