"""Looking one guess ahead: what the groups that a guess makes say about it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.rules.feedback import patterns_of, pieces_of, winning
from pysolver.rules.groups import Groups
from pysolver.rules.position import Board, Position
from pysolver.solve.screening import PAIRED_ANSWERS, count_doubles, piece_bits
from pysolver.solve.strategy import Ranked
from pysolver.streams import Work
from pysolver.words.wordlist import WordList

# Figures for each row of some groups, given the word length: shape [figures, rows].
Measure: TypeAlias = Callable[[Groups, int], Sequence[Floats | Ints]]

GLANCE = 120_000  # guesses times answers: enough for a first ranking
EXACT_ANSWERS = 4096  # beyond this, guesses are compared on a sample of the answers
LOSS_PENALTY = 100  # guesses
_SLICE_CELLS = 120_000
_SCREEN_CELLS = 150_000
_FINALISTS = 10
_DOUBLE_RANK = 12  # a double costs about as much as this many more confused pairs


def thorough(effort: float) -> int:
    """Guesses times answers for a final ranking."""
    return int(2_000_000 * min(effort, 20))


def sample(board: Board, size: int) -> Board:
    """At most `size` of a board's candidates, spread evenly by weight and reweighted to match."""
    if len(board.candidates) <= size:
        return board
    reach = np.cumsum(board.weights, dtype=np.int64)
    points = (2 * np.arange(size, dtype=np.int64) + 1) * reach[-1] // (2 * size)
    drawn, times = np.unique(np.searchsorted(reach, points, "right"), return_counts=True)
    order = np.argsort(-times, kind="stable")
    return board._replace(candidates=board.candidates[drawn[order]], weights=times[order])


def measure(wordlist: WordList, guesses: Ints, board: Board, figures: Measure) -> Work[Floats]:
    """Some figures of guesses[g, length] on one board: shape [figures, g]."""
    answers = wordlist.codes[board.candidates]
    step = max(_SLICE_CELLS // len(answers), 1)
    parts = []
    for batch in range(0, len(guesses), 8 * step):
        patterns = patterns_of(guesses[batch : batch + 8 * step], answers)
        for start in range(0, len(patterns), step):
            groups = Groups(patterns[start : start + step], board.weights)
            parts.append(np.array(figures(groups, wordlist.length), np.float64))
            yield
    return np.concatenate(parts, axis=1)


def further_guesses(groups: Groups, length: int) -> Floats:
    """An estimate of the guesses that each group still needs.

    Guessing the likeliest word and then the right one takes 2 - p, where p is its chance. Larger
    groups add a term in log(1 / p), fitted to optimal play with five letters.
    """
    spread = groups.mass / groups.weights.take(groups.first)
    slope = 0.147 * (5 / length) ** 1.5
    needed = 2 - 1 / spread + slope * np.maximum(np.log2(spread) - 1.7, 0)
    return np.where(groups.label == winning(length), 0, needed)


def expected_guesses(groups: Groups, length: int) -> Floats:
    """An estimate of the guesses in all, for each row."""
    return 1 + groups.mean(further_guesses(groups, length))


def doubles(groups: Groups) -> Ints:
    """For each row, the weight of the answers that are not the heaviest of their group."""
    return groups.total - groups.sum(groups.weights.take(groups.first))


def winning_weight(groups: Groups, length: int) -> Ints:
    """For each row, the weight of the guess itself as an answer."""
    return groups.sum(groups.mass * (groups.label == winning(length)))


def own_weights(guesses: Ints, board: Board) -> Ints:
    """The weight of each of some sorted guesses as a board's answer."""
    own = np.zeros(len(guesses), np.int32)
    places = np.minimum(np.searchsorted(guesses, board.candidates), len(guesses) - 1)
    listed = guesses[places] == board.candidates
    own[places[listed]] = board.weights[listed]
    return own


def rank_by_doubles(doubled: Ints, pairs: Ints, own: Ints) -> Ints:
    """An order for guesses (lowest first) from the figures of `count_doubles`."""
    order: Ints = (doubled - own) * _DOUBLE_RANK + pairs
    return order


def screen(wordlist: WordList, guesses: Ints, boards: Sequence[Board], count: int) -> Work[Ints]:
    """The `count` most promising of some sorted guesses, and the likeliest candidates."""
    if len(guesses) <= count:
        return guesses
    pieces = pieces_of(wordlist)
    theirs = pieces.of if len(guesses) == len(wordlist) else pieces.of.take(guesses, axis=1)
    yield
    order = np.zeros(len(guesses))
    for board in boards:
        own, total = own_weights(guesses, board), board.weights.sum(dtype=np.int64)
        head = board.weights[:PAIRED_ANSWERS]
        if len(boards) == 1 and 10 * head.sum(dtype=np.int64) >= 9 * total:
            coloured = pieces.colour(wordlist.codes[board.candidates[:PAIRED_ANSWERS]])
            order += rank_by_doubles(*count_doubles(coloured, head.tolist(), theirs), own)
        else:
            some = sample(board, max(_SCREEN_CELLS // len(pieces), 64))
            coloured = pieces.colour(wordlist.codes[some.candidates])
            order -= np.round(piece_bits(coloured, some.weights, theirs) + 4 * own / total, 6)
        yield
    likeliest = np.concatenate([board.candidates[: count // 8 + 1] for board in boards])
    return np.union1d(guesses[smallest(order, count)], likeliest[np.isin(likeliest, guesses)])


def measure_position(position: Position, figures: Measure, cells: int) -> Work[tuple[Ints, Floats]]:
    """Promising guesses, as many as `cells` of work allow, and figures [boards, figures, g]."""
    wordlist = position.game.wordlist
    size = min(EXACT_ANSWERS, max(cells // 100, 1000))
    boards = [sample(board, size) for board in position.boards.values()]
    count = max(cells // sum(len(board.candidates) for board in boards), 40)
    guesses = yield from screen(wordlist, position.guesses, boards, count)
    measured: dict[bytes, Floats] = {}  # before the first guess, all boards are alike
    for board in boards:
        if board.candidates.tobytes() not in measured:
            measured[board.candidates.tobytes()] = yield from measure(
                wordlist, wordlist.codes[guesses], board, figures
            )
    return guesses, np.array([measured[board.candidates.tobytes()] for board in boards])


def outlook(groups: Groups, length: int) -> Sequence[Floats]:
    """For each row: the estimated guesses, and the chance of winning now."""
    return expected_guesses(groups, length), winning_weight(groups, length) / groups.total


def combine(outlooks: Floats, shared: float) -> Floats:
    """Estimated guesses to finish all boards, from outlooks [boards, 2, guesses].

    Each board takes one winning guess, and its other guesses are waste. A guess for one board
    also tells about the others, so only a `shared` part of their waste counts.
    """
    expected, win = outlooks.transpose(1, 0, 2)
    waste = (expected - 2 + win).sum(axis=0) * (shared if len(outlooks) > 1 else 1)
    total: Floats = np.round(1 + len(outlooks) - win.sum(axis=0) + waste, 9)
    return total


def estimate(position: Position, guesses: Ints) -> Work[Floats]:
    """The estimated guesses to finish after each of guesses[g, length], over all candidates."""
    outlooks = []
    for board in position.boards.values():
        outlooks.append((yield from measure(position.game.wordlist, guesses, board, outlook)))
    return combine(np.array(outlooks), 1.25 / len(outlooks))  # this one predicts best


def with_estimates(position: Position, words: Ints) -> Work[list[Ranked]]:
    """Chosen words, in the order given, each with its estimate."""
    expected = yield from estimate(position, position.game.wordlist.codes[words])
    return [Ranked(*pair) for pair in zip(words.tolist(), expected.tolist(), strict=True)]


def best_first(position: Position, guesses: Ints, costs: Floats, top: int) -> Ints:
    """The `top` cheapest of some sorted guesses. Ties go to the likelier, then the plainer word."""
    chances = [own_weights(guesses, b) / b.weights.sum() for b in position.boards.values()]
    own = np.sum(chances, axis=0)
    return guesses[np.lexsort((position.game.obscurity[guesses], -own, costs))[:top]]


def rank_by_estimate(position: Position, cells: int, top: int) -> Work[list[Ranked]]:
    """The guesses with the best estimates. Near the guess limit, not losing comes first."""

    def figures(groups: Groups, length: int) -> Sequence[Floats]:
        return *outlook(groups, length), doubles(groups) / groups.total

    guesses, measured = yield from measure_position(position, figures, cells)
    costs = combine(
        measured[:, :2], 2 / len(measured) ** 0.5
    )  # this weight plays best, on 2 to 8 boards
    spare = (position.turns or np.inf) - len(position.boards)
    if spare in (0, 1):
        risk = 1 - measured[:, 1].max(axis=0) if spare == 0 else measured[:, 2].min(axis=0)
        costs = costs + LOSS_PENALTY * risk
    ranked = yield from with_estimates(
        position, best_first(position, guesses, costs, max(top, _FINALISTS))
    )
    if (
        spare > 1 and len(position.boards) == 1
    ):  # the costs may have come from a sample; these estimates do not
        ranked[:_FINALISTS] = sorted(ranked[:_FINALISTS], key=lambda r: r.expected)
    return ranked[:top]
