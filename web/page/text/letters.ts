// Words on a screen. What a tile is, and which letters count as one, is Python's to say.
import type { Tiling } from "../../generated/messages";

/** A word's tiles, by Python's tables for its game. */
export function tilesOf(word: string, { spelled_out, tile }: Tiling): string[] {
  const spelled = [...word.normalize("NFC")].map((letter) => {
    const parts = [...letter.normalize("NFD")].map((part) => spelled_out[part]);
    return spelled_out[letter] ?? (parts.every(Boolean) ? parts.join("") : letter);
  });
  return spelled.join("").match(new RegExp(tile, "gu")) ?? [];
}

export function lower(text: string, language = ""): string {
  return text.normalize("NFC").toLocaleLowerCase(language === "tr" ? "tr" : "en");
}

/** Capitals, each in the place of one letter: ß does not become SS. */
export function upper(text: string, language = ""): string {
  function capitalOf(letter: string): string {
    const capital = language === "tr" ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  }
  return [...text.normalize("NFC")].map(capitalOf).join("");
}

/** Text with each letter as the one that it counts as. */
export function folded(text: string, { folds }: Tiling): string {
  return [...text].map((letter) => folds[letter] ?? letter).join("");
}
