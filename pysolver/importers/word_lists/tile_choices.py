"""Other ways to cut a list's words into tiles, which its own game may well use."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from pysolver.errors import InputError
from pysolver.importers.files import labelled
from pysolver.importers.word_lists.choices import TileChoice
from pysolver.importers.word_lists.reader import Listed
from pysolver.streams import Work
from pysolver.translation import tr, trn
from pysolver.words.language import (
    APOSTROPHE,
    JAMO,
    MARKS,
    OTHER_APOSTROPHES,
    Language,
    has_marks,
    language_for,
)
from pysolver.words.own_list import main_length

_MOST_WORDS = 200_000  # a longer list is a dictionary and no game's, and slow to read again
_NAMED_RULES = re.compile(r"# Letter rules: (.{1,2000})")  # the first line of the page's export
_SAMPLE = 2500
_PAIRS_TRIED = 12
_MOST_PAIRS = 12
_EVEN = 0.95  # of a game's own words have its length
# A pair that mends less than this share of the long words, or fewer words, is a coincidence.
_LEAST_MENDED, _FEWEST_MENDED = 0.1, 3
_SPOILT = 4  # a word that becomes too short counts for so many that are mended


def tile_choices(
    text: str, listed: Listed, language: Language, read: Callable[[Language], Work[Listed]]
) -> Work[list[TileChoice]]:
    """The rules in force and others that suit the list; or nothing, if no others do."""
    if len(listed.entries.words) > _MOST_WORDS:
        return []
    named = _NAMED_RULES.match(text)
    if named and not language.written:
        others = {named[1]: tr("With the file's letter rules, “{rules}”", rules=named[1])}
    else:
        others = yield from _suited_rules(listed, language)
    if not others:
        return []
    choices = [_choice(tr("As it is read now"), language.written, listed)]
    for rule, label in others.items():
        rules = " ".join([language.written, rule]).strip()
        with suppress(InputError):  # rules that cannot read the list are no choice
            choices.append(
                _choice(label, rules, (yield from read(language_for(language.code, rules))))
            )
    return choices if choices[1:] else []


def _choice(label: str, rules: str, listed: Listed) -> TileChoice:
    counts = Counter(dict(zip(listed.words, listed.lengths, strict=True)).values())
    length = main_length(counts)
    kept = [
        trn(
            "{count} word of length {length}",
            "{count} words of length {length}",
            counts[length],
            length=length,
        )
    ]
    if len(counts) > 1:
        kept.append(trn("{count} in all", "{count} in all", counts.total()))
    return TileChoice(rules, labelled(label, ", ".join(kept)))


def _suited_rules(listed: Listed, language: Language) -> Work[dict[str, str]]:
    """Rules, each with its label."""
    text, rules = "\n".join(listed.words), {}
    if re.search(f"[{APOSTROPHE}{OTHER_APOSTROPHES}]", "".join(listed.entries.skipped)):
        rules[APOSTROPHE] = tr("With the apostrophe as a letter")
    if has_marks(text) and not language.rules.marks:
        rules[MARKS] = tr("With marks as tiles of their own")
    if re.search("[가-힣]", text):
        rules[JAMO] = tr("With jamo as tiles of their own")
    if not rules and not language.is_numeric:
        sample = listed.words[:: len(listed.words) // _SAMPLE + 1]
        if pairs := (yield from _evening_pairs(sample, language)):
            rules[" ".join(pairs)] = trn(
                "With {letters} as one tile",
                "With {letters} as one tile each",
                len(pairs),
                letters=language.capital(", ".join(pairs)),
            )
    return rules


def _evening_pairs(words: Sequence[str], language: Language) -> Work[list[str]]:
    """Pairs of letters that, as one tile each, give nearly all words one length."""

    def lengths(pairs: list[str]) -> list[int]:
        joining = Language(language.code, " ".join([language.written, *pairs]))
        return joining.lengths("\n".join(words))

    def misfit(lengths: list[int]) -> int:
        return sum(n - goal if n >= goal else _SPOILT for n in lengths)

    pairs: list[str] = []
    now = lengths(pairs)
    # Letters only ever join, so the game's length is the shortest that many words have.
    counts = Counter(now)
    goal = min(n for n in counts if 2 * len(counts) * counts[n] >= len(words))
    while len(pairs) < _MOST_PAIRS:
        longer = [word for word, length in zip(words, now, strict=True) if length > goal]
        seen = Counter(word[n : n + 2] for word in longer for n in range(len(word) - 1))
        likely = [
            pair
            for pair, _ in seen.most_common()
            if pair[0].isalpha() and pair not in pairs and not has_marks(pair)
        ]
        tried = {}
        for pair in likely[:_PAIRS_TRIED]:
            tried[pair] = lengths([*pairs, pair])
            yield
        mended = {pair: misfit(now) - misfit(after) for pair, after in tried.items()}
        best = max(mended, key=mended.__getitem__, default="")
        if not best or mended[best] < max(_LEAST_MENDED * len(longer), _FEWEST_MENDED):
            break
        pairs, now = [*pairs, best], tried[best]
    return pairs if now.count(goal) >= _EVEN * len(words) else []
