"""What pupils did that is stored nowhere else: votes, answers, tries at puzzles, tests of rules."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from .tables import acts

ActKind = Literal["poll", "prediction", "answer", "puzzle", "hint", "rule", "homework"]


class Act(NamedTuple):
    """One thing that a pupil did.

    poll        A vote. `answer` is the move.
    prediction  Who will win from a position. `answer` is that seat.
    answer      To a lesson's question. `answer` is the number, or the index of the choice.
    puzzle      A first move in a puzzle. `detail` has the set's `seed`, the puzzle's `number`,
                and if it is wrong the `best` one.
    hint        A hint in a puzzle, with the same `detail`.
    rule        A rule that was tested. `detail` has the `sheet` and the `cards`.
    homework    One item, as the child's code reports it. `answer` is the code, and `detail` has
                the assignment's `link`.

    The `detail` of a prediction, answer or homework has what was `asked` and `said`, by language.
    Once judged, a vote's or prediction's also has the `stake` and the `best` of a `Verdict`.
    """

    kind: ActKind
    subject: str
    """The same for all who did one poll, question, set of puzzles or sheet."""
    pupil: int
    key: str
    """Tells a pupil's acts on one subject apart. An act replaces one with the same key."""
    time: float
    game: str
    options: Mapping[str, str]
    position: str
    answer: str
    correct: bool | None = None
    """None if it is neither right nor wrong, or if that is not known."""
    judged: bool = True
    """False while `correct` waits for the solver."""
    detail: Mapping[str, Any] = {}


_ALL = sa.select(*(acts.c[name] for name in Act._fields)).order_by(
    acts.c.time, acts.c.pupil, acts.c.kind, acts.c.key
)


def digest(*parts: object) -> str:
    """A `subject` or `key` for some values that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def put(code: str, act: Act, connection: sa.Connection) -> None:
    """Store an act."""
    connection.execute(acts.delete().filter_by(code=code, **_identity(act)))
    connection.execute(acts.insert(), {"code": code, **act._asdict()})


def put_all(code: str, several: Sequence[Act], connection: sa.Connection) -> None:
    for act in several:
        put(code, act, connection)


def remove(code: str, kind: str, subject: str, pupil: int, connection: sa.Connection) -> None:
    """All of a pupil's on one subject."""
    connection.execute(acts.delete().filter_by(code=code, kind=kind, subject=subject, pupil=pupil))


def of_kind(code: str, kind: ActKind, connection: sa.Connection) -> list[Act]:
    """Everybody's, oldest first."""
    return list(map(Act._make, connection.execute(_ALL.filter_by(code=code, kind=kind))))


def on_subject(code: str, kind: ActKind, subject: str, connection: sa.Connection) -> list[Act]:
    """Everybody's, oldest first."""
    query = _ALL.filter_by(code=code, kind=kind, subject=subject)
    return list(map(Act._make, connection.execute(query)))


def of_pupils(code: str, numbers: Collection[int], connection: sa.Connection) -> list[Act]:
    """All that some pupils did, oldest first."""
    query = _ALL.filter_by(code=code).where(acts.c.pupil.in_(numbers))
    return list(map(Act._make, connection.execute(query)))


def pending(code: str, numbers: Collection[int], connection: sa.Connection) -> list[Act]:
    """Those of their acts that wait for the solver."""
    query = _ALL.filter_by(code=code, judged=False).where(acts.c.pupil.in_(numbers))
    return list(map(Act._make, connection.execute(query)))


def save_verdicts(code: str, judged: Sequence[Act], connection: sa.Connection) -> None:
    """Store what the solver said, but not over a vote that was changed meanwhile."""
    names = ("kind", "subject", "pupil", "key", "position", "answer")
    same: dict[str, Any] = {name: sa.bindparam(f"old_{name}") for name in names}
    rows = [
        {f"old_{name}": getattr(act, name) for name in names}
        | {"correct": act.correct, "judged": True, "detail": act.detail}
        for act in judged
    ]
    connection.execute(acts.update().filter_by(code=code, **same), rows)


def _identity(act: Act) -> dict[str, object]:
    return {name: getattr(act, name) for name in ("kind", "subject", "pupil", "key")}
