"""RulesChangeRequest the position or the rules of a board that is being explored."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from pydantic import StrictInt
from typing_extensions import TypedDict

from waterbug.core.errors import OptionError, PositionError, WaterbugError
from waterbug.core.game import DICE, Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.tutor import tutor_of
from waterbug.play.live import open_match

from .frames import BoardReply, SeatView, frame
from .study_board import LineRequest


class EditRequest(LineRequest):
    values: list[StrictInt] | None = None
    seat: StrictInt | None = None
    typed: str | None = None
    """A position to show instead. If it says who moves, that overrides `seat`."""
    tall: bool = False


class RulesChangeRequest(LineRequest):
    to: dict[str, Any]
    """The new options."""


class DialReply(TypedDict):
    key: str
    label: str
    value: int
    most: int
    least: int


class EditReply(BoardReply):
    dials: list[DialReply]
    seat: int
    names: list[str]
    position: str
    problem: str
    unreadable: bool
    link: str | None


class RulesChangeReply(TypedDict):
    """Where to explore under new rules: with the position `kept`, or from their `start`."""

    kept: str | None
    start: str | None
    question: str
    """If there is one, the person is asked first."""


class DraftMatch(Match[Any]):
    """A position being set up, which has no ending however it looks."""

    result = None


def edit(request: EditRequest) -> EditReply:
    """A position changed by hand. It is drawn even while it is impossible, with the `problem`."""
    typed, unreadable = None, ""
    if request.typed is not None:
        try:
            typed = _typed(request, request.typed)
        except WaterbugError as error:
            unreadable = str(error)
    match = typed or request.match()
    game, state = (
        match.game,
        match.state if typed else _dialled(match, request.values, request.seat),
    )
    text, problem, address = game.text(state, full=True), "", None
    try:
        possible = open_match(request.game, game.options, text)
        game, address = possible.game, request.link(possible, "explore")
    except (PositionError, OptionError) as error:
        problem = str(error)
    draft = DraftMatch(game)
    draft.start = state
    viewer = SeatView(request.badges_in(draft), [None] * game.seats)
    return {
        "dials": [
            {
                "key": it.key,
                "label": it.label,
                "value": it.value,
                "most": it.most,
                "least": it.least,
            }
            for it in tutor_of(game).dials(state)
        ],
        "seat": state.seat,
        "names": [badge.name for badge in viewer.named()],
        "position": text,
        "problem": unreadable or problem,
        "unreadable": bool(unreadable),
        "link": None if unreadable else address,
        "frames": [frame(draft, viewer, tall=request.tall)],
    }


def _dialled(match: Match[Any], values: list[int] | None, seat: int | None) -> Any:
    tutor, seat = tutor_of(match.game), seat or match.state.seat
    dials = tutor.dials(match.state)
    values = [dial.value for dial in dials] if values is None else values
    if len(values) != len(dials):
        raise WaterbugError(_("That position needs {count} numbers.").format(count=len(dials)))
    # A typed position may hold more than a dial can be turned to.
    turned = [(v, it.least, it.most) for it, v in zip(dials, values, strict=True) if v != it.value]
    for value, least, most in [*turned, (seat, 1, match.game.seats)]:
        if not least <= value <= most:
            message = _("Give a whole number from {least} to {most:,}.")
            raise WaterbugError(message.format(least=least, most=most))
    return tutor.from_dials(values, seat) if dials else match.state


def _typed(request: EditRequest, text: str) -> Match[Any]:
    if request.seat:
        with suppress(PositionError):
            return request.match_at(f"{text} seat={request.seat}")
    return request.match_at(text)


def change_rules(request: RulesChangeRequest) -> RulesChangeReply:
    match, fresh = request.match(), open_match(request.game, request.to, None)
    old, new = match.game, fresh.game
    kept, start = _under(new, match), request.link(fresh, "explore")
    if kept and new.text(new.start()) == old.text(old.start()):
        return {"kept": request.link(kept, "explore"), "start": None, "question": ""}
    if match.start == old.start() and all(move.startswith(DICE) for move in match.moves):
        return {"kept": None, "start": start, "question": ""}
    if kept:
        question = _("These rules start from another position. Which do you want?")
    else:
        question = _("Your position cannot happen under these rules.")
    return {
        "kept": request.link(kept, "explore") if kept else None,
        "start": start,
        "question": question,
    }


def _under(game: Game[Any], match: Match[Any]) -> Match[Any] | None:
    """A match's position under other rules, if it can exist there just as they are."""
    text = match.game.text(tutor_of(game).converted(match.state), full=True)
    with suppress(PositionError, OptionError):
        moved = open_match(game.about.id, game.options, text)
        if moved.game == game:
            return moved
    return None
