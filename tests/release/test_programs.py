"""Programs written against the release keep working."""

import pytest

from tests.release import programs
from tests.release.outline import recorded, without_additions


@pytest.mark.parametrize(("line", "released"), recorded("commands").items())
def test_commands(line, released):
    assert without_additions(programs.command_result(line), released) == released


@pytest.mark.parametrize(("call", "released"), recorded("calls").items())
def test_python_calls(call, released):
    assert without_additions(programs.call_result(call), released) == released
