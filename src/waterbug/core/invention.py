"""A game that a child makes up. Its options are the whole of it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from .game import Game
from .game_names import NameOption, name_in_words
from .i18n import N_
from .position import P


class Invention(Game[P]):
    """Each option reads any state that editing can leave it in, even an empty one.

    `check_options` alone refuses what cannot be played, in words for a child.
    """

    title = NameOption(N_("Name"), (), key="name")

    @classmethod
    def draft(cls, options: Mapping[str, object]) -> Self:
        """The game while it is being made. It may be unplayable, so only a workshop is given it."""
        game = cls.__new__(cls)
        game._take_options(options)
        return game

    @property
    def name(self) -> str:
        return name_in_words(*self.title) if self.title else super().name

    @property
    def variation(self) -> str:
        return ""
