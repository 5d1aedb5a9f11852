"""Reading a game from a screenshot. docs/reading.md gives the method."""
