"""A tournament and the club ladder, as the teacher's routes give them."""

from __future__ import annotations

from collections.abc import Mapping

from typing_extensions import TypedDict

from waterbug.classroom.club import WIN, Club, System, Tournament
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass

from .seating import TournamentSeating
from .words import round_words


class RankedPupil(TypedDict):
    rank: int
    number: int
    nickname: str
    points: float


class StandingReply(RankedPupil):
    tie_break: float
    byes: int
    removed: bool


class RungReply(RankedPupil):
    won: int
    tournaments: int


class PairingReply(TypedDict):
    pupils: list[int]
    """The first of them starts the first game."""
    points: list[float]
    matches: list[str]
    done: bool


class TournamentReply(TypedDict):
    game: str
    options: Mapping[str, str]
    position: str | None
    """Where the latest round's games start, if not as usual."""
    system: System
    fresh: bool
    round: int
    rounds: int
    finished: bool
    standings: list[StandingReply]
    pairings: list[PairingReply]
    bye: int | None


class ClubReply(TypedDict):
    ladder: list[RungReply]
    latest: str | None
    """The latest tournament's game and round, in words."""
    unfinished: bool
    """It can be carried on."""
    running: bool
    """The class is at it now."""


def describe(classroom: OpenClass, tournament: Tournament) -> TournamentReply:
    setup, pupils = tournament.round_setup, classroom.state.pupils
    return {
        "game": setup.game,
        "options": setup.options,
        "position": setup.position,
        "system": tournament.system,
        "fresh": tournament.fresh,
        "round": len(tournament.rounds),
        "rounds": tournament.planned,
        "finished": tournament.finished,
        "standings": [
            {
                **_ranked(classroom, it.rank, it.number, it.points),
                "tie_break": it.tie_break,
                "byes": it.byes,
                "removed": pupils[it.number].removed,
            }
            for it in tournament.standings.values()
        ],
        "pairings": [
            {
                "pupils": list(it.children),
                "points": [it.halves(number) / WIN for number in it.children],
                "matches": list(it.matches),
                "done": it.done,
            }
            for it in tournament.pairings
            if it.second
        ],
        "bye": next((it.first for it in tournament.pairings if not it.second), None),
    }


def describe_club(classroom: OpenClass, club: Club) -> ClubReply:
    latest = club.tournament
    return {
        "ladder": [
            {
                **_ranked(classroom, it.rank, it.number, it.points),
                "won": it.won,
                "tournaments": it.tournaments,
            }
            for it in club.ladder([pupil.number for pupil in classroom.state.members])
        ],
        "latest": f"{latest.setup.rules.name} · {round_words(latest)}" if latest else None,
        "unfinished": bool(latest and not latest.finished),
        "running": isinstance(classroom.state.activity, TournamentSeating),
    }


def _ranked(classroom: OpenClass, rank: int, number: int, points: float) -> RankedPupil:
    name = nickname(classroom.state.pupils[number])
    return {"rank": rank, "number": number, "nickname": name, "points": points}
