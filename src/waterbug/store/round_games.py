"""The finished games of a round, which a teacher's wall asks for every few seconds."""

from __future__ import annotations

import sqlalchemy as sa

from .tables import matches, move_verdicts

_FINISHED = (
    sa.select(matches.c.id, move_verdicts.c.revision.is_not_distinct_from(matches.c.revision))
    .select_from(matches.outerjoin(move_verdicts))
    .where(matches.c.owner == sa.bindparam("code"), matches.c.round == sa.bindparam("round"))
    .where(matches.c.ending.is_not(None))
)


def finished(code: str, round: int, connection: sa.Connection) -> dict[str, bool]:
    """Whether each has been judged as it stands, by its id."""
    rows = connection.execute(_FINISHED, {"code": code, "round": round})
    return {key: bool(judged) for key, judged in rows}
