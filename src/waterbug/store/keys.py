"""A key for each teacher, with its classes and its share of the limits."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from time import time
from typing import NamedTuple

import sqlalchemy as sa

from .access_tables import key_classes, settings, teacher_keys
from .tables import matches, pupils
from .teachers_key import new_key

_DEFAULT_SHARE = "default share"


class Share(NamedTuple):
    classes: int = 20
    children: int = 300
    """On the rolls of its open lessons."""
    matches: int = 50_000
    """Stored by its classes and their pupils."""
    megabytes: int = 200
    """That its pupils may add to their own work in a day."""


class TeacherKey(NamedTuple):
    label: str
    created: float
    withdrawn: bool
    share: Share
    codes: list[str]
    """Of the classes that were made with it."""


def every_key(connection: sa.Connection) -> list[TeacherKey]:
    return _load(sa.true(), connection)


def labelled(label: str, connection: sa.Connection) -> TeacherKey | None:
    return next(iter(_load(teacher_keys.c.label == label, connection)), None)


def typed_as(typed: str, connection: sa.Connection) -> TeacherKey | None:
    return next(iter(_load(teacher_keys.c.hash == _hash(typed), connection)), None)


def of_class(code: str, connection: sa.Connection) -> TeacherKey | None:
    label = connection.scalar(sa.select(key_classes.c.label).filter_by(code=code))
    return None if label is None else labelled(label, connection)


def add(label: str, share: Mapping[str, int], connection: sa.Connection) -> str:
    """The new key. Only a hash is stored, so a copy of the data lets nobody make a class."""
    key = new_key()
    fields = {"label": label, "hash": _hash(key), "created": time(), "withdrawn": False}
    connection.execute(teacher_keys.insert(), {**fields, "share": share})
    return key


def renew(label: str, connection: sa.Connection) -> str:
    """A key in place of one that was lost or withdrawn, with the same classes and share."""
    key = new_key()
    connection.execute(_update(label).values(hash=_hash(key), withdrawn=False))
    return key


def withdraw(label: str, connection: sa.Connection) -> None:
    connection.execute(_update(label).values(withdrawn=True))


def change_share(label: str, changes: Mapping[str, int], connection: sa.Connection) -> None:
    own = connection.execute(sa.select(teacher_keys.c.share).filter_by(label=label)).scalar_one()
    connection.execute(_update(label).values(share={**own, **changes}))


def default_share(connection: sa.Connection) -> Share:
    return Share(**_changed_defaults(connection))


def change_default_share(changes: Mapping[str, int], connection: sa.Connection) -> None:
    value = {**_changed_defaults(connection), **changes}
    connection.execute(settings.delete().filter_by(name=_DEFAULT_SHARE))
    connection.execute(settings.insert(), {"name": _DEFAULT_SHARE, "value": value})


def add_class(label: str, code: str, connection: sa.Connection) -> None:
    connection.execute(key_classes.insert(), {"code": code, "label": label})


def count_matches(key: TeacherKey, connection: sa.Connection) -> int:
    """Those of its classes, and those that their pupils have played by themselves."""
    pupil_id = pupils.c.code + "-" + sa.cast(pupils.c.number, sa.Text)
    owners = sa.union_all(
        sa.select(key_classes.c.code).filter_by(label=key.label),
        sa.select(pupil_id).where(pupils.c.code.in_(key.codes)),
    )
    query = sa.select(sa.func.count()).where(matches.c.owner.in_(owners))
    return connection.execute(query).scalar_one()


def _load(chosen: sa.ColumnElement[bool], connection: sa.Connection) -> list[TeacherKey]:
    rows = connection.execute(teacher_keys.select().where(chosen).order_by("created")).all()
    if not rows:
        return []
    usual = default_share(connection)
    keys = {
        it.label: TeacherKey(it.label, it.created, it.withdrawn, usual._replace(**it.share), [])
        for it in rows
    }
    theirs = key_classes.select().join(teacher_keys).where(chosen).order_by("code")
    for code, label in connection.execute(theirs):
        keys[label].codes.append(code)
    return [*keys.values()]


def _changed_defaults(connection: sa.Connection) -> dict[str, int]:
    return connection.scalar(sa.select(settings.c.value).filter_by(name=_DEFAULT_SHARE)) or {}


def _update(label: str) -> sa.Update:
    return teacher_keys.update().filter_by(label=label)


def _hash(key: str) -> str:
    return hashlib.sha256(key.strip().lower().encode(errors="replace")).hexdigest()
