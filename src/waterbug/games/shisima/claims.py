"""What children believe about Shisima."""

from __future__ import annotations

from waterbug.core.claims import Claim, Promise
from waterbug.core.i18n import _
from waterbug.core.position import Step
from waterbug.core.tutor import HintMark
from waterbug.games.families.line_claims import LineClaims
from waterbug.games.families.line_game import MARKS, Position

from .rules import CENTRE, RIM, Shisima


def claims(game: Shisima) -> list[Claim]:
    shared = LineClaims(game, game.names[CENTRE])

    def rim_spots(position: Position, seat: int) -> list[int]:
        return [spot for spot in range(RIM) if position.points[spot] == MARKS[seat]]

    def rings(position: Position, seat: int) -> list[HintMark]:
        return [HintMark("ring", [game.names[spot] for spot in rim_spots(position, seat)])]

    def opposite(step: Step[Position]) -> bool:
        across = {(spot + RIM // 2) % RIM for spot in rim_spots(step.after, 1)}
        return len(across) == game.pieces and across == set(rim_spots(step.after, 2))

    def together(step: Step[Position]) -> bool:
        return MARKS[step.before.seat] * game.pieces in step.after.points[:RIM] * 2

    def leaves_centre(step: Step[Position]) -> bool:
        return step.move.startswith(shared.centre)

    def boxes_in(step: Step[Position]) -> bool:
        moves = [] if game.result(step.after) else list(game.moves(step.after))
        return bool(moves) and all(move.startswith(shared.centre) for move in moves)

    return [
        shared.centre_safe("2-c"),
        Claim(
            "opposite-safe",
            game,
            _("Put each bug opposite one of theirs and you cannot lose."),
            _("It is about having each bug straight across from one of theirs."),
            opposite,
            Promise.CANNOT_LOSE,
            "1-8 5-4",
            lambda step: rings(step.after, step.before.seat),
        ),
        Claim(
            "together-safe",
            game,
            _("Put your three bugs side by side and you cannot lose."),
            _("It is about moves that leave your bugs together on the rim."),
            together,
            Promise.CANNOT_LOSE,
            "1-8 5-c 8-1",
            lambda step: rings(step.after, step.before.seat),
        ),
        shared.block_best("1-c 7-8 c-7 6-c"),
        shared.needs_centre("1-c 7-8 c-7 8-1 2-c")._replace(
            reason=[
                _("A winning line goes from one side of the pond to the other."),
                _("All four of those lines cross the centre."),
            ]
        ),
        Claim(
            "leave-centre",
            game,
            _("Leave the centre and you are sure to lose."),
            _("It is about moves out of the centre."),
            leaves_centre,
            Promise.LOSES,
            "1-c 5-4 c-1",
        ),
        shared.threat_wins("1-8 5-4 8-1 7-8"),
        Claim(
            "boxed-in",
            game,
            _("Make them leave the centre and you can always win."),
            _("It is about boxing them in, so only their centre bug can move."),
            boxes_in,
            Promise.WINS,
            "1-8 6-c 3-4 5-6 4-5",
            lambda step: rings(step.after, step.after.seat),
        ),
    ]
