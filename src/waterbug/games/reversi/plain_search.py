"""An exact search in plain Python, for short endings and for wherever there is no engine."""

from __future__ import annotations

from functools import cache

from waterbug.core.notation import square_name
from waterbug.solvers.progress import report

from .rules import Position, Reversi

_SORTED_EMPTY = 5
"""With fewer empty squares, sorting moves and remembering scores cost more than they save."""
_CAREFUL_EMPTY = 9
"""With fewer, it does not pay to count the choices that a move leaves its own side."""
_REPLY_COST = 3
_SQUARE_COSTS = {(0, 0): -2, (0, 1): 1, (1, 1): 2}
"""By the distances to the nearest two edges: corners are good, and their neighbours bad."""
_MAX_KNOWN = 100_000
_HUGE = 100


class _LineFlips(dict[int, int]):
    """What a move flips along one line, by how the line is filled. The rules are asked once."""

    def __init__(self, game: Reversi, square: int) -> None:
        self._game, self._square = game, square

    def __missing__(self, filling: int) -> int:
        theirs, mine = divmod(filling, 1 << self._game.size**2)
        self[filling] = self._game.flips(Position(mine, theirs, 1), self._square)
        return self[filling]


_Square = tuple[int, int, int, int, int, int, _LineFlips]
"""Its bit, its cost, the four lines through it in both halves of a filling, and their flips."""


class PlainSearch:
    """Alpha-beta that tries first the moves which leave the fewest replies.

    A *filling* is both sides' counters as one number, with the mover's in the lower half.
    """

    def __init__(self, game: Reversi) -> None:
        self._game, self._area = game, game.size**2
        self._corners = sum(square[0] for square in _squares(game)[:4])
        self._bounds: dict[int, tuple[int, int]] = {}
        self._visits = 0

    def score(self, position: Position, alpha: int = -_HUGE, beta: int = _HUGE) -> int:
        """The final margin if it is between `alpha` and `beta`; else a bound on that side."""
        return self._search(position.mine, position.theirs, self._empty(position), alpha, beta)

    def winning_move(self, position: Position) -> str | None:
        """A square that wins, if there is one. It is much quicker to find than the best."""
        mine, theirs, _seat = position
        empty = self._empty(position)
        for _cost, place, mover, other in self._options(mine, theirs, empty):
            rest = empty[:place] + empty[place + 1 :]
            if self._search(mover, other, rest, -1, 0) < 0:
                return square_name(empty[place][0].bit_length() - 1, self._game.size)
        return None

    def _empty(self, position: Position) -> list[_Square]:
        return [it for it in _squares(self._game) if not it[0] & (position.mine | position.theirs)]

    def _search(self, mine: int, theirs: int, empty: list[_Square], alpha: int, beta: int) -> int:
        if len(empty) < _SORTED_EMPTY:
            return self._finish(mine, theirs, empty, alpha, beta, False)
        filling = theirs << self._area | mine
        low, high = self._bounds.get(filling, (-_HUGE, _HUGE))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._count_visit()
        alpha, beta, best = max(alpha, low), min(beta, high), -_HUGE
        for _cost, place, mover, other in self._options(mine, theirs, empty):
            rest = empty[:place] + empty[place + 1 :]
            best = max(best, -self._search(mover, other, rest, -beta, -max(alpha, best)))
            if best >= beta:
                break
        if best == -_HUGE:
            if not self._game.placements(theirs, mine):
                return final_margin(mine, theirs, len(empty))
            best = -self._search(theirs, mine, empty, -beta, -alpha)
        self._bounds[filling] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _options(
        self, mine: int, theirs: int, empty: list[_Square]
    ) -> list[tuple[int, int, int, int]]:
        """Each move's cost, its place in `empty`, and the two sides after it. Cheapest first."""
        full, placements, options = theirs << self._area | mine, self._game.placements, []
        for place, (bit, cost, a, b, c, d, flips) in enumerate(empty):
            if turned := flips[full & a] | flips[full & b] | flips[full & c] | flips[full & d]:
                mover, other = theirs ^ turned, mine | turned | bit
                replies = placements(mover, other)
                given = _REPLY_COST * (replies.bit_count() + (replies & self._corners).bit_count())
                kept = placements(other, mover).bit_count() if len(empty) >= _CAREFUL_EMPTY else 0
                options.append((cost + given - kept, place, mover, other))
        return sorted(options)

    def _finish(
        self, mine: int, theirs: int, empty: list[_Square], alpha: int, beta: int, passed: bool
    ) -> int:
        full, best = theirs << self._area | mine, -_HUGE
        for place, (bit, _cost, a, b, c, d, flips) in enumerate(empty):
            if turned := flips[full & a] | flips[full & b] | flips[full & c] | flips[full & d]:
                other = mine | turned | bit
                if len(empty) == 1:
                    return 2 * other.bit_count() - self._area
                rest = empty[:place] + empty[place + 1 :]
                score = -self._finish(theirs ^ turned, other, rest, -beta, -alpha, False)
                if score >= beta:
                    return score
                if score > best:
                    best, alpha = score, max(alpha, score)
        if best > -_HUGE:
            return best
        if passed:
            return final_margin(mine, theirs, len(empty))
        return -self._finish(theirs, mine, empty, -beta, -alpha, True)

    def _count_visit(self) -> None:
        self._visits += 1
        if not self._visits % 256:
            report(self._visits)
            if len(self._bounds) > _MAX_KNOWN:
                self._bounds.clear()


def final_margin(mine: int, theirs: int, empty: int) -> int:
    """Empty squares go to the winner, as in tournaments."""
    lead = mine.bit_count() - theirs.bit_count()
    return lead + empty * ((lead > 0) - (lead < 0))


@cache
def _squares(game: Reversi) -> list[_Square]:
    """Every square, the corners first."""
    size = game.size

    def square(index: int) -> _Square:
        row, column = divmod(index, size)
        offsets = [(it, it // size - row, it % size - column) for it in range(size * size)]
        a, b, c, d = (
            sum(1 << it for it, y, x in offsets if y * across == x * down) * (1 | 1 << size * size)
            for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
        )
        near, far = sorted(min(it, size - 1 - it) for it in (row, column))
        return 1 << index, _SQUARE_COSTS.get((near, far), 0), a, b, c, d, _LineFlips(game, index)

    return sorted(map(square, range(size * size)), key=lambda it: it[1])
