"""Who starts. Players are named by badge number; nothing is stored."""

from __future__ import annotations

from random import Random

from pydantic import BaseModel
from typing_extensions import TypedDict

from waterbug.art.hands import sign_picture
from waterbug.core.badges import Badge
from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.games import make_game
from waterbug.play.toss import SIGNS, highest_throw, winning_sign
from waterbug.render.svg import to_svg

from .requests import GameRequest


class SignsRequest(BaseModel):
    picks: list[str | None]
    """Null for a bot, whose sign is drawn at random."""


class TossPicture(TypedDict):
    badge: int
    text: str
    svg: str


class TossReply(TypedDict):
    shown: list[TossPicture]
    winner: int | None
    said: str


def show_signs(request: SignsRequest, dice: Random) -> TossReply:
    """Rock-paper-scissors."""
    if len(request.picks) != 2 or set(request.picks) - {None, *SIGNS}:
        raise WaterbugError(_("picks must be two of: rock, paper, scissors, or null for a bot."))
    signs = [pick or dice.choice(SIGNS) for pick in request.picks]
    winner = winning_sign(*signs)
    if winner:
        rules = _("Rock blunts scissors."), _("Paper wraps rock."), _("Scissors cut paper.")
        said = f"{rules[SIGNS.index(signs[winner - 1])]} {_starts(Badge(winner))}"
    else:
        said = _("The same! Go again.")
    names = dict(zip(SIGNS, (_("Rock"), _("Paper"), _("Scissors")), strict=True))
    shown: list[TossPicture] = [
        {"badge": badge, "text": names[sign], "svg": to_svg(sign_picture(Badge(badge), sign))}
        for badge, sign in enumerate(signs, 1)
    ]
    return {"shown": shown, "winner": winner, "said": said}


def throw_dice(request: GameRequest, dice: Random) -> TossReply:
    """The highest throw starts."""
    game = make_game(request.game, request.options)
    toss = highest_throw(game, dice)
    if toss is None:
        raise WaterbugError(_("{game} does not start with a throw.").format(game=game.name))
    throws, winner = toss
    tips = [(badge, board_of(game).opening_throw(move)) for badge, move in throws]
    shown: list[TossPicture] = [
        {"badge": badge, "text": tip.text, "svg": to_svg(tip.picture)} for badge, tip in tips
    ]
    return {"shown": shown, "winner": winner, "said": _starts(Badge(winner, game.seats))}


def _starts(badge: Badge) -> str:
    return _("{name} starts!").format(name=badge.name)
