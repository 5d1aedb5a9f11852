"""The one module that knows about Pyodide. web/worker drives these classes a slice at a time."""

import importlib
import json
import pickle
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from pysolver.errors import InputError
from pysolver.jobs.decode import decode_request
from pysolver.jobs.handlers import handle
from pysolver.jobs.messages import BenchRequest, CoverRequest, Refusal
from pysolver.jobs.request import Context
from pysolver.rules.contradictions import NoFitError
from pysolver.rules.reading import OtherGameError
from pysolver.streams import Event, Stream, Work, as_dict
from pysolver.words import store

_SLICE_SECONDS = 0.012
_SLICE_EVENTS = 2000
_BUNDLES = {"numpy.random": "numpy-random", "pysolver.importers.screenshots": "pictures"}


def supply(name: str, content: Any) -> None:
    """Store a data file that a job asked for."""
    path = store.FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.to_bytes())


class _AskForBundle:
    """The last finder of modules. The worker starts without those that most visits never need."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name in _BUNDLES:
            raise store.MissingFileError(_BUNDLES[name])


sys.meta_path.append(_AskForBundle)


class _Relay:
    """Helpers that are other Web Workers. `port` is the JavaScript object that reaches them."""

    def __init__(self, port: Any) -> None:
        self._port = port
        self.results: list[tuple[int, Any]] = []
        self.waiting = False

    def begin(self, perform: Callable[[Any], Work[Any]]) -> None:
        self._port.begin(pickle.dumps(perform))

    def has_room(self) -> bool:
        return bool(self._port.hasRoom())

    def send(self, number: int, task: Any) -> None:
        self._port.send(pickle.dumps((number, task)))

    def collect(self, wait: bool) -> list[tuple[int, Any]]:
        results, self.results = self.results, []
        self.waiting = wait and not results
        return results

    def lost(self) -> list[tuple[int, Any]]:
        return []  # the page ends the whole job when a worker dies


def _respond(text: str, context: Context) -> Stream[Event]:
    """The events of a request in JSON. Bad input ends them with a Refusal."""
    try:
        request = decode_request(json.loads(text))
        if isinstance(request, BenchRequest | CoverRequest):
            # Now, since starting again part of the way through would repeat games or sets.
            importlib.import_module("numpy.random")
        yield from handle(request, context)
    except NoFitError as error:
        yield Refusal(error.reason, error.field, error.fixes)
    except OtherGameError as error:
        yield Refusal(str(error), error.field, [], error.suited)
    except InputError as error:
        yield Refusal(str(error), error.field, [])


class Job:
    """One request under way."""

    def __init__(self, request: str, attachments: Any, port: Any, decoded: Any = None) -> None:
        self._stopping = False
        self._decoded = decoded
        self._relay = _Relay(port) if port else None
        files = [attachment.to_bytes() for attachment in attachments]
        context = Context(
            attachments=files,
            helpers=self._relay,
            stop=lambda: self._stopping,
            decode_picture=self._pixels,
        )
        self._events = _respond(request, context)
        self.ended = False
        self.missing = ""  # what to supply before making the job again

    def _pixels(self, content: bytes) -> Any:
        """The browser decodes a picture once its file is checked, and the job starts again."""
        from pysolver.importers.screenshots.formats import check_pixels, undecodable

        if not self._decoded:
            raise store.MissingFileError("pixels")
        width, height = self._decoded.width, self._decoded.height
        check_pixels(width, height)
        if not self._decoded.data.length:
            raise undecodable(content)
        picture = np.empty(height * width * 4, np.uint8)
        self._decoded.data.assign_to(picture)
        return picture.reshape(height, width, 4)

    def stop(self) -> None:
        """Ask a search to wind up and report."""
        self._stopping = True

    def receive(self, result: Any) -> None:
        """Take in what a helper sent."""
        if self._relay:
            self._relay.results.append(pickle.loads(result.to_bytes()))

    def step(self) -> str:
        """Work for one slice, and give its events as JSON."""
        deadline = time.perf_counter() + _SLICE_SECONDS
        events = []
        try:
            for event in self._events:
                if event is not None:
                    events.append(event)
                idle = self._relay and self._relay.waiting and event is None
                if idle or len(events) >= _SLICE_EVENTS or time.perf_counter() > deadline:
                    break
            else:
                self.ended = True
        except store.MissingFileError as error:
            self.missing = str(error)
        return json.dumps(events, default=as_dict, check_circular=False, separators=(",", ":"))


class Helper:
    """Does another worker's tasks."""

    def __init__(self, perform: Any) -> None:
        self._perform = pickle.loads(perform.to_bytes())

    def start(self, task: Any) -> None:
        """Take the next task."""
        self._number, work = pickle.loads(task.to_bytes())
        self._work = self._perform(work)
        self.missing = ""

    def step(self) -> bytes | None:
        """Work for one slice, and give the result once there is one."""
        deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            while time.perf_counter() < deadline:
                next(self._work)
        except StopIteration as end:
            return pickle.dumps((self._number, end.value))
        except store.MissingFileError as error:
            self.missing = str(error)
        return None
