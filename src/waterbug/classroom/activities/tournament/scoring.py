"""What the games of a round are worth. A score is read from its match until it has been stored."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping

from waterbug.classroom.club import DRAW, WIN, Pairing, Score, Tournament
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.play.live import LiveMatch


def stored_tournament(classroom: OpenClass) -> Tournament:
    """The class's latest tournament, or a refusal."""
    if not (tournament := classroom.state.club.tournament):
        raise NotFoundError(_("This class has not had a tournament yet."))
    return tournament


def scored(
    classroom: OpenClass, lives: Mapping[str, LiveMatch], left: Collection[int] = ()
) -> Tournament:
    """With the games that have ended among `lives`, and the forfeits of those who have `left`."""
    tournament = stored_tournament(classroom)
    gone = {*left, *(pupil.number for pupil in classroom.state.pupils.values() if pupil.removed)}
    return tournament.with_pairings(
        [_scored(it, lives.get(it.unscored or ""), gone) for it in tournament.pairings]
    )


def cut_short(tournament: Tournament, here: Container[int]) -> Tournament:
    """A game that was not finished is a draw, unless a child is not here to finish it."""

    def score(pairing: Pairing) -> Score:
        first, second = pairing.first in here, pairing.second in here
        return (DRAW, DRAW) if first and second else (WIN * first, WIN * second)

    return tournament.with_pairings(
        [it if it.done else it.filled(score(it)) for it in tournament.pairings]
    )


def _scored(pairing: Pairing, live: LiveMatch | None, gone: set[int]) -> Pairing:
    if pairing.done:
        return pairing
    if live and (unseated := {*pairing.children} - {seat.pupil for seat in live.record.seats}):
        gone = gone | unseated
    elif live and not live.to_move:
        score = _earned(live, pairing.first), _earned(live, pairing.second)
        pairing = pairing._replace(scores=(*pairing.scores, score))
    if gone.isdisjoint(pairing.children):
        return pairing
    return pairing.filled((WIN * (pairing.first not in gone), WIN * (pairing.second not in gone)))


def _earned(live: LiveMatch, number: int | None) -> int:
    """A bot that finishes a game for a child wins them nothing."""
    seat = next(n for n, it in enumerate(live.record.seats, 1) if it.pupil == number)
    result = live.match.result
    if not result or live.record.seats[seat - 1].level:
        return 0
    return DRAW if result.winner is None else WIN * (result.winner == seat)
