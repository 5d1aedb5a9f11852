"""A language's words, tagged by how often they are used and how surely they are words."""

import re
from collections import defaultdict
from math import floor

from data.spelling import Spellings, folded, playable, spellings_of, zipf, zipf_table
from pysolver.words.language import language_for

Tagged = dict[str, set[str]]

# Zipf frequencies.
_UNLISTED_FROM = 2  # below this, a word that only the check accepts is often a slip or a name
_SURE_BASE_FROM, _SURE_FORM_FROM = 2, 3  # games refuse many words that are rarer
_COMMON_FROM = 3.5
_LOWEST_STEP, _HIGHEST_STEP = 1.5, 4.5
_HIGHEST_STRAY = 3  # a commoner word that no dictionary has is no likelier to be one
_OWN_BY = 1  # a stray that is less far ahead of its use in English is often a name, or foreign
# The least frequency of a language's own strays, and of the foreign ones.
_STRAYS_FROM = 2, 3
_STRAYS_OF_LEXICONS_FROM = 1.5, 2  # these lack many more words than a spelling checker does


def _in_use(spellings: Spellings, code: str, lengths: range) -> set[str]:
    """The words of the game, in every spelling."""
    used = (word for word in playable(zipf_table(code), code) if len(word) in lengths)
    likely = (w for w in used if w in spellings.listed or zipf(w, code) >= _UNLISTED_FROM)
    kept = {word for word in spellings.kept if len(word) in lengths}
    return kept | {word for word in likely if word not in kept and spellings.accepts(word)}


def frequency_tags(frequency: float, highest: float = _HIGHEST_STEP) -> set[str]:
    """A Zipf frequency in steps of a half, such as z3.5. The rarest words have no tag."""
    step = min(floor(frequency * 2) / 2, highest)
    return {f"z{step:g}"} if step >= _LOWEST_STEP else set()


def _tags(word: str, frequency: float, spellings: Spellings) -> set[str]:
    is_base = word in spellings.base
    # The check is slow, and would change little for a word that nobody uses.
    is_disputed = word not in spellings.listed or (frequency > 0 and not spellings.accepts(word))
    holds = {
        "common": frequency >= _COMMON_FROM and not is_disputed,
        "inflected": not is_base,
        "disputed": is_disputed,
        "doubtful": is_disputed or frequency < (_SURE_BASE_FROM if is_base else _SURE_FORM_FROM),
    }
    return frequency_tags(frequency) | {tag for tag in holds if holds[tag]}


def _vouched_for(spellings: Spellings, code: str, lengths: range) -> Tagged:
    """The dictionaries' words. Of spellings with the same tiles, the usual one stands."""
    words = sorted(_in_use(spellings, code, lengths))
    by_tiles = defaultdict(list)
    for word, tiles in zip(words, folded(words, code), strict=True):
        by_tiles[tiles].append(word)

    def usualness(word: str) -> tuple[bool, float, bool]:
        # People often leave accents out, so a spelling must be right before its use counts.
        return spellings.accepts(word), zipf(word, code), word in spellings.base

    usual = (max(same, key=usualness) if same[1:] else same[0] for same in by_tiles.values())
    return {word: _tags(word, zipf(word, code), spellings) for word in usual}


def _strays(known: Tagged, spellings: Spellings, code: str, lengths: range) -> Tagged:
    """Words that are in use, but in no dictionary. A few are answers in real games."""
    language, taken = language_for(code), set(folded(known, code))
    own_from, foreign_from = _STRAYS_OF_LEXICONS_FROM if spellings.spoken else _STRAYS_FROM
    strays = {}
    # The table has the commonest first, so that spelling stands.
    for word in playable([*zipf_table(code), *sorted(spellings.spoken)], code):
        frequency = zipf(word, code)
        is_foreign = zipf(word, "en") > max(frequency - _OWN_BY, 0)
        is_used = frequency >= (foreign_from if is_foreign else own_from)
        if len(word) not in lengths or not (is_used or word in spellings.spoken):
            continue
        tiles = language.fold(word)
        is_noise = language.vowels.isdisjoint(tiles) or re.search(r"(.)\1\1", tiles)
        if not (tiles in taken or is_noise or spellings.rules_out(word)):
            taken.add(tiles)
            strays[word] = {"stray", *frequency_tags(frequency, _HIGHEST_STRAY)}
            strays[word] |= {"foreign"} if is_foreign else set()
    return strays


def by_frequency(name: str, code: str, lengths: range) -> Tagged:
    """One list's words with their tags."""
    spellings = spellings_of(name)
    known = _vouched_for(spellings, code, lengths)
    return known | _strays(known, spellings, code, lengths)


def spelled_out(tagged: Tagged, code: str, other: str) -> Tagged:
    """A list by another language's letter rules. Of words that become one, the surest stands."""

    def sureness(word: str) -> tuple[bool, bool, float, bool, str]:
        tags = tagged[word]
        sure = "stray" not in tags, "doubtful" not in tags
        return *sure, zipf(word, code), "inflected" not in tags, word

    language = language_for(other)
    surest = {language.fold(language.spell(word)): word for word in sorted(tagged, key=sureness)}
    return {language.spell(word): tagged[word] for word in surest.values()}
