"""What a later release must keep of a result: its names and types, and the facts in it.

Advice may improve, so suggested words and their figures are kept only as types.
"""

import json
from pathlib import Path

RECORDED = Path(__file__).parent / "recorded"
FACTS = {
    "answer", "before", "bits", "complete", "event", "final", "games", "guess", "id", "largest",
    "letters", "luck", "marks", "min_letters", "missing", "pinned", "planned", "remaining", "seed",
    "sets", "solved", "type", "version", "word_sets", "wordsieve",
}  # fmt: skip
ADVICE = {"suggestions", "solver", "rows"}


def recorded(release, name):
    return json.loads((RECORDED / release.COMMIT / f"{name}.json").read_bytes())


def outline(value, name="", facts=FACTS):
    if isinstance(value, dict) and name == "histogram":
        return "<counts>"
    if isinstance(value, int) and name == "missing":
        return "<number>"  # of days, which grows with the date
    if isinstance(value, dict):
        inner = () if name in ADVICE else facts
        return {key: outline(item, key, inner) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [outline(item, name, facts) for item in value[:1]]
    if name in facts or value is None:
        return round(value, 6) if isinstance(value, float) else value
    return {bool: "<flag>", str: "<text>"}.get(type(value), "<number>")


def outline_events(events):
    """The outline of the last event of each kind, but for progress, which may not come."""
    kinds = {event.get("event", ""): outline(event) for event in events}
    return {kind: event for kind, event in kinds.items() if kind != "progress"}


def without_additions(now, released):
    """A value less the fields and notes that the release lacked, since those may be added.

    Which `habits` a game shows is advice, and `within` was always null where it is not known.
    """
    if isinstance(now, dict) and isinstance(released, dict):
        return {
            key: old
            if (key, old) == ("notes", []) or key == "habits" or (key, now[key]) == ("within", None)
            else without_additions(now[key], old)
            for key, old in released.items()
            if key in now
        }
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(without_additions, now, released))
    return now
