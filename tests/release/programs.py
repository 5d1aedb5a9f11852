"""Programs written against the release. They run unchanged on it and on this checkout."""

import contextlib
import dataclasses
import io
import json
import shlex
import tempfile
from pathlib import Path

import pysolver
from tests.release.outline import outline, outline_events

COMMANDS = [
    "suggest --game original crane:--Y-Y --top 2 --reject petal --effort 0.5",
    "suggest salet:-Y--- guans:GGGG- --seen guano --hard",
    "suggest --no-history --ultra --max-guesses 4 'CRANE bbygg' --strategy entropy --green-bonus 1",
    "suggest --game original --boards 2 crane:--Y-Y,GGGGG",
    "suggest --game original crane:GGGGG",
    "suggest --game original --first s --absurd slate:G-G-G",
    "suggest --game original --strategy clustered --clusters 5 --switch-turn 2 crane:--Y-Y",
    "suggest --words answers --guesses guesses --language de --letter-rules ä=ä --length 5",
    "bench --game original --opener salet --sample 20 --seed 3 --jobs 1 --log log",
    "bench --game english --plurals --strategy positional --targets targets",
    "review --game original adieu story --answer short",
    "review --game original salet:-Y--- cigar:GGGGG",
    "cover --game original --method exact --pool answers --size 2 --include crane --ban moist",
    "cover --game original --method exact --size 1 --require q --avoid e --common --no-plurals",
    "cover --game original --method exact --min-letters 25 --limit 0 --seconds 600",
    "quality --game original soare clint",
]
# Their output is pinned whole.
EXACT_COMMANDS = [
    "score geese those",
    "score --json --language tr SINIR SİNİR",
    "words --words answers --guesses guesses --language de",
    "words --words answers --guesses guesses --pool answers --json",
    "openers --words answers --clusters 3 --json",
    "suggest crane:GGGGY",
    "suggest --game unknown",
    "cover --size 0",
]
FILES = {"answers": "größe\ngrüße\ngrößt\n", "guesses": "gräte\n", "targets": "planet\ncat\n"}
CALLS = [
    "suggest(game, ['crane:--Y-Y'], top=2, reject=['petal'], effort=0.5)",
    "suggest(game, 'crane:--Y-Y', reject='petal', strategy='entropy', green_bonus=1)",
    "suggest(game=game, rows=iter(['crane:--Y-Y']), strategy='clustered', clusters=5,"
    " switch_turn=2)",
    "suggest(load_game(words=['größe', 'grüße'], guesses=['gräte'], language='de'))",
    "play(game, 'cigar', openers=['crane'], strategy='minimax')",
    "play(load_game('dordle'), 'cigar', 'humid', openers='crane')",
    "play(load_game('original', absurd=True, first='q'))",
    "play(game, 'cat').found",
    "benchmark(game, openers=['salet'], sample=20, seed=3, effort=1)",
    "review(game, ['adieu', 'story'], 'short')",
    "review(game, rows=['salet:-Y---'], answer=None)",
    "list(find_sets(game, method='exact', pool='answers', size=2, include='crane', ban=['moist'],"
    " require='u', avoid='q', common=True, no_plurals=True, min_letters=10, limit=0))[-1]",
    "list(find_sets(game, method='quality', goal='colours', green_worth=3, size=1, seed=1,"
    " trials=1, seconds=600))[-1].seed",
    "quality(game, ['soare', 'clint'])",
]
EXACT_CALLS = [
    "score('grüße', 'größe', language='de', letter_rules='ü=ö')",
    "[game.length, game.mode, game.boards, game.max_guesses, game.words('answers')[:2]]",
    "[load_game('absurdle').max_guesses, load_game('octordle').max_guesses]",
    "load_game('english', length=3, plurals=True, mode='hard', max_guesses=4).max_guesses",
    "load_game(history=False, seen=['cigar'], boards=2).words()[0]",
    "issubclass(InputError, ValueError)",
    "find_sets(game, size=0)",  # refused at the call, before any event is read
    "suggest(game, ['planet:------'])",
    "suggest(load_game('english'), ['planet:------'])",
    "suggest(game, unknown=1)",
]


def run_command(line):
    from pysolver.cli import main

    printed = io.StringIO()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
            return main(shlex.split(line)), printed.getvalue()


def command_result(line):
    if line in EXACT_COMMANDS:
        return list(run_command(line))
    status, printed = run_command(f"{line} --json")
    return [status, outline_events(map(json.loads, printed.splitlines()))]


def call_result(call):
    try:
        result = eval(call, vars(pysolver) | {"game": pysolver.load_game("original")})
    except pysolver.InputError:
        return "InputError"
    except TypeError:
        return "TypeError"
    return outline(dataclasses.asdict(result)) if dataclasses.is_dataclass(result) else result


if __name__ == "__main__":
    recorded = {
        "commands": {line: command_result(line) for line in COMMANDS + EXACT_COMMANDS},
        "calls": {call: call_result(call) for call in CALLS + EXACT_CALLS},
    }
    print(json.dumps(recorded))
