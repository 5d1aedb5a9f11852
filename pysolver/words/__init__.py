"""Words: text to tiles, reading lists, and the catalogue of bundled games."""
