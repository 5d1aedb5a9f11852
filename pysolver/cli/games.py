"""From the options to games and targets."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import cache
from typing import TypeVar

from pysolver.errors import InputError
from pysolver.solve.play import Target
from pysolver.words.catalogue import entry_for
from pysolver.words.decoding import decode
from pysolver.words.game import Game, GameChoice
from pysolver.words.loading import chosen_game, language_of, own_game
from pysolver.words.own import read_file, read_own

Options = TypeVar("Options")


def options_from(args: Namespace, kind: type[Options]) -> Options:
    """A dataclass filled from the options of the same names."""
    values = {field.name: getattr(args, field.name) for field in fields(kind)}  # type: ignore[arg-type]
    return kind(**{k: tuple(v) if isinstance(v, list) else v for k, v in values.items()})


class Games:
    """The chosen game, at whatever word length is asked for."""

    def __init__(self, args: Namespace) -> None:
        self._choice = options_from(args, GameChoice)
        own = args.words is not None or args.guesses is not None
        self.language = language_of(self._choice, own)
        self._own = read_own(args.words, args.guesses, self.language) if own else None
        self._any_length = self._choice.length is None and (own or entry_for(args.game).lengths)
        self.at: Callable[[int | None], Game] = cache(self._load)
        if self._own and (left_out := self._own.headings + self._own.skipped):
            shown = ", ".join(f"“{entry[:30]}”" for entry in left_out[:5]) + ", ..." * (
                len(left_out) > 5
            )
            print(
                f"pysolver: skipped {len(left_out):,} headings or unplayable entries: {shown}",
                file=sys.stderr,
            )

    def _load(self, length: int | None) -> Game:
        choice = replace(self._choice, length=length) if self._any_length else self._choice
        return own_game(choice, self._own) if self._own else chosen_game(choice)

    def fitting(self, words: Sequence[str] = ()) -> Game:
        """The game; unless a length was chosen, at the length of these words."""
        return self.at(len(self.language.tiles(words[0])) if words and self._any_length else None)

    def for_target(self, target: Target) -> Game | None:
        """The game for one line of a targets file; None if the list has no such length."""
        usual = self.at(None)
        try:
            return (
                usual
                if len(self.language.tiles("".join(target[:1]))) == usual.length
                else self.fitting(target)
            )
        except InputError:
            return None

    def read_targets(self, path: str) -> list[Target]:
        """The games in a targets file, in order."""
        try:
            text = decode(read_file(path), self.language.codepage)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        lines = (line.partition("#")[0].translate(_SEPARATORS).split() for line in text.split("\n"))
        targets = [tuple(map(self.language.spell, words)) for words in lines if words]
        if not targets:
            raise InputError(f"{path}: The file has no targets.")
        return targets


_SEPARATORS = str.maketrans(",;\"'", "    ")
