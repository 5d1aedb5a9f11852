"""The reference is what later releases keep, so it must name all that the code offers."""

import re
from pathlib import Path

import pytest

import pysolver
from pysolver.cli import main

DOCS = Path(__file__).parents[2] / "docs"
OPTION = r"--[a-z][a-z-]+"


def test_the_reference_has_every_command_and_option(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return capsys.readouterr().out

    text = "".join((DOCS / page).read_text("utf-8") for page in ("command-line.md", "hosting.md"))
    commands = re.findall(r"^    (\S+)", help_of(), re.MULTILINE)
    assert "suggest" in commands
    for command in commands:
        assert f"`{command}" in text
        # Only the list's own names, since a description may be broken at a hyphen.
        options = re.findall(rf"(?:^  |, )({OPTION})", help_of(command), re.MULTILINE)
        assert set(options) <= set(re.findall(OPTION, text)), command


def test_the_reference_has_every_public_name():
    text = (DOCS / "python.md").read_text("utf-8")
    assert [name for name in pysolver.__all__ if f"`{name}" not in text] == []
