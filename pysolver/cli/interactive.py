"""The `solve` command."""

import sys
from argparse import Namespace

from pysolver.cli.commands import show
from pysolver.cli.games import Games, options_from
from pysolver.errors import InputError
from pysolver.rules.contradictions import play_rows
from pysolver.rules.notation import Row, parse_row
from pysolver.rules.position import Position
from pysolver.solve.advice import Advice, advise
from pysolver.solve.strategy import Settings
from pysolver.streams import last

_HELP = (
    "Type a row such as crane:--Y-G, or just the colours if you played the first suggestion.\n"
    "Also: undo, reject WORD, new, quit."
)
State = tuple[tuple[Row, ...], tuple[str, ...]]  # the rows, and the rejected words


def solve(args: Namespace) -> None:
    """Solve a game a row at a time, with undo."""
    games, settings = Games(args), options_from(args, Settings)

    def advice_for(state: State) -> Advice:
        rows, rejected = state
        game = games.fitting([row.guess for row in rows])
        return last(
            advise(play_rows(Position.start(game, reject=rejected), rows), settings, args.top)
        )

    start = tuple(map(parse_row, args.rows)), tuple(args.reject)
    history = [(start, advice_for(start))]
    print(_HELP, file=sys.stderr)
    while True:
        (rows, rejected), advice = history[-1]
        show(args, advice)
        if advice.solved:
            return
        print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        try:
            command, *words = line.split() or [""]
            match command.lower(), *words:
                case ["quit" | "exit" | "q"]:
                    return
                case [""]:
                    if not line:
                        return
                case ["undo"]:
                    history = history[:-1] or history
                case ["new"]:
                    history.append((((), ()), advice_for(((), ()))))
                case ["reject", word]:
                    state = rows, (*rejected, word)
                    history.append((state, advice_for(state)))
                case _:
                    state = (*rows, _row(line, advice.suggestions[0].word)), rejected
                    history.append((state, advice_for(state)))
        except InputError as error:
            print(error, file=sys.stderr)


def _row(line: str, suggested: str) -> Row:
    try:
        return parse_row(line.strip())
    except InputError as error:
        try:
            return parse_row(f"{suggested}:{line}")
        except InputError:
            raise error from None
