"""The matches that a player can go back to. Those in a class are the class's to hand out."""

from __future__ import annotations

import time
from typing import NamedTuple

import sqlalchemy as sa

from .database import Database
from .tables import matches, seats

FRIEND_SECONDS = 24 * 3600
"""After this long with no move, a friend is no longer taken to be waiting."""

_LATEST = (
    sa.select(matches.c.id, matches.c.game, matches.c.ending)
    .where(matches.c.id.in_(sa.select(seats.c.match_id).filter_by(player=sa.bindparam("player"))))
    .where(matches.c.round.is_(None))
    .order_by(matches.c.updated.desc())
    .limit(1)
)


class Unfinished(NamedTuple):
    id: str
    game: str


def of_game(database: Database, player: str, game: str) -> Unfinished | None:
    """Someone's latest match of a game, unless it is over."""
    return _latest(database, player, matches.c.game == game)


def with_a_friend(database: Database, player: str) -> Unfinished | None:
    """Someone's latest match by link, unless it is over or was left long ago."""
    recent = matches.c.updated > time.time() - FRIEND_SECONDS
    return _latest(database, player, recent & matches.c.policy["shared"].as_boolean())


def _latest(database: Database, player: str, kind: sa.ColumnElement[bool]) -> Unfinished | None:
    with database.read() as connection:
        row = connection.execute(_LATEST.where(kind), {"player": player}).first()
    return Unfinished(row.id, row.game) if row and row.ending is None else None
