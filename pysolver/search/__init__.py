"""Judging guesses: by a look at their groups, or by a search. Start with `costs`, then `tree`."""
