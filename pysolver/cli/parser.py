"""The commands and their options."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, get_args

from pysolver.cli import commands
from pysolver.cli.interactive import solve
from pysolver.cover.messages import CoverOptions, Goal, Method
from pysolver.jobs.openers import RankRequest
from pysolver.openers.leaders import Among
from pysolver.strategies.strategy import Settings, StrategyName
from pysolver.words.catalogue import catalogue
from pysolver.words.days import TIMES
from pysolver.words.game import Pool

# Options that came after the first release. A shortened option means an older one where it can.
_NEWER = (
    "--column",
    "--weight-column",
    "--guesses-column",
    "--pattern",
    "--has",
    "--lacks",
    "--not-at",
    "--familiar",
    "--polite",
    "--live",
    "--past",
    "--date",
    "--days",
    "--reorder",
)


class _Parser(ArgumentParser):
    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """As usual, once each shortened option is spelled out."""
        args = list(sys.argv[1:] if args is None else args)
        end = args.index("--") if "--" in args else len(args)
        return super().parse_known_args(
            [*map(self._spelled_out, args[:end]), *args[end:]], namespace
        )

    def _spelled_out(self, argument: str) -> str:
        name, equals, value = argument.partition("=")
        options = self._option_string_actions
        older = [option for option in options if option.startswith(name) and option not in _NEWER]
        is_short = name.startswith("--") and name not in options and len(older) == 1
        return older[0] + equals + value if is_short else argument


def _game_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("choosing a game").add_argument
    add("--game", default="nyt", metavar="ID", help=f"{', '.join(catalogue())} (default: nyt)")
    add("--words", metavar="FILE", help="your own list of possible answers")
    add("--guesses", metavar="FILE", help="more accepted words, to go with --words")
    add(
        "--column",
        default="",
        metavar="NAME",
        help="of --words: a heading, a number from 1, or all",
    )
    add("--weight-column", default="", metavar="NAME", help="its frequencies or ranks, or none")
    add("--guesses-column", default="", metavar="NAME", help="of --guesses, or else of --words")
    add("--length", type=int, metavar="N", help="letters in a word")
    add("--language", metavar="CODE", help="letter rules, such as de, tr or he")
    add("--letter-rules", default="", metavar="RULES", help="overrides, such as 'ß=ss,é=é'")
    add("--plurals", action="store_true", help="keep plurals as answers")
    add(
        "--hard",
        dest="mode",
        action="store_const",
        const="hard",
        default="normal",
        help="hard mode",
    )
    add("--ultra", dest="mode", action="store_const", const="ultra", help="ultra hard mode")
    add("--boards", type=int, metavar="N", help="boards that share each guess")
    add("--max-guesses", type=int, metavar="N", help="the guess limit (default: boards + 5)")
    add("--first", default="", metavar="LETTER", help="a given first letter")
    add("--absurd", action="store_true", help="the game dodges, as in Absurdle")
    add("--reorder", action="store_true", help="an equation also wins in another order (nerdle)")
    add("--no-history", dest="history", action="store_false", help="ignore past answers (nyt)")
    add(
        "--seen",
        action="append",
        default=[],
        metavar="WORDS",
        help="more past answers (nyt), or their file",
    )
    add("--date", default="", metavar="YYYY-MM-DD", help="the day that is played (nyt)")
    add("--past", dest="past_file", metavar="FILE", help="past answers as date,word (nyt)")
    parser.set_defaults(past="", bundled_past=True)


def _strategy_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("choosing guesses").add_argument
    add("--strategy", choices=get_args(StrategyName), default=Settings.strategy)
    add("--effort", type=float, default=Settings.effort, metavar="X", help="times the usual search")
    add("--green-bonus", type=float, default=0.0, metavar="BITS", help="entropy: for each green")
    add(
        "--switch-turn",
        type=int,
        default=Settings.switch_turn,
        metavar="N",
        help="dual-list: first turn on the long list",
    )
    add("--clusters", type=int, default=Settings.clusters, metavar="N", help="clustered: openers")
    add("--familiar", action="store_true", help="only well-known words, and possible answers")


def _advice_options(parser: ArgumentParser) -> None:
    parser.add_argument("rows", nargs="*", metavar="ROW", help="such as crane:--Y-G")
    parser.add_argument("--top", type=int, default=8, metavar="N", help="suggestions to show")
    parser.add_argument(
        "--reject", action="append", default=[], metavar="WORD", help="the game refuses it"
    )
    add = parser.add_argument_group("known letters").add_argument
    add("--pattern", default="", help="such as ___er; _ ? or . is any letter")
    add("--has", default="", metavar="LETTERS", help="twice for at least two")
    add("--lacks", default="", metavar="LETTERS")
    add("--not-at", action="append", default=[], metavar="T:1,3", help="it has T, but not there")
    _strategy_options(parser)


def _bench_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--opener", action="append", default=[], metavar="WORD", help="may be given several times")
    add("--targets", metavar="FILE", help="one game a line; for several boards, join with commas")
    add("--sample", type=int, metavar="N", help="play N games drawn by weight")
    add("--seed", type=int, default=0, metavar="N", help="for --sample")
    add("--days", default="", metavar="FROM:TO", help="play these days of --past, each on its date")
    add("--log", metavar="FILE", help="write each game's guesses")
    add("--jobs", type=int, default=1, metavar="N", help="processes")
    _strategy_options(parser)


def _opener_options(parser: ArgumentParser, proves: str) -> None:
    parser.add_argument("--prove", action="store_true", help=proves)
    parser.add_argument("--csv", action="store_true", help="output for spreadsheets")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes")


def _rank_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--top", type=int, default=RankRequest.top, metavar="N", help="openers to list; 0: all")
    add("--opener", action="append", default=[], metavar="WORD", help="list this one too")
    add("--among", choices=get_args(Among), default=RankRequest.among, help="the words to list")
    add("--live", action="store_true", help="ignore the precomputed figures")
    _opener_options(parser, "go on until no opener can beat the best; it may take hours")


def _cover_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--pool", choices=get_args(Pool), default=CoverOptions.pool, help="the words to choose from"
    )
    add("--size", type=int, default=CoverOptions.size, metavar="K", help="words in a set")
    add(
        "--method",
        choices=get_args(Method),
        default=CoverOptions.method,
        help="quality looks for openers; the others for letters",
    )
    add("--min-letters", type=int, metavar="N", help="report sets with at least N letters")
    add("--seconds", type=float, metavar="S", help="default: 10, unless exact or --trials")
    add("--trials", type=int, metavar="N", help="rounds up to a whole chunk")
    add("--limit", type=int, default=CoverOptions.limit, metavar="N", help="sets to keep; 0: all")
    add("--seed", type=int, metavar="N", help="with --trials, repeats a run")
    add("--jobs", type=int, default=1, metavar="N", help="processes")
    add("--include", action="append", default=[], metavar="WORD", help="must be in every set")
    add("--ban", action="append", default=[], metavar="WORD", help="must be in no set")
    add("--require", default="", metavar="LETTERS", help="a set holds all of these")
    add("--avoid", default="", metavar="LETTERS", help="a set holds none of these")
    add("--common", action="store_true", help="common words only")
    add("--no-plurals", action="store_true", help="no English -s forms")
    add("--polite", action="store_true", help="no offensive words")
    add("--live", action="store_true", help="goal guesses: ignore the precomputed sets")
    add("--goal", choices=get_args(Goal), default=CoverOptions.goal, help="for --method quality")
    add(
        "--green-worth",
        type=float,
        default=CoverOptions.green_worth,
        metavar="X",
        help="in yellows",
    )


def make_parser() -> ArgumentParser:
    """The parser of the whole command line."""
    parser = _Parser(prog="pysolver", description="Best Wordle guesses and letter-covering sets.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[Namespace], None], has_game: bool = True) -> ArgumentParser:
        name = run.__name__.replace("_", "-")
        sub = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(command=run)
        sub.add_argument("--json", action="store_true", help="output for programs")
        if has_game:
            _game_options(sub)
        return sub

    command(commands.words).add_argument("--pool", choices=get_args(Pool), default="accepted")
    score = command(commands.score)
    score.add_argument("guess")
    score.add_argument("answer")
    _advice_options(command(commands.suggest))
    _advice_options(command(solve))
    read = command(commands.read)
    read.add_argument("files", nargs="+", metavar="FILE", help="a picture, or text")
    read.add_argument(
        "--answer", metavar="WORD", help="to colour bare words, or tell what blue means"
    )
    _bench_options(command(commands.bench))
    review = command(commands.review)
    review.add_argument(
        "rows", nargs="+", metavar="ROW", help="crane:--Y-G, or a word with --answer"
    )
    review.add_argument("--answer", metavar="WORD")
    _rank_options(command(commands.rank))
    sheet = command(commands.sheet)
    sheet.add_argument("opener", metavar="WORD")
    _opener_options(sheet, "search until every second guess is proven the best")
    _cover_options(command(commands.cover))
    command(commands.quality).add_argument("openers", nargs="+", metavar="WORD")
    command(commands.openers).add_argument(
        "--clusters", type=int, default=Settings.clusters, metavar="N"
    )
    update = command(commands.update_past, has_game=False)
    update.add_argument("file", metavar="FILE", help="lines of date,word; made if it is not there")
    update.add_argument("--source", default=TIMES, metavar="URL", help="has YYYY-MM-DD.json")
    return parser
