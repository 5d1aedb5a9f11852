"""Runs in Doddle's own environment. Plays the games on standard input; with none, its benchmark."""

import contextlib
import json
import sys
import time

from doddle import Doddle

if __name__ == "__main__":
    games = json.load(sys.stdin)
    doddle = Doddle(solver_type="ENTROPY", lazy_eval=False)
    doddle("crane")  # its set-up and compilation stay off the clock
    began = time.perf_counter()
    with contextlib.redirect_stdout(sys.stderr):
        boards = [doddle(answers) for answers in games] or doddle.benchmark("salet").scoreboards
    total = sum(board.rows[-1].n for board in boards)
    print(json.dumps({"total": total, "seconds": time.perf_counter() - began}))
