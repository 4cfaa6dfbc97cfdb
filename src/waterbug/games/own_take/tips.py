"""Each card as a sentence, with a picture of it in play."""

from __future__ import annotations

from waterbug.core.board import Tip, board_of
from waterbug.core.i18n import _
from waterbug.core.scene import Scene
from waterbug.games.families.taking_board import amounts_tip

from .rules import RULE_SAYS, STONES_ON_SCREEN, OwnTake


def tips(game: OwnTake) -> list[Tip]:
    """The cards that a game has, in the order in which a turn is thought through."""
    used = game.cards_in_use
    keys = [
        *["take"] * game.takes,
        *(key for key in ("half", "double", "repeat", "pair", "split", "rule") if key in used),
        "last",
    ]
    return [Tip(sentence(game, key), _picture(game, key)) for key in keys]


def sentence(game: OwnTake, key: str) -> str:
    """What the option with some key says."""
    if key == "take":
        if not game.take:
            return _("On your turn, take one or more stones from a pile.")
        several = len(game.piles) > 1 or game.splits
        return " ".join([amounts_tip(game.take), *[_("Choose stones from one pile.")] * several])
    if key == "split":
        return {
            ("any", True): _("Or, instead of taking, split a pile into two."),
            ("unequal", True): _("Or, instead of taking, split a pile into two unequal ones."),
            ("any", False): _("On your turn, split a pile into two."),
            ("unequal", False): _("On your turn, split a pile into two unequal ones."),
        }[game.split, game.takes]
    if key == "last":
        stones_can_stay = game.half or not game.repeat or game.rule == "adjacent"
        if stones_can_stay or game.take[:1] not in ((), (1,)):
            wins = _("If nobody can move, whoever moved last wins.")
            loses = _("If nobody can move, whoever moved last loses.")
        else:
            wins = _("Whoever takes the last stone wins.")
            loses = _("Whoever takes the last stone loses.")
        return wins if game.last == "wins" else loses
    return {
        "half": _("Take at most half of a pile."),
        "double": _("Take at most double the last take. The first take cannot be all the stones."),
        "repeat": _("You may not take the same number as the last take."),
        "pair": _("You may take the same number from two piles at once."),
        "rule": _(RULE_SAYS[game.rule]),
    }[key]


def _picture(game: OwnTake, key: str) -> Scene:
    """The option with some key, at work on a few stones."""
    least = min(game.take[0], STONES_ON_SCREEN // 3) if game.take and game.takes else 2
    if key == "take":
        return _shown((max(2 * least, 5),), f"1:{least}")
    if key == "half":
        return _shown((2 * max(least, 3),), f"1:{least if game.take else 3}")
    if key in ("double", "repeat"):
        takes = game.take or (1, 2, 3)
        then = max(it for it in (least, *takes) if it <= 2 * least)
        if key == "repeat":
            then = next((it for it in takes if least < it <= STONES_ON_SCREEN // 2), 0)
        card = {key: "yes" if key == "double" else "no"}
        return _shown((least + max(then + 1, 5),), f"1:{then}", f"1:{least}", **card)
    if key == "pair":
        return _shown((least + 1, least + 2), f"1+2:{least}", pair="yes")
    if key == "split":
        return _shown((5,), None, "1:3/2", split="any")
    if key == "rule":
        return _shown((2, 3, 2), "", "1:1" * (game.rule == "adjacent"), rule=game.rule)
    if game.takes:
        amount = least if game.take else 1
        return _shown((amount * (2 if game.half else 1),), f"1:{amount}")
    size = 3 if game.split == "unequal" else 2
    return _shown((size, 1), None, f"1:{size - 1}/1", split=game.split, take="none")


def _shown(piles: tuple[int, ...], picked: str | None, moves: str = "", **cards: str) -> Scene:
    return board_of(OwnTake({"piles": piles, **cards})).picture(None, moves, picked)
