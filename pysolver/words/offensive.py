"""Offensive words, for polite searches. data/make_lists.py makes their file."""

from pysolver.arrays import Bools
from pysolver.words.store import read_json
from pysolver.words.wordlist import WordList

OFFENSIVE_FILE = "lists/offensive.json.gz"


def offensive_words(wordlist: WordList) -> Bools | None:
    """Which words are offensive; None if that is not known for their language.

    A list that names no language is taken for English.
    """
    code = wordlist.language.code
    listed = read_json(OFFENSIVE_FILE).get("en" if code == "any" else code)
    if listed is None:
        return None
    spelled = wordlist.language.spell("\n".join(listed.split()))
    words = zip(spelled.split("\n"), wordlist.language.lengths(spelled), strict=True)
    return wordlist.among(word for word, length in words if length == wordlist.length)
