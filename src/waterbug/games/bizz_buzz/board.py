"""The rules of Bizz Buzz Bang, in pictures."""

from __future__ import annotations

from waterbug.core.board import Tip
from waterbug.core.i18n import _
from waterbug.games.families.counting_board import CountingBoard

from .rules import BizzBuzz


class BizzBuzzBoard(CountingBoard):
    game: BizzBuzz
    cards_on_a_key = 1

    def tips(self) -> list[Tip]:
        game, tip = self.game, self.tip
        if game.digits:
            bizz = _("Say BIZZ for a multiple of {n}, or a number with {n} written in it.")
            buzz = _("Say BUZZ for a multiple of {n}, or a number with {n} written in it.")
        else:
            bizz, buzz = _("Say BIZZ for a multiple of {n}."), _("Say BUZZ for a multiple of {n}.")
        tips = [tip(bizz.format(n=game.bizz), "bizz"), tip(buzz.format(n=game.buzz), "buzz")]
        if game.bang:
            tips.append(tip(_("Say BANG for a multiple of {n}.").format(n=game.bang), "bang"))
        if game.both == "bang":
            tips.append(tip(_("If it is both BIZZ and BUZZ, just say BANG."), "bang"))
        else:
            tips.append(tip(_("If more than one word fits, say them all."), "bizz-buzz"))
        return [tip(_("Count up in turn. Get one wrong and you are out."), "?"), *tips]
