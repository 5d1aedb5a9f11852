"""An estimate for every opener, from the groups that it makes.

Guessing a group's likeliest word and then the right one takes 2 - p guesses, where p is that word's
chance. A larger group takes more. So does one whose words have more in common: one with more greens
and yellows, or whose opener has used up the letters that most answers hold.
"""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.rules.feedback import count_colours, winning
from pysolver.rules.groups import Groups
from pysolver.rules.position import Board, Position
from pysolver.search.measuring import doubles, measure, sample, winning_weight
from pysolver.streams import Work

# What each of `features` adds. data/fit_estimates.py fits these to searches of `nyt-2309`.
WORTHS = {
    "normal": (-0.0529, 0.0196, 0.0497, 0.0292, 0.0753),
    "hard": (-0.0563, 0.0212, 0.0877, 0.0398, 0.0524),
}
_FREE_BITS = 1.2  # a group this small needs no more than 2 - p
# With a limit of three to five guesses, the share of a group that is lost, by its bits from 0 on.
# These are the means of narrow searches after five openers of `original`. Five loses next to
# nothing there, so its row only gives a shape, which the searches of another game then scale.
LOST_BY_BITS = {
    3: (0, 0, 0, 0.05, 0.19, 0.35, 0.47, 0.61, 0.7, 0.77, 0.86),
    4: (0, 0, 0, 0, 0, 0.001, 0.008, 0.028, 0.06, 0.1, 0.18),
    5: (0, 0, 0, 0, 0, 0.00001, 0.00004, 0.00015, 0.0003, 0.0005, 0.001),
}

_CELLS = 50_000_000  # openers times answers; `nyt` just fits
_HEAVY_SHARE = 0.99  # of the weight: the answers up to there stand for all
_FEWEST_SAMPLED = 200
_REDONE = 150  # of the best on a sample, and as many across the range, are measured in full
_REDONE_ANSWERS = 60_000


def features(groups: Groups, length: int) -> list[Floats]:
    """For each group, the guesses at 2 - p, and then four measures of what comes on top."""
    spread = groups.mass / groups.heaviest
    plain = np.where(groups.label == winning(length), 0, 2 - 1 / spread)
    bits = np.maximum(np.log2(spread) - _FREE_BITS, 0)
    greens, yellows = count_colours(groups.label, length)
    return [plain, bits, bits * bits, bits * greens * (5 / length), bits * yellows * (5 / length)]


def letters_used(position: Position, words: Ints) -> Floats:
    """For each word, the share of the answers that hold each of its letters, averaged by place."""
    wordlist, board = position.game.wordlist, position.board
    holders = np.zeros((len(wordlist.letters), len(board.candidates)), np.bool_)
    holders[wordlist.codes[board.candidates].T, np.arange(len(board.candidates))] = True
    shares = np.array([board.weights[held].sum(dtype=np.int64) for held in holders])
    letters = np.sort(wordlist.codes[words], axis=1)
    is_new = np.diff(letters.astype(np.int32), prepend=-1) != 0
    used: Floats = (shares[letters] * is_new).mean(axis=1) / board.weights.sum(dtype=np.int64)
    return used


def estimate_openers(position: Position, words: Ints) -> Work[tuple[Floats, Floats]]:
    """Each word's estimated guesses; and its chance of losing, if the limit is five or less."""
    board, estimate = position.board, position.game.variant.estimate_openers
    reach = np.cumsum(board.weights, dtype=np.int64)
    heavy = int(np.searchsorted(reach, _HEAVY_SHARE * reach[-1])) + 1
    room = max(_CELLS // len(words), _FEWEST_SAMPLED)
    if heavy <= room:
        some = board._replace(candidates=board.candidates[:room], weights=board.weights[:room])
        return (yield from estimate(position, words, some))
    # A sample makes smaller groups, so its figures are too low. Some full ones show by how much.
    rough, losing = yield from estimate(position, words, sample(board, room))
    order = np.argsort(rough, kind="stable")
    across = order[np.linspace(0, len(order) - 1, _REDONE).astype(np.intp)]
    redone = np.union1d(across, smallest(rough, _REDONE))
    full, _ = yield from estimate(position, words[redone], sample(board, _REDONE_ANSWERS))
    expected = np.interp(rough, rough[across], np.sort(full[np.searchsorted(redone, across)]))
    expected[redone] = full
    return np.round(expected, 9), losing


def by_formula(position: Position, words: Ints, board: Board) -> Work[tuple[Floats, Floats]]:
    """`estimate_openers` against some of the answers, where one of them is hidden."""
    game = position.game

    def figures(groups: Groups, length: int) -> Sequence[Floats]:
        lost = np.zeros(len(groups.order))
        if position.turns == 1:
            lost = 1 - winning_weight(groups, length) / groups.total
        elif position.turns == 2:
            lost = doubles(groups) / groups.total
        elif shares := LOST_BY_BITS.get(position.turns or 0):
            bits = np.log2(groups.mass / groups.heaviest)
            lost = groups.mean(np.interp(bits, range(len(shares)), shares))
        return [lost, *map(groups.mean, features(groups, length))]

    losing, plain, *more = yield from measure(game, game.wordlist.codes[words], board, figures)
    more.append(more[0] * letters_used(position, words))
    worths = WORTHS["normal" if game.mode == "normal" else "hard"]
    extra = sum(worth * term for worth, term in zip(worths, more, strict=True))
    # Longer words split a group further.
    return np.round(1 + plain + np.maximum(extra, 0) * (5 / game.length) ** 1.5, 9), losing
