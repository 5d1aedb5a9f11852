import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Row } from "../../generated/messages";
import { tilesOf, upper } from "../text/letters";
import { Icon } from "./icons";

/** The language of the words below, for their capitals. */
export const Language = createContext("");

export const COLOURS: Record<string, string> = { G: "green", Y: "yellow", "-": "grey" };

export function useUpper(): (text: string) => string {
  const language = useContext(Language);
  return (text) => upper(text, language);
}

/** Hebrew and Arabic tiles run from the right. */
export function directionOf(word: string, language: string): "rtl" | "ltr" {
  return language === "he" || /[\u0590-\u06ff]/.test(word) ? "rtl" : "ltr";
}

interface TilesProps {
  word?: string;
  marks?: string;
  /** The tiles to mark as repeated letters, one bit each. */
  repeats?: number;
}

/** A word, its colours, or both. A yellow tile is underlined too, or round in high contrast. */
export function Tiles({ word = "", marks = "", repeats = 0 }: TilesProps) {
  const language = useContext(Language);
  const letters = word ? tilesOf(upper(word, language)) : [...marks].map(() => "");
  const colours = [...marks].map((mark) => COLOURS[mark]).join(", ");
  const repeated = letters.filter((_, place) => (repeats >>> place) & 1).join(", ");
  const label = [word, colours, repeated && `repeats ${repeated}`].filter(Boolean).join(": ");
  return (
    <span
      class={word ? "tiles" : "tiles bare"}
      role="img"
      aria-label={label}
      dir={directionOf(word, language)}
      style={{ "--length": letters.length }}
    >
      {letters.map((letter, place) => (
        <span
          key={place}
          class={`tile ${(repeats >>> place) & 1 ? "repeat" : (COLOURS[marks[place] ?? ""] ?? "")}`}
        >
          {letter}
        </span>
      ))}
    </span>
  );
}

/** A played game, with its boards side by side. */
export function Rows({ rows }: { rows: Row[] }) {
  return (
    <div class="played">
      {rows[0]?.marks.map((_, board) => (
        <div key={board}>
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
  const language = useContext(Language);
  if (!/^[\p{L}\p{M}]+$/u.test(word)) return null;
  const edition = /^[a-z]{2}$/.test(language) ? language : "en";
  return (
    <a
      class="look-up"
      href={`https://${edition}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`}
      target="_blank"
      rel="noopener"
      aria-label={children ? undefined : `Look up ${upper(word, language)}`}
    >
      {children} <Icon name="out" />
    </a>
  );
}
