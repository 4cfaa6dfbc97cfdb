"""What children believe about Tapatan."""

from __future__ import annotations

from collections.abc import Callable

from waterbug.core.claims import Claim, Promise
from waterbug.core.i18n import _
from waterbug.core.position import Step
from waterbug.games.families.line_claims import LineClaims
from waterbug.games.families.line_game import Position

from .rules import CENTRE, Tapatan


def claims(game: Tapatan) -> list[Claim]:
    shared = LineClaims(game, CENTRE)

    def starts_on(*spots: str) -> Callable[[Step[Position]], bool]:
        return lambda step: step.move in spots and step.before == game.start()

    def forks(step: Step[Position]) -> bool:
        lines, points = shared.threats(step.after, step.before.seat), step.after.points
        # Two lines that wait for the same spot are stopped by one move.
        return len({spot for line in lines for spot in line if points[spot] == "."}) > 1

    centre_start = Claim(
        "centre-start",
        game,
        _("Start on the centre and you can always win."),
        _("It is about putting the very first counter on the centre."),
        starts_on(CENTRE),
        Promise.WINS,
        CENTRE,
    )
    return [
        shared.threat_wins("a1 c2 b1"),
        Claim(
            "corner-start",
            game,
            _("Start in a corner and you cannot lose."),
            _("It is about putting the very first counter in a corner."),
            starts_on("a1", "c1", "a3", "c3"),
            Promise.CANNOT_LOSE,
            "a1",
        ),
        shared.needs_centre("a1 b1 b2 c1 c3"),
        shared.centre_safe("a1 b2"),
        *[centre_start] * game.centre_first,
        Claim(
            "fork-wins",
            game,
            _("Threaten two spots at once and you can always win."),
            _("It is about being ready to finish on either of two spots."),
            forks,
            Promise.WINS,
            "a1 b1 b2 c1 c2",
            shared.threat_marks,
        ),
        Claim(
            "side-start",
            game,
            _("Start in the middle of a side and you cannot lose."),
            _("It is about putting the very first counter between two corners."),
            starts_on("b1", "a2", "c2", "b3"),
            Promise.CANNOT_LOSE,
            "b1",
        ),
        shared.block_best("a1 b1 a2 a3"),
    ]
