"""Python's sentences are written so that they can be translated."""

import ast
import re
from pathlib import Path

import pytest

import pysolver

pytestmark = pytest.mark.native
PACKAGE = Path(pysolver.__file__).parent
ONLY_ENGLISH = ("cli/", "api.py", "notebook.py", "bench/own_strategy.py", "translation.py")
ONLY_ENGLISH += ("importers/games.py", "importers/updating.py")  # the page names no file by path


def calls():
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        tree = ast.parse("" if name.startswith(ONLY_ENGLISH) else path.read_text("utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield f"{name}:{node.lineno}", node.func.id, node


def test_each_message_is_given_just_its_values():
    places = {"tr": slice(1), "trn": slice(2), "trc": slice(1, 2)}
    found = [(where, name, call) for where, name, call in calls() if name in places]
    wrong = []
    for where, name, call in found:
        text = " ".join(ast.literal_eval(part) for part in call.args[places[name]])
        wanted = set(re.findall(r"{(.*?)}", text)) - ({"count"} if name == "trn" else set())
        given = {keyword.arg for keyword in call.keywords}
        wrong += [where] * (wanted != given and None not in given)
    assert len(found) > 5
    assert wrong == []


def test_no_refusal_is_written_in_english_alone():
    def is_plain(node):
        is_text = isinstance(node, ast.Constant) and " " in str(node.value)
        return is_text or isinstance(node, ast.JoinedStr | ast.BinOp)

    refusals = [(where, call) for where, name, call in calls() if name == "InputError"]
    assert len(refusals) > 100
    assert [where for where, call in refusals if call.args and is_plain(call.args[0])] == []
