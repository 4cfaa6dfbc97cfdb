"""Teaching a three-in-a-line game: threats, forks, and every opening."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.i18n import _
from waterbug.core.position import other
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor

from .three_in_line import MARKS, Position, ThreeInLine

_WIN_NEXT_TURN = 3


class LineTutor(Tutor[Position]):
    game: ThreeInLine

    def instruction(self, position: Position, move: str) -> str:
        *start, end = move.split("-")
        if start:
            return _("Slide from {start} to {end}.").format(start=start[0], end=end)
        return _("Place a piece on {end}.").format(end=end)

    def pointer(self, position: Position, move: str) -> list[HintMark]:
        return [HintMark("arrow" if "-" in move else "ring", move.split("-"), tone="good")]

    def caption(self, move: str) -> str:
        *start, end = move.split("-")
        return _("{start} to {end}").format(start=start[0], end=end) if start else end

    def threats(self, points: str, seat: int) -> dict[str, list[str]]:
        """Where a seat could finish a line if it were to move, and the points of each line."""
        game, position = self.game, Position(points, seat)
        lines = {m: game.line_of(game.after(position, m), seat) for m in game.moves(position)}
        return {
            move.split("-")[-1]: [game.names[point] for point in line]
            for move, line in lines.items()
            if line
        }

    def reason(self, advice: HintContext[Position]) -> Reason | None:
        points, seat = advice.position
        for move in advice.moves:
            after, value = self.game.after(advice.position, move).points, advice.values.get(move)
            if (
                value
                and value[:2] == ("win", _WIN_NEXT_TURN)
                and (mine := self.threats(after, seat))
            ):
                return self._unstoppable(move, mine)
        theirs = self.threats(points, other(seat))
        for move in advice.moves:
            if theirs and not self.threats(
                self.game.after(advice.position, move).points, other(seat)
            ):
                marks = [HintMark("band", line, tone="risk") for line in theirs.values()]
                return Reason(
                    "block",
                    move,
                    _("If it were the other player’s turn, what would they do?"),
                    _("They are about to finish the marked line."),
                    _("That stops them finishing their line on {point}.").format(point=min(theirs)),
                    marks,
                    marks,
                    {"points": sorted(theirs)},
                )
        return None

    def _unstoppable(self, move: str, threats: dict[str, list[str]]) -> Reason:
        first, *more = sorted(threats)
        if more:
            why = _(
                "That is a fork: you could finish on {first} or on {second}, "
                "and they cannot stop both."
            )
        else:
            why = _("Then you can finish your line on {first}, and they cannot stop you.")
        return Reason(
            "fork" if more else "threat",
            move,
            _("Can you get ready to win in a way that cannot be stopped?"),
            _("Look at the lines through the marked spot."),
            why.format(first=first, second=more[0] if more else ""),
            [HintMark("ring", move.split("-")[-1:])],
            [HintMark("band", line) for line in threats.values()],
            {"points": sorted(threats)},
        )

    def dials(self, position: Position) -> list[Dial]:
        named = zip(self.game.names, position.points, strict=True)
        return [Dial(name, name, MARKS.index(mark), most=2) for name, mark in named]

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        return Position("".join(MARKS[value] for value in values), seat)
