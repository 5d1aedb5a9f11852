"""Letter rules as a player writes them: "ñ=n, ß=ss, ij, ', marks, jamo"."""

import re
import unicodedata
from dataclasses import dataclass, field

from pysolver.errors import InputError

APOSTROPHE = "'"
OTHER_APOSTROPHES = "’‘ʼʻ"
MARKS, JAMO = "marks", "jamo"
_LONGEST_TILE = 3  # letters, as in Hungarian's DZS


@dataclass
class LetterRules:
    """`swaps` has what a letter counts as. `joined` has the runs of letters that take one tile."""

    swaps: dict[str, str] = field(default_factory=dict)
    joined: set[str] = field(default_factory=set)
    apostrophe: bool = False  # it is a letter
    marks: bool = False  # a combining mark takes a tile of its own
    jamo: bool = False  # a Korean syllable takes a tile for each of its parts


def parse_rules(text: str) -> LetterRules:
    """Read rules. Of two about the same letter, the later one counts."""
    rules = LetterRules()
    text = re.sub(f"[{OTHER_APOSTROPHES}]", APOSTROPHE, unicodedata.normalize("NFC", text))
    for rule in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*(?=[\w'])", "=", text)):
        letters, equals, meaning = rule.partition("=")
        is_named = not equals or meaning == letters
        is_spelled = letters.replace(APOSTROPHE, "").isalpha()
        if rule in (MARKS, JAMO):
            setattr(rules, rule, True)
        elif is_named and letters == APOSTROPHE:
            rules.apostrophe = True
        elif is_named and is_spelled and 2 <= len(letters) <= _LONGEST_TILE:
            rules.joined.add(letters)
            rules.apostrophe |= APOSTROPHE in letters
        elif len(letters) == 1 and meaning:
            rules.swaps[letters] = meaning
        else:
            raise InputError(
                f"“{rule}” is not a letter rule. Write rules like ñ=n, ß=ss or é=é; ij or ' for a "
                f"tile of its own; or {MARKS} or {JAMO}.",
                "letter_rules",
            )
    return rules
