"""What a child and the teacher are told about a tournament."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.classroom.club import GAMES, Pairing, Tournament
from waterbug.classroom.observation import Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _, ngettext

from .seating import TournamentSeating

_LONG_THINK_SECONDS = 60


def written(points: float) -> str:
    """As on a chess club's wall: 2½."""
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


def round_words(tournament: Tournament) -> str:
    words = _("Round {number} of {rounds}")
    return words.format(number=len(tournament.rounds), rounds=tournament.planned)


def for_pupil(tournament: Tournament, number: int, seated: bool) -> str:
    """Where a child stands, and what happens next."""
    pairing, standing = tournament.pairing_of(number), tournament.standings.get(number)
    if pairing and seated and not pairing.done:
        game = _("Game {number} of {games}").format(number=len(pairing.matches), games=GAMES)
        return f"{round_words(tournament)} · {game}"
    points = standing.points if standing else 0
    have = ngettext(
        "You have {points} point.", "You have {points} points.", 1 + (points not in (0.5, 1))
    )
    have = have.format(points=written(points)) if points else ""
    if tournament.finished:
        won = standing and points and standing.rank == 1
        said = [_("You won the tournament!") if won else _("The tournament is over."), have]
    else:
        said = [f"{round_words(tournament)}.", _next_for(tournament, pairing), have]
    return " ".join(filter(None, said))


def _next_for(tournament: Tournament, pairing: Pairing | None) -> str:
    last = len(tournament.rounds) == tournament.planned
    if not pairing:
        return (
            _("You can practise while the others finish.")
            if last
            else _("You play in the next round.")
        )
    if not pairing.second:
        return _("You sit this round out, and get a free point.")
    if not pairing.done:
        return _("Your game starts as soon as you can both play.")
    if len(pairing.matches) < GAMES:
        return _("Your games ended early, because somebody had to leave.")
    return _("Both your games are done.")


def visits(
    classroom: OpenClass, seating: TournamentSeating, tournament: Tournament
) -> Iterator[Visit]:
    """The children who are holding up the round."""
    for number in (n for it in tournament.pairings if not it.done for n in it.children):
        progress = seating.progress(classroom, number)
        live = progress.match
        to_move = live and live.mover and live.mover.pupil == number and not live.halted
        if progress.resting:
            continue
        if not classroom.presence.connected(classroom.state.pupils[number].player):
            yield Visit(8, number, _("Is offline, and their opponent is waiting."))
        elif live and to_move and classroom.age(live) >= _LONG_THINK_SECONDS:
            yield Visit(5, number, _("Has not moved for over a minute."))
