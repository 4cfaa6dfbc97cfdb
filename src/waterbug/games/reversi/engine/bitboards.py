"""Bitboard work done for all four lines through a square at once, a line to a vector lane."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from llvmlite import ir

from .intrinsics import BYTE, WORD, Builder, IRValue, builtin, instruction, pointer
from .layout import FEATURES

_VECTOR = ir.VectorType(WORD, 4)
_INDICES = ir.VectorType(ir.IntType(16), FEATURES)
_INT = ir.IntType(32)

_DIRECTIONS = ((0, 1), (1, -1), (1, 0), (1, 1))
"""Rows and columns of a step towards the higher bits."""


def signed(bits: int) -> int:
    """64 bits as the signed number that has them."""
    return bits - (bits >> 63 << 64)


def _ray(square: int, rows: int, columns: int) -> list[int]:
    """The squares from one, itself left out, to the edge."""
    steps = ((square // 8 + rows * n, square % 8 + columns * n) for n in range(1, 8))
    return [8 * row + column for row, column in steps if 0 <= row < 8 and 0 <= column < 8]


def _vector(*words: int) -> IRValue:
    return ir.Constant(_VECTOR, list(words) * (4 // len(words)))


def _mask(squares: Iterable[int]) -> int:
    return signed(sum(1 << square for square in squares))


def _steps(times: int = 1) -> IRValue:
    return _vector(*(times * (8 * rows + columns) for rows, columns in _DIRECTIONS))


def _can_step(way: int, steps: int) -> list[int]:
    """By direction, the squares from which so many steps stay on the board."""
    return [
        _mask(s for s in range(64) if len(_ray(s, way * rows, way * columns)) >= steps)
        for rows, columns in _DIRECTIONS
    ]


def _broadcast(builder: Builder, word: IRValue) -> IRValue:
    one = builder.insert_element(_vector(0), word, _INT(0))
    return builder.shuffle_vector(one, one, ir.Constant(ir.VectorType(_INT, 4), [0] * 4))


def _reduce(builder: Builder, how: str, vector: IRValue) -> IRValue:
    return builtin(builder, f"llvm.vector.reduce.{how}.v4i64", WORD, vector)


def _rays(builder: Builder, square: IRValue, way: int) -> IRValue:
    """From a constant table: the four rays from a square towards higher or lower bits."""
    name = f"rays{way}"
    if name not in builder.module.globals:
        rays = [
            _vector(*(_mask(_ray(s, way * rows, way * columns)) for rows, columns in _DIRECTIONS))
            for s in range(64)
        ]
        table = ir.GlobalVariable(builder.module, ir.ArrayType(_VECTOR, 64), name)
        table.initializer = ir.Constant(table.value_type, rays)
        table.global_constant, table.linkage = True, "private"
    return builder.load(builder.gep(builder.module.globals[name], [WORD(0), square]), align=8)


@instruction
def placements(b: Builder, mine: IRValue, theirs: IRValue, empty: IRValue) -> IRValue:
    """The empty squares where `mine` closes a run. Runs of up to six are grown by doubling."""
    inner = _vector(
        *(up & down for up, down in zip(_can_step(1, 1), _can_step(-1, 1), strict=True))
    )
    through, start, found = b.and_(_broadcast(b, theirs), inner), _broadcast(b, mine), _vector(0)
    for shift in (b.shl, b.lshr):
        run = b.and_(through, shift(start, _steps()))
        run = b.or_(run, b.and_(through, shift(run, _steps())))
        pairs = b.and_(through, shift(through, _steps()))
        for _twice in range(2):
            run = b.or_(run, b.and_(pairs, shift(run, _steps(2))))
        found = b.or_(found, shift(run, _steps()))
    return b.and_(_reduce(b, "or", found), empty)


@instruction
def flips(b: Builder, mine: IRValue, theirs: IRValue, square: IRValue) -> IRValue:
    """The counters that turn over. On each ray the nearest square not theirs must be mine."""
    own, gaps = _broadcast(b, mine), b.xor(_broadcast(b, theirs), _vector(-1))

    ray = _rays(b, square, 1)
    stops = b.and_(gaps, ray)
    reach = b.and_(b.xor(stops, b.add(stops, _vector(-1))), ray)
    closed = b.icmp_signed("!=", b.and_(reach, own), _vector(0))
    upward = b.select(closed, b.and_(reach, _broadcast(b, theirs)), _vector(0))

    ray = _rays(b, square, -1)
    stops = b.or_(b.and_(gaps, ray), _vector(1))
    above = builtin(b, "llvm.ctlz.v4i64", _VECTOR, stops, ir.IntType(1)(1))
    end = b.and_(b.lshr(_vector(signed(1 << 63)), above), b.and_(own, ray))
    downward = b.and_(b.sub(_vector(0), b.add(end, end)), ray)
    return _reduce(b, "or", b.or_(upward, downward))


@instruction
def neighbours(b: Builder, squares: IRValue) -> IRValue:
    """The squares that touch any of these."""
    vector = _broadcast(b, squares)
    up = b.shl(b.and_(vector, _vector(*_can_step(1, 1))), _steps())
    down = b.lshr(b.and_(vector, _vector(*_can_step(-1, 1))), _steps())
    return _reduce(b, "or", b.or_(up, down))


@instruction
def stable(b: Builder, side: IRValue, empty: IRValue, board: IRValue) -> IRValue:
    """Counters of a side that can never turn over, though perhaps not all such.

    On each of its four lines, such a counter has no empty square, or stands beside the edge or
    another stable counter of its colour.
    """
    exposed, inside = _broadcast(b, empty), _broadcast(b, board)
    for way, shift in ((1, b.lshr), (-1, b.shl)):
        inside = b.and_(
            inside, b.and_(shift(_broadcast(b, board), _steps()), _vector(*_can_step(way, 1)))
        )
        for steps in (1, 2, 4):
            reached = b.and_(shift(exposed, _steps(steps)), _vector(*_can_step(way, steps)))
            exposed = b.or_(exposed, reached)
    safe = b.xor(b.and_(exposed, inside), _vector(-1))

    before, loop, after = b.block, b.append_basic_block(), b.append_basic_block()
    b.branch(loop)
    b.position_at_end(loop)
    known = b.phi(WORD)
    vector = _broadcast(b, known)
    held = b.or_(safe, b.or_(b.shl(vector, _steps()), b.lshr(vector, _steps())))
    grown = b.and_(_reduce(b, "and", held), side)
    known.add_incoming(WORD(0), before)
    known.add_incoming(grown, loop)
    b.cbranch(b.icmp_signed("!=", grown, known), loop, after)
    b.position_at_end(after)
    return grown


@instruction
def pattern_sum(
    b: Builder, mine: IRValue, theirs: IRValue, rows: IRValue, weights: IRValue
) -> IRValue:
    """The total weight of a position's patterns.

    A pattern's index is its squares read in base 3. `rows` holds, for each row and each way to
    fill it, what that adds to every index, and then where each pattern's weights begin.
    """

    def indices(side: IRValue) -> IRValue:
        total = ir.Constant(_INDICES, None)
        for row in range(8):
            filling = b.and_(b.lshr(side, WORD(8 * row)), WORD(255))
            total = b.add(total, _row(b, rows, b.add(filling, WORD(256 * row))))
        return total

    second = indices(theirs)
    both = b.add(indices(mine), b.add(second, second))
    wide: Any = ir.VectorType(_INT, FEATURES)
    starts = b.load(b.bitcast(_row_address(b, rows, WORD(8 * 256)), wide.as_pointer()), align=2)
    with b.goto_entry_block():
        places = b.alloca(wide)
    # Reading the indices back from memory is quicker than picking them out of a vector.
    b.store(b.add(b.zext(both, wide), starts), places)
    total = WORD(0)
    for feature in range(FEATURES):
        place = b.gep(b.bitcast(places, _INT.as_pointer()), [WORD(feature)])
        index = b.zext(b.load_atomic(place, "monotonic", 4), WORD)
        total = b.add(total, b.sext(b.load(pointer(b, weights, index, BYTE)), WORD))
    return total


def _row_address(b: Builder, rows: IRValue, number: IRValue) -> IRValue:
    return pointer(b, rows, b.mul(number, WORD(2 * FEATURES)), BYTE)


def _row(b: Builder, rows: IRValue, number: IRValue) -> IRValue:
    return b.load(b.bitcast(_row_address(b, rows, number), _INDICES.as_pointer()), align=2)
