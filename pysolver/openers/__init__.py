"""Openers: every first word ranked, its cheat sheet, and its proof. Start with `judging`."""
