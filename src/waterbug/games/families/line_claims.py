"""Claims that children make about any game of filling a line."""

from __future__ import annotations

from waterbug.core.claims import Claim, Fact, Promise
from waterbug.core.i18n import _
from waterbug.core.position import Step
from waterbug.core.tutor import HintMark

from .line_game import MARKS, Line, LineGame, Position


class LineClaims:
    """Each method that gives a claim is handed its `example`."""

    def __init__(self, game: LineGame, centre: str = "") -> None:
        self.game, self.centre = game, centre

    def holds_centre(self, position: Position, seat: int) -> bool:
        return position.points[self.game.names.index(self.centre)] == MARKS[seat]

    def threats(self, position: Position, seat: int) -> set[Line]:
        """The lines that a seat could finish if it were to move. None, once the game is over."""
        if self.game.result(position):
            return set()
        turn = position._replace(seat=seat)
        lines = (self.game.line_of(self.game.after(turn, it), seat) for it in self.game.moves(turn))
        return {line for line in lines if line}

    def threat_marks(self, step: Step[Position]) -> list[HintMark]:
        """The lines that the mover could finish next."""
        return self._bands(self.threats(step.after, step.before.seat))

    def centre_safe(self, example: str) -> Claim:
        return Claim(
            "centre-safe",
            self.game,
            _("Take the centre and you cannot lose."),
            _("It is about moves onto the centre."),
            lambda step: step.move.split("-")[-1] == self.centre,
            Promise.CANNOT_LOSE,
            example,
        )

    def needs_centre(self, example: str) -> Claim:
        return Claim(
            "needs-centre",
            self.game,
            _("You cannot win without the centre."),
            _("It is about moves that finish a line."),
            lambda step: self.game.result(step.after) is not None,
            Fact(
                lambda step: self.holds_centre(step.after, step.before.seat),
                _("{name} won with a line through the centre."),
                _("{name} won with a line that misses the centre."),
            ),
            example,
            lambda _step: [HintMark("ring", [self.centre])],
        )

    def threat_wins(self, example: str) -> Claim:
        return Claim(
            "threat-wins",
            self.game,
            _("Threaten to finish a line and you can always win."),
            _("It is about being ready to finish a line next turn."),
            lambda step: bool(self.threats(step.after, step.before.seat)),
            Promise.WINS,
            example,
            self.threat_marks,
        )

    def block_best(self, example: str) -> Claim:
        def blocks(step: Step[Position]) -> bool:
            before, _move, after = step
            if self.game.result(after) or self.threats(after, after.seat):
                return False
            return bool(self.threats(before, after.seat))

        return Claim(
            "block-best",
            self.game,
            _("Blocking a line is always the best move."),
            _("It is about stopping a line that is one move from done."),
            blocks,
            Promise.BEST,
            example,
            lambda step: self._bands(self.threats(step.before, step.after.seat)),
        )

    def _bands(self, lines: set[Line]) -> list[HintMark]:
        return [HintMark("band", self.game.names_along(line)) for line in sorted(lines)]
