"""A row of lily pads."""

from waterbug.core.board import Board, Tip
from waterbug.core.i18n import _
from waterbug.core.scene import Box, Ellipse, Group, Scene, Target


class HopBoard(Board):
    def scene(self, view):
        places = [(50 + pad % 4 * 100, 50 + pad // 4 * 100) for pad in range(self.game.pads + 1)]
        frog = Group([Ellipse(0, 0, 20, fill="#1f5c2b")], *places[view.position.pad], key="frog")
        shapes = [Ellipse(x, y, 40, fill="#8cc76f") for x, y in places]
        targets = [
            Target(f"pad{pad}", _("Pad {pad}").format(pad=pad), Box.around(at, 90), f"to{pad}")
            for pad, at in enumerate(places)
        ]
        return Scene(400, places[-1][1] + 50, [*shapes, frog], targets, _("Choose a pad."))

    def tips(self):
        return [Tip(_("Hop one pad or three."), self.picture())]
