"""Reading a user's lists for the page: words to preview and save, and past answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from pysolver.errors import InputError
from pysolver.friends.chat import Chat, table_of
from pysolver.importers.chats.reader import decode_chat, read_chat
from pysolver.importers.dates import WHOLE_DATE
from pysolver.importers.files import Decoded, decode, encodings_of, labelled, naming, tidy
from pysolver.importers.past_answers import read_dated
from pysolver.importers.word_lists.choices import Picks
from pysolver.importers.word_lists.columns import columns_of
from pysolver.importers.word_lists.own_words import add_words, answers_in, guesses_in, other_tiles
from pysolver.importers.word_lists.reader import playable, read_tables, read_words
from pysolver.importers.word_lists.tables import WORD_HEADING
from pysolver.jobs.friends import ChatRequest
from pysolver.jobs.lists import (
    Columns,
    Imported,
    ImportedLength,
    ImportRequest,
    PastAnswers,
)
from pysolver.limits import MAX_NAMED
from pysolver.loading import language_of
from pysolver.streams import Stream, Work
from pysolver.translation import tr
from pysolver.words.days import date_of
from pysolver.words.game import Game
from pysolver.words.own_list import OwnList

_EXAMPLES = 12


def import_list(request: ImportRequest, files: Sequence[bytes]) -> Stream[Columns | Imported]:
    """Read a file of answers, and maybe one of more accepted words."""
    offered = Columns([], False, [], [], encodings_of("any"))
    try:
        imported = yield from _import(request, files, offered)
    except InputError:
        yield offered  # so that the page can offer another column or encoding
        raise
    yield offered
    yield imported


def _import(request: ImportRequest, files: Sequence[bytes], offered: Columns) -> Work[Imported]:
    own = OwnList()
    language = language_of(replace(request.choice, own=own))
    picks = Picks(request.column, request.weight_column, request.guesses_column)

    def decoded(number: int) -> Decoded:
        file = decode(files[number], language.code, [*request.encodings, "", ""][number])
        offered.encodings.append(file.encoding)
        return file

    with naming(tr("Answers")):
        file = decoded(0)
        tables = yield from read_tables(file, language)
        offered.answers, offered.are_lists = columns_of(tables), len(tables) > 1
        offered.guesses = [
            c for c in offered.answers if offered.are_lists or WORD_HEADING.fullmatch(c.name)
        ]
        entries = answers_in(tables, language, picks)
        listed = yield from playable(entries, language)
        notes = file.notes + (yield from add_words(own, listed, answers=True))
        tiles = yield from other_tiles(file, listed, language, picks)
    accepted = tr("Accepted words")
    with naming(accepted):
        if len(files) > 1:
            file = decoded(1)
            notes += [labelled(accepted, note) for note in file.notes]
            tables = yield from read_tables(file, language)
            offered.guesses = columns_of(tables)
        if len(files) > 1 or picks.guesses_column:
            guesses = yield from playable(guesses_in(tables, language, picks), language)
            more = yield from add_words(own, guesses, answers=False)
            notes += [labelled(accepted, note) for note in more]
    lengths, letters = [], set()
    for length, answers in own.answer_counts().items():
        words = own.lengths[length]
        examples = list(islice(words, _EXAMPLES))
        lengths.append(ImportedLength(length, answers, len(words), examples, own.to_text(length)))
        letters |= set(language.split(language.fold("\n".join(islice(words, 5000))))) - {"\n"}
        yield
    return Imported(
        lengths=lengths,
        main_length=own.main_length(),
        letters=sorted(letters),
        has_frequencies=own.has_frequencies,
        column=entries.column,
        weight_column=entries.weight_column,
        notes=notes,
        tile_choices=tiles,
    )


def past_answers(game: Game, content: bytes) -> Stream[PastAnswers]:
    """The answers in a list. One that has any date must have one for each."""
    file, wordlist = decode(content, "en"), game.wordlist
    if WHOLE_DATE.search(file.text):
        answers, notes, second_answers = read_dated(file.text)
        dated = {date_of(day): word for day, word in answers.items()}
        yield PastAnswers(dated, [w for _, w in second_answers], [], file.notes_on_text + notes)
        return
    listed = yield from read_words(tidy(file.text), wordlist.language, MAX_NAMED)
    words = dict.fromkeys(map(wordlist.spell, listed.words))
    known = [word for word in words if wordlist.find(word) is not None]
    unknown = [word for word in words if wordlist.find(word) is None]
    yield PastAnswers({}, known, unknown, file.notes_on_text + listed.notes())


def read_results(request: ChatRequest, files: Sequence[bytes]) -> Stream[Chat]:
    """A chat's results, with the table of the chosen game, or else of the commonest."""
    file = decode_chat(files[0], request.encoding) if files else Decoded(tidy(request.text), [])
    yield None
    found, notes = yield from read_chat(file.text)
    counts = Counter(result.game for result in found.results)
    game = request.choice.game if request.choice.game in counts else counts.most_common()[0][0]
    table = yield from table_of(found.results, game, request.last)
    yield Chat(found.results, game, table.players, found.unnamed, file.notes_on_text + notes)
