"""The command line's parser. Most of it follows from the requests' declared options."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from typing import Any, get_args

from pysolver.cli import commands, trees
from pysolver.cli.interactive import solve
from pysolver.importers.games import Files
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.cover import CardRequest, CoverRequest, JudgeRequest
from pysolver.jobs.friends import ChatRequest
from pysolver.jobs.games import OpenersRequest, ScoreRequest, WordsRequest
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Request
from pysolver.jobs.reviews import DifficultyRequest, ReadRequest, ReviewRequest
from pysolver.jobs.solve import SuggestRequest
from pysolver.jobs.trees import CheckRequest, TreeRequest
from pysolver.options import Option, declared, flag_of, is_group
from pysolver.trees.messages import Format
from pysolver.words.days import TIMES

_METAVARS = {int: "N", float: "X"}


def _add_options(parser: ArgumentParser, kind: type, title: str | None = None) -> None:
    """Those of a request, and under their own headings those of the groups inside it."""
    add = parser.add_argument_group(title).add_argument if title else parser.add_argument
    for each in declared(kind).values():
        if is_group(each):
            _add_options(parser, each.type, each.type.__doc__.split(".")[0].lower())
        elif each.help:
            _add_option(add, each)


def _add_option(add: Callable[..., Any], each: Option) -> None:
    only = "; ".join(f"--{other} {' or '.join(values)}" for other, values in each.only_with.items())
    text = f"{each.help} (with {only})" if only else each.help
    if each.default and each.kind is not bool and not each.choices_are_flags:
        text += f" [{each.default}]"
    common = {"dest": each.name, "default": SUPPRESS, "help": text}
    flag = f"--{flag_of(each, not each.default if each.kind is bool else None)}"
    if each.choices_are_flags:
        for choice in each.choices:
            if choice != each.default:
                said = common | {"help": f"{choice} {each.noun}: {text}"}
                add(f"--{choice}", action="store_const", const=choice, **said)
    elif each.kind is bool and each.default is None:
        add(flag, action=BooleanOptionalAction, **common)
    elif each.kind is bool:
        add(flag, action="store_const", const=not each.default, **common)
    elif each.kind is tuple:
        add(flag, action="append", metavar=each.metavar, **common)
    else:
        metavar = each.metavar or _METAVARS.get(each.kind)
        add(flag, type=each.kind, choices=each.choices or None, metavar=metavar, **common)


def make_parser() -> ArgumentParser:
    """The parser of the whole command line."""
    about = "Best Wordle guesses and letter-covering sets."
    parser = ArgumentParser(prog="pysolver", description=about, allow_abbrev=False)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[[Namespace], None], kind: type[Request] | None, jobs: bool = False
    ) -> Callable[..., Any]:
        """Add a command, and give the function that adds its own arguments."""
        name, about = run.__name__.replace("_", "-"), run.__doc__
        sub = subparsers.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(command=run)
        sub.add_argument("--json", action="store_true", help="output for programs")
        if jobs:
            sub.add_argument("--jobs", type=int, default=1, metavar="N", help="processes [1]")
        if kind:
            _add_options(sub, kind)
            _add_options(sub, Files, "your own files")
        return sub.add_argument

    command(commands.words, WordsRequest)
    add = command(commands.score, ScoreRequest)
    add("guess")
    add("answer")
    for run in (commands.suggest, solve):
        command(run, SuggestRequest)("rows", nargs="*", metavar="ROW", help="such as crane:--Y-G")
    add = command(commands.read, ReadRequest)
    add("files", nargs="+", metavar="FILE", help="a picture, or text")
    add = command(commands.bench, BenchRequest, jobs=True)
    add("--targets", metavar="FILE", help="one game a line; for several boards, join with commas")
    add("--log", metavar="FILE", help="write each game's guesses")
    add = command(commands.review, ReviewRequest)
    add("rows", nargs="+", metavar="ROW", help="crane:--Y-G, or a word with --answer")
    add = command(commands.chat, ChatRequest)
    add("file", metavar="FILE", help="from WhatsApp (text or zip), Telegram (JSON), or any text")
    add("--csv", action="store_true", help="the results, for spreadsheets")
    command(commands.difficulty, DifficultyRequest)("answers", nargs="+", metavar="WORD")
    add = command(commands.rank, RankRequest, jobs=True)
    add("--csv", action="store_true", help="output for spreadsheets")
    add = command(commands.sheet, SheetRequest, jobs=True)
    add("opener", metavar="WORD")
    add("--csv", action="store_true", help="output for spreadsheets")
    add = command(trees.tree, TreeRequest, jobs=True)
    add("opener", metavar="WORD")
    add("--format", choices=get_args(Format), help="[paths]")
    command(trees.check, CheckRequest)("file", metavar="FILE", help="as paths, selby or json")
    command(commands.card, CardRequest)("openers", nargs="+", metavar="WORD")
    command(commands.cover, CoverRequest, jobs=True)
    command(commands.quality, JudgeRequest)("openers", nargs="+", metavar="WORD")
    command(commands.openers, OpenersRequest)
    add = command(commands.update_past, None)
    add("file", metavar="FILE", help="lines of date,word; made if it is not there")
    add("--source", default=TIMES, metavar="URL", help="has YYYY-MM-DD.json")
    return parser
