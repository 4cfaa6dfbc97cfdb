"""The matches that pupils played, and what the solver has said of their moves."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from waterbug.play.policy import MatchPolicy
from waterbug.play.record import MatchRecord

from .ownership import pupil_id
from .tables import matches, move_verdicts, seats


class PlayedMatch(NamedTuple):
    """A match, as far as it has been judged."""

    id: str
    pupils: Mapping[int, int]
    """By seat."""
    game: str
    options: Mapping[str, str]
    time: float
    """Of its latest move."""
    round: int | None
    policy: MatchPolicy
    finished: bool
    verdicts: str
    """As JSON, which for a year's games is better read in a worker than in the server."""


class Scope(NamedTuple):
    """Some pupils' matches: those of their class, and their own against bots."""

    code: str
    numbers: Collection[int]
    round: int | None = None
    """If given, only the finished games of this round."""

    @property
    def owners(self) -> dict[str, int]:
        return {pupil_id(self.code, number): number for number in self.numbers}


_OTHER = seats.alias("other")
_ANOTHER_PERSON = sa.exists().where(
    _OTHER.c.match_id == matches.c.id, _OTHER.c.seat != seats.c.seat, _OTHER.c.level.is_(None)
)
_SEATED = matches.join(seats).outerjoin(move_verdicts)
_REVISION = sa.bindparam("revision", type_=sa.Integer)
_MATCH = sa.select(matches.c.id, _REVISION, sa.bindparam("moves", type_=sa.JSON))
# A match may be deleted while it is being judged.
_ADD = move_verdicts.insert().from_select(
    list(move_verdicts.c), _MATCH.where(matches.c.id == sa.bindparam("match"))
)
_DELETE = move_verdicts.delete().filter_by(match_id=sa.bindparam("match"))


def pending(scope: Scope, connection: sa.Connection) -> list[str]:
    """The ids of the matches that have changed since they were judged, a game at a time."""
    stale = move_verdicts.c.revision.is_distinct_from(matches.c.revision)
    query = sa.select(matches.c.id).select_from(_SEATED).where(_theirs(scope), stale)
    return [*dict.fromkeys(connection.scalars(query.order_by(matches.c.game, matches.c.updated)))]


def save(judged: Sequence[tuple[MatchRecord, object]], connection: sa.Connection) -> None:
    """Store the verdicts on some matches, under the revisions at which they were read."""
    rows = [{"match": it.id, "revision": it.revision, "moves": moves} for it, moves in judged]
    connection.execute(_DELETE, rows)
    connection.execute(_ADD, rows)


def played(scope: Scope, connection: sa.Connection) -> list[PlayedMatch]:
    """The matches that have verdicts, oldest first."""
    query = sa.select(
        *(matches.c[name] for name in ("id", "owner", "game", "options", "round", "policy")),
        *(matches.c.updated, seats.c.seat, seats.c.pupil),
        matches.c.ending.is_not(None).label("finished"),
        sa.cast(move_verdicts.c.moves, sa.Text).label("verdicts"),
    )
    query = query.select_from(_SEATED).where(_theirs(scope), move_verdicts.c.moves.is_not(None))
    found: dict[str, PlayedMatch] = {}
    pupils: dict[str, dict[int, int]] = defaultdict(dict)
    owners = scope.owners
    for row in connection.execute(query.order_by(matches.c.updated, matches.c.id, seats.c.seat)):
        pupils[row.id][row.seat] = row.pupil or owners[row.owner]
        fields = row.game, row.options, row.updated, row.round, MatchPolicy(**row.policy)
        found[row.id] = PlayedMatch(row.id, pupils[row.id], *fields, row.finished, row.verdicts)
    return [*found.values()]


def _theirs(scope: Scope) -> sa.ColumnElement[bool]:
    """The seats that were these pupils'."""
    in_class = (matches.c.owner == scope.code) & seats.c.pupil.in_(scope.numbers)
    if scope.round is not None:
        return in_class & (matches.c.round == scope.round) & matches.c.ending.is_not(None)
    return in_class | sa.and_(
        matches.c.owner.in_(scope.owners),
        matches.c.brought_from.is_(None),
        # Nothing says where the moves that were pasted in end.
        matches.c.policy["loaded"].as_boolean().is_not(True),
        seats.c.level.is_(None),
        ~_ANOTHER_PERSON,
    )
