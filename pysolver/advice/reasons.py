"""Why a guess is good, in a player's terms: traps, letters, places, and the moment to win."""

from pysolver.advice import counts
from pysolver.advice.likely import LikelyWords
from pysolver.rules.feedback import GREEN, YELLOW
from pysolver.rules.position import Board, Position
from pysolver.search.measuring import winning_weight
from pysolver.translation import tr
from pysolver.wording import all_of, percent, sentences

TIME_TO_WIN = 0.25  # a guess's chance of being the answer


def reasons_for(position: Position, board: Board, word: str) -> list[str]:
    """A few sentences on what a guess would do on one board."""
    words, name = LikelyWords(position, board), position.game.capital(word)
    chance = chance_of(position, board, word)
    if words.are_just(word):
        return [counts.is_only_word(words, name)]
    reasons = []
    if chance >= TIME_TO_WIN and position.game.variant.has_luck:
        reasons.append(
            tr(
                "It goes for the win: {word} has a chance of {percent}.",
                word=name,
                percent=percent(chance),
            )
        )
        if len(words) <= 2:
            return reasons
    if words.trap:
        reasons.append(sentences(tr("It is a trap."), counts.trap_in_words(words)))
        if letters := words.trap_letters_in(word):
            reasons.append(tr("{word} tests {letters}.", word=name, letters=all_of(letters)))
    elif tested := words.letters_in_doubt(word):
        if position.rows and len(words.worth_testing) > len(letters_tested(words, word)) > 2:
            reasons.append(
                tr("The letters to test are {letters}.", letters=all_of(words.worth_testing))
            )
        reasons.append(tr("{word} tests {letters}.", word=name, letters=all_of(tested)))
    if moved := letters_moved(words, word):
        reasons.append(
            tr(
                "{word} finds out more about where to put {letters}.",
                word=name,
                letters=all_of(moved),
            )
        )
    most = len(words.groups_of(word)[0])
    if most == 1 < len(words):
        reasons.append(counts.tells_apart(words, name))
    elif most < len(words):
        reasons.append(counts.leaves_at_most(words, name, most))
    return reasons


def chance_of(position: Position, board: Board, word: str) -> float:
    """The chance that a word wins a board."""
    groups = position.groups([word], board)
    return int(winning_weight(groups, position.game.length)[0]) / groups.total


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
