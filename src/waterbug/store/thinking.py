"""The work that a class has in hand, read for all its pupils at once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from .acts import Act
from .tables import acts, designs, progress, pupils

MOST_ACTS = 5_000
"""Of the kinds that a pupil can make unasked. After that, each new one pushes out the oldest."""
_UNASKED = ("puzzle", "hint", "rule")


class SavedEntries(NamedTuple):
    owner: str
    topic: str
    text: str
    """JSON, which is left unread so that what has not changed need not be read again."""
    updated: float


class LatestDesign(NamedTuple):
    owner: str
    id: str
    revision: int
    kind: str
    name: str
    updated: float


class PuzzleAct(NamedTuple):
    pupil: int
    kind: str
    time: float
    correct: bool | None
    number: int


_OWNERS: sa.BindParameter[Sequence[str]] = sa.bindparam("owners", expanding=True)
_PROGRESS = sa.select(
    progress.c.owner, progress.c.topic, sa.cast(progress.c.entries, sa.Text), progress.c.updated
).where(progress.c.owner.in_(_OWNERS), progress.c.topic.in_(sa.bindparam("topics", expanding=True)))
_DESIGNS = (
    sa.select(
        *(designs.c[name] for name in LatestDesign._fields),
        sa.func.row_number()
        .over(partition_by=designs.c.owner, order_by=designs.c.updated.desc())
        .label("age"),
    )
    .where(designs.c.owner.in_(_OWNERS))
    .subquery()
)
_LATEST_DESIGNS = sa.select(*(_DESIGNS.c[name] for name in LatestDesign._fields)).filter_by(age=1)
_PUZZLE_ACTS = (
    sa.select(
        acts.c.pupil, acts.c.kind, acts.c.time, acts.c.correct, acts.c.detail["number"].as_integer()
    )
    .filter_by(code=sa.bindparam("code"), subject=sa.bindparam("subject"))
    .where(acts.c.kind.in_(["puzzle", "hint"]))
    .order_by(acts.c.time)
)


def saved_entries(
    owners: Sequence[str], topics: Sequence[str], connection: sa.Connection
) -> list[SavedEntries]:
    """Some owners' progress on some topics."""
    rows = connection.execute(_PROGRESS, {"owners": owners, "topics": topics})
    return list(map(SavedEntries._make, rows.all()))


def latest_designs(owners: Sequence[str], connection: sa.Connection) -> list[LatestDesign]:
    """The design that each of some owners saved last."""
    return list(map(LatestDesign._make, connection.execute(_LATEST_DESIGNS, {"owners": owners})))


def design_file(key: str, connection: sa.Connection) -> str | None:
    file: str | None = connection.scalar(sa.select(designs.c.file).filter_by(id=key))
    return file


def puzzle_acts(code: str, subject: str, connection: sa.Connection) -> list[PuzzleAct]:
    """A class's tries and hints in one set of puzzles, oldest first."""
    rows = connection.execute(_PUZZLE_ACTS, {"code": code, "subject": subject})
    return list(map(PuzzleAct._make, rows.all()))


def add_once(code: str, act: Act, connection: sa.Connection) -> None:
    """Store an act, unless it has been made before or its pupil has just been deleted."""
    theirs = acts.c.code == code, acts.c.pupil == act.pupil, acts.c.kind.in_(_UNASKED)
    times = sa.select(acts.c.time).where(*theirs)
    same = times.filter_by(kind=act.kind, subject=act.subject, key=act.key)
    pupil = sa.select(pupils.c.number).filter_by(code=code, number=act.pupil)
    if connection.execute(same).first() or not connection.execute(pupil).first():
        return
    connection.execute(acts.insert(), {"code": code, **act._asdict()})
    too_old = times.order_by(acts.c.time.desc()).offset(MOST_ACTS).limit(1)
    if (last := connection.scalar(too_old)) is not None:
        connection.execute(acts.delete().where(*theirs, acts.c.time <= last))
