"""Grids of squares held as bits: bit 0 is `a1`, counting along the rows."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.core.errors import PositionError
from waterbug.core.i18n import _
from waterbug.core.notation import quoted


def bits(mask: int) -> Iterator[int]:
    """The index of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(squares: str, mark: str) -> int:
    """The squares that hold a mark."""
    return sum(1 << index for index, found in enumerate(squares) if found == mark)


def read_rows(text: str, marks: str) -> list[str]:
    """The rows of a grid written with slashes or spaces between them."""
    rows = [row for row in text.split("/" if "/" in text else " ") if row] or [text]
    if strange := sorted(set("".join(rows)) - set(marks)):
        raise PositionError(
            _("A square is written {first} or {second}, not {text}.").format(
                first=quoted(marks[0]), second=quoted(marks[1]), text=quoted(strange[0])
            )
        )
    if len(set(map(len, rows))) > 1:
        raise PositionError(_("The rows of the grid are not all the same length."))
    return rows


def write_rows(mask: int, rows: int, cols: int, marks: str) -> str:
    """A grid with slashes between its rows. `marks` are those of a clear bit and a set one."""
    return "/".join(
        "".join(marks[mask >> (row * cols + col) & 1] for col in range(cols)) for row in range(rows)
    )
