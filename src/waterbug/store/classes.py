"""Stored classes: their teachers, pupils and votes, and who has sat with whom."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from waterbug.play.policy import MatchPolicy

from .database import Change, Database
from .tables import classes, matches, pupils, seats, teachers, votes


class Pupil(NamedTuple):
    """A child, known by a number that stays the same from device to device."""

    number: int
    nickname: str
    player: str | None
    """The browser that the child is using."""
    removed: bool = False


class Saved(NamedTuple):
    """All that is needed to run a class again."""

    code: str
    name: str
    lesson: Mapping[str, Any]
    used: float
    teachers: set[str]
    pupils: dict[int, Pupil]
    votes: dict[int, str]


class Seating(NamedTuple):
    """The pupils of one match."""

    match_id: str
    round: int
    practice: bool
    pupils: tuple[int, ...]


def load_all(database: Database) -> list[Saved]:
    """Every class."""
    with database.read() as connection:
        rows = connection.execute(classes.select())
        found = {
            row.code: Saved(row.code, row.name, row.lesson, row.used, set(), {}, {}) for row in rows
        }
        for code, teacher in connection.execute(teachers.select()):
            found[code].teachers.add(teacher)
        for code, *fields in connection.execute(pupils.select().order_by(pupils.c.number)):
            found[code].pupils[fields[0]] = Pupil(*fields)
        for code, voter, move in connection.execute(votes.select()):
            found[code].votes[voter] = move
    return list(found.values())


def seatings(database: Database, code: str) -> list[Seating]:
    """Who played in each match of a class, oldest first."""
    query = (
        sa.select(matches.c.id, matches.c.round, matches.c.policy, seats.c.pupil)
        .join_from(matches, seats)
        .where(matches.c.owner == code)
        .order_by(matches.c.round, matches.c.created)
    )
    seated: dict[tuple[str, int, bool], list[int]] = defaultdict(list)
    with database.read() as connection:
        for match_id, number, policy, pupil in connection.execute(query):
            seated[match_id, number, MatchPolicy(**policy).practice].extend(
                [pupil] if pupil else []
            )
    return [Seating(*key, tuple(numbers)) for key, numbers in seated.items()]


def create(saved: Saved) -> Change:
    """Store a new class with its teachers."""
    row = {name: getattr(saved, name) for name in ("code", "name", "lesson", "used")}

    def change(connection: sa.Connection) -> None:
        connection.execute(classes.insert(), row)
        set_teachers(saved.code, saved.teachers)(connection)

    return change


def update(code: str, **fields: object) -> Change:
    """Change a class's `name` or `lesson`, and note that it is in use."""
    statement = classes.update().filter_by(code=code).values(used=time.time(), **fields)
    return _run(statement)


def set_teachers(code: str, passes: Collection[str]) -> Change:
    """Replace the passes that make somebody a class's teacher."""
    rows = [{"code": code, "pass": one} for one in passes]
    return _run(teachers.delete().filter_by(code=code), teachers.insert().values(rows))


def save_pupil(code: str, pupil: Pupil) -> Change:
    """Store a new or changed pupil."""
    return _run(
        pupils.delete().filter_by(code=code, number=pupil.number),
        pupils.insert().values(code=code, **pupil._asdict()),
    )


def set_vote(code: str, voter: int, move: str | None) -> Change:
    """Store a vote, or withdraw it."""
    old = votes.delete().filter_by(code=code, voter=voter)
    if move is None:
        return _run(old)
    return _run(old, votes.insert().values(code=code, voter=voter, move=move))


def clear_votes(code: str) -> Change:
    """Forget the last poll."""
    return _run(votes.delete().filter_by(code=code))


def delete(code: str) -> Change:
    """Forget a class, with its matches and everything else that it holds."""
    return _run(matches.delete().filter_by(owner=code), classes.delete().filter_by(code=code))


def _run(*statements: sa.Executable) -> Change:
    return lambda connection: [connection.execute(statement) for statement in statements]
