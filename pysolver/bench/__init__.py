"""Playing many games with a strategy, and counting the guesses."""
