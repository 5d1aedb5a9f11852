"""Waiting for something outside the test, such as another process."""

import time

PATIENCE = 120  # seconds; no test asserts a speed


def until(condition, pause=0.01):
    deadline = time.monotonic() + PATIENCE
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(pause)
    return met
