import { useState } from "preact/hooks";
import type { Suggestion, SuggestRequest } from "../../generated/messages";
import { GroupList, GroupPicture } from "../components/charts";
import { IconButton } from "../components/icons";
import { Notes, Problem, Waiting } from "../components/status";
import { useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { count, counted, percent } from "../text/format";
import { change, pick } from "./state";

function Figures({ suggestion }: { suggestion: Suggestion }) {
  const {
    word,
    expected_guesses,
    proven,
    estimated,
    losing,
    probability,
    worst_case,
    greens,
    yellows,
  } = suggestion;
  const guesses = expected_guesses === 1 ? "1 guess" : `${expected_guesses.toFixed(2)} guesses`;
  return (
    <>
      <b class="word" dir="auto">
        {useUpper()(word)}
      </b>
      <span class="expected">
        {proven ? guesses : `about ${guesses}`}
        {(proven || estimated) && (
          <span class={proven ? "badge good" : "badge"}>{proven ? "proven" : "estimate"}</span>
        )}
      </span>
      <span class="details">
        <span>{probability ? `${percent(probability)} to win now` : "only narrows it down"}</span>
        <span>at worst {count(worst_case)} left</span>
        <span>
          {greens.toFixed(1)} green, {yellows.toFixed(1)} yellow
        </span>
        {!!losing && losing >= 0.001 && losing < 1 && (
          <span class="risk">{percent(losing)} to lose</span>
        )}
      </span>
    </>
  );
}

function Split({ request, suggestion }: { request: SuggestRequest; suggestion: Suggestion }) {
  const { split, error, failure } = useJob({
    ...request,
    job: "appraise",
    word: suggestion.word,
    scored: false,
  }).latest;
  if (!split)
    return error || failure ? <Problem problem={error ?? failure} /> : <Waiting>Sorting…</Waiting>;
  return (
    <div class="split stack">
      <p class="muted">
        It makes {counted(suggestion.groups, "group")}
        {split.bins.length < suggestion.groups && `; here are ${count(split.bins.length)} of them`}.
      </p>
      <GroupPicture bins={split.bins} />
      <GroupList bins={split.bins} />
    </div>
  );
}

interface ItemProps {
  request: SuggestRequest;
  suggestion: Suggestion;
  stale?: boolean;
  own?: boolean;
}

export function SuggestionItem({ request, suggestion, stale, own }: ItemProps) {
  const [open, setOpen] = useState(false);
  const { word } = suggestion;
  const name = useUpper()(word);
  function choose() {
    pick(word);
    const tile = document.querySelector<HTMLElement>(".active .tile");
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" });
  }
  return (
    <li
      class="suggestion"
      data-testid={own ? "own-word" : stale ? undefined : "suggestion"}
      data-word={word}
    >
      <button type="button" class="play" title={`Play ${name}`} disabled={stale} onClick={choose}>
        <Figures suggestion={suggestion} />
      </button>
      <IconButton
        icon="down"
        label={`How ${name} splits the words`}
        expanded={open}
        onClick={() => setOpen(!open)}
      />
      {!own && (
        <IconButton
          icon="strike"
          label={`Strike out ${name}: the game refuses it`}
          onClick={() => change((play) => ({ ...play, reject: [...play.reject, word] }))}
        />
      )}
      {open && <Split request={request} suggestion={suggestion} />}
    </li>
  );
}

/** The word on the board, scored beside the best. */
export function OwnWord({ request, word }: { request: SuggestRequest; word: string }) {
  const { latest, stale } = useJob({ ...request, job: "appraise", word });
  const { appraisal, error, failure } = stale ? {} : latest;
  return (
    <div class="own stack">
      <h3>Your word</h3>
      {appraisal ? (
        <ul>
          <SuggestionItem own request={request} suggestion={appraisal.suggestion} />
        </ul>
      ) : (
        !error && !failure && <Waiting>Scoring…</Waiting>
      )}
      <Notes notes={appraisal?.notes} />
      <Problem problem={error ?? failure} />
    </div>
  );
}
