// Guesses side by side.
import type { Suggestion } from "../../generated/messages";
import { Button } from "../components/fields";
import { IconButton } from "../components/icons";
import { useUpper } from "../components/tiles";
import { certaintyOf, figuresOf } from "./figures";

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
