"""Rating the guesses of a finished game, or of a practice game."""
