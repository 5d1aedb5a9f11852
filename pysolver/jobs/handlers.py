"""What each request does."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from pysolver.cover.quality import Judge
from pysolver.cover.run import CoverRun
from pysolver.crew import Helpers
from pysolver.errors import InputError
from pysolver.jobs import messages as m
from pysolver.rules.contradictions import NoFitError, play_rows
from pysolver.rules.feedback import pieces_of
from pysolver.rules.notation import parse_paste, parse_row
from pysolver.rules.position import Position
from pysolver.solve.advice import advise, appraise_word, split, word_notes
from pysolver.solve.book import look_up
from pysolver.solve.clusters import opener_list
from pysolver.solve.play import draw_targets, play_all
from pysolver.solve.review import review_game
from pysolver.solve.strategies import final_ranking
from pysolver.solve.strategy import Settings
from pysolver.streams import Event, Stream
from pysolver.words.language import split_tiles
from pysolver.words.loading import chosen_game, language_of
from pysolver.words.own import OwnList

_EXAMPLES = 12


def respond(
    request: Callable[[], m.Request],
    attachments: Sequence[bytes] = (),
    helpers: Helpers | None = None,
    stop: Callable[[], bool] = bool,
) -> Stream[Event]:
    """The events of a request. Bad input, in making the request too, ends them with a Refusal."""
    try:
        yield from _handle(request(), attachments, helpers, stop)
    except NoFitError as error:
        yield m.Refusal(error.reason, error.fixes)
    except InputError as error:
        yield m.Refusal(str(error), [])


def _handle(
    request: m.Request,
    attachments: Sequence[bytes],
    helpers: Helpers | None,
    stop: Callable[[], bool],
) -> Stream[Event]:
    if isinstance(request, m.ImportRequest):
        yield from _import(request, attachments)
        return
    if isinstance(request, m.ParseRequest):
        pasted = parse_paste(request.text)
        yield m.Parsed(pasted.rows, pasted.hard)
        return
    if isinstance(request, m.ReviewRequest):
        pasted = parse_paste(request.text)
        starred = pasted.hard and request.choice.mode == "normal"
        choice = replace(request.choice, mode="hard") if starred else request.choice
        yield from review_game(chosen_game(choice), pasted.rows, request.answer)
        return
    game = chosen_game(request.choice)
    wordlist = game.wordlist
    match request:
        case m.PrepareRequest():
            pieces_of(wordlist)
            look_up(Position.start(game))
        case m.SuggestRequest():
            rows = [parse_row(row) for row in request.rows]
            position = play_rows(Position.start(game, request.reject), rows)
            if isinstance(request, m.AppraiseRequest):
                yield from _appraise(request, position)
            else:
                yield from advise(position, request.settings, request.top, request.listed)
        case m.CoverRequest():
            yield from CoverRun(game, request.options, stop).events(helpers)
        case m.JudgeRequest():
            judge = Judge(game)
            for words in request.sets:
                letters = len({tile for word in words for tile in wordlist.tiles(word)})
                confusions = judge.confusions(words) if request.confusions else []
                yield m.Judged(
                    [*map(wordlist.spell, words)], letters, judge.quality(words), confusions
                )
        case m.BenchRequest():
            targets = draw_targets(game, request.sample, request.seed)
            yield from play_all(lambda _: game, targets, request.settings, request.openers, helpers)
        case m.OpenersRequest():
            numbers = yield from opener_list(game, Settings(clusters=request.clusters))
            yield m.Words([wordlist.words[number] for number in numbers], [])
        case m.KnownRequest():
            entries = dict.fromkeys(map(wordlist.spell, re.findall(r"[^\W\d_]+", request.text)))
            known = [word for word in entries if wordlist.find(word) is not None]
            yield m.Words(known, [word for word in entries if wordlist.find(word) is None])


def _appraise(request: m.AppraiseRequest, position: Position) -> Stream[Event]:
    if not position.boards:
        raise InputError("The game is already won.")
    yield m.Split(split(position, request.word))
    if request.scored:
        ranking = yield from final_ranking(position, request.settings, request.top)
        suggestion = yield from appraise_word(position, request.word, ranking, request.settings)
        yield m.Appraisal(suggestion, word_notes(position, request.word))


def _import(request: m.ImportRequest, files: Sequence[bytes]) -> Stream[Event]:
    own, language = OwnList(), language_of(request.choice, own=True)
    for content, name in zip(files, ("Answers", "Accepted words"), strict=False):
        try:
            yield from own.read(content, language, answers=name == "Answers")
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    lengths, letters = [], set()
    for length, answers in own.answer_counts().items():
        words = own.lengths[length]
        examples = list(islice(words, _EXAMPLES))
        lengths.append(m.ImportedLength(length, answers, len(words), examples, own.to_text(length)))
        letters |= set(split_tiles(language.fold("".join(islice(words, 5000)))))
        yield None
    yield m.Imported(
        lengths=lengths,
        main_length=own.main_length(),
        letters=sorted(letters),
        has_frequencies=own.has_frequencies,
        duplicates=own.duplicates,
        headings=[heading[:80] for heading in own.headings],
        skipped=len(own.skipped),
        skipped_examples=[entry[:40] for entry in own.skipped[: 4 * _EXAMPLES]],
    )
