"""Whether a tree is right: legal guesses, true colours, one guess for the same clues, all won."""

from collections.abc import Iterable
from dataclasses import replace

from pysolver.loading import chosen_game
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.streams import Work
from pysolver.translation import tr, translated, trn
from pysolver.trees.messages import Checked, counted_up
from pysolver.trees.reading import Claim, Fault
from pysolver.wording import quoted
from pysolver.words.catalogue import catalogue
from pysolver.words.game import Game, GameChoice

_MOST_FAULTS = 20  # after so many, the rest is not read
_GAMES_A_PAUSE = 100


class _Checker:
    """Takes one game after another."""

    def __init__(self, game: Game) -> None:
        self._game, self._start = game, Position.start(game)
        self._played: dict[tuple[Row, ...], Claim] = {}  # the guess after some rows
        self.won: dict[str, int] = {}  # the line that each answer is won on
        self.paths: list[list[Row]] = []

    def fault_in(self, claims: list[Claim]) -> Fault | None:
        """The first thing that is wrong with a game. Its last word is its answer."""
        game, line = self._game, claims[-1].line
        for claim in claims:
            if refusal := self._start.refusal(claim.word[:100]):
                return Fault(claim.line, refusal)
        claims = [claim._replace(word=game.wordlist.spell(claim.word)) for claim in claims]
        answer, name = claims[-1].word, game.capital(claims[-1].word)
        if claims[-1].marks and not is_win(claims[-1].marks):
            return Fault(line, tr("The game ends at {word}, whose colours are no win.", word=name))
        if not game.is_answer(answer):
            return Fault(
                line, tr("The game ends at {word}, which is no answer in this game.", word=name)
            )
        if answer in self.won:
            return Fault(
                line,
                tr("{word} is won already, on line {line}.", word=name, line=str(self.won[answer])),
            )
        self.won[answer] = line
        rows = game.variant.rows_against([claim.word for claim in claims], answer)
        for turn, claim in enumerate(claims):
            if fault := self._fault_at(tuple(rows[:turn]), claim, rows[turn], claims[-1]):
                return fault
        self.paths.append(rows)
        if game.max_guesses and len(rows) > game.max_guesses:
            return Fault(
                line,
                trn(
                    "{word} takes {count} guess; the limit is {limit}.",
                    "{word} takes {count} guesses; the limit is {limit}.",
                    len(rows),
                    word=name,
                    limit=game.max_guesses,
                ),
            )
        return None

    def _fault_at(
        self, before: tuple[Row, ...], claim: Claim, row: Row, last: Claim
    ) -> Fault | None:
        capital, (marks,) = self._game.capital, row.marks
        name, answer = capital(claim.word), capital(last.word)
        if before and is_win(before[-1].marks[0]):
            return Fault(claim.line, tr("{word} comes after the game was won.", word=name))
        if claim.marks not in ("", marks):
            return Fault(
                last.line,
                tr(
                    "Against {answer}, {word} gets {colours}, not {claimed}.",
                    answer=answer,
                    word=name,
                    colours=marks,
                    claimed=claim.marks[:40],
                ),
            )
        if (earlier := self._played.get(before)) is None:
            self._played[before] = claim
            refusal = replace(self._start, rows=before).refusal(claim.word)
            return Fault(claim.line, refusal) if refusal else None
        if earlier.word == claim.word:
            return None
        line, other = str(earlier.line), capital(earlier.word)
        if before:
            text = tr(
                "{word} is played where line {line} plays {other} after the same clues ({clues}).",
                word=name,
                line=line,
                other=other,
                clues=" ".join(map(str, before)),
            )
        else:
            text = tr(
                "{word} is played where line {line} plays {other} first.",
                word=name,
                line=line,
                other=other,
            )
        return Fault(claim.line, text)


def check_tree(
    game: Game, claimed: Iterable[list[Claim] | Fault], notes: list[str]
) -> Work[Checked]:
    """The verdict on some games. Its figures are for those whose guesses and colours are right."""
    checker, problems = _Checker(game), list[str]()
    for number, claims in enumerate(claimed):
        fault = claims if isinstance(claims, Fault) else checker.fault_in(claims)
        if fault and str(fault) not in problems:
            problems.append(str(fault))
        if len(problems) == _MOST_FAULTS:
            problems.append(
                trn(
                    "The check ends here, after {count} fault.",
                    "The check ends here, after {count} faults.",
                    _MOST_FAULTS,
                )
            )
            break
        if number % _GAMES_A_PAUSE == 0:
            yield
    else:
        # Of a file that cannot be read at all, it is no news that it wins nothing.
        problems += _unwon(game, set(checker.won)) if checker.won or not problems else []
    figures = counted_up(checker.paths, notes)
    return Checked(**vars(figures), valid=not problems, problems=problems)


def _unwon(game: Game, won: set[str]) -> list[str]:
    missing = sorted(set(Position.start(game.usual).possible_words()) - won)
    if not missing:
        return []
    problems = [
        trn(
            "The tree never wins {count} answer: {words}.",
            "The tree never wins {count} answers: {words}.",
            len(missing),
            words=quoted(missing, 5),
        )
    ]
    own = catalogue().get(game.id)
    for name, entry in catalogue().items():
        is_related = own and entry.published and entry.list == own.list
        if is_related and set(chosen_game(GameChoice(name)).words("answers")) == won:
            problems.append(
                tr(
                    "Its answers are those of another game: {game} (“{id}”).",
                    game=translated(entry.name),
                    id=name,
                )
            )
    return problems
