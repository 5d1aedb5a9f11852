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


@pytest.mark.parametrize("name", ["signatures", "options"])
def test_names_and_defaults(name):
    released = recorded(name)
    assert without_additions(getattr(programs, name)(), released) == released


@pytest.mark.parametrize(("command", "options"), recorded("options").items())
def test_shortened_options_keep_their_meaning(command, options):
    parse = programs.parser_for(command)
    for option, about in options.items():
        others = [other for other in (*options, "--help") if other != option]
        for short in (option[:end] for end in range(3, len(option))):
            if not any(other.startswith(short) for other in others):
                assert parse(short, *about["example"]) == parse(option, *about["example"])
