import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { PLAIN_TILING } from "../../generated/catalogue";
import type { Row, Tiling } from "../../generated/messages";
import { onlyTexts } from "../text/format";
import { tilesOf, upper } from "../text/letters";
import { tr, trc } from "../text/messages";
import { Icon } from "./icons";

/** The letter rules and the look of the words below. `Lettering` provides them. */
export const Letters = createContext({ language: "", tiling: PLAIN_TILING, look: "" });

/** Each mark's colour, as the styles name it, and as the player does. */
export const COLOURS: Record<string, string> = { G: "green", Y: "yellow", "-": "grey" };
const COLOUR_NAMES: Record<string, string> = {
  G: trc("a tile's colour", "green"),
  Y: trc("a tile's colour", "yellow"),
  "-": trc("a tile's colour", "grey"),
};
const SUTOM_NAMES = {
  ...COLOUR_NAMES,
  G: trc("a tile's colour", "red"),
  "-": trc("a tile's colour", "blue"),
};

/** The class of the game's own look, if it has one, and what its players call each mark. */
export function useLook(): { look: string; names: Record<string, string> } {
  const { look } = useContext(Letters);
  return { look, names: look === "sutom" ? SUTOM_NAMES : COLOUR_NAMES };
}

export function useUpper(): (text: string) => string {
  const { language } = useContext(Letters);
  return (text) => upper(text, language);
}

/** Hebrew and Arabic tiles run from the right. */
export function directionOf(word: string, language: string): "rtl" | "ltr" {
  return language === "he" || /[\u0590-\u06ff]/.test(word) ? "rtl" : "ltr";
}

export const capitalTiles = (word: string, language: string, tiling: Tiling) =>
  tilesOf(word, tiling).map((tile) => upper(tile, language));

/** A tile of several letters gets smaller type. */
export const widthOf = (tile = "") => (/^\P{M}{2}/u.test(tile) ? "joined" : "");

/** A mark that is a tile of its own stands on a dotted circle, or it would be a mere speck. */
export const faceOf = (tile = "") => tile.replace(/^\p{M}/u, "◌$&");

interface TilesProps {
  word?: string;
  marks?: string;
  /** The tiles to mark as repeated letters, one bit each. */
  repeats?: number;
}

/** A word, its colours, or both. A yellow tile is underlined too, or round in high contrast. */
export function Tiles({ word = "", marks = "", repeats = 0 }: TilesProps) {
  const { language, tiling } = useContext(Letters);
  const letters = word ? capitalTiles(word, language, tiling) : [...marks].map(() => "");
  const { look, names } = useLook();
  const colours = [...marks].map((mark) => names[mark]).join(", ");
  const repeated = letters.filter((_, place) => (repeats >>> place) & 1).join(", ");
  const again = repeated && trc("said of a word", "repeats {letters}", { letters: repeated });
  const label = onlyTexts([word, colours, again]).join(": ");
  return (
    <span
      class={onlyTexts(["tiles", !word && "bare", look]).join(" ")}
      role="img"
      aria-label={label}
      dir={directionOf(word, language)}
      style={{ "--length": letters.length }}
    >
      {letters.map((letter, place) => (
        <span
          key={place}
          class={`tile ${widthOf(letter)} ${(repeats >>> place) & 1 ? "repeat" : (COLOURS[marks[place] ?? ""] ?? "")}`}
        >
          {faceOf(letter)}
        </span>
      ))}
    </span>
  );
}

/** A played game, with its boards side by side. */
export function Rows({ rows }: { rows: Row[] }) {
  return (
    <div class="played">
      {rows[0]?.marks.map((_, board, boards) => (
        <div key={board}>
          {boards.length > 1 && (
            <span class="muted">{tr("Board {board}", { board: board + 1 })}</span>
          )}
          {rows.map(
            ({ guess, marks }, turn) =>
              marks[board] && <Tiles key={turn} word={guess} marks={marks[board]} />,
          )}
        </div>
      ))}
    </div>
  );
}

/** A plain link to a word in Wiktionary. Numbers and sums have none. */
export function LookUp({ word, children }: { word: string; children?: string }) {
  const { language } = useContext(Letters);
  if (!/^[\p{L}\p{M}']+$/u.test(word)) return null;
  const edition = /^[a-z]{2}\b/.exec(language)?.[0] ?? "en";
  return (
    <a
      class="look-up"
      href={`https://${edition}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`}
      target="_blank"
      rel="noopener"
      aria-label={children ? undefined : tr("Look up {word}", { word: upper(word, language) })}
    >
      {children} <Icon name="out" />
    </a>
  );
}
