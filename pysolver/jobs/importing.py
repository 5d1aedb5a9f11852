"""Reading a user's list for the page, which previews and saves it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from pysolver.errors import InputError
from pysolver.jobs.messages import Imported, ImportedLength
from pysolver.streams import Stream
from pysolver.words.game import GameChoice
from pysolver.words.language import split_tiles
from pysolver.words.loading import language_of
from pysolver.words.own import OwnList

_EXAMPLES = 12


def import_list(choice: GameChoice, files: Sequence[bytes]) -> Stream[Imported]:
    """Read a file of answers, and maybe one of more accepted words."""
    own = OwnList()
    language = language_of(replace(choice, own=own))
    for content, name in zip(files, ("Answers", "Accepted words"), strict=False):
        try:
            yield from own.read(content, language, answers=name == "Answers")
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    lengths, letters = [], set()
    for length, answers in own.answer_counts().items():
        words = own.lengths[length]
        examples = list(islice(words, _EXAMPLES))
        lengths.append(ImportedLength(length, answers, len(words), examples, own.to_text(length)))
        letters |= set(split_tiles(language.fold("".join(islice(words, 5000)))))
        yield None
    yield Imported(
        lengths=lengths,
        main_length=own.main_length(),
        letters=sorted(letters),
        has_frequencies=own.has_frequencies,
        duplicates=own.duplicates,
        headings=[heading[:80] for heading in own.headings],
        skipped=len(own.skipped),
        skipped_examples=[entry[:40] for entry in own.skipped[: 4 * _EXAMPLES]],
    )
