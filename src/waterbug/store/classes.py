"""Stored classes, with their teachers and pupils, and who has played with whom."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from waterbug.play.policy import ClassPolicy, MatchPolicy

from . import direct, notices, ownership
from .database import upsert
from .notices import ClassChanged
from .tables import classes, matches, pupils, seats, teachers

_UPDATE = """UPDATE classes SET name = ?, revision = ?, used = ?, open = ?, state = ?, policy = ?
    WHERE code = ? AND revision = ?"""


class StaleRevisionError(Exception):
    """The class has been changed or deleted since the revision that a change was made from."""


class Pupil(NamedTuple):
    """A child, known by a number that stays the same from device to device."""

    number: int
    nickname: str
    player: str | None
    """The browser that the child is using."""
    removed: bool = False
    joined: float = 0
    """When the child took that browser. Of two who share it, it shows the later one's work."""
    last_player: str | None = None
    """Their browser while it is in another class. They can come back on it without asking."""
    card: str | None = None
    """The code on their card, once one has been made."""

    @property
    def browser(self) -> str | None:
        """The one on which they are signed in. A removed child's `player` is only told why not."""
        return None if self.removed else self.player


class SignedIn(NamedTuple):
    """The pupil whose work a browser shows, during a lesson or after it."""

    code: str
    number: int
    nickname: str

    @property
    def id(self) -> str:
        return ownership.pupil_id(self.code, self.number)


class ClassRecord(NamedTuple):
    """A class as it is stored. What no query looks into is in `state`."""

    code: str
    name: str
    revision: int
    used: float
    open: bool
    state: Mapping[str, Any]
    policy: ClassPolicy
    teachers: frozenset[str]
    pupils: Mapping[int, Pupil]


class ClassHeader(NamedTuple):
    """What a list of classes needs."""

    code: str
    name: str
    revision: int
    used: float
    open: bool


class MatchPupils(NamedTuple):
    """The pupils who played one match."""

    round: int
    pupils: list[int]


_HEADERS = sa.select(*(classes.c[it] for it in ClassHeader._fields)).order_by(classes.c.used.desc())
_SIGNED_IN = (
    sa.select(*(pupils.c[name] for name in SignedIn._fields))
    .filter_by(player=sa.bindparam("player"), removed=False)
    .order_by(pupils.c.joined.desc(), pupils.c.number)
)


def headers(connection: sa.Connection) -> list[ClassHeader]:
    """Every class, the latest used first."""
    return list(map(ClassHeader._make, connection.execute(_HEADERS)))


def count(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(classes)).scalar_one()


def revisions(codes: Sequence[str], connection: sa.Connection) -> dict[str, int]:
    """Of some classes, and of every one whose lesson is open."""
    query = sa.select(classes.c.code, classes.c.revision)
    rows = connection.execute(query.where(classes.c.open | classes.c.code.in_(codes)))
    return {row.code: row.revision for row in rows}


def taught_by(player: str, connection: sa.Connection) -> list[ClassHeader]:
    """A teacher's classes, the latest used first."""
    theirs = _HEADERS.join_from(classes, teachers).where(teachers.c["pass"] == player)
    return list(map(ClassHeader._make, connection.execute(theirs)))


def pupil_counts(connection: sa.Connection) -> dict[str, int]:
    """How many children each class has, if it has any."""
    counts = sa.select(pupils.c.code, sa.func.count().label("pupils"))
    query = counts.filter_by(removed=False).group_by("code")
    return {row.code: row.pupils for row in connection.execute(query)}


def add_teacher(code: str, teacher: str, connection: sa.Connection) -> None:
    """Store a pass from outside any server, whose copy of the class is then stale."""
    raising = classes.update().filter_by(code=code).values(revision=classes.c.revision + 1)
    connection.execute(raising)
    notices.send(ClassChanged(code, revisions([code], connection).get(code)), connection)
    _update_teachers(code, frozenset(), frozenset([teacher]), connection)


def signed_in(player: str, connection: sa.Connection) -> list[SignedIn]:
    """The pupils at a browser, the latest to take it first."""
    return list(map(SignedIn._make, connection.execute(_SIGNED_IN, {"player": player})))


def load(code: str, connection: sa.Connection) -> ClassRecord | None:
    """The class with a code, if there is one."""
    if not (row := connection.execute(classes.select().filter_by(code=code)).first()):
        return None
    passes = connection.scalars(sa.select(teachers.c["pass"]).filter_by(code=code)).all()
    children = sa.select(*(pupils.c[name] for name in Pupil._fields)).filter_by(code=code)
    return ClassRecord(
        **{**row._asdict(), "policy": ClassPolicy(**row.policy)},
        teachers=frozenset(passes),
        pupils={it.number: Pupil(*it) for it in connection.execute(children.order_by("number"))},
    )


def past_games(code: str, connection: sa.Connection) -> list[MatchPupils]:
    """Who played in each match of a class that was not practice."""
    query = (
        sa.select(matches.c.id, matches.c.round, matches.c.policy, seats.c.pupil)
        .join_from(matches, seats)
        .where(matches.c.owner == code, seats.c.pupil.is_not(None))
    )
    seated: dict[tuple[str, int], list[int]] = defaultdict(list)
    for match_id, number, policy, pupil in connection.execute(query):
        if not MatchPolicy(**policy).practice:
            seated[match_id, number].append(pupil)
    return [MatchPupils(number, group) for (_match, number), group in seated.items()]


def add(record: ClassRecord, connection: sa.Connection) -> None:
    """Store a new class, which has no pupils yet. It is stale if its code is taken."""
    adding = upsert(classes, connection).on_conflict_do_nothing().returning(classes.c.code)
    if not connection.scalar(adding, {"code": record.code, **_columns(record)}):
        raise StaleRevisionError
    _update_teachers(record.code, frozenset(), record.teachers, connection)
    notices.send(ClassChanged(record.code, record.revision), connection)


def update(old: ClassRecord, new: ClassRecord, connection: sa.Connection) -> None:
    """Store what differs, if `old` still has the stored revision."""
    texts = map(json.dumps, (new.state, vars(new.policy)))
    values = new.name, new.revision, new.used, new.open, *texts, old.code, old.revision
    if not direct.run(connection, _UPDATE, *values).rowcount:
        raise StaleRevisionError
    same_people = (old.pupils, old.teachers) == (new.pupils, new.teachers)
    row = _columns(new) if same_people else None
    notices.send(ClassChanged(new.code, new.revision, row), connection)
    _update_teachers(new.code, old.teachers, new.teachers, connection)
    for number, pupil in new.pupils.items():
        if (was := old.pupils.get(number)) is None:
            connection.execute(pupils.insert(), {"code": new.code, **pupil._asdict()})
        elif pupil != was:
            theirs = pupils.update().filter_by(code=new.code, number=number)
            connection.execute(theirs, pupil._asdict())
        if (before := was.browser if was else None) != pupil.browser:
            _change_browser(new.code, pupil, before, connection)


def delete(code: str, connection: sa.Connection) -> None:
    """Forget a class, with its matches, its pupils' work and everything else that it holds."""
    for number in connection.scalars(sa.select(pupils.c.number).filter_by(code=code)).all():
        ownership.forget(ownership.pupil_id(code, number), connection)
    delete_with_matches(code, connection)
    notices.send(ClassChanged(code, None), connection)


def delete_with_matches(code: str, connection: sa.Connection) -> None:
    """The part of `delete` that works on every schema with classes, as old backups have."""
    connection.execute(matches.delete().filter_by(owner=code))
    connection.execute(classes.delete().filter_by(code=code))


def _change_browser(code: str, pupil: Pupil, old: str | None, connection: sa.Connection) -> None:
    owner = ownership.pupil_id(code, pupil.number)
    if old and taught_by(old, connection):  # A teacher who tried being a pupil loses nothing.
        ownership.give_back(owner, old, connection)
    if pupil.browser:
        ownership.bring(pupil.browser, owner, connection)
    # A tally is counted from the seats of finished games.
    finished = sa.select(matches.c.id).where(matches.c.owner == code, matches.c.ending.is_not(None))
    theirs = seats.update().filter_by(pupil=pupil.number, level=None)
    connection.execute(
        theirs.where(seats.c.match_id.in_(finished)).values(player=pupil.browser or owner)
    )


def _columns(record: ClassRecord) -> dict[str, object]:
    plain = {name: getattr(record, name) for name in ("name", "revision", "used", "open", "state")}
    return plain | {"policy": vars(record.policy)}


def _update_teachers(
    code: str, old: frozenset[str], new: frozenset[str], connection: sa.Connection
) -> None:
    for gone in old - new:
        connection.execute(teachers.delete().filter_by(**{"code": code, "pass": gone}))
    for added in new - old:
        connection.execute(teachers.insert(), {"code": code, "pass": added})
