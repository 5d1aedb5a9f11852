import { useEffect, useState } from "preact/hooks";
import { OPENINGS } from "../../generated/catalogue";
import type { Advice, SuggestRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { GamePicker, STRATEGIES } from "../components/game-picker";
import { Problem, Waiting } from "../components/status";
import { Language } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { linkedChoice, upper, withHistory } from "../games";
import { notify } from "../notices";
import { readParams, writeChoice } from "../params";
import { preferences } from "../preferences";
import type { View } from "../router";
import { framed, update } from "../storage";
import { AdvicePanel, Clash, Solved, StruckOut } from "./advice";
import { Board } from "./board";
import { Keyboard } from "./keyboard";
import { Options } from "./options";
import { PasteDialog, pasteRows, setRows } from "./paste";
import {
  canUndo,
  change,
  chooseGame,
  draft,
  draftIsFull,
  entered,
  lacksFirstLetter,
  lacksWord,
  newGame,
  play,
  rowTexts,
  shape,
  undo,
} from "./state";

const HARDER = 5; // times the effort, at each press
const MOST_EFFORT = 125;

/** The built-in openers, if the request is for a game just as it comes. */
function opening({ choice = {}, rows, reject, settings }: SuggestRequest): Advice | undefined {
  const plain = writeChoice({ ...choice, mode: "normal" }).length === 1 && choice.history !== false;
  const usual =
    plain && !rows?.length && !reject?.length && (settings?.strategy ?? "optimal") === "optimal";
  return usual ? OPENINGS[`${choice.game}-${choice.mode ?? "normal"}`] : undefined;
}

function Prompt() {
  const { boards, language } = shape.value;
  const turn = entered.value.length + 1;
  if (!draft.value) return null;
  if (lacksFirstLetter.value) return <p class="prompt">Enter the given first letter above.</p>;
  if (lacksWord.value) return <p class="prompt">Type the word that you played in row {turn}.</p>;
  if (!draftIsFull.value) return <p class="prompt">Type guess {turn}, or pick a suggestion.</p>;
  const greens = entered.value.some((row) => row.marks.join("").includes("G"));
  return (
    <p class="prompt">
      Tap tiles to colour them{boards > 1 && " on each board"}
      <span class="keys-hint">{!/digits|sums/.test(language) && " (or press 1, 2, 3…)"}</span>, then
      Enter.
      {greens && " Known greens are filled in."}
    </p>
  );
}

function Solve() {
  const { choice, reject, rows, opening: planned } = play.value;
  const position = JSON.stringify([choice, rowTexts.value, reject]);
  const [thought, setThought] = useState({ position, effort: 1 });
  const [pasting, setPasting] = useState<string | null>(null);
  const effort = thought.position === position ? thought.effort : 1;
  const settings = { ...preferences.value.settings, effort };
  const request: SuggestRequest = {
    job: "suggest",
    choice: withHistory(choice),
    rows: rowTexts.value,
    reject,
    settings,
    listed: 1,
  };
  const { latest, stale } = useJob(request);
  const early = stale || !latest.advice ? opening(request) : undefined;
  const advice = lacksFirstLetter.value || lacksWord.value ? undefined : (early ?? latest.advice);

  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      if (!(event.target as HTMLElement).closest("input, textarea, dialog"))
        setPasting(event.clipboardData?.getData("text") ?? "");
    }
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  return (
    <Language.Provider value={shape.value.language}>
      <div class="view solve">
        <section class="stack" aria-label="Board">
          <GamePicker modes choice={choice} onChange={chooseGame} />
          <Board remaining={stale ? [] : (advice?.boards.map((board) => board.remaining) ?? [])} />
          <Prompt />
          <div class="row centred">
            <Button kind="quiet" disabled={!canUndo.value} onClick={undo}>
              Undo
            </Button>
            <Button kind="quiet" onClick={() => setPasting("")}>
              Paste rows
            </Button>
            <Button kind="quiet" disabled={!rows.length} onClick={newGame}>
              New game
            </Button>
          </div>
          {planned.length > 0 && (
            <p class="note spread">
              <span>Your opening: {upper(planned.join(", "), shape.value.language)}</span>
              <Button onClick={() => change({ opening: [] })}>Drop it</Button>
            </p>
          )}
        </section>
        <section class="stack results" aria-label="Advice">
          {!stale && latest.error && <Clash refusal={latest.error} />}
          {!stale && <Problem problem={latest.failure} />}
          {advice?.solved && !stale && <Solved notes={advice.notes} />}
          {advice && !advice.solved && (
            <AdvicePanel
              request={request}
              advice={advice}
              stale={stale && !early}
              thinkHarder={
                effort < MOST_EFFORT
                  ? () => setThought({ position, effort: effort * HARDER })
                  : undefined
              }
            />
          )}
          {stale && !lacksWord.value && (!advice || advice.solved) && <Waiting>Thinking…</Waiting>}
          <StruckOut />
          <Options />
        </section>
        <Keyboard />
        {pasting !== null && <PasteDialog initial={pasting} onClose={() => setPasting(null)} />}
      </div>
    </Language.Provider>
  );
}

function link(): string[][] {
  const { choice, reject } = play.value;
  return [
    ...writeChoice(choice),
    ...rowTexts.value.map((row) => ["row", row]),
    ...reject.map((word) => ["reject", word]),
  ];
}

function open(params: URLSearchParams): void {
  const choice = linkedChoice(params);
  const { strategy } = readParams<{ strategy: keyof typeof STRATEGIES }>(params, {
    strategy: Object.keys(STRATEGIES),
  });
  const [texts, reject] = [params.getAll("row"), params.getAll("reject")];
  if (strategy) update(preferences, { settings: { strategy } });
  // A reload brings the game's own address back, and a frame its first one: neither is a new game.
  const same = String(new URLSearchParams(link())) === String(params);
  if (same || (framed && !texts.length && play.value.choice.game === choice.game)) return;
  const plain = texts.map((text) => /^(\S+):([-GY,]+)$/.exec(text) ?? []);
  const rows = plain.map(([, guess = "", marks = ""]) => ({ guess, marks: marks.split(",") }));
  const ready = rows.every((row) => row.guess);
  setRows(choice, ready ? rows : [], reject);
  if (!ready)
    pasteRows(texts.join("\n"), choice, reject).catch((error) =>
      notify(`This link is mangled: ${describe(error)}`),
    );
}

export const solveView: View = { title: "Solve", Component: Solve, open, link };
