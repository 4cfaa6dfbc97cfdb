"""Drawing up a tournament's next round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, log2
from random import Random

from waterbug.classroom.club import MOST_ROUNDS, WIN, Pairing, Tournament
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError

from . import pairing
from .starts import fresh_start


def history(tournament: Tournament) -> pairing.Met:
    return pairing.meetings((it.first, it.second) for row in tournament.rounds for it in row)


def with_next_round(tournament: Tournament, children: Sequence[int], rng: Random) -> Tournament:
    """With a new round for some children, and none of its games begun."""
    if len(children) < 2:
        raise HaltedError(_("A tournament needs at least two children who are here."))
    met, number = history(tournament), len(tournament.rounds) + 1
    if tournament.system == "swiss":
        planned = tournament.planned or tournament.asked or _enough_for_a_winner(len(children))
        standings = tournament.standings
        halves = {n: round(WIN * standings[n].points) if n in standings else 0 for n in children}
        pairs = pairing.swiss(halves, met, planned - number, rng)
    elif pairing.rounds_to_meet(children, met):
        most = tournament.asked or MOST_ROUNDS
        pairs = pairing.round_robin(children, met, most - number, rng)
        needed = number + pairing.rounds_to_meet(children, met + pairing.meetings(pairs))
        planned = min(needed, most)
    else:
        raise HaltedError(_("All who are here have played each other. Finish the tournament."))
    games = [Pairing(a, b) for a, b in (rng.sample(it, 2) for it in pairs) if a and b]
    byes = [Pairing(child, None) for other, child in pairs if other == pairing.NOBODY]
    setup, starts = tournament.setup, tournament.starts
    earlier = (tuple(it._replace(matches=()) for it in row) for row in tournament.rounds)
    return replace(
        tournament,
        planned=planned,
        rounds=(*earlier, (*games, *byes)),
        starts=(*starts, fresh_start(setup, starts, rng) if tournament.fresh else setup.position),
    )


def _enough_for_a_winner(children: int) -> int:
    """As many rounds as a knockout would take."""
    return ceil(log2(children))
