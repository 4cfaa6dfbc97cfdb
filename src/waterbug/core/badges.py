"""How a player is known at the board: a colour, with a name and an emblem to go with it.

A badge follows its player from seat to seat, so Red is still Red in the rematch.
"""

from __future__ import annotations

from typing import NamedTuple

from .i18n import N_, _

# Name, colour, a darker shade for outlines, and a colour that shows on top of it.
COLOURS = (
    (N_("Red"), "#e0473c", "#8f231c", "#ffffff"),
    (N_("Yellow"), "#fbc92f", "#96690a", "#5c3f00"),
    (N_("Blue"), "#3579d8", "#1b4585", "#ffffff"),
    (N_("Green"), "#3d9a4e", "#1f5c2b", "#ffffff"),
    (N_("Purple"), "#8e5ad0", "#53308a", "#ffffff"),
    (N_("Orange"), "#f58f29", "#94500b", "#4d2800"),
    (N_("Pink"), "#f48fc0", "#a23a6e", "#5e1238"),
    (N_("Brown"), "#8d6346", "#503522", "#ffffff"),
)


class Badge(NamedTuple):
    """Player `number`, from 1, among `players`."""

    number: int
    players: int = 2
    nickname: str = ""

    @property
    def name(self) -> str:
        """The nickname, or else the colour; a number if there are more players than colours."""
        if self.nickname:
            return self.nickname
        if self.players > len(COLOURS):
            return _("Player {number}").format(number=self.number)
        return _(self._row[0])

    @property
    def unnamed(self) -> Badge:
        """All that a piece shows of it, so that everybody with one colour shares one drawing."""
        return Badge(self.number, self.players)

    @property
    def colour(self) -> str:
        """The main colour."""
        return self._row[1]

    @property
    def dark(self) -> str:
        """A shade for outlines."""
        return self._row[2]

    @property
    def ink(self) -> str:
        """A colour for marks on top of the main one."""
        return self._row[3]

    @property
    def _row(self) -> tuple[str, str, str, str]:
        return COLOURS[(self.number - 1) % len(COLOURS)]
