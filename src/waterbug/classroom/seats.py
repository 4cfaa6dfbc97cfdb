"""How many can play a game, and how pupils are seated at it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Any

from waterbug.core.badges import COLOURS
from waterbug.core.game import Game
from waterbug.core.options import NumberOption
from waterbug.play.nicknames import seat_name
from waterbug.play.record import Seat
from waterbug.store.classes import Pupil


def seat_range(game: Game[Any]) -> range:
    """How many players a game can have."""
    option = game.option_table().get("players")
    if isinstance(option, NumberOption):
        return range(option.least, option.most + 1)
    return range(game.seats, game.seats + 1)


def counts_alone(game: Game[Any]) -> bool:
    """Whether a game is one of right answers, which a child can go on giving with nobody else."""
    return game.free_entry and 1 in seat_range(game)


def seat_of(pupil: Pupil, badge: int) -> Seat:
    """A pupil's seat."""
    return Seat(pupil.player, None, badge, pupil.number, seat_name(pupil.number, pupil.nickname))


def badges_for(order: Sequence[int | None]) -> list[int]:
    """The badges of some children, where None is a bot.

    Colours go by number, so each child keeps theirs while the same children replay. With too many
    players for colours the badge is written on the piece, so it is the child's own number.
    """
    if len(order) > len(COLOURS):
        spare = count(max(number or 0 for number in order) + 1)
        return [number or next(spare) for number in order]
    by_number = sorted(range(len(order)), key=lambda place: (not order[place], order[place] or 0))
    return [by_number.index(place) + 1 for place in range(len(order))]
