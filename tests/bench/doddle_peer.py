"""Runs in Doddle's own environment: plays the games on standard input, and prints the figures."""

import json
import sys
import time

from doddle import Doddle

games, opener = json.load(sys.stdin)
doddle = Doddle(solver_type="ENTROPY", lazy_eval=False)
doddle("crane")  # compiles its kernels before the clock starts
began = time.perf_counter()
guesses = [doddle(answers, opener).rows[-1].n for answers in games]
print(json.dumps({"guesses": guesses, "seconds": time.perf_counter() - began}))
