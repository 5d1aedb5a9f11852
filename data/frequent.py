"""A language's words, tagged by how often they are used and how surely they are words."""

from collections import defaultdict
from math import floor

from data.spelling import Spellings, folded, playable, spellings_of, zipf, zipf_table

# Zipf frequencies.
_UNLISTED_FROM = 2  # below this, a word that only the check accepts is often a slip or a name
_SURE_BASE_FROM, _SURE_FORM_FROM = 2, 3  # games refuse many words that are rarer
_COMMON_FROM = 3.5
_LOWEST_STEP, _HIGHEST_STEP = 1.5, 4.5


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


def by_frequency(name: str, code: str, lengths: range) -> dict[str, set[str]]:
    """One list's words with their tags. Of spellings with the same tiles, the usual one stands."""
    spellings = spellings_of(name)
    words = sorted(_in_use(spellings, code, lengths))
    by_tiles = defaultdict(list)
    for word, tiles in zip(words, folded(words, code), strict=True):
        by_tiles[tiles].append(word)

    def usualness(word: str) -> tuple[bool, float, bool]:
        # People often leave accents out, so a spelling must be right before its use counts.
        return spellings.accepts(word), zipf(word, code), word in spellings.base

    usual = (max(same, key=usualness) if same[1:] else same[0] for same in by_tiles.values())
    return {word: _tags(word, zipf(word, code), spellings) for word in usual}
