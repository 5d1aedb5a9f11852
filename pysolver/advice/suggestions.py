"""Rankings as a player reads them: words, chances, groups and notes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pysolver.advice.counts import still_possible
from pysolver.advice.hints import likeliest_letter
from pysolver.advice.reasons import reasons_for
from pysolver.arrays import Bools
from pysolver.notebook import Cells, rows_of, with_tiles
from pysolver.openers.judging import opener_figure, rankings_shown
from pysolver.parallel import Helpers
from pysolver.rules.contradictions import (
    Fix,
    doubted_tiles,
    offer_of,
    questions_on,
    struck_out_fits,
    struck_out_note,
    suited_game,
)
from pysolver.rules.feedback import count_colours
from pysolver.rules.position import Board, Position
from pysolver.rules.reading import Suited
from pysolver.rules.wording import on_board
from pysolver.search.costs import OUTSIDER
from pysolver.search.measuring import winning_weight
from pysolver.strategies.book import daily_figure, look_up
from pysolver.strategies.named import ranking_with_forms
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Event, Stream, Work
from pysolver.translation import tr, trn
from pysolver.wording import percent, sentences
from pysolver.words.game import Game

WORDS_PRINTED = 12
_RISK_WORTH_SAYING = 0.005
_WORTH_SAYING = 0.1  # of a guess; a wider bound tells a player nothing


@dataclass(frozen=True)
class Candidate:
    """A word that could be the answer."""

    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion:
    """A guess and its figures. `expected_guesses` counts this guess.

    `proven`: the figure is the exact optimum for this guess, and no guess beats the first.
    `within`: the most that the best of all plans could save on this one, if that is known.
    `estimated`: the figure comes from a formula, not from a plan; `losing` is then None.
    """

    word: str
    expected_guesses: float
    proven: bool
    estimated: bool
    losing: float | None
    probability: float
    worst_case: int
    groups: int
    greens: float
    yellows: float
    within: float | None


@dataclass(frozen=True)
class BoardState:
    """One of several boards. A solved one has no candidates."""

    remaining: int
    candidates: list[Candidate]
    likely: int = 0  # of the remaining words


@dataclass
class Advice(Event):
    """What to guess. With several boards, `remaining` and `candidates` cover them all."""

    event = "advice"
    remaining: int
    candidates: list[Candidate]
    suggestions: list[Suggestion]
    boards: list[BoardState]
    notes: list[str]
    hint_letter: str
    solved: bool
    final: bool
    can_think: bool  # whether more effort could change anything
    history_note: str = ""  # says so if some past answers are not known
    likely: int = 0  # of the remaining words
    reasons: list[str] = field(default_factory=list)  # for the first suggestion, once it is final
    doubts: list[Fix] = field(default_factory=list)  # tiles whose colour may be a slip
    suited: Suited | None = None  # another game that the rows seem to be of

    def to_rows(self) -> list[Cells]:
        return rows_of(self.suggestions)

    def _drawn(self) -> list[str | list[Cells]]:
        left = still_possible(self.likely, self.remaining)
        columns = "expected_guesses", "probability", "worst_case", "proven", "estimated"
        table = with_tiles(self.to_rows(), "word", *columns)
        return [*self.notes, "Solved." if self.solved else left, table, " ".join(self.reasons)]

    def __str__(self) -> str:
        if self.solved:
            return "Solved."
        shown = " ".join(candidate.word for candidate in self.candidates[:WORDS_PRINTED])
        more = " ..." if self.remaining > WORDS_PRINTED else ""
        left = still_possible(self.likely, self.remaining)
        width = max(len(s.word) for s in self.suggestions)
        lines = [*self.notes, left, f"{shown}{more}", ""]
        lines.append(f"{'guess':<{width}}  expected  chance  worst case")
        for s in self.suggestions:
            status = "proven" if s.proven else "estimate" if s.estimated else ""
            figures = f"{s.expected_guesses:>8.4f}  {s.probability:>6.1%}  {s.worst_case:>10,}"
            lines.append(f"{s.word:<{max(width, 5)}}  {figures}  {status}".rstrip())
        best = self.suggestions[0]
        if self.reasons:
            lines.append(f"\n{' '.join(self.reasons)}")
        if not best.proven and best.within is not None and best.within < _WORTH_SAYING:
            lines.append(f"\nNo plan is more than {best.within + 0.0005:.3f} of a guess better.")
        if best.losing and best.losing >= _RISK_WORTH_SAYING:
            lines.append(
                f"\nThe best plan found runs out of guesses in {percent(best.losing)} of games."
            )
        if self.history_note:
            lines.append(f"\n{self.history_note}")
        return "\n".join(lines)


def advise(position: Position, top: int, shown: int | None = None) -> Stream[Advice]:
    """Better and better advice; the last is final. So many candidates are `shown`; None: all."""
    notes = row_notes(position) + board_notes(position)
    suited = suited_game(position)
    if not position.boards:
        yield Advice(
            0, [], [], [], notes, "", solved=True, final=True, can_think=False, suited=suited
        )
        return
    boards = board_states(position, shown)
    remaining = sum(board.remaining for board in boards)
    likely = sum(board.likely for board in boards)
    candidates = [candidate for board in boards for candidate in board.candidates]
    candidates.sort(key=lambda candidate: -candidate.probability)
    boards = boards if len(boards) > 1 else []
    searches = (
        position.settings.strategy == "optimal"
        and len(position.boards) == 1
        and not look_up(position)
    )
    words, doubts = position.game.wordlist.words, doubted_tiles(position)
    notes += questions_on(position, doubts)
    letter = likeliest_letter(position, position.board)

    def described(ranking: list[Ranked]) -> list[Suggestion]:
        return describe(position, ranking, [words[ranked.word] for ranked in ranking])

    def advice(suggestions: list[Suggestion], final: bool) -> Advice:
        has_reasons = final and len(position.boards) == 1
        return Advice(
            remaining=remaining,
            candidates=candidates,
            suggestions=suggestions,
            boards=boards,
            notes=notes,
            hint_letter=letter,
            solved=False,
            final=final,
            can_think=searches and not latest[0].proven,
            history_note=position.game.history_note,
            likely=likely,
            reasons=reasons_for(position, position.board, suggestions[0].word)
            if has_reasons
            else [],
            doubts=doubts,
            suited=suited,
        )

    latest: list[Ranked] = []
    suggestions: list[Suggestion] = []
    for ranking in rankings_shown(position, top):
        if ranking:
            latest, suggestions = ranking, described(ranking)
        yield advice(suggestions, final=False) if ranking else None
    if with_forms := (yield from ranking_with_forms(position, latest[0], top)):
        form, base = (position.game.capital(words[r[0].word]) for r in (with_forms, latest))
        refusal = tr(
            "If your game refuses {word}, play {other}, which loses {percent} of games.",
            word=form,
            other=base,
            percent=percent(latest[0].losing or 0),
        )
        latest, suggestions, notes = with_forms, described(with_forms), [*notes, refusal]
    yield advice(suggestions, final=True)


def board_states(
    position: Position, shown: int | None, keep: Bools | None = None
) -> list[BoardState]:
    """Each board's likeliest candidates, of the words to `keep`. Equal boards share one state."""
    states = [BoardState(0, [])] * position.game.boards
    known: dict[bytes, BoardState] = {}
    for number, board in position.boards.items():
        key = board.candidates.tobytes()
        states[number] = known[key] = known.get(key) or _state(position, board, shown, keep)
    return states


def _state(position: Position, board: Board, shown: int | None, keep: Bools | None) -> BoardState:
    order = np.lexsort((board.candidates, -board.weights))
    if keep is not None:
        order = order[keep[board.candidates[order]]]
    likely = int(position.game.likely[board.candidates[order]].sum())
    count, order = len(order), order[:shown]
    chances = board.weights[order] / board.weights.sum(dtype=np.int64)
    words = [position.game.wordlist.words[number] for number in board.candidates[order].tolist()]
    return BoardState(count, list(map(Candidate, words, chances.tolist())), likely)


def describe(
    position: Position, ranking: Sequence[Ranked], words: Sequence[str]
) -> list[Suggestion]:
    """The figures of some ranked words. Over several boards, chances and colours add up."""
    wordlist = position.game.wordlist
    chance, worst, count, greens, yellows = np.zeros((5, len(words)))
    for board in position.boards.values():
        groups = position.groups(words, board)
        colours = count_colours(groups.label, wordlist.length)
        chance += (1 - chance) * winning_weight(groups, wordlist.length) / groups.total
        worst, count = np.maximum(worst, groups.largest()), count + groups.count()
        greens, yellows = greens + groups.mean(colours[0]), yellows + groups.mean(colours[1])
    figures = zip(
        ranking, words, *(a.tolist() for a in (chance, worst, count, greens, yellows)), strict=True
    )
    sure = position.weighs_every_word
    return [
        Suggestion(
            word=word,
            expected_guesses=r.expected,
            proven=r.proven and sure,
            estimated=r.losing is None,
            losing=r.losing,
            probability=p,
            worst_case=int(w),
            groups=int(n),
            greens=g,
            yellows=y,
            within=r.within if sure else None,
        )
        for r, word, p, w, n, g, y in figures
    ]


def appraise_word(
    position: Position,
    word: str,
    ranking: list[Ranked],
    helpers: Helpers | None = None,
) -> Work[Suggestion]:
    """The figures of a player's own word, comparable with those of a ranking."""
    wordlist, variant = position.game.wordlist, position.game.variant
    number = wordlist.find(word)
    ranked = next((r for r in ranking if r.word == number), None)
    is_searched = ranking[0].losing is not None
    if variant.is_opening(position) and is_searched and (not ranked or ranked.losing is None):
        ranked = yield from opener_figure(position, word, helpers)
    elif variant.is_opening(position) and not ranked and (figure := daily_figure(position, word)):
        ranked = Ranked(OUTSIDER, figure)
    if ranked is None:
        ranked = yield from variant.appraise(position, word, ranking[0])
    return describe(position, [ranked], [wordlist.spell(word)])[0]


def unlisted_warning(game: Game, word: str) -> str | None:
    """Says so if the game would refuse a word that is played."""
    refusal = game.variant.refusal(word)
    return refusal and sentences(refusal, tr("It is used all the same."))


def rule_note(position: Position, word: str, turn: int | None = None) -> str | None:
    """Says which rule a word breaks, now or at an earlier turn."""
    clue, name = position.broken_clue(word, turn), position.game.capital(word)
    return clue and sentences(tr("{word} breaks the rules of this game.", word=name), clue)


def word_notes(position: Position, word: str, turn: int | None = None) -> list[str]:
    """Warnings about a word played now, or at an earlier turn. It is used all the same."""
    notes = unlisted_warning(position.game, word), rule_note(position, word, turn)
    return [note for note in notes if note]


def row_notes(position: Position) -> list[str]:
    """Warnings about what was played. They tell nothing of the answer."""
    game, rows = position.game, position.rows
    notes = [note for n, row in enumerate(rows) for note in word_notes(position, row.guess, n)]
    if suited := suited_game(position):
        notes.append(offer_of(suited))
    if position.boards and game.max_guesses and position.runs_out(1):
        notes.append(
            trn(
                "Your guess is used, but you can play on here.",
                "All {count} guesses are used, but you can play on here.",
                game.max_guesses,
            )
        )
    return [*game.rule_notes, *notes]


def board_notes(position: Position, names_words: bool = True) -> list[str]:
    """Why a board's candidates are not the usual answers."""
    game, notes = position.game, []
    for number, board in position.boards.items():
        if not board.unlisted:
            continue
        if game.plural[board.candidates].all() and game.weighted:
            note = tr("Only plurals fit, so they are shown.")
        else:
            note = tr("No listed answer fits. These accepted words do.")
        notes.append(on_board(game, number, note))
        struck = [word for word in struck_out_fits(position, number) if game.weights[word]]
        if struck and names_words and not position.known_letters:
            notes.append(on_board(game, number, struck_out_note(game, struck)))
    return notes
