"""What can be said of a take-away game at a glance."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.values import OutOfReachError
from waterbug.core.workshop import Remark
from waterbug.solvers.exact import checked_solver

from .moves import Move
from .rules import OwnTake, Position
from .search import essence

_MOST_MOVES_SEEN = 6_000


def can_solve(game: OwnTake, position: Position) -> bool:
    try:
        checked_solver(game, position)
    except OutOfReachError:
        return False
    return True


def remarks(game: OwnTake) -> Iterator[Remark]:
    if not game.splits:
        yield Remark(True, _("Every game ends, because each move takes stones away."))
    else:
        yield Remark(True, _("Every game ends, because the piles keep getting smaller."))
    if not can_solve(game, game.start()):
        yield Remark(False, _("This game is too big for me to solve. You can still play it."))
    if game.pair and len(game.piles) == 1 and not game.splits:
        yield Remark(False, _("There is only one pile, so nobody can take from two."))
    if game.takes and (never := [it for it in game.take if it > max(game.piles)]):
        said = _("No pile is big enough to take {amounts}.")
        yield Remark(False, said.format(amounts=listed(never)))
    yield from _from_play(game)


def _from_play(game: OwnTake) -> Iterator[Remark]:
    """What holds in every position. Nothing is said if there are too many to look at."""
    without = {key: _without(game, key) for key in _idle_words(game) if key in game.cards_in_use}
    waiting, seen = deque([game.start()]), set()
    work, has_choice, goes_on = 0, False, False
    while waiting and (without or not (has_choice and goes_on)):
        position = waiting.popleft()
        moves = [*game.choices(position)]
        if (work := work + len(moves) + 1) > _MOST_MOVES_SEEN:
            return
        has_choice |= len(moves) > 1
        goes_on |= bool(moves) and position != game.start()
        without = {key: it for key, it in without.items() if _same(it, position, moves)}
        for after in (game.left_by(position, move) for move in moves):
            if (alike := essence(game, after)) not in seen:
                seen.add(alike)
                waiting.append(after)
    if not goes_on:
        yield Remark(False, _("The game is always over after one move."))
    elif not has_choice:
        yield Remark(False, _("Nobody ever has a choice to make."))
    else:
        yield from (Remark(False, _idle_words(game)[key]) for key in without)


def _idle_words(game: OwnTake) -> dict[str, str]:
    """What to say of each card that changes nothing."""
    words = {
        "half": _("The card about half never stops a move."),
        "double": _("The card about double never stops a move."),
        "repeat": _("The card about the same number never stops a move."),
        "split": _("Nobody ever gets to split a pile."),
        "rule": _("The card about which piles never stops a move."),
    }
    if len(game.piles) > 1 or game.splits:
        words["pair"] = _("Nobody ever gets to take from two piles.")
    return words


def _without(game: OwnTake, key: str) -> OwnTake:
    return OwnTake.draft({name: it for name, it in game.options.items() if name != key})


def _same(game: OwnTake, position: Position, moves: list[Move]) -> bool:
    """Whether other cards allow just these moves. A split is the same either way round."""

    def plain(move: Move) -> Move:
        piles, amount, kept = move
        return Move(piles, *sorted((amount, kept))) if kept else move

    return {*map(plain, game.choices(position))} == {*map(plain, moves)}
