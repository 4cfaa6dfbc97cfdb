"""A board as the wall and the projector show it."""

from __future__ import annotations

from dataclasses import replace

from waterbug.api.frames import Json, frame
from waterbug.api.match_view import seat_view
from waterbug.core.board import View, board_of
from waterbug.core.i18n import _
from waterbug.core.scene import Scene
from waterbug.play.live import LiveMatch, seat_before
from waterbug.render.svg import board_svg


def from_afar(live: LiveMatch) -> Json:
    """A match's `svg`, with its `headline`, `prompt` and what was `said`."""
    match, seating = live.match, seat_view(live, "")
    shown = frame(match, seating, drawings=live.drawings, touchable=False)
    if match.game.free_entry and not match.over:
        shown["svg"] = _without_keypad(board_of(match.game).scene(View.of(match, seating.badges)))
    if match.game.free_entry and live.turns[-1:] == ["skip"]:
        skipped = seating.named()[seat_before(match) - 1]
        shown["said"] = _("{name} was skipped.").format(name=skipped.name)
    return {key: shown[key] for key in ("svg", "headline", "prompt", "said")}


def _without_keypad(scene: Scene) -> str:
    """The part of a scene above its keys. The outer SVG stops the rest from showing round it."""
    keys = (target.box.y for target in scene.targets if target.box and target.pick is not None)
    top = replace(scene, height=min(keys, default=scene.height))
    return f'<svg viewBox="0 0 {top.width} {top.height}" aria-hidden="true">{board_svg(top)}</svg>'
