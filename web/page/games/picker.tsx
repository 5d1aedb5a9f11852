// Choosing a game and its rules.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Entry, GAMES, LANGUAGES, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import {
  Button,
  Check,
  Fold,
  Labelled,
  NumberField,
  Select,
  TextField,
} from "../components/fields";
import { LetterRules } from "../components/letter-rules";
import { SettingsChip } from "../components/settings";
import { release } from "../engine/files";
import { savedLists } from "../lists/saved";
import { framed } from "../state/storage";
import { lookUp } from "../state/values";
import type { OwnOrVisit } from "../state/visit";
import { onlyTexts, titled } from "../text/format";
import { MODES, ownRules, withPast, withReorder } from "./choice";
import { laterParts } from "./later-parts";
import { shapeOf } from "./shape";
import { switchGame } from "./switching";

interface Props {
  choice: GameChoice;
  onChange(choice: GameChoice): void;
}

const GROUPS = [...new Set(Object.values(GAMES).map((entry) => entry.group))];
const RULES = ["boards", "max_guesses", "first", "language", "letter_rules", "reorder"];

/** The single file holds only some of the lists. */
const isHeld = ({ lists, length }: Entry) => (lists[length] ?? "") in release.files;

function gameOptions(choice: GameChoice, oneBoard?: boolean) {
  const { entry, lengths, name } = shapeOf(choice);
  const games = Object.entries(GAMES).filter(
    ([id, entry]) => !oneBoard || entry.boards === 1 || id === choice.game,
  );
  return (
    <>
      {GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {games
            .filter(([, entry]) => entry.group === group)
            .map(([id, entry]) => (
              <option key={id} value={id} disabled={!isHeld(entry)}>
                {entry.name}
                {!isHeld(entry) && " (not in this file: add it as a list)"}
              </option>
            ))}
        </optgroup>
      ))}
      <optgroup label="Your lists">
        {savedLists.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {!entry && !lengths.length && <option value={choice.game}>{name}</option>}
        <option value="">Add or manage your lists…</option>
      </optgroup>
    </>
  );
}

/** `modes` adds the difficulty; `oneBoard` hides the games that have several. */
function GamePicker({
  choice,
  onChange,
  modes,
  oneBoard,
}: Props & { modes?: boolean; oneBoard?: boolean }) {
  const [managing, setManaging] = useState(false);
  const { ListsDialog } = laterParts.value;
  const shape = shapeOf(choice);
  const mode = choice.mode ?? "normal";
  const use = (game: string) => onChange(switchGame(choice, game));
  function pick(select: HTMLSelectElement) {
    const game = select.value;
    select.value = choice.game ?? "";
    if (game) use(game);
    else setManaging(true);
  }
  return (
    <div class="picker">
      <Labelled label="Game">
        {(control) => (
          <select {...control} value={choice.game} onChange={(event) => pick(event.currentTarget)}>
            {gameOptions(choice, oneBoard)}
          </select>
        )}
      </Labelled>
      {shape.lengths.length > 1 && (
        <Select
          label="Letters"
          value={String(shape.length)}
          options={Object.fromEntries(shape.lengths.map((length) => [length, String(length)]))}
          onChange={(length) => onChange({ ...choice, length: Number(length) })}
        />
      )}
      {shape.entry?.gives_first && (
        <TextField
          label="First letter"
          name="first"
          value={choice.first}
          onChange={(first) => onChange({ ...choice, first })}
        />
      )}
      {modes && (shape.boards === 1 || mode !== "normal") && (
        <Select
          label="Mode"
          value={mode}
          options={MODES}
          onChange={(mode) => onChange({ ...choice, mode })}
        />
      )}
      {managing && !ListsDialog && <p class="muted waiting">Your lists are still loading…</p>}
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
  const set = (change: GameChoice) => onChange({ ...choice, ...change });
  const title = titled("Rules of this game", ownRules({ ...choice, date: undefined }));
  return (
    <Fold title={title} holds={RULES}>
      <div class="fields">
        {!lettersOnly && (
          <>
            <NumberField
              label="Boards"
              name="boards"
              placeholder={String(usual.boards)}
              value={choice.boards}
              onChange={(boards) => set({ boards })}
            />
            <NumberField
              label="Guess limit"
              name="max_guesses"
              placeholder={String(usual.limit ?? "none")}
              value={choice.max_guesses}
              onChange={(max_guesses) => set({ max_guesses })}
            />
          </>
        )}
        {!entry?.gives_first && (
          <TextField
            label="Given first letter"
            name="first"
            placeholder="none"
            value={choice.first}
            onChange={(first) => set({ first })}
          />
        )}
        <LetterRules
          language={language}
          rules={choice.letter_rules}
          onChange={(language, letter_rules) => set({ language, letter_rules })}
        />
      </div>
      {(reorder || lookUp(LANGUAGES, language)?.can_reorder) && (
        <Check
          label="The answer in another order wins too"
          value={reorder}
          onChange={(wins) => onChange(withReorder(choice, wins))}
        />
      )}
      {entry?.drops_plurals && (
        <Check
          label="Plurals can be answers"
          value={choice.plurals}
          onChange={(plurals) => set({ plurals })}
        />
      )}
    </Fold>
  );
}

interface SettingsProps extends RulesProps {
  oneBoard?: boolean;
  /** The view has no day to choose. */
  undated?: boolean;
  /** A view's own settings, and those of them that are in force. */
  children?: ComponentChildren;
  inForce?: unknown[];
  onClose?(): void;
  /** Settings that matter more than the game, and what the chip says of them first. */
  leading?: { fields: ComponentChildren; chosen: string[]; action: ComponentChildren };
}

/** A view's chip, with the game and all its rules behind it. */
export function GameSettings(props: SettingsProps) {
  const { choice, onChange, lettersOnly, oneBoard, inForce = [], leading } = props;
  const { name, entry, boards, length, lengths } = shapeOf(choice);
  const mode = choice.mode ?? "normal";
  const { PastAnswers } = laterParts.value;
  const chosen = onlyTexts([
    ...(leading?.chosen ?? []),
    entry ? name.replace(/ \(\d.*/, "") : name,
    lengths.length > 1 && `${length} letters`,
    !lettersOnly && (mode !== "normal" || (boards === 1 && lengths.length < 2)) && MODES[mode],
    // A first letter that the game gives is on the board.
    ...ownRules(withPast(entry?.gives_first && !lettersOnly ? { ...choice, first: "" } : choice)),
    ...inForce,
  ]);
  return (
    <SettingsChip chosen={chosen} onClose={props.onClose} action={leading?.action}>
      {leading?.fields}
      <GamePicker choice={choice} onChange={onChange} modes={!lettersOnly} oneBoard={oneBoard} />
      {entry && <p class="muted">{entry.about}</p>}
      <div class="options">
        {props.children}
        {PastAnswers && (
          <PastAnswers choice={choice} onChange={onChange} undated={lettersOnly || props.undated} />
        )}
        <GameRules choice={choice} onChange={onChange} lettersOnly={lettersOnly} />
      </div>
    </SettingsChip>
  );
}

/** Games are named by language tags: "pt-BR" finds `pt-br`, and "de-AT" finds `de`. */
function browsersGame(): string | undefined {
  const tag = navigator.language.toLowerCase();
  return [tag, tag.replace(/-.*/, "")].find((id) => lookUp(GAMES, id)?.invitation);
}

interface InvitationProps<T> {
  /** What the view shows. The offer stands until the player has changed that. */
  shown: OwnOrVisit<T>;
  choice: GameChoice;
  onChange(choice: GameChoice): void;
}

/** On a first visit, an offer of the game in the browser's language. */
export function Invitation<T>({ shown, choice, onChange }: InvitationProps<T>) {
  const game = browsersGame();
  const entry = lookUp(GAMES, game);
  const isFirstVisit = shown.own.value === shown.own.fresh && !shown.visit.value;
  if (!game || !entry || !isHeld(entry) || !isFirstVisit || framed) return null;
  return (
    <p class="prompt" lang={game}>
      <Button kind="link" onClick={() => onChange(switchGame(choice, game))}>
        {entry.invitation}
      </Button>
    </p>
  );
}
