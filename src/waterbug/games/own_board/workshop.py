"""The workshop in which a board is drawn."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.art import geometry, palette, scenery
from waterbug.art.markers import cross, tick
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import listed
from waterbug.core.options import ChoiceOption
from waterbug.core.scene import Ellipse, Group, Path, Point, Scene, Shape
from waterbug.core.workshop import (
    Answer,
    Blank,
    Challenge,
    Changes,
    Drawing,
    Question,
    Remark,
    RuleCard,
    Workshop,
)
from waterbug.games.families.critic import solved_answer, solved_questions
from waterbug.games.families.line_game import Position

from .canvas import Canvas
from .challenges import challenges
from .drawing import GROOVE
from .examples import examples
from .options import write_group
from .rules import OwnBoard
from .starts import STARTS

_MOST_NAMED = 4


class BoardWorkshop(Workshop[Position]):
    game: OwnBoard
    starts = STARTS

    def cards(self) -> list[RuleCard]:
        game, option = self.game, OwnBoard.given_pieces
        pieces = Blank(
            _(option.label), str(game.pieces), numbers=range(option.least, option.most + 1)
        )
        if not any(game.set_out):
            begin = _("Players take turns to place their pieces.")
        elif min(map(len, game.set_out)) < game.pieces:
            begin = _("Some pieces start on the board. The rest are placed in turn.")
        else:
            begin = _("All the pieces start on the board.")
        fixed = [
            RuleCard(
                "pieces", _("Each player has {pieces} pieces."), {"pieces": pieces}, _hand(game)
            ),
            RuleCard("start", begin),
            RuleCard(
                "slide", _("Then a piece slides {slide}."), self._gap(OwnBoard.slide), _slide(game)
            ),
            RuleCard("fill", _("Filling a line {fill}."), self._gap(OwnBoard.fill), _fill(game)),
            RuleCard("stuck", _("If you cannot move, you lose.")),
            RuleCard("again", _("If the same position comes up three times, it is a draw.")),
        ]
        return [it._replace(removable=it.key == "start" and any(game.set_out)) for it in fixed]

    def _gap(self, option: ChoiceOption[str]) -> dict[str, Blank]:
        choices = {key: _(label) for key, label in option.choices.items()}
        return {option.key: Blank(_(option.label), self.game.options[option.key], choices)}

    def fill(self, card: str, blank: str, value: str) -> Changes:
        if not any(it.key == card and blank in it.blanks for it in self.cards()):
            raise _no_such_card()
        option = OwnBoard.option_table()[blank]
        return {blank: option.write(option.read(value))}

    def add(self, card: str) -> Changes:
        raise _no_such_card()

    def remove(self, card: str) -> Changes:
        if not any(it.key == card and it.removable for it in self.cards()):
            raise _no_such_card()
        return {"start": "none"}

    def drawing(self, picked: str, tall: bool) -> Drawing:
        return Canvas(self.game, picked).drawing()

    def touch(self, pick: str) -> tuple[Changes, str]:
        picked, _space, word = pick.rpartition(" ")
        canvas = Canvas(self.game, picked)
        if canvas.picked(canvas.chosen) != picked:
            raise WaterbugError(_("That is not on the drawing any more. Try again."))
        return canvas.touch(word)

    def remarks(self) -> list[Remark]:
        can = examples(self.game)
        if can.filled and can.stuck:
            ending = _("It can end with a filled line, or with a player stuck.")
        elif can.filled:
            ending = _("Somebody can win: a line can be filled.")
        elif can.stuck:
            ending = _("Somebody can win: a player can get stuck.")
        else:
            ending = _("Nobody can ever win. No line can be filled, and nobody can get stuck.")
        idle = (Remark(False, text) for text in self._idle_parts())
        return [Remark(bool(can.filled or can.stuck), ending), *idle]

    def _idle_parts(self) -> Iterator[str]:
        game, can = self.game, examples(self.game)
        if not can.sliding:
            yield _("The game is always over before any piece slides.")
        elif game.slide == "anywhere":
            if game.joins:
                yield _("Pieces slide to any empty spot, so the paths do nothing.")
        elif alone := [
            name for name, it in zip(game.names, game.neighbours, strict=True) if not it
        ]:
            yield ngettext(
                "Spot {spots} has no path. A piece there can never slide.",
                "Spots {spots} have no paths. A piece there can never slide.",
                len(alone),
            ).format(spots=listed(alone))
        if never := can.idle_lines:
            named = listed(map(write_group, never[:_MOST_NAMED])) + "…" * (len(never) > _MOST_NAMED)
            yield ngettext(
                "Nobody can ever fill the line {lines}.",
                "Nobody can ever fill the lines {lines}.",
                len(never),
            ).format(lines=named)
        shorter = [{*line} for line in game.lines if len(line) < game.pieces]
        for line in game.lines:
            if line not in never and any(it < {*line} for it in shorter):
                yield _("The line {line} does nothing, since it holds a shorter line.").format(
                    line=write_group(line)
                )
                break

    def questions(self) -> list[Question]:
        return solved_questions(self.game)

    def answer(self, question: str) -> Answer:
        return solved_answer(self.game, question)

    def challenges(self) -> list[Challenge]:
        return challenges()


def _no_such_card() -> WaterbugError:
    return WaterbugError(_("That card cannot be changed like that."))


def _piece(at: Point, scale: float = 0.75) -> Group:
    return Group(counter(Badge(1)), *at, scale=scale)


def _hand(game: OwnBoard) -> Scene:
    return scenery.vignette([*map(_piece, geometry.ring(game.pieces, 50, 180 / game.pieces))])


def _slide(game: OwnBoard) -> Scene:
    if game.slide == "path":
        way = Path("M-70 0L70 0", stroke=GROOVE, width=9)
        arrow = "M-14 -50L40 -50M22 -68L40 -50L22 -32"
    else:
        way = Path("M-60 -20Q0 -90 56 -34", stroke=palette.INK, width=6, dash=12)
        arrow = "M32 -34L56 -34L54 -60"
    empty = Ellipse(70, 0, 22, fill=palette.WHITE, stroke=GROOVE, width=7)
    return scenery.vignette(
        [way, empty, _piece((-70, 0)), Path(arrow, stroke=palette.INK, width=7)]
    )


def _fill(game: OwnBoard) -> Scene:
    mark = tick((0, 0), palette.GAIN) if game.line_wins else cross((0, 0), 11, palette.RISK)
    shapes: list[Shape] = [
        Path("M-68 30L68 30", stroke=palette.WATER, width=80),
        *(_piece((x, 30)) for x in (-68, 0, 68)),
        Group([mark], 0, -52, scale=1.9),
    ]
    return scenery.vignette(shapes)
