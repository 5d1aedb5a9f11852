"""Other ways to cut a list's words into tiles, which its own game may well use."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from pysolver.lists.choices import TileChoice
from pysolver.lists.reader import Listed
from pysolver.streams import Work
from pysolver.words.language import Language, has_marks, language_for
from pysolver.words.letter_rules import APOSTROPHE, JAMO, MARKS, OTHER_APOSTROPHES
from pysolver.words.own import main_length

_MOST_WORDS = 200_000  # a longer list is a dictionary and no game's, and slow to read again
_SAMPLE = 1000
_PAIRS_TRIED = 12
_MOST_PAIRS = 12
_EVEN = 0.95  # of a game's own words have its length
_ODD_WORDS_A_PAIR = 0.2  # a pair that mends fewer of the odd words than this is a coincidence


def tile_choices(
    listed: Listed, language: Language, read: Callable[[Language], Work[Listed]]
) -> Work[list[TileChoice]]:
    """The rules in force and others that suit the list; or nothing, if no others do."""
    if len(listed.entries.words) > _MOST_WORDS:
        return []
    others = yield from _suited_rules(listed, language)
    choices = [_choice("As it is read now:", language.written, listed)] if others else []
    for label, rule in others.items():
        rules = " ".join([language.written, rule]).strip()
        choices.append(_choice(label, rules, (yield from read(language_for(language.code, rules)))))
    return choices


def _choice(label: str, rules: str, listed: Listed) -> TileChoice:
    counts = Counter(dict(zip(listed.words, listed.lengths, strict=True)).values())
    length = main_length(counts)
    return TileChoice(label, rules, length, counts[length])


def _suited_rules(listed: Listed, language: Language) -> Work[dict[str, str]]:
    text, rules = "\n".join(listed.words), {}
    if re.search(f"[{APOSTROPHE}{OTHER_APOSTROPHES}]", "".join(listed.entries.skipped)):
        rules["With the apostrophe as a letter:"] = APOSTROPHE
    if has_marks(text) and not language.rules.marks:
        rules["With marks as tiles of their own:"] = MARKS
    if re.search("[가-힣]", text):
        rules["With jamo as tiles of their own:"] = JAMO
    if not rules and not language.is_numeric:
        sample = listed.words[:: len(listed.words) // _SAMPLE + 1]
        if pairs := (yield from _evening_pairs(sample, language)):
            each = "one tile" if len(pairs) == 1 else "one tile each"
            rules[f"With {language.capital(', '.join(pairs))} as {each}:"] = " ".join(pairs)
    return rules


def _evening_pairs(words: Sequence[str], language: Language) -> Work[list[str]]:
    """Pairs of letters that, as one tile each, give nearly all words one length."""

    def lengths(pairs: list[str]) -> list[int]:
        joining = language_for(language.code, " ".join([language.written, *pairs]))
        return [len(joining.tiles(word)) for word in words]

    pairs: list[str] = []
    now = lengths(pairs)
    # Letters only ever join, so the game's length is the shortest that many words have.
    goal = min(n for n, count in Counter(now).items() if count * len(set(now)) * 2 >= len(words))
    while len(pairs) < _MOST_PAIRS and max(now) > goal:
        longer = [word for word, length in zip(words, now, strict=True) if length > goal]
        seen = Counter(word[n : n + 2] for word in longer for n in range(len(word) - 1))
        likely = [pair for pair, _ in seen.most_common() if pair.isalpha() and pair not in pairs]
        tried = {}
        for pair in likely[:_PAIRS_TRIED]:
            tried[pair] = lengths([*pairs, pair])
            yield
        # A game's tile shortens only words that are too long.
        sound = [
            pair
            for pair in tried
            if sum(n < goal for n in tried[pair]) <= sum(n < goal for n in now)
        ]
        best = min(sound, key=lambda pair: sum(tried[pair]), default=None)
        if best is None or sum(now) - sum(tried[best]) < max(_ODD_WORDS_A_PAIR * len(longer), 2):
            break
        pairs, now = [*pairs, best], tried[best]
    return pairs if now.count(goal) >= _EVEN * len(words) else []
