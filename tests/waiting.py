"""Waiting for something outside the test, such as another process."""

import time

PATIENCE = 120  # seconds; no test asserts a speed


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return met
