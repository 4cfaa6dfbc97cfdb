"""How a class's games ended, on screen and on paper."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from waterbug.play.policy import MatchPolicy
from waterbug.play.record import MatchEnding

from .database import Change
from .tables import matches, paper_results, seats


class Outcome(NamedTuple):
    """One finished game."""

    id: str
    round: int | None
    """None for a game on paper."""
    game: str
    options: Mapping[str, str]
    start: str
    ending: MatchEnding
    names: tuple[str, ...] = ()
    """By seat. Empty for a seat that was no pupil's."""
    badges: tuple[int, ...] = ()


def of_class(code: str, connection: sa.Connection) -> list[Outcome]:
    """Games on screen but practice, in order of round and of finishing; then games on paper."""
    finished = (matches.c.owner == code) & matches.c.ending.is_not(None)
    names: dict[str, list[str]] = defaultdict(list)
    badges: dict[str, list[int]] = defaultdict(list)
    seated = sa.select(seats.c.match_id, seats.c.name, seats.c.badge).join_from(matches, seats)
    for match_id, name, badge in connection.execute(seated.where(finished).order_by(seats.c.seat)):
        names[match_id].append(name)
        badges[match_id].append(badge)
    played = matches.select().where(finished).order_by(matches.c.round, matches.c.updated)
    on_screen = [
        Outcome(
            *(row.id, row.round, row.game, row.options, row.start, MatchEnding(**row.ending)),
            names=tuple(names[row.id]),
            badges=tuple(badges[row.id]),
        )
        for row in connection.execute(played)
        if not MatchPolicy(**row.policy).practice
    ]
    tapped = paper_results.select().filter_by(code=code).order_by(paper_results.c.created)
    return on_screen + [
        Outcome(row.id, None, row.game, row.options, row.start, MatchEnding(**row.ending))
        for row in connection.execute(tapped)
    ]


def add_paper(code: str, outcome: Outcome) -> Change:
    """Store a game that was played on paper."""
    fields = {name: value for name, value in outcome._asdict().items() if name in paper_results.c}
    fields["ending"] = vars(outcome.ending)
    statement = paper_results.insert().values(code=code, created=time.time(), **fields)
    return lambda connection: connection.execute(statement)


def remove_paper(code: str, key: str) -> Change:
    """Forget a game on paper that was tapped in by mistake."""
    statement = paper_results.delete().filter_by(code=code, id=key)
    return lambda connection: connection.execute(statement)
