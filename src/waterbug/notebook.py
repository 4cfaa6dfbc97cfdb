"""Matches that draw themselves in Jupyter."""

from __future__ import annotations

from waterbug.core import match
from waterbug.core.board import View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.position import P

_LONGER_SIDE = 360
"""In pixels. A picture with no size would fill the notebook's width."""


class Match(match.Match[P]):
    """A game played from its start, or from a written position. A notebook shows its board."""

    def _repr_svg_(self) -> str | None:
        from waterbug.render.svg import to_svg

        try:
            board_of(self.game).check_fits()
        except OptionError:
            return None  # Jupyter then shows the position as text.
        scene = board_of(self.game).scene(View.of(self))
        scale = _LONGER_SIDE / max(scene.width, scene.height)
        size = f'width="{scene.width * scale:.0f}" height="{scene.height * scale:.0f}"'
        return to_svg(scene, self.position).replace("<svg ", f"<svg {size} ", 1)
