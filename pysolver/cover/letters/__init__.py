"""Sets with the most letters: `random`, `guided` and `exact`. Start with `steps`."""
