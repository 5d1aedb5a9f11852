"""What Cover's tests share."""

import random
from itertools import product

from pysolver import find_sets
from pysolver.cover.messages import CoverOptions
from pysolver.jobs.cover import CoverRequest
from pysolver.jobs.request import Context
from pysolver.streams import finish

WIDE = "".join(map(chr, range(0x4E00, 0x4E40)))  # 64 letters


def search(game, **options):
    """The found events, each recounted, and the done event."""
    *earlier, done = find_sets(game, **options)
    found = [event for event in earlier if event.event == "found"]
    fold = game.wordlist.language.fold
    for event in found[:: len(found) // 3000 + 1]:
        text = fold("".join(family[0] for family in event.words))
        assert all(len({frozenset(fold(word)) for word in family}) == 1 for family in event.words)
        assert event.letters == len(set(text))
        assert set(event.missing) == set(game.wordlist.letters) - set(text)
        marked = [bool(bits >> n & 1) for bits in event.repeats for n in range(game.length)]
        assert marked == [letter in text[:n] for n, letter in enumerate(text)]
    assert len({str(event.words) for event in found}) == len(found) == done.sets
    return found, done


def spelled_out(found):
    ways = (way for event in found for way in product(*event.words))
    return {tuple(sorted(way)) for way in ways if len(set(way)) == len(way)}


def kept(found, limit):
    return sorted((-event.score, event.words) for event in found)[:limit]


def stream(game, helpers=None, stop=bool, **options):
    """A search's events with their pauses."""
    request = CoverRequest(game.choice, CoverOptions(**options))
    return request.events(Context(game, helpers=helpers, stop=stop))


def texts(events):
    found = (event for event in events if event and event.event == "found")
    return [" ".join(family[0] for family in event.words) for event in found]


class Unpunctual:
    """Helpers that finish their tasks late and out of order, and lose some."""

    def begin(self, perform):
        self.perform, self.tasks, self.rng = perform, [], random.Random(0)

    def has_room(self):
        return len(self.tasks) < 3

    def send(self, number, task):
        self.tasks.insert(0, (number, task))

    def collect(self, wait):
        ready = [self.tasks.pop(0) for _ in range(self.rng.randint(0, len(self.tasks)))]
        return [(number, finish(self.perform(task))) for number, task in ready]

    def lost(self):
        return [self.tasks.pop()] if self.tasks and self.rng.random() < 0.2 else []
