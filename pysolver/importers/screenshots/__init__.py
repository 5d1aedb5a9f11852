"""Reading a game from a screenshot. docs/methods.md gives the method."""
