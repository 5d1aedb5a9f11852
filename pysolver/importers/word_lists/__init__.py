"""Reading a user's list of words: bytes, then tables, then one column of words."""
