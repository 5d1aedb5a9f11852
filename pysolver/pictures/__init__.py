"""Reading a game from a screenshot. docs/pictures.md gives the method."""
