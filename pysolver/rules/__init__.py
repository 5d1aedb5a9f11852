"""Rules: feedback, groups, difficulty modes, and how rows are written."""
