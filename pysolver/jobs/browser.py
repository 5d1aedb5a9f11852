"""The one module that knows about Pyodide. web/worker drives these classes a slice at a time.

Python cannot wait for a download. So work that lacks a file names it as `missing`, and starts
again once the worker has supplied it. Only work that has reported nothing may do so.
"""

import json
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import numpy as np

from pysolver import translation
from pysolver.errors import InputError
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.cover import CoverRequest
from pysolver.jobs.decode import Refusal, decode_request
from pysolver.jobs.request import Context, Request
from pysolver.loading import book_name, chosen_game
from pysolver.rules.contradictions import NoFitError
from pysolver.rules.reading import OtherGameError, SeveralGamesError
from pysolver.strategies.book import book_file
from pysolver.streams import Event, Stream, Work, as_dict
from pysolver.translation import tr
from pysolver.words import store
from pysolver.words.game import Game, GameChoice

_SLICE_SECONDS = 0.012
_SLICE_EVENTS = 2000
_BUNDLES = {
    "numpy.random": "numpy-random",
    "pysolver.importers.screenshots": "pictures",
    "pysolver.jobs.importing": "word-lists",
    "chardet": "text-files",
    "dateutil": "text-files",
    "python_calamine": "spreadsheets",
}


def supply(name: str, content: Any) -> None:
    """Store a data file that a job asked for."""
    path = store.FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.to_bytes())


def speak(catalogue: Any, formats: Any) -> None:
    """Write in the language of a catalogue, with the browser's formats; with none, in English."""
    translation.speak(catalogue.to_bytes() if catalogue else None, formats or None)
    chosen_game.cache_clear()  # a game holds notes on its rules


class _AskForBundle:
    """The last finder of modules. The worker starts without those that most visits never need."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> ModuleSpec | None:
        if name in _BUNDLES:
            raise store.MissingFileError(_BUNDLES[name])
        # A bundle may add modules to a package of the standard library, such as `encodings`.
        folder = store.FOLDER.parent.parent.joinpath(*name.split(".")[:-1])
        return PathFinder.find_spec(name, [str(folder)])


if sys.platform == "emscripten":
    sys.meta_path.append(_AskForBundle)


class _Relay:
    """Helpers that are other Web Workers. `port` is the JavaScript object that reaches them."""

    def __init__(self, port: Any) -> None:
        self._port = port
        self.results: list[tuple[int, Any]] = []
        self.waiting = False

    def begin(self, perform: Callable[[Any], Work[Any]]) -> None:
        self.results = []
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
        return [pickle.loads(task.to_bytes()) for task in self._port.takeLost()]


def _load_book(name: str | None) -> None:
    if name in store.read_json("books/index.json"):
        store.read_json(book_file(str(name)))


class _EagerContext(Context):
    """Loads with each game the files that its search may come to need."""

    def game(self, choice: GameChoice, words: Sequence[str] = ()) -> Game:
        game = super().game(choice, words)
        _load_book(game.book)
        if game.boards > 1:
            import_module("numpy.random")
        return game


def _load_files(request: Request) -> None:
    """Load the other files that a job would first need after it has begun to report."""
    strategy = getattr(getattr(request, "settings", None), "strategy", "optimal")
    if isinstance(request, BenchRequest | CoverRequest) or strategy != "optimal":
        import_module("numpy.random")
    if isinstance(request, BenchRequest):
        _load_book(book_name(request.choice))
    if isinstance(request, CoverRequest):
        store.read_json(import_module("pysolver.cover.openings.play_out").KNOWN_FILE)
    if set(getattr(request, "encodings", ())) - {"", "UTF-8"}:
        import_module("chardet")  # Python's codecs come with it


def _respond(text: str, context: Context) -> Stream[Event]:
    """The events of a request in JSON. Bad input ends them with a Refusal."""
    try:
        request = decode_request(json.loads(text))
        _load_files(request)
        yield from request.events(context)
    except NoFitError as error:
        yield Refusal(
            error.reason, error.field, error.fixes, error.suited, None, error.may_lack_answer
        )
    except OtherGameError as error:
        yield Refusal(str(error), error.field, [], error.suited)
    except SeveralGamesError as error:
        yield Refusal(str(error), error.field, [], games=error.games)
    except InputError as error:
        yield Refusal(str(error), error.field, [])


def _too_late(name: str) -> Stream[Event]:
    """The end of a job whose file `_load_files` overlooked. Starting again would repeat events."""
    yield Refusal(
        tr("The file {name} came too late for this run. Start it again.", name=name), "", []
    )


class Job:
    """One request under way."""

    def __init__(self, request: str, attachments: Any, port: Any) -> None:
        self._request = request
        self._stopping = self._has_reported = False
        self._relay = _Relay(port) if port else None
        self._context = _EagerContext(
            attachments=[attachment.to_bytes() for attachment in attachments],
            helpers=self._relay,
            stop=lambda: self._stopping,
            decode_picture=self._pixels,
        )
        self._events = _respond(request, self._context)
        self.ended = False
        self.missing = ""  # what to supply before the next step
        self.decoded: Any = None  # what the worker supplies for "pixels"

    def _pixels(self, content: bytes) -> Any:
        """The browser decodes a picture, and the job starts again."""
        from pysolver.importers.screenshots.formats import NoPictureError, check_pixels, is_cut_off

        if not self.decoded:
            raise store.MissingFileError("pixels")
        width, height = self.decoded.width, self.decoded.height
        check_pixels(width, height)
        if not self.decoded.data.length or is_cut_off(content):
            raise NoPictureError
        picture = np.empty(height * width * 4, np.uint8)
        self.decoded.data.assign_to(picture)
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
        events, self.missing = [], ""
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
            self.missing, events = str(error), []
            again = _respond(self._request, self._context)
            self._events = _too_late(self.missing) if self._has_reported else again
        self._has_reported |= bool(events)
        return json.dumps(events, default=as_dict, check_circular=False, separators=(",", ":"))


class Helper:
    """Does another worker's tasks. A task reports only at its end, so it can always start again."""

    def __init__(self, perform: Any) -> None:
        self._pickled = perform.to_bytes()
        self._perform: Callable[[Any], Work[Any]] | None = None
        self.missing = ""

    def start(self, task: Any) -> None:
        """Take the next task."""
        self._task = task.to_bytes()
        self._work = self._do_task()

    def _do_task(self) -> Work[bytes]:
        self._perform = self._perform or pickle.loads(self._pickled)
        number, task = pickle.loads(self._task)
        return pickle.dumps((number, (yield from self._perform(task))))

    def step(self) -> bytes | None:
        """Work for one slice, and give the result once there is one."""
        deadline, self.missing = time.perf_counter() + _SLICE_SECONDS, ""
        try:
            while time.perf_counter() < deadline:
                next(self._work)
        except StopIteration as end:
            return bytes(end.value)
        except store.MissingFileError as error:
            self.missing, self._work = str(error), self._do_task()
        return None
