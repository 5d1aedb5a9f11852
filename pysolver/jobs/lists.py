"""The requests that read a user's lists for the page. Their readers are imported on first use."""

from dataclasses import dataclass

from pysolver.importers.word_lists.choices import Column, TileChoice
from pysolver.jobs.request import Context, Request
from pysolver.streams import Event, Stream


@dataclass
class PastAnswers(Event):
    """Each date's answer, the answers with no date, the words that the game lacks, and notes."""

    event = "past_answers"
    dated: dict[str, str]
    undated: list[str]
    unknown: list[str]
    notes: list[str]


@dataclass(frozen=True)
class ImportedLength:
    """A list's words of one length. `text` is the saved form."""

    length: int
    answers: int
    accepted: int
    examples: list[str]
    text: str


@dataclass
class Columns(Event):
    """What can be chosen as answers, and as more guesses. `are_lists`: the first are no table.

    `encodings` has that of each file, or nothing for UTF-8.
    """

    event = "columns"
    answers: list[Column]
    are_lists: bool
    guesses: list[Column]
    encodings: list[str]
    other_encodings: list[str]


@dataclass
class Imported(Event):
    """What was read from a user's files, and how. A column of 0 is none."""

    event = "imported"
    lengths: list[ImportedLength]
    main_length: int
    letters: list[str]
    has_frequencies: bool
    column: int
    weight_column: int
    notes: list[str]
    tile_choices: list[TileChoice]


@dataclass(frozen=True)
class PastRequest(Request):
    """The past answers in its attachment, a list with dates or without."""

    job = "past"

    def run(self, context: Context) -> Stream[PastAnswers]:
        from pysolver.jobs.importing import past_answers

        return past_answers(context.game(self.choice), context.attachments[0])


@dataclass(frozen=True)
class ImportRequest(Request):
    """Reads its attachments: a file of answers, and maybe one of more guesses."""

    job = "import"
    column: str = ""
    weight_column: str = ""
    guesses_column: str = ""
    encodings: tuple[str, ...] = ()  # of the attachments; an empty one is detected

    def run(self, context: Context) -> Stream[Columns | Imported]:
        from pysolver.jobs.importing import import_list

        return import_list(self, context.attachments)
