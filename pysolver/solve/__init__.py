"""Solve: the `search`, the `strategies` on top of it, and their `uses`, `openers` among them."""
