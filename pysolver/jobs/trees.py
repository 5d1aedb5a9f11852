"""The requests about whole decision trees. Their work is imported on first use."""

from dataclasses import dataclass, replace

from pysolver.bench.play import play_all
from pysolver.bench.shortfalls import costliest
from pysolver.bench.tally import Played, Tally
from pysolver.errors import InputError, blaming
from pysolver.importers.files import Decoded, decode, tidy
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_BYTES, MAX_GAMES
from pysolver.options import option
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.streams import Stream
from pysolver.translation import tr, trn
from pysolver.trees.messages import Checked, Format, Tree, Written, counted_up
from pysolver.words.game import Game

_USUALLY_COMPARED = 4000  # answers at most; more take minutes


def why_no_tree(game: Game) -> InputError | None:
    """The refusal of a game whose play is not one tree of colours."""
    if game.boards > 1:
        return InputError(
            tr("A tree is for one board, and this game has {boards}.", boards=game.boards), "boards"
        )
    if not game.variant.hides_plain_words:
        return InputError(
            tr(
                "A tree needs a fixed answer, which just one guess can win. So Absurdle has none, "
                "and Nerdle only without reordered wins (--no-reorder)."
            ),
            "game",
        )
    return game.lack_of_first()


def _one_tree(game: Game) -> Game:
    if refusal := why_no_tree(game):
        raise refusal
    return game


def _notes_on(game: Game) -> list[str]:
    alike = tr("Every answer counts the same here, however unlikely, so a usual game is shorter.")
    return [alike] if game.usual.weighted else []


@dataclass(frozen=True)
class TreeRequest(Request):
    """The game against every answer, from one `opener`."""

    job = "tree"
    opener: str = ""
    settings: Settings = Settings()

    def run(self, context: Context) -> Stream[Tally | Tree]:
        with blaming("opener"):
            game = _one_tree(context.game(self.choice, [self.opener]))
            if refusal := Position.start(game).refusal(self.opener):
                raise InputError(refusal)
        targets, games = game.variant.draw_targets(None, 0), list[Played]()
        for event in play_all(
            lambda _: game, targets, self.settings, [self.opener], context.helpers
        ):
            games += [event] if isinstance(event, Played) else []
            yield event if isinstance(event, Tally) else None
        paths = [played.rows for played in sorted(games, key=lambda played: played.number)]
        failed = sum(not played.won for played in games)
        late = trn(
            "It goes over the guess limit of {limit} in {count} game.",
            "It goes over the guess limit of {limit} in {count} games.",
            failed,
            limit=game.max_guesses or 0,
        )
        yield Tree(
            **vars(counted_up(paths, [late] * bool(failed) + _notes_on(game))), failed=failed
        )


@dataclass(frozen=True)
class WriteTreeRequest(Request):
    """A tree as text, from the guesses of each of its games."""

    job = "write_tree"
    guesses: tuple[tuple[str, ...], ...] = option((), "Games", most=MAX_GAMES)
    format: Format = option("paths", "Format")

    def run(self, context: Context) -> Stream[Written]:
        from pysolver.trees.writing import WRITERS

        if not (self.guesses and all(self.guesses)):
            raise InputError(tr("Every game needs a guess."), "guesses")
        variant, paths = context.game(self.choice, self.guesses[0]).variant, []
        for guesses in self.guesses:
            paths.append(variant.rows_against(guesses, guesses[-1]))
            yield None
        yield Written(WRITERS[self.format](paths))


@dataclass(frozen=True)
class CheckRequest(Request):
    """The verdict on the tree in `text`, or else in its attachment; and then with `costliest`."""

    job = "check"
    text: str = option("", "Text", most=MAX_BYTES)
    encoding: str = ""  # of the attachment; an empty one is detected
    compare: bool | None = option(
        None,
        "Compare",
        f"say where it loses guesses to our play (default: up to {_USUALLY_COMPARED:,} answers)",
    )

    def game(self, context: Context) -> Game:
        """The game that it is checked in."""
        return _one_tree(context.game(self.choice))

    def run(self, context: Context) -> Stream[Checked]:
        from pysolver.trees.checking import check_tree
        from pysolver.trees.reading import read_tree

        game = self.game(context)
        file = Decoded(tidy(self.text), [])
        if context.attachments:
            file = decode(context.attachments[0], game.wordlist.language.code, self.encoding)
        checked = yield from check_tree(
            game, read_tree(file.text), file.notes_on_text + _notes_on(game)
        )
        is_compared = checked.games <= _USUALLY_COMPARED if self.compare is None else self.compare
        yield replace(checked)
        if checked.valid and is_compared:
            yield replace(checked, costliest=(yield from costliest(game, checked.paths)))
