"""A package, so that an installed one of this name (spylls has one) cannot hide it."""
