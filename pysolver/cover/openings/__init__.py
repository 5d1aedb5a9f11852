"""Sets that make the best fixed openers: the method `quality`. Start with `score`."""
