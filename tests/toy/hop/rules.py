"""Hop: a frog hops one pad or three towards the bank, and whoever lands it there wins."""

from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError
from waterbug.core.game import About, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import whole
from waterbug.core.options import NumberOption, Preset
from waterbug.core.position import Ending, Result, other


class Position(NamedTuple):
    pad: int
    seat: int


class Hop(Game[Position]):
    about = About("hop", N_("Hop"), N_("Hop the frog home."), youngest=5, minutes=1)
    pads = NumberOption(N_("Lily pads"), 7, least=1, most=12)
    presets = (Preset(N_("Seven")), Preset(N_("Ten"), {"pads": 10}))

    def start(self):
        return Position(self.pads, 1)

    def moves(self, position):
        return [f"to{position.pad - hop}" for hop in (1, 3) if hop <= position.pad]

    def after(self, position, move):
        return Position(int(move[2:]), other(position.seat))

    def result(self, position):
        home = Result(other(position.seat), Ending.GOAL, N_("The frog is home."))
        return None if position.pad else home

    def read_move(self, position, text):
        if text not in self.moves(position):
            raise IllegalMoveError(_("The frog hops one pad or three."))
        return text

    def read_position(self, text, flags):
        pad = whole(text)
        if pad is None or pad > self.pads:
            raise self.unreadable_position(text)
        return Position(pad, flags.mover)

    def write_position(self, position):
        return str(position.pad)
