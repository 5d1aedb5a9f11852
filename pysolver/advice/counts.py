"""The sentences that count the words left. Where rare ones are left out, each must say so."""

from pysolver.advice.likely import FEW_WORDS, LikelyWords
from pysolver.translation import tr, trn
from pysolver.wording import all_of

# Before a guess


def words_left(likely: int, remaining: int) -> str:
    """A count as a player would give it, to stand alone.

    >>> words_left(12, 31), words_left(1, 1), words_left(0, 2)
    ('12 likely words, and 19 rare ones', '1 word', '2 rare words')
    """
    if likely == remaining:
        return trn("{count} word", "{count} words", likely)
    if not likely:
        return trn("{count} rare word", "{count} rare words", remaining)
    return tr(
        "{likely_words}, and {rare_ones}",
        likely_words=trn("{count} likely word", "{count} likely words", likely),
        rare_ones=trn("{count} rare one", "{count} rare ones", remaining - likely),
    )


def still_possible(likely: int, remaining: int) -> str:
    """The same, as a sentence."""
    return tr("Still possible: {words_left}.", words_left=words_left(likely, remaining))


def trap_in_words(words: LikelyWords) -> str:
    """The trap and its words."""
    assert words.trap
    pattern, names = words.trap.pattern, words.trap.words
    if len(names) <= FEW_WORDS:
        return tr("{words} all fit {pattern}.", words=all_of(names), pattern=pattern)
    values = {"pattern": pattern, "words": all_of(names[:3])}
    if words.leaves_out_rare:
        return trn(
            "{count} likely word fits {pattern}, such as {words}.",
            "{count} likely words fit {pattern}, such as {words}.",
            len(names),
            **values,
        )
    return trn(
        "{count} word fits {pattern}, such as {words}.",
        "{count} words fit {pattern}, such as {words}.",
        len(names),
        **values,
    )


def trap_in_outline(words: LikelyWords) -> str:
    """The trap's size, which gives no letter away."""
    assert words.trap
    count, is_wide = len(words.trap.words), words.trap.tiles.count("_") > 1
    if is_wide and words.leaves_out_rare:
        return trn(
            "{count} likely word differs in just two places.",
            "{count} likely words differ in just two places.",
            count,
        )
    if is_wide:
        return trn(
            "{count} word differs in just two places.",
            "{count} words differ in just two places.",
            count,
        )
    if words.leaves_out_rare:
        return trn(
            "{count} likely word differs in just one place.",
            "{count} likely words differ in just one place.",
            count,
        )
    return trn(
        "{count} word differs in just one place.", "{count} words differ in just one place.", count
    )


def is_only_word(words: LikelyWords, name: str) -> str:
    """Of the one word that is left."""
    if words.leaves_out_rare:
        return tr("{word} is the only likely word that fits.", word=name)
    return tr("{word} is the only word that fits.", word=name)


# What a guess does


def tells_apart(words: LikelyWords, name: str) -> str:
    """Of a guess that gets other colours from each word."""
    if words.leaves_out_rare:
        return trn(
            "{word} tells {count} likely word apart.",
            "{word} tells all {count} likely words apart.",
            len(words),
            word=name,
        )
    return trn(
        "{word} tells {count} word apart.",
        "{word} tells all {count} words apart.",
        len(words),
        word=name,
    )


def leaves_at_most(words: LikelyWords, name: str, count: int) -> str:
    """A guess's largest group, as a merit."""
    if words.leaves_out_rare:
        return trn(
            "Whatever the colours, {word} leaves at most {count} likely word.",
            "Whatever the colours, {word} leaves at most {count} likely words.",
            count,
            word=name,
        )
    return trn(
        "Whatever the colours, {word} leaves at most {count} word.",
        "Whatever the colours, {word} leaves at most {count} words.",
        count,
        word=name,
    )


def leaves_at_worst(words: LikelyWords, name: str, count: int) -> str:
    """The same, as a fault."""
    if words.leaves_out_rare:
        return trn(
            "At worst, {word} leaves {count} likely word.",
            "At worst, {word} leaves {count} likely words.",
            count,
            word=name,
        )
    return trn(
        "At worst, {word} leaves {count} word.",
        "At worst, {word} leaves {count} words.",
        count,
        word=name,
    )


# After a guess


def was_only_word(words: LikelyWords, name: str) -> str:
    """Of the last word, which the player missed."""
    if words.leaves_out_rare:
        return tr("{word} was the only likely word left.", word=name)
    return tr("{word} was the only word left.", word=name)


def found_only_word(words: LikelyWords) -> str:
    """Of a win with the last word."""
    if words.leaves_out_rare:
        return tr("You found the only likely word left.")
    return tr("You found the only word left.")


def won_by_long_shot(words: LikelyWords) -> str:
    """Of a win against the odds."""
    if words.leaves_out_rare:
        return trn(
            "What a hit: it was one of {count} likely word.",
            "What a hit: it was one of {count} likely words.",
            len(words),
        )
    return trn(
        "What a hit: it was one of {count} word.",
        "What a hit: it was one of {count} words.",
        len(words),
    )


def won_by_fair_try(words: LikelyWords) -> str:
    """Of a win when it was time to try for one."""
    if words.leaves_out_rare:
        return trn(
            "You went for the win among {count} likely word, and got it.",
            "You went for the win among {count} likely words, and got it.",
            len(words),
        )
    return trn(
        "You went for the win among {count} word, and got it.",
        "You went for the win among {count} words, and got it.",
        len(words),
    )
