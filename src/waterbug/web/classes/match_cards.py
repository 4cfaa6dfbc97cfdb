"""A match as the teacher and the projector see it: its board, and how each child is doing."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from markupsafe import Markup

from waterbug.api.frames import BoardFrame, frame, token_svg
from waterbug.api.match_view import seat_view
from waterbug.classroom.flags import PupilFlag, flag_of
from waterbug.classroom.open_class import OpenClass
from waterbug.core.badges import Badge
from waterbug.core.board import View, board_of
from waterbug.core.i18n import _, language
from waterbug.core.scene import Scene
from waterbug.play.live import LiveMatch, seat_before
from waterbug.render.svg import board_svg


class CardSeat(NamedTuple):
    badge: Badge
    number: int | None
    nickname: str
    flag: PupilFlag
    to_move: bool
    out: bool
    streak: int

    @property
    def token(self) -> Markup:
        """Their counter."""
        return Markup(token_svg(self.badge))


@dataclass(frozen=True)
class MatchCard:
    """Equal cards look alike. The board is drawn only if it is asked for."""

    id: str
    version: int
    children: tuple[CardSeat, ...]
    """In order of play, from the first colour."""
    live: LiveMatch = field(compare=False)

    @property
    def over(self) -> bool:
        return not self.live.to_move

    @property
    def frame(self) -> BoardFrame:
        return _frame_of(self.live)

    @property
    def svg(self) -> Markup:
        return Markup(self.frame["svg"])


def card_of(classroom: OpenClass, live: LiveMatch) -> MatchCard:
    out, children = live.match.game.out(live.match.state), []
    seats = zip(live.record.seats, seat_view(live, "").named(), strict=True)
    for number, (seat, badge) in enumerate(seats, 1):
        flag = flag_of(classroom, seat.pupil) if seat.pupil else ""
        is_out = number in out
        streak = classroom.progress(seat.pupil).streak if seat.pupil and is_out else 0
        name = classroom.state.pupils[seat.pupil].nickname if seat.pupil else ""
        to_move = live.to_move == number
        children.append(CardSeat(badge, seat.pupil, name, flag, to_move, is_out, streak))
    first = children.index(min(children, key=lambda child: child.badge))
    return MatchCard(live.record.id, live.version, (*children[first:], *children[:first]), live)


def cards(classroom: OpenClass) -> list[MatchCard]:
    """Those of the matches that the activity shows side by side."""
    return [card_of(classroom, live) for live in classroom.state.activity.boards(classroom)]


def _frame_of(live: LiveMatch) -> BoardFrame:
    """It is drawn once in each language."""
    if language() not in live.drawings:
        match, seats = live.match, seat_view(live, "")
        shown = frame(match, seats, drawings=live.drawings, touchable=False)
        if match.game.free_entry and not match.over:
            shown["svg"] = _without_keypad(board_of(match.game).scene(View.of(match, seats.badges)))
        if match.game.free_entry and live.turns[-1:] == ["skip"]:
            skipped = seats.named()[seat_before(match) - 1]
            shown["said"] = _("{name} was skipped.").format(name=skipped.name)
        live.drawings[language()] = shown
    kept: BoardFrame = live.drawings[language()]
    return kept


def _without_keypad(scene: Scene) -> str:
    """The part of a scene above its keys. The outer SVG stops the rest from showing round it."""
    keys = (target.box.y for target in scene.targets if target.box and target.pick is not None)
    top = replace(scene, height=min(keys, default=scene.height))
    return f'<svg viewBox="0 0 {top.width} {top.height}" aria-hidden="true">{board_svg(top)}</svg>'
