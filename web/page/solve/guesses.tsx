// Guesses' figures in a player's words, and side by side.
import type { Suggestion } from "../../generated/messages";
import { Button } from "../components/fields";
import { IconButton } from "../components/icons";
import { useUpper } from "../components/tiles";
import { count, counted, onlyTexts, percent } from "../text/format";
import { entered, isLost, isStart, shape } from "./state";

/** Smaller chances are left to "Why?". */
const WORTH_SAYING = 0.005;

function winning({ probability }: Suggestion): string {
  if (shape.value.boards > 1) {
    if (probability === 1) return "Solves a board.";
    if (probability >= WORTH_SAYING) return `${percent(probability)} to solve a board.`;
  } else if (probability >= WORTH_SAYING)
    return isLost.value
      ? `Its chance of being the answer is ${percent(probability)}.`
      : `${percent(probability)} to win now.`;
  return "Narrows it down.";
}

/** The one sentence under a word. */
export function sentenceFor(suggestion: Suggestion): string {
  const { expected_guesses: expected, estimated, losing } = suggestion;
  const { limit, entry, boards } = shape.value;
  const about = expected.toFixed(1);
  if (expected === 1) return boards > 1 ? "Solves the last board." : "No other word fits.";
  if (isLost.value) return winning(suggestion);
  if (entry?.figure === "line" && !estimated) {
    const line = counted(expected, "guess", "guesses");
    return losing ? `The shortest line found takes ${line}: past the limit.` : `Wins in ${line}.`;
  }
  const isLast = entered.value.length + 1 === limit;
  const risk = (losing ?? 0) >= WORTH_SAYING && `The risk of losing is ${percent(losing ?? 0)}.`;
  const outlook = isStart.value
    ? [`Wins in about ${about} guesses.`]
    : [winning(suggestion), !isLast && about !== "1.0" && `About ${about} guesses to go.`];
  return onlyTexts([...outlook, risk]).join(" ");
}

/** "proven", "estimate", or nothing for the best plan that was found. */
export function certaintyOf({ proven, estimated }: Suggestion): string {
  if (proven) return "proven";
  return estimated ? "estimate" : "";
}

/** Each figure, with its name. */
function figuresOf(suggestion: Suggestion): Array<[string, string]> {
  const { expected_guesses, probability, losing, worst_case, groups, greens, yellows } = suggestion;
  return [
    ["Guesses", expected_guesses.toFixed(2)],
    [
      shape.value.boards > 1 ? "Solves a board" : isLost.value ? "Is the answer" : "Wins now",
      percent(probability),
    ],
    ["Loses", losing === null ? "unknown" : percent(losing)],
    ["Most left", count(worst_case)],
    ["Patterns", count(groups)],
    ["Greens", greens.toFixed(1)],
    ["Yellows", yellows.toFixed(1)],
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
            <th>Word</th>
            {suggestions[0] && shown(suggestions[0]).map(([name]) => <th key={name}>{name}</th>)}
          </tr>
        </thead>
        <tbody>
          {suggestions.map((suggestion) => (
            <tr key={suggestion.word} data-testid={testId} data-word={suggestion.word}>
              <th scope="row">
                <Button kind="quiet" onClick={() => onPlay(suggestion.word)}>
                  <span class="unseen">Play </span>
                  {upper(suggestion.word)}
                </Button>
                <IconButton
                  icon="right"
                  label={`Why ${upper(suggestion.word)}?`}
                  onClick={() => onWhy(suggestion.word)}
                />
              </th>
              {shown(suggestion).map(([name, value], column) => (
                <td key={name}>
                  {value} {column === 0 && <small>{certaintyOf(suggestion)}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
