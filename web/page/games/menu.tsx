// Finding a game: the menu, its search, and the games that a newcomer is offered.
import { useState } from "preact/hooks";
import { type Entry, GAMES, INVITATIONS, LANGUAGES, USUAL_CHOICE } from "../../generated/catalogue";
import type { GameChoice } from "../../generated/messages";
import { Button, Entries, Labelled, TextField } from "../components/fields";
import { release } from "../engine/files";
import { savedLists } from "../lists/saved";
import { framed } from "../state/storage";
import { lookUp } from "../state/values";
import { language, locale, tr, trc } from "../text/messages";
import { chooseGame, chosen } from "./chosen";
import { shapeOf } from "./shape";

/** The single file holds only some of the lists. */
const isHeld = ({ lists, length }: Entry) => (lists[length] ?? "") in release.files;

/** The games of the page's language, or else of the browser's, each with its button's label. */
function theirGames(): Record<string, string> {
  const tags = [locale, navigator.language].map((tag) => tag.toLowerCase());
  const found = tags.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return found.map((tag) => lookUp(INVITATIONS, tag)).find(Boolean) ?? {};
}

/** Every game under one heading: the player's own language first. */
function groups(): Array<[string, string[]]> {
  const theirs = Object.keys(theirGames());
  const headed = new Map(theirs.length ? [[tr("In your language"), theirs]] : []);
  for (const [id, { group }] of Object.entries(GAMES))
    if (!theirs.includes(id)) headed.set(group, [...(headed.get(group) ?? []), id]);
  return [...headed];
}

function GameOption({ id }: { id: string }) {
  const entry = GAMES[id] as Entry;
  return (
    <option value={id} disabled={!isHeld(entry)}>
      {isHeld(entry)
        ? entry.name
        : tr("{game} (not in this file: add it as a list)", { game: entry.name })}
    </option>
  );
}

interface Choosing {
  onGame(game: string): void;
}

export function GameMenu(props: Choosing & { choice: GameChoice; onManage(): void }) {
  const { choice } = props;
  const { entry, lengths, name } = shapeOf(choice);
  function pick(select: HTMLSelectElement) {
    const game = select.value;
    select.value = choice.game ?? "";
    if (game) props.onGame(game);
    else props.onManage();
  }
  return (
    <Labelled label={tr("Game")}>
      {(control) => (
        <select {...control} value={choice.game} onChange={(event) => pick(event.currentTarget)}>
          {groups().map(([group, ids]) => (
            <optgroup key={group} label={group}>
              {ids.map((id) => (
                <GameOption key={id} id={id} />
              ))}
            </optgroup>
          ))}
          <optgroup label={tr("Your lists")}>
            {savedLists.value.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            {!entry && !lengths.length && <option value={choice.game}>{name}</option>}
            <option value="">{tr("Add or manage your lists…")}</option>
          </optgroup>
        </select>
      )}
    </Labelled>
  );
}

/** Without case, accents or spaces, so that "lemot" and "espanol" find their games. */
const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** A game's language in its own words, in the page's and in English. */
function namesOfLanguage(code: string): string[] {
  const tag = /^[a-z]{2}\b/.exec(code)?.[0];
  const inWordsOf = (reader: string) =>
    (tag && new Intl.DisplayNames(reader, { type: "language" }).of(tag)) ?? "";
  return [lookUp(LANGUAGES, code)?.name ?? "", inWordsOf(language), inWordsOf("en")];
}

/** The games that a text finds: the player's language's first; then by name; then by language. */
export function gamesLike(text: string): Array<{ id: string; name: string }> {
  const games = groups()
    .flatMap(([, ids]) => ids.map((id) => ({ id, ...(GAMES[id] as Entry) })))
    .filter(isHeld);
  const all = [...games, ...savedLists.value];
  const isIn = (...names: string[]) => names.some((name) => plain(name).includes(plain(text)));
  const named = [
    ...all.filter(({ name }) => isIn(name)),
    ...games.filter(({ id, found_by }) => isIn(id, ...found_by.split(" "))),
    ...all.filter((game) => isIn(...namesOfLanguage(game.language))),
  ];
  const theirs = named.filter(({ id }) => id in theirGames());
  return plain(text) ? [...new Set([...theirs, ...named])] : [];
}

export function GameSearch({ onGame }: Choosing) {
  const [text, setText] = useState("");
  const found = gamesLike(text);
  function use(id?: string): void {
    if (!id) return;
    setText("");
    onGame(id);
  }
  return (
    <Entries class="stack tight game-search" onEnter={() => use(found[0]?.id)}>
      <TextField
        label={tr("Find a game")}
        placeholder={trc("in the search for a game; must be short", "name, language")}
        value={text}
        onChange={setText}
      />
      <div class="row" aria-live="polite">
        {found.map(({ id, name }) => (
          <Button key={id} onClick={() => use(id)}>
            {name}
          </Button>
        ))}
        {text.trim() && !found.length && (
          <p class="muted">{tr("No game is called that. Choose its language, or add a list.")}</p>
        )}
      </div>
    </Entries>
  );
}

/** Until a game is chosen or played, an offer of those in the player's language. */
export function Invitation({ choice }: { choice: GameChoice }) {
  const offered = Object.entries(theirGames()).filter(([id]) => isHeld(GAMES[id] as Entry));
  const isUndecided = !chosen.value.game && choice.game === USUAL_CHOICE.game;
  if (!offered.length || !isUndecided || framed) return null;
  return (
    <div class="row centred invitation" data-testid="invitation">
      {offered.length > 1 && (
        <span class="muted">{trc("before some games' names", "I play:")}</span>
      )}
      {offered.map(([id, label]) => (
        <Button key={id} onClick={() => chooseGame(id)}>
          <span lang={GAMES[id]?.language.slice(0, 2)}>{label}</span>
        </Button>
      ))}
    </div>
  );
}
