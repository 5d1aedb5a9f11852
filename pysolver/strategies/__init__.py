"""The ways to choose a guess. Start with `strategy`."""
