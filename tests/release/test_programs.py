"""Programs written against a release keep working."""

import pytest

from tests.release import first, programs, second
from tests.release.outline import recorded, without_additions


def cases(name):
    return [
        pytest.param(release, text, released, id=f"{release.COMMIT} {text}")
        for release in (first, second)
        for text, released in recorded(release, name).items()
    ]


@pytest.mark.parametrize(("release", "line", "released"), cases("commands"))
def test_commands(release, line, released):
    now = programs.command_result(release, line)
    if "termo" in line:  # its list has gained rare answers, so more words may fit
        assert now[1]["advice"]["remaining"] >= released[1]["advice"]["remaining"]
        now[1]["advice"]["remaining"] = released[1]["advice"]["remaining"]
    assert without_additions(now, released) == released


@pytest.mark.parametrize(("release", "call", "released"), cases("calls"))
def test_python_calls(release, call, released):
    assert without_additions(programs.call_result(call), released) == released
