"""A yardstick: how many guesses a keen human player takes on a word. It is a simulation.

The player opens with a familiar word of common letters, and then plays a word that fits: sooner a
well-known one, and seldom one with a rare or doubled letter. Where another word would test far more
of the letters in doubt, they play that instead. They remember no past answer.
"""

import random
from dataclasses import dataclass

import numpy as np

from pysolver.advice.likely import holding
from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError
from pysolver.rules.position import Position
from pysolver.streams import Event, Work
from pysolver.translation import tr
from pysolver.wording import sentences
from pysolver.words.game import Game

_OPENERS, _PLAYERS_AN_OPENER = 80, 5
_MOST_PROBES = 2000

# Fitted to every other day of 2022 on which players posted a hundred games or more.
_OPENER_FOCUS = 15  # the log of an opener's odds, for each letter that it finds on average
_FAMILIAR, _COMMON, _DOUBLED = 1.5, 0.3, -0.7  # added to the log of a word's odds
_RAREST_LETTER = 0.55  # the odds go by this power of the share of words that hold it
_WORDS_TO_PROBE = 3  # with no more in mind, the player tries to win
_PROBE_GAIN = 1.8  # times as much as the word in mind tests


@dataclass
class Difficulty(Event):
    """A keen player's `mean` guesses on a word, where a loss counts one more than the limit."""

    event = "difficulty"
    word: str
    mean: float
    losing: float

    def __str__(self) -> str:
        return f"{self.word}  {self.mean:.2f} guesses, {self.losing:.1%} lost (simulated)"


def can_simulate(game: Game) -> bool:
    """Whether a game hides one word, which is all that the player knows how to look for."""
    return game.boards == 1 and game.variant.hides_plain_words


def difficulty_of(game: Game, answer: str) -> Work[Difficulty]:
    """Plays a few hundred games against one word, the same ones every time."""
    if not can_simulate(game):
        raise InputError(tr("A keen player is simulated only for one hidden word."), "game")
    game = game.with_answer(answer)
    start = Position.start(game).starting_with(game.variant.given_letter((answer,)))
    if clue := start.broken_clue(answer):
        refusal = tr("{word} cannot be the answer.", word=game.capital(answer))
        raise InputError(sentences(refusal, clue), "answers")
    crowd = _Crowd(start, game.wordlist.find(answer) or 0)
    guesses, limit = 0, game.max_guesses or len(game.wordlist)
    for turn in range(limit):
        guesses += crowd.playing
        if not crowd.playing:
            break
        crowd.play(may_probe=game.mode == "normal" and turn < limit - 1)
        yield
    mean, losing = (guesses + crowd.playing) / crowd.size, crowd.playing / crowd.size
    return Difficulty(game.wordlist.spell(answer), round(mean, 3), round(losing, 4))


def fondness(game: Game, words: Ints, shares: Floats) -> Floats:
    """The odds that a player thinks of each word. So many `shares` of words hold each letter."""
    codes = game.wordlist.codes[words]
    doubled = game.length - holding(game, codes).sum(axis=1)
    odds: Floats = np.exp(_FAMILIAR * game.familiar[words] + _COMMON * game.common[words])
    odds *= np.exp(_DOUBLED * doubled) * shares[codes].min(axis=1) ** _RAREST_LETTER
    return odds


class _Crowd:
    """Many players at once. Player `_player[n]` still has the word `_word[n]` in mind.

    Words are numbered by their place in `_known`, the words that a player could think of.
    """

    def __init__(self, start: Position, answer: int) -> None:
        self._game = game = start.game
        fitting = start.fitting[0]
        assert fitting is not None
        self._known = np.append(fitting[game.likely[fitting] & (fitting != answer)], answer)
        self._answer, self._random = len(self._known) - 1, random.Random(0)
        self._codes = game.wordlist.codes[self._known]
        self._holds = holding(game, self._codes)
        shares = self._holds.mean(axis=0)
        doubled = game.length - self._holds.sum(axis=1)
        is_familiar = game.familiar[self._known]
        self._odds = _whole(fondness(game, self._known, shares))
        self._probes = np.flatnonzero(is_familiar & (doubled == 0))[:_MOST_PROBES]
        found = (self._holds * shares).sum(axis=1)
        self._opener_odds = _whole(np.exp(_OPENER_FOCUS * (found - found.max()) + 9 * is_familiar))
        self.size = self.playing = _OPENERS * _PLAYERS_AN_OPENER
        self._player = self._word = np.zeros(0, np.intp)

    def _patterns(self, guesses: Ints, words: Ints) -> Ints:
        return self._game.variant.patterns(self._codes[guesses], self._known[words])

    def play(self, may_probe: bool) -> None:
        """Every player who has not won makes a guess."""
        player, self._word = self._go_on(may_probe) if len(self._word) else self._open()
        numbers, self._player = np.unique(player, return_inverse=True)
        self.playing = len(numbers)

    def _open(self) -> tuple[Ints, ...]:
        reach = np.cumsum(self._opener_odds)
        openers = np.searchsorted(reach, (np.arange(_OPENERS) + 0.5) / _OPENERS * reach[-1])
        patterns = self._patterns(openers, np.arange(len(self._known)))
        fits = (patterns == patterns[:, [self._answer]]) & (openers != self._answer)[:, None]
        return np.nonzero(np.repeat(fits, _PLAYERS_AN_OPENER, axis=0))

    def _go_on(self, may_probe: bool) -> tuple[Ints, ...]:
        player, word = self._player, self._word
        odds, starts = self._odds[word], np.searchsorted(player, np.arange(self.playing))
        totals = np.add.reduceat(odds, starts)
        draws = np.array([self._random.random() for _ in starts])
        guesses = word[np.searchsorted(np.cumsum(odds), np.cumsum(totals) - draws * totals)]
        if may_probe and len(self._probes):
            guesses = self._or_probes(guesses, odds / totals[player], starts)
        (played, guess_of), (left, word_of) = (
            np.unique(some, return_inverse=True) for some in (guesses, word)
        )
        patterns = self._patterns(played, left)
        shown = patterns[guess_of, -1]  # the answer is the last word, and always fits
        fits = patterns[guess_of[player], word_of] == shown[player]
        fits &= (guesses != self._answer)[player]
        return player[fits], word[fits]

    def _or_probes(self, guesses: Ints, chances: Floats, starts: Ints) -> Ints:
        """The guesses, with a probe in place of each that tests too little."""
        letters = self._holds.shape[1]
        cells = (self._player[:, None] * letters + self._codes[self._word]).ravel()
        once = (chances[:, None] * _is_first_copy(self._codes)[self._word]).ravel()
        held = np.bincount(cells, once, self.playing * letters).reshape(-1, letters)
        doubt = np.round(held * (1 - held), 6)  # greatest for a letter in half of the words
        unsure = np.flatnonzero(np.add.reduceat(chances**2, starts) * _WORDS_TO_PROBE < 0.999)
        by_letter = np.ascontiguousarray(doubt[unsure].T)  # whole rows are quicker to gather
        tests = sum(by_letter.take(place, axis=0) for place in self._codes[self._probes].T)
        own = (doubt[unsure] * self._holds[guesses[unsure]]).sum(axis=1)
        is_better = np.max(tests, axis=0) > _PROBE_GAIN * own
        guesses[unsure[is_better]] = self._probes[np.argmax(tests, axis=0)[is_better]]
        return guesses


def _is_first_copy(codes: Ints) -> Bools:
    """For each tile of some words, whether no earlier tile has its letter."""
    same = codes[:, :, None] == codes[:, None, :]
    is_first: Bools = same.argmax(axis=2) == np.arange(codes.shape[1])
    return is_first


def _whole(odds: Floats) -> Ints:
    """Whole numbers, so that every platform draws the same words."""
    whole: Ints = np.round(odds / odds.max() * 10**6).astype(np.int64) + 1
    return whole
