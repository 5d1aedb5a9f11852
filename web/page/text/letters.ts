// Words as tiles on a screen. Which letters count as the same is Python's to say: see `folds`.

export function tilesOf(word: string): string[] {
  return word.normalize("NFC").match(/\P{M}\p{M}*/gu) ?? [];
}

export function lower(text: string, language = ""): string {
  return text.normalize("NFC").toLocaleLowerCase(language === "tr" ? "tr" : "en");
}

/** Capitals, still one letter a tile: ß does not become SS. */
export function upper(text: string, language = ""): string {
  const capital = (tile: string) => tile.toLocaleUpperCase(language === "tr" ? "tr" : "en");
  return tilesOf(text)
    .map((tile) => (capital(tile).length === tile.length ? capital(tile) : tile))
    .join("");
}

/** Text with each letter as the one that it counts as. */
export function folded(text: string, folds: Record<string, string>): string {
  return tilesOf(text)
    .map((tile) => folds[tile] ?? tile)
    .join("");
}
