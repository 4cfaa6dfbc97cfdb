"""Tapatan's investigation: threats, and how many lines a spot is on."""

from __future__ import annotations

from waterbug.art import diagrams, geometry
from waterbug.art.palette import INK, WHITE
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import board_of
from waterbug.core.i18n import _
from waterbug.core.investigation import Case, Investigation, Task
from waterbug.core.match import Match
from waterbug.core.scene import Ellipse, Group, Path, Scene, Shape, Text
from waterbug.games.families.line_game import MARKS, Position
from waterbug.games.families.who_wins import WhoWins, WrongClaim

from .rules import Tapatan

_HUGE = 100
_STEP = 125


class _StraightLinesOnly(Tapatan):
    lines = tuple(line for line in Tapatan.lines if line[1] - line[0] in (1, 3))


def _board(points: str) -> Scene:
    spots = [(col * _STEP, row * _STEP) for row in (-1, 0, 1) for col in (-1, 0, 1)]
    lines = "".join(geometry.line([spots[line[0]], spots[line[2]]]) for line in Tapatan.lines)
    shapes: list[Shape] = [Path(lines, stroke=INK, width=4)]
    for at, mark in zip(spots, points, strict=True):
        shapes.append(Ellipse(*at, 20, fill=WHITE, stroke=INK, width=4))
        if seat := MARKS.index(mark):
            shapes.append(Group(counter(Badge(seat)), *at, scale=0.9))
    for place, (letter, number) in enumerate(zip("abc", "123", strict=True), -1):
        shapes.append(Text(place * _STEP, -_STEP - 58, letter, 28, fill=INK))
        shapes.append(Text(-_STEP - 56, place * _STEP, number, 28, fill=INK))
    return Scene(400, 370, [Group(shapes, 200, 202)])


def investigation(game: Tapatan) -> Investigation:
    # All six counters are down in every case, so the rule about the first move changes nothing.
    def games(*boards: str, under: Tapatan = game) -> list[Match[Position]]:
        return [Match(under, f"{board} x") for board in boards]

    ask = WhoWins(lambda match: _board(match.state.points), coloured=True, can_draw=True)
    small = "oo./ox./x.x", "x.o/oo./xx.", "xox/xo./o..", "xo./x.x/oo.", "xo./ox./ox.", "o.x/x.o/.xo"
    compared = small[1], small[3], small[4]
    pattern = Task(
        _("Count the winning lines through each spot. Which spots are best, and why?"),
        answer=_(
            "The centre is on four lines, a corner on three and a side on two. The centre also "
            "touches every other spot, so a counter there can slide anywhere that is empty."
        ),
    )
    huge = Task(
        _("Here you win by filling a row, a column or a long diagonal. How many ways are there?"),
        [Case(diagrams.huge_grid(_HUGE, _HUGE), str(2 * _HUGE + 2))],
        answer=_(
            "There are 100 rows and 100 columns, but still only 2 long diagonals. The usual "
            "board has 3 + 3 + 2 = 8."
        ),
    )
    two = WrongClaim(
        _("If my two counters need one more for a line, and its spot is empty, I will win."),
        "win",
        games("o.x/.oo/xx."),
    )
    straight = [*map(ask.searched, games(*compared, under=_StraightLinesOnly()))]
    return Investigation(
        _("Can you see a win coming before it happens?"),
        board_of(game).tips(),
        ask.small(games(*small)),
        pattern,
        huge,
        ask.refuted(
            two, why=_("Here Red’s third counter cannot get there in time."), blank=_board("." * 9)
        ),
        ask.changed(_("Now three on a diagonal do not win."), straight, games(*compared)),
        ask.ticket(games("xox/.xo/..o")[0]),
    )
