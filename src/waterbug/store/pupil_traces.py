"""Which of a class's numbers have anything stored under them."""

from __future__ import annotations

import sqlalchemy as sa

from .tables import acts, class_games, designs, hand_ins, matches, progress, pupils, seats


def numbers_with_work(code: str, connection: sa.Connection) -> set[int]:
    """A seat in a class's game that was never finished is no work."""
    pupil_id = pupils.c.code + "-" + sa.cast(pupils.c.number, sa.Text)
    numbers = sa.select(pupils.c.number).filter_by(code=code)
    finished = matches.c.owner == code, matches.c.ending.is_not(None)
    query = sa.union(
        *(sa.select(it.c.pupil).filter_by(code=code) for it in (acts, hand_ins, class_games)),
        *(
            numbers.where(sa.exists().where(it.c.owner == pupil_id))
            for it in (designs, matches, progress)
        ),
        sa.select(seats.c.pupil).join_from(seats, matches).where(*finished),
    )
    return set(connection.scalars(query))
