"""Who starts. Players are named by badge number; nothing is stored."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from waterbug.art.hands import sign_picture
from waterbug.core.badges import Badge
from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.games import make_game
from waterbug.play.toss import SIGNS, highest_throw, winning_sign
from waterbug.render.svg import to_svg
from waterbug.web.context import Server

from .matches import Rules

router = APIRouter(prefix="/api/tosses")


class Picks(BaseModel):
    picks: list[str | None]
    """Null for a bot, whose sign is drawn at random."""


@router.post("/signs")
async def show_signs(body: Picks, server: Server) -> dict[str, Any]:
    if len(body.picks) != 2 or set(body.picks) - {None, *SIGNS}:
        raise WaterbugError(_("picks must be two of: rock, paper, scissors, or null for a bot."))
    signs = [pick or server.matches.dice.choice(SIGNS) for pick in body.picks]
    winner = winning_sign(*signs)
    if winner:
        rules = _("Rock blunts scissors."), _("Paper wraps rock."), _("Scissors cut paper.")
        said = f"{rules[SIGNS.index(signs[winner - 1])]} {_starts(Badge(winner))}"
    else:
        said = _("The same! Go again.")
    names = dict(zip(SIGNS, (_("Rock"), _("Paper"), _("Scissors")), strict=True))
    shown = [
        {"badge": badge, "text": names[sign], "svg": to_svg(sign_picture(Badge(badge), sign))}
        for badge, sign in enumerate(signs, 1)
    ]
    return {"shown": shown, "winner": winner, "said": said}


@router.post("/throws")
async def throw_off(body: Rules, server: Server) -> dict[str, Any]:
    game = make_game(body.game, body.options)
    toss = highest_throw(game, server.matches.dice)
    if toss is None:
        raise WaterbugError(_("{game} does not start with a throw.").format(game=game.name))
    throws, winner = toss
    tips = [(badge, board_of(game).opening_throw(move)) for badge, move in throws]
    shown = [{"badge": badge, "text": tip.text, "svg": to_svg(tip.picture)} for badge, tip in tips]
    return {"shown": shown, "winner": winner, "said": _starts(Badge(winner, game.seats))}


def _starts(badge: Badge) -> str:
    return _("{name} starts!").format(name=badge.name)
