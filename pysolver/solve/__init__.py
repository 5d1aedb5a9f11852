"""Solve: the best next guess, benchmark play, and the review of a finished game."""
