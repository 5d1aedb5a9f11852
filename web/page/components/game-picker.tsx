import { useState } from "preact/hooks";
import { GAMES, LANGUAGES } from "../../generated/catalogue";
import type { GameChoice, Settings } from "../../generated/messages";
import { release } from "../engine/files";
import { entryFor, shapeOf } from "../games";
import { ListsDialog } from "../lists/dialog";
import { choiceFor, savedLists } from "../lists/saved";
import { Check, NumberField, Select, TextField } from "./fields";

interface Props {
  choice: GameChoice;
  onChange(choice: GameChoice): void;
}

const GROUPS = [...new Set(Object.values(GAMES).map((entry) => entry.group))];
const MODES = { normal: "Normal", hard: "Hard", ultra: "Ultra hard" };
const LANGUAGE_NAMES = Object.fromEntries(
  Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
);
export const STRATEGIES: Record<NonNullable<Settings["strategy"]>, string> = {
  optimal: "Optimal",
  entropy: "Entropy",
  minimax: "Minimax",
  positional: "Positional",
  "dual-list": "Dual list",
  clustered: "Clustered",
};

/** `modes` adds the difficulty; `oneBoard` hides the games that have several. */
export function GamePicker({
  choice,
  onChange,
  modes,
  oneBoard,
}: Props & { modes?: boolean; oneBoard?: boolean }) {
  const [managing, setManaging] = useState(false);
  const shape = shapeOf(choice);
  function pick(select: HTMLSelectElement) {
    const game = select.value;
    const saved = savedLists.value.find((list) => list.id === game);
    const mode = (entryFor(game)?.boards ?? 1) === 1 ? choice.mode : undefined;
    select.value = choice.game ?? "";
    if (game) onChange({ ...(saved ? choiceFor(saved) : { game }), mode });
    else setManaging(true);
  }
  const games = Object.entries(GAMES).filter(
    ([id, entry]) => !oneBoard || entry.boards === 1 || id === choice.game,
  );
  return (
    <div class="picker">
      <label class="field">
        <span>Game</span>
        <select value={choice.game} onChange={(event) => pick(event.currentTarget)}>
          {GROUPS.map((group) => (
            <optgroup key={group} label={group}>
              {games
                .filter(([, entry]) => entry.group === group)
                .map(([id, { name, list, length }]) => {
                  const held = `lists/${list}-${length}.txt.gz` in release.files;
                  return (
                    <option key={id} value={id} disabled={!held}>
                      {held ? name : `${name} (not in this file: add it as a list)`}
                    </option>
                  );
                })}
            </optgroup>
          ))}
          <optgroup label="Your lists">
            {savedLists.value.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            {!shape.entry && !shape.lengths.length && (
              <option value={choice.game}>{shape.name}</option>
            )}
            <option value="">Add or manage your lists…</option>
          </optgroup>
        </select>
      </label>
      {shape.lengths.length > 1 && (
        <Select
          label="Letters"
          value={String(shape.length)}
          options={Object.fromEntries(shape.lengths.map((length) => [length, String(length)]))}
          onChange={(length) => onChange({ ...choice, length: Number(length) })}
        />
      )}
      {shape.entry?.gives_first && modes && (
        <TextField
          label="First letter"
          value={choice.first}
          onChange={(first = "") => onChange({ ...choice, first })}
        />
      )}
      {modes && shape.boards === 1 && (
        <Select
          label="Mode"
          value={choice.mode ?? "normal"}
          options={MODES}
          onChange={(mode) => onChange({ ...choice, mode })}
        />
      )}
      {managing && <ListsDialog onClose={() => setManaging(false)} onUse={onChange} />}
    </div>
  );
}

interface LetterRulesProps {
  language: string;
  rules?: string;
  onChange(language: string, rules?: string): void;
}

export function LetterRules({ language, rules, onChange }: LetterRulesProps) {
  return (
    <>
      <Select
        label="Letter rules"
        value={language}
        options={LANGUAGE_NAMES}
        onChange={(language) => onChange(language, rules)}
      />
      <TextField
        label="Exceptions"
        placeholder="ñ=n, é=é, ß=ss"
        value={rules}
        onChange={(rules) => onChange(language, rules)}
      />
    </>
  );
}

/** The rules that a variant may change. Cover needs only those about letters. */
export function GameRules({ choice, onChange, lettersOnly }: Props & { lettersOnly?: boolean }) {
  const { entry, language, boards, limit } = shapeOf(choice);
  const set = (change: GameChoice) => onChange({ ...choice, ...change });
  return (
    <>
      {entry && <p class="muted">{entry.about}</p>}
      <div class="fields">
        {!lettersOnly && (
          <>
            <NumberField
              label="Boards"
              placeholder={String(boards)}
              value={choice.boards}
              onChange={(boards) => set({ boards })}
            />
            <NumberField
              label="Guess limit"
              placeholder={String(limit ?? "none")}
              value={choice.max_guesses}
              onChange={(max_guesses) => set({ max_guesses })}
            />
            {!entry?.gives_first && (
              <TextField
                label="Given first letter"
                placeholder="none"
                value={choice.first}
                onChange={(first = "") => set({ first })}
              />
            )}
          </>
        )}
        <LetterRules
          language={language}
          rules={choice.letter_rules}
          onChange={(language, letter_rules) => set({ language, letter_rules })}
        />
      </div>
      {entry?.drops_plurals && (
        <Check
          label="Plurals can be answers"
          value={choice.plurals}
          onChange={(plurals) => set({ plurals })}
        />
      )}
    </>
  );
}
