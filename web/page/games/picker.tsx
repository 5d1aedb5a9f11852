// Choosing a game and its rules.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FIRST_DATE, LANGUAGES, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { Check, DateField, Fold, NumberField, Select, TextField } from "../components/fields";
import { LetterRules } from "../components/letter-rules";
import { SettingsChip } from "../components/settings";
import { today } from "../state/today";
import { lookUp } from "../state/values";
import { isDate, puzzleOn, spoken } from "../text/dates";
import { count, onlyTexts, titled } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { MODES, ownRules, reorderIn, rulesIn, withPast } from "./choice";
import { chooseGame } from "./chosen";
import { laterParts } from "./later-parts";
import { GameMenu, GameSearch } from "./menu";
import { nameWithoutBoards, shapeOf } from "./shape";
import { LengthField } from "./todays-word";

interface Props {
  choice: GameChoice;
  /** Takes only the rules that have changed. */
  onChange(part: GameChoice): void;
}

const RULES = ["boards", "max_guesses", "first", "language", "letter_rules", "reorder"];

/** `modes` adds the difficulty. */
function GamePicker({
  choice,
  onChange,
  onGame: use,
  modes,
}: Props & { onGame(game: string): void; modes?: boolean }) {
  const [managing, setManaging] = useState(false);
  const { ListsDialog } = laterParts.value;
  const shape = shapeOf(choice);
  const mode = choice.mode ?? "normal";
  return (
    <div class="picker">
      <GameSearch onGame={use} />
      <GameMenu choice={choice} onGame={use} onManage={() => setManaging(true)} />
      <LengthField choice={choice} onChange={onChange} />
      {shape.entry?.gives_first && (
        <TextField
          label={tr("First letter")}
          name="first"
          value={choice.first}
          onChange={(first) => onChange({ first })}
        />
      )}
      {modes && (shape.boards === 1 || mode !== "normal") && (
        <Select
          label={trc("normal or hard", "Mode")}
          value={mode}
          options={MODES}
          onChange={(mode) => onChange({ mode })}
        />
      )}
      {managing && !ListsDialog && (
        <p class="muted waiting">{tr("Your lists are still loading…")}</p>
      )}
      {managing && ListsDialog && (
        <ListsDialog
          onClose={() => setManaging(false)}
          onUse={use}
          onDelete={(game) => game === choice.game && use(USUAL_CHOICE.game)}
        />
      )}
    </div>
  );
}

interface RulesProps extends Props {
  /** Cover needs only the rules about letters. */
  lettersOnly?: boolean;
}

/** The rules that a variant may change, folded away under a title that names those in force. */
function GameRules({ choice, onChange, lettersOnly }: RulesProps) {
  const { entry, language, reorder } = shapeOf(choice);
  const usual = shapeOf({ ...choice, max_guesses: undefined });
  const title = titled(tr("Rules of this game"), ownRules(rulesIn(choice)));
  return (
    <Fold title={title} holds={RULES}>
      <div class="fields">
        {!lettersOnly && (
          <>
            <NumberField
              label={tr("Boards")}
              name="boards"
              placeholder={String(usual.boards)}
              value={choice.boards}
              onChange={(boards) => onChange({ boards })}
            />
            <NumberField
              label={tr("Guess limit")}
              name="max_guesses"
              placeholder={String(usual.limit ?? trc("no guess limit", "none"))}
              value={choice.max_guesses}
              onChange={(max_guesses) => onChange({ max_guesses })}
            />
          </>
        )}
        {!entry?.gives_first && (
          <TextField
            label={tr("Given first letter")}
            name="first"
            placeholder={trc("no given first letter", "none")}
            value={choice.first}
            onChange={(first) => onChange({ first })}
          />
        )}
        <LetterRules
          language={language}
          rules={choice.letter_rules}
          onChange={(language, letter_rules) => onChange({ language, letter_rules })}
        />
      </div>
      {(reorder || lookUp(LANGUAGES, language)?.can_reorder) && (
        <Check
          label={tr("The answer in another order wins too")}
          value={reorder}
          onChange={(wins) => onChange(reorderIn(choice, wins))}
        />
      )}
      {entry?.drops_plurals && (
        <Check
          label={tr("Plurals can be answers")}
          value={choice.plurals}
          onChange={(plurals) => onChange({ plurals })}
        />
      )}
    </Fold>
  );
}

/** A year that is still being typed, such as 0002, is no day to go by. */
function DayField({ choice, onChange }: Props) {
  const [isRefused, setRefused] = useState(false);
  function take(date: string) {
    const isDay = isDate(date) && date >= FIRST_DATE && date <= today.value;
    setRefused(!isDay);
    if (isDay) onChange({ date });
  }
  return (
    <>
      <DateField
        label={tr("The day of the game")}
        name="date"
        value={choice.date || today.value}
        onChange={take}
      />
      {isRefused && (
        <p class="risk" role="status">
          {tr("Choose a day from {date} to today.", { date: spoken(FIRST_DATE) })}
        </p>
      )}
    </>
  );
}

interface SettingsProps extends RulesProps {
  /** By default, the game is chosen for the whole page, and no more. */
  onGame?(game: string): void;
  /** The view has no day to choose. */
  undated?: boolean;
  /** A review goes by the day of its game, and not by the player's past answers. */
  dayOnly?: boolean;
  /** A view's own settings, and those of them that are in force. */
  children?: ComponentChildren;
  inForce?: unknown[];
  /** Settings that matter more than the game, and what the chip says of them first. */
  leading?: { fields: ComponentChildren; chosen: string[]; action: ComponentChildren };
}

/** A view's chip, with the game and all its rules behind it. */
export function GameSettings(props: SettingsProps) {
  const {
    choice,
    onChange,
    onGame = chooseGame,
    lettersOnly,
    dayOnly,
    inForce = [],
    leading,
  } = props;
  const undated = lettersOnly || props.undated;
  const asked = dayOnly ? choice : withPast(choice, undated);
  const { entry, boards, length, lengths } = shapeOf(choice);
  const mode = choice.mode ?? "normal";
  const { PastAnswers } = laterParts.value;
  const number =
    entry?.history && !undated ? ` ${count(puzzleOn(choice.date || today.value))}` : "";
  // Wordle's players expect a mode. For others, the word would only take room.
  const saysNormal = boards === 1 && lengths.length < 2 && (!entry || entry.language === "en");
  const inWords = onlyTexts([
    ...(leading?.chosen ?? []),
    nameWithoutBoards(choice) + number,
    lengths.length > 1 && trn("{count} letter", "{count} letters", length),
    !lettersOnly && (mode !== "normal" || saysNormal) && MODES[mode],
    // A first letter that the game gives is on the board.
    ...ownRules(entry?.gives_first && !lettersOnly ? { ...asked, first: "" } : asked),
    ...inForce,
  ]);
  return (
    <SettingsChip chosen={inWords} action={leading?.action}>
      {leading?.fields}
      <GamePicker choice={choice} onChange={onChange} onGame={onGame} modes={!lettersOnly} />
      {entry && <p class="muted">{entry.about}</p>}
      <div class="options">
        {props.children}
        {entry?.history && !undated && <DayField choice={choice} onChange={onChange} />}
        {entry?.history && !dayOnly && PastAnswers && (
          <PastAnswers choice={choice} onChange={onChange} />
        )}
        <GameRules choice={choice} onChange={onChange} lettersOnly={lettersOnly} />
      </div>
    </SettingsChip>
  );
}
