"""Why a guess is good, in a player's terms: traps, letters, places, and the moment to win."""

from pysolver.advice.likely import FEW_WORDS, LikelyWords
from pysolver.rules.feedback import GREEN, YELLOW
from pysolver.rules.position import Board, Position
from pysolver.search.measuring import winning_weight
from pysolver.wording import all_of, counted, percent

TIME_TO_WIN = 0.25  # a guess's chance of being the answer


def reasons_for(position: Position, board: Board, word: str) -> list[str]:
    """A few sentences on what a guess would do on one board."""
    words, name = LikelyWords(position, board), position.game.capital(word)
    chance = chance_of(position, board, word)
    if words.are_just(word):
        return [f"{name} is the only {words.noun} that fits."]
    reasons = []
    if chance >= TIME_TO_WIN and position.game.variant.has_luck:
        reasons.append(f"It goes for the win: {name} has a chance of {percent(chance)}.")
        if len(words) <= 2:
            return reasons
    if words.trap:
        reasons.append(f"It is a trap: {trap_in_words(words)}")
        if letters := words.trap_letters_in(word):
            reasons.append(f"{name} tests {all_of(letters)}.")
    elif tested := words.letters_in_doubt(word):
        if position.rows and len(words.worth_testing) > len(letters_tested(words, word)) > 2:
            reasons.append(f"The letters to test are {all_of(words.worth_testing)}.")
        reasons.append(f"{name} tests {all_of(tested)}.")
    if moved := letters_moved(words, word):
        reasons.append(f"{name} finds out more about where to put {all_of(moved)}.")
    most = len(words.groups_of(word)[0])
    if most == 1 < len(words):
        reasons.append(f"Whatever the colours, it tells all {len(words):,} {words.noun}s apart.")
    elif most < len(words):
        reasons.append(f"Whatever the colours, it leaves at most {counted(most, words.noun)}.")
    return reasons


def chance_of(position: Position, board: Board, word: str) -> float:
    """The chance that a word wins a board."""
    groups = position.groups([word], board)
    return int(winning_weight(groups, position.game.length)[0]) / groups.total


def trap_in_words(words: LikelyWords) -> str:
    """The trap and its words, as a sentence."""
    assert words.trap
    pattern, names = words.trap.pattern, words.trap.words
    if len(names) > FEW_WORDS:
        return f"{len(names)} {words.noun}s fit {pattern}, such as {all_of(names[:3])}."
    return f"{all_of(names)} all fit {pattern}."


def letters_tested(words: LikelyWords, word: str) -> list[str]:
    """Those of the letters most worth testing that a guess holds."""
    return [letter for letter in words.worth_testing if letter in words.letters_of(word)]


def letters_moved(words: LikelyWords, word: str) -> list[str]:
    """The yellow letters that a guess tries in a new place, where some of the words have them."""
    position, wordlist = words.position, words.game.wordlist
    if position.game.boards > 1:
        return []
    shown = {
        (tile, mark)
        for row in position.rows
        for tile, mark in zip(wordlist.tiles(row.guess), row.marks[0], strict=True)
    }
    moved = [
        words.game.capital(tile)
        for place, tile in enumerate(wordlist.tiles(word))
        if (tile, YELLOW) in shown
        and (tile, GREEN) not in shown
        and 0 < (words.codes[:, place] == wordlist.code(tile)).sum() < len(words)
    ]
    return list(dict.fromkeys(moved))
