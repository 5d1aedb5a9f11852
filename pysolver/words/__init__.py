"""Words: text to tiles, word lists, the catalogue of games, and what a loaded game holds."""
