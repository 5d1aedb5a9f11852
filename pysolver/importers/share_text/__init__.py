"""Reading a game from text: share text, typed rows, or bare words."""
