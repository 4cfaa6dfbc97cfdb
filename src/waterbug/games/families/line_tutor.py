"""Teaching a game of filling a line: threats, forks, and every opening."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from waterbug.core.i18n import _
from waterbug.core.position import other
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor

from .likeness import likeness
from .line_game import MARKS, LineGame, Position


class LineTutor(Tutor[Position]):
    game: LineGame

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
        return {move.split("-")[-1]: game.names_along(line) for move, line in lines.items() if line}

    def question(self) -> str:
        return _("Where could each of you make a line?")

    def reason(self, advice: HintContext[Position]) -> Reason | None:
        return self._unstoppable(advice) or self._block(advice) or self.plan(advice)

    def plan(self, advice: HintContext[Position]) -> Reason | None:
        """An idea for when nobody is about to finish a line."""
        return None

    def threats_after(self, position: Position, move: str) -> dict[str, list[str]]:
        """The mover's `threats` once a move is made."""
        return self.threats(self.game.after(position, move).points, position.seat)

    def pressure(self, advice: HintContext[Position]) -> Reason | None:
        """A winning plan that leaves them no good move, or only one."""
        return (self._squeeze(advice) or self._force(advice)) if advice.outcome == "win" else None

    def _squeeze(self, advice: HintContext[Position]) -> Reason | None:
        """With no threat made, a win next turn can only come of their having to move."""
        move = advice.moves[0]
        if advice.values[move].turns != 2:
            return None
        return Reason(
            "must-move",
            move,
            _("They cannot skip a turn. Can you leave them only bad moves?"),
            _("Then every move they have lets you finish a line."),
            worth_watching=True,
        )

    def _force(self, advice: HintContext[Position]) -> Reason | None:
        for move in advice.moves:
            if threats := self.threats_after(advice.position, move):
                why = _("That threatens to finish on {point}. They must spend their turn blocking.")
                return Reason(
                    "force",
                    move,
                    _("Can you make a threat that they must block?"),
                    why.format(point=min(threats)),
                    why_marks=[HintMark("band", line) for line in threats.values()],
                    facts={"points": sorted(threats)},
                    worth_watching=True,
                )
        return None

    def _unstoppable(self, advice: HintContext[Position]) -> Reason | None:
        for move in advice.moves:
            value, threats = advice.values.get(move), self.threats_after(advice.position, move)
            if not (value and value.outcome == "win" and value.turns == 2 and threats):
                continue
            first, *more = sorted(threats)
            if more:
                why = _("Then you could finish on {first} or on {second}. They cannot stop both.")
            else:
                why = _("Then you can finish your line on {first}. They cannot stop you.")
            return Reason(
                "fork" if more else "threat",
                move,
                _("Look at the lines through the marked spot."),
                why.format(first=first, second=more[0] if more else ""),
                [HintMark("ring", move.split("-")[-1:])],
                [HintMark("band", line) for line in threats.values()],
                {"points": sorted(threats)},
            )
        return None

    def _block(self, advice: HintContext[Position]) -> Reason | None:
        rival = other(advice.position.seat)
        theirs = self.threats(advice.position.points, rival)
        for move in advice.moves if theirs else ():
            if not self.threats(self.game.after(advice.position, move).points, rival):
                marks = [HintMark("band", line, tone="risk") for line in theirs.values()]
                why = _("That stops them finishing their line on {point}.")
                return Reason(
                    "block",
                    move,
                    _("They are about to finish the marked line."),
                    why.format(point=min(theirs)),
                    marks,
                    marks,
                    {"points": sorted(theirs)},
                )
        return None

    def essence(self, position: Position) -> Hashable:
        owners = ".", MARKS[position.seat], MARKS[other(position.seat)]
        marks = {
            point: owners.index(mark) + len(owners) * sum(point in it for it in self.game.lines)
            for point, mark in enumerate(position.points)
        }
        return likeness(marks, lambda *points: frozenset(points) in self.game.links)

    def dials(self, position: Position) -> list[Dial]:
        named = zip(self.game.names, position.points, strict=True)
        return [Dial(name, name, MARKS.index(mark), most=2) for name, mark in named]

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        return Position("".join(MARKS[value] for value in values), seat)
