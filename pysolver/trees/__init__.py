"""Whole decision trees: writing them, and reading and checking anyone's."""
