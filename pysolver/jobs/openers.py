"""The requests about first words."""

from dataclasses import dataclass, replace

from pysolver.advice.suggestions import word_notes
from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_ROWS, MAX_WORDS
from pysolver.openers.leaders import Among
from pysolver.openers.ranking import Ranking, rank_openers
from pysolver.openers.sheet import Sheet, make_sheet
from pysolver.openers.splits import Order
from pysolver.options import option, option_like
from pysolver.rules.contradictions import play_rows
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.streams import Stream
from pysolver.translation import tr
from pysolver.words.game import Game


@dataclass(frozen=True)
class RankRequest(Request):
    """The best `top` openers `among` some kind of word, and then the `openers` that it names."""

    job = "rank"
    top: int = option(
        10, "Number of words to list", "openers to list; 0: all", limits=(0, MAX_WORDS)
    )
    openers: tuple[str, ...] = option(
        (), "Openers", "list this one too", metavar="WORD", most=MAX_ROWS, flag="opener"
    )
    among: Among | None = option(None, "Words", "the words to list (default: those played with)")
    wins_within: int | None = option(
        None, "Guesses to win within", "best is the most wins within N guesses", limits=(1, 99)
    )
    sort: Order = option("guesses", "Order", "the figure to list them by")
    familiar: bool | None = option_like(Settings, "familiar")
    live: bool = option(False, "Search live", "search the best ten, with no precomputed figures")
    prove: bool = option(
        False, "Prove", "go on until no opener can beat the best; it may take hours"
    )

    def game_options_without_effect(self) -> dict[str, str]:
        reason = tr("The option “{option}” sets the limit.", option="wins-within")
        limit = {"max_guesses": reason} if self.wins_within else {}
        return super().game_options_without_effect() | limit

    def run(self, context: Context) -> Stream[Ranking]:
        limit = self.wins_within or self.choice.max_guesses
        game = context.game(replace(self.choice, max_guesses=limit), self.openers)
        start = _start(game, self.familiar, self.prove)
        has_familiar = start.keeps_familiar and game.familiar[start.guesses].any()
        return rank_openers(
            start,
            top=self.top,
            asked=self.openers,
            among=self.among or ("familiar" if has_familiar else "accepted"),
            sort=self.sort,
            live=self.live,
            prove=self.prove,
            helpers=context.helpers,
        )


@dataclass(frozen=True)
class SheetRequest(Request):
    """An opener's cheat sheet. After `rows`, it is that of a later guess: a branch of the tree."""

    job = "sheet"
    opener: str = ""
    rows: tuple[str, ...] = option((), "Rows", most=MAX_ROWS)
    familiar: bool | None = option_like(Settings, "familiar")
    prove: bool = option(False, "Prove", "search until every second guess is proven the best")

    def run(self, context: Context) -> Stream[Sheet]:
        game = context.game(self.choice, [self.opener])
        if game.gives_first and not game.first:  # a word that is played shows the letter
            with blaming("opener"):
                first = game.wordlist.tiles(self.opener)[0]
                game = context.game(replace(game.choice, first=first))
        with blaming("rows"):
            start = _start(game, self.familiar, self.prove)
            position = play_rows(start, [parse_row(row) for row in self.rows])
            if not position.boards:
                raise InputError(tr("The game is already won."))
        with blaming("opener"):
            game.wordlist.tiles(self.opener)
        notes = [*position.game.rule_notes, *word_notes(position, self.opener)]
        return make_sheet(position, self.opener, notes, self.prove, context.helpers)


def _start(game: Game, familiar: bool | None, prove: bool) -> Position:
    if familiar and prove:
        raise InputError(
            tr("A proof is about all words, and cannot keep to familiar ones."), "prove"
        )
    if game.boards > 1:
        raise InputError(
            tr(
                "Openers are ranked on one board, and this game has {boards}. "
                "Compare (or `bench`) plays an opener on several.",
                boards=game.boards,
            ),
            "boards",
        )
    if refusal := game.lack_of_first():
        raise refusal
    if prove:
        return Position.start(game.variant.for_proof(), settings=Settings(familiar=False))
    return Position.start(game, settings=Settings(familiar=familiar))
