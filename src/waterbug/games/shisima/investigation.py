"""Shisima's investigation: the centre is needed, and can be a trap."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.art import diagrams, geometry
from waterbug.art.palette import INK, WHITE
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import board_of
from waterbug.core.game import PASS
from waterbug.core.i18n import _
from waterbug.core.investigation import Case, Investigation, Task
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.scene import Ellipse, Group, Path, Scene, Shape, Text
from waterbug.games.families.line_game import MARKS, Position
from waterbug.games.families.who_wins import WhoWins, WrongClaim

from .rules import RIM, Shisima

_HUGE = 100


class _WithSkips(Shisima):
    def moves(self, position: Position) -> Iterator[str]:
        yield from super().moves(position)
        yield PASS

    def after(self, position: Position, move: str) -> Position:
        if move == PASS:
            return position._replace(seat=other(position.seat))
        return super().after(position, move)


def _pond(points: str) -> Scene:
    turn = 135
    rim = geometry.ring(RIM, 140, turn)
    lines = geometry.polygon(rim) + "".join(geometry.line([at, (0, 0)]) for at in rim)
    shapes: list[Shape] = [Path(lines, stroke=INK, width=4)]
    for at, mark in zip([*rim, (0, 0)], points, strict=True):
        shapes.append(Ellipse(*at, 20, fill=WHITE, stroke=INK, width=4))
        if seat := MARKS.index(mark):
            shapes.append(Group(counter(Badge(seat)), *at, scale=0.85))
    for point, at in enumerate(geometry.ring(RIM, 194, turn), 1):
        shapes.append(Text(*at, str(point), 28, fill=INK))
    return diagrams.centred(shapes, 420, 420)


def _huge_pond() -> Scene:
    rim = geometry.ring(_HUGE, 200)
    shapes: list[Shape] = [
        Path("".join(geometry.line([at, (0, 0)]) for at in rim), stroke=INK, width=0.8),
        *(Ellipse(*at, 5, fill=WHITE, stroke=INK, width=2) for at in rim),
        Ellipse(0, 0, 24, fill=WHITE, stroke=INK, width=4),
    ]
    return diagrams.centred(shapes, 420, 420)


def investigation(game: Shisima) -> Investigation:
    def games(*boards: str, under: Shisima = game) -> list[Match[Position]]:
        return [Match(under, f"{board} x") for board in boards]

    ask = WhoWins(lambda match: _pond(match.state.points), coloured=True, can_draw=True)
    small = "x.ox.oo.x", "oxx..o.xo", "oxox.x.o.", "xox..oo.x", "oxxo.o..x", "oo..xxox."
    compared = small[0], small[1], small[4]
    pattern = Task(
        _("Which spot does every win need? When could you be forced to leave it?"),
        answer=_(
            "Every winning line goes through the centre. But you must move on every turn. If "
            "your other two bugs are boxed in, the one in the centre has to leave."
        ),
    )
    huge = Task(
        _("This pond has 100 spots round the edge. How many winning lines are there?"),
        [Case(_huge_pond(), str(_HUGE // 2))],
        answer=_(
            "A winning line is the centre and two opposite spots. The 100 spots make 50 such "
            "pairs, just as the usual 8 make 4."
        ),
    )
    centre = WrongClaim(
        _("If I have the centre and it is my turn, I will win."),
        "win",
        games("oxxo..o.x"),
    )
    skipping = [*map(ask.searched, games(*compared, under=_WithSkips()))]
    return Investigation(
        _("Is the centre always the best place to be?"),
        board_of(game).tips(),
        ask.small(games(*small)),
        pattern,
        huge,
        ask.refuted(
            centre, why=_("Here Red is boxed in, and must leave the centre."), blank=_pond("." * 9)
        ),
        ask.changed(_("Now you may skip your turn."), skipping, games(*compared)),
        ask.ticket(games("oxx..x.oo")[0]),
    )
