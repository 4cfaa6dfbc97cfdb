"""All that is stored of some pupils' work, read at one moment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from waterbug.play.progress import Entries

from . import acts, move_verdicts
from .acts import Act
from .move_verdicts import PlayedMatch, Scope
from .tables import class_games, designs, hand_ins, progress, pupils

Query = TypeVar("Query", bound=sa.Select[*tuple[Any, ...]])

MOST_TOPICS = 300
"""The latest so many of a pupil's sheets, sets of puzzles and ladders are read."""


class SavedTopic(NamedTuple):
    """Some saved progress. A browser wrote it, unless it is a ladder's."""

    pupil: int
    topic: str
    entries: Entries
    time: float


class PupilDesign(NamedTuple):
    pupil: int
    id: str
    """The design's own, or that of its copy in the gallery."""
    kind: str
    name: str
    time: float
    handed_in: bool = False


class PupilGame(NamedTuple):
    """An invention that was handed in."""

    pupil: int
    game: str
    options: Mapping[str, str]
    created: float


class StoredWork(NamedTuple):
    matches: Sequence[PlayedMatch]
    acts: Sequence[Act]
    topics: Sequence[SavedTopic]
    designs: Sequence[PupilDesign]
    games: Sequence[PupilGame]


def read(scope: Scope, connection: sa.Connection) -> StoredWork:
    topics: list[SavedTopic] = []
    made: list[PupilDesign] = []
    for owner, number in scope.owners.items():
        query = sa.select(progress.c.topic, progress.c.entries, progress.c.updated)
        rows = connection.execute(_own(query, progress, scope, owner).limit(MOST_TOPICS))
        topics += (SavedTopic(number, *row) for row in rows)
        query = sa.select(designs.c.id, designs.c.kind, designs.c.name, designs.c.updated)
        rows = connection.execute(_own(query, designs, scope, owner))
        made += (PupilDesign(number, row.id, row.kind, row.name, row.updated) for row in rows)
    return StoredWork(
        move_verdicts.played(scope, connection),
        acts.of_pupils(scope.code, scope.numbers, connection),
        topics,
        _with_hand_ins(made, scope, connection),
        _games(scope, connection),
    )


def _games(scope: Scope, connection: sa.Connection) -> list[PupilGame]:
    query = sa.select(*(class_games.c[name] for name in PupilGame._fields))
    query = query.filter_by(code=scope.code, removed=None).order_by(class_games.c.created)
    return [PupilGame(*row) for row in connection.execute(query) if row.pupil in scope.numbers]


def _own(query: Query, table: sa.Table, scope: Scope, owner: str) -> Query:
    """The latest first. What came with a browser counts once the child has worked on it."""
    joined = sa.select(pupils.c.joined).filter_by(code=scope.code, number=scope.owners[owner])
    worked_on = table.c.brought_from.is_(None) | (table.c.updated > joined.scalar_subquery())
    return query.where(table.c.owner == owner, worked_on).order_by(table.c.updated.desc())


def _with_hand_ins(
    made: list[PupilDesign], scope: Scope, connection: sa.Connection
) -> list[PupilDesign]:
    """A copy in the gallery stands for its original, which a child on one device may share."""
    query = sa.select(*(hand_ins.c[name] for name in ("pupil", "id", "design", "title", "created")))
    query = query.filter_by(code=scope.code, removed=None).order_by(hand_ins.c.created)
    rows = connection.execute(query).all()
    copied = {row.design for row in rows}
    return [it for it in made if it.id not in copied] + [
        PupilDesign(row.pupil, row.id, "", row.title, row.created, handed_in=True)
        for row in rows
        if row.pupil in scope.numbers
    ]
