"""The simple reasons for a move, each under the cards for which it is true."""

from __future__ import annotations

from collections import Counter

from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.tutor import HintContext, HintMark, Reason, tutor_of
from waterbug.games import nim
from waterbug.games.families.pile_marks import pile_bands, stones
from waterbug.solvers.exact import outcome_only

from .moves import parts
from .numbers import fibonacci_groups
from .rules import STONES_ON_SCREEN, OwnTake, Position

Advice = HintContext[Position]


def idea(game: OwnTake, advice: Advice) -> Reason | None:
    """The first idea that fits. Only copying needs no search to back it."""
    if sum(advice.position.piles) > STONES_ON_SCREEN:
        return None
    if not advice.values:
        return _twin_piles(game, advice)
    ideas = _fibonacci, _starred_sizes, _as_in_nim, _twin_piles
    return next(filter(None, (it(game, advice) for it in ideas)), None)


def _only_pile(position: Position) -> int | None:
    live = [pile for pile, size in enumerate(position.piles) if size]
    return live[0] if len(live) == 1 else None


def _fibonacci(game: OwnTake, advice: Advice) -> Reason | None:
    """Fibonacci Nim is won by taking the smallest group, if that is allowed (Whinihan, 1963)."""
    now, pile = advice.position.piles, _only_pile(advice.position)
    if pile is None or game.cards_in_use != {"double"}:
        return None
    groups = fibonacci_groups(now[pile])
    marks = [
        HintMark("band", stones(now, pile, size, sum(groups[:place])), str(size))
        for place, size in enumerate(groups)
    ]
    look = _("Make groups of 1, 2, 3, 5, 8, 13… Always use the biggest that fits.")
    if advice.outcome == "win":
        move = f"{pile + 1}:{groups[-1]}"
        why = _("That is the smallest group in {groups}. The next is too big for them to take.")
        why = why.format(groups=" + ".join(map(str, groups)))
        return Reason("fibonacci", move, look, why, marks, marks[:-1])
    why = _("The smallest Fibonacci group here is {size}. You cannot take it all.")
    why = why.format(size=groups[-1])
    return Reason("fibonacci", advice.moves[0], look, why, marks, marks)


def _starred_sizes(game: OwnTake, advice: Advice) -> Reason | None:
    """With one pile and nothing to remember, each size simply wins or loses."""
    now, pile, move = advice.position.piles, _only_pile(advice.position), advice.moves[0]
    if pile is None or game.remembers or game.splits or game.rule == "adjacent":
        return None
    sizes = range(1, now[pile] + 1)
    starred = [size for size in sizes if outcome_only(game, Position((size,))).outcome == "loss"]
    keys = [key for size in starred for key in stones(now, pile, 1, size - 1)]
    marks = [HintMark("label", keys, "★", "good")]
    look = _("Work back from the end. Stars mark the numbers that lose: {sizes}.")
    look = look.format(sizes=listed(starred))
    if advice.outcome == "win":
        why = _("That leaves {count}, a starred number. They cannot reach a star from there.")
    else:
        why = _("You were left with a starred number. No move reaches another star.")
    why = why.format(count=now[pile] - parts(move).amount)
    return Reason("starred-sizes", move, look, why, marks, marks)


def _as_in_nim(game: OwnTake, advice: Advice) -> Reason | None:
    """Nim writes the same moves and has the same board, so its tutor knows what to say."""
    if not game.cards_in_use <= {"take", "rule", "last"} or game.rule == "adjacent":
        return None
    piles, _taken, _used, seat = advice.position
    same = nim.rules.Nim({key: game.options[key] for key in game.cards_in_use} | {"piles": piles})
    position = nim.rules.Position(piles, None, seat)
    return tutor_of(same).reason(HintContext(position, advice.moves, advice.values))


def _twin_piles(game: OwnTake, advice: Advice) -> Reason | None:
    """A move in one pile can be copied in its twin, unless a card forbids the copy."""
    if game.last == "loses" or game.pair or not game.repeat or game.rule in ("small", "adjacent"):
        return None
    position, now = advice.position, advice.position.piles
    if game.rule == "end":
        look = _("Could the row of piles be the same from both ends?")
        lost = _("Each pile has a twin at the other end. They can copy you there.")
        won = _("Then each pile has a twin at the other end. Copy their moves there.")
    else:
        look = _("Look for piles of the same size. Skip any that nobody can use.")
        lost = _("Every pile that can be used has a twin. They can copy you.")
        won = _("Then every pile that can be used has a twin. Copy whatever they do.")
    if live := _twinned(game, now):
        marks = pile_bands(now, now, {pile: now[pile] for pile in live})
        return Reason("twin-piles", advice.moves[0], look, lost, marks, marks, proves_a_loss=True)
    for move in advice.moves if advice.values else game.moves(position):
        after = game.after(position, move)
        if _twinned(game, after.piles) and not game.result(after):
            return Reason("twin-piles", move, look, won, proves_a_win=True)
    return None


def _twinned(game: OwnTake, piles: tuple[int, ...]) -> list[int]:
    """The piles that may yet have a move, if they pair off."""
    live = [pile for pile, size in enumerate(piles) if size]
    if game.piles_apart:
        live = [pile for pile in live if not game.result(Position((piles[pile],)))]
    sizes = [piles[pile] for pile in live]
    odd = any(count % 2 for count in Counter(sizes).values())
    return [] if odd or (game.in_order and sizes != sizes[::-1]) else live
