"""Drawings for the teacher and the projector: QR codes and bar charts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil

import segno

from waterbug.art import geometry, palette
from waterbug.core.scene import Path, Rect, Scene, Shape, Text

_QUIET_MODULES = 4
_MOST_BARS = 16
# By place in the order of play, from a draw. They differ in lightness too, not in hue alone.
_PLACES = (palette.WHITE, "#14597a", palette.GOLD, palette.LEAF, "#8e5ad0", "#f48fc0", palette.BARK)


@lru_cache(maxsize=256)
def qr_code(link: str) -> Scene:
    """A link for a camera."""
    rows = segno.make_qr(link, error="m").matrix
    side = len(rows) + 2 * _QUIET_MODULES
    dark = "".join(
        geometry.polygon([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]).replace(".0", "")
        for y, row in enumerate(rows, _QUIET_MODULES)
        for x, module in enumerate(row, _QUIET_MODULES)
        if module
    )
    return Scene(
        side, side, [Rect(0, 0, side, side, 2, fill=palette.WHITE), Path(dark, fill="#000000")]
    )


def swatch(place: int) -> Scene:
    """The key to a place's colour."""
    return Scene(20, 20, [_block(1, 1, 18, 18, place)])


def shares(wins: Counter[int], places: list[int]) -> Scene:
    """One bar, divided among the places that won."""
    x, blocks = 1.0, []
    for place in places:
        if width := 298 * wins[place] / max(1, wins.total()):
            blocks.append(_block(x, 1, width, 26, place))
        x += width
    return Scene(300, 28, blocks)


def bins(spread: Mapping[int, Counter[int]]) -> dict[str, Counter[int]]:
    """Values from the least to the most with none left out, in ranges if they are many."""
    least, most = min(spread), max(spread)
    step = ceil((most - least + 1) / _MOST_BARS)
    step = step if step <= 2 else 5 * ceil(step / 5)
    grouped: dict[int, Counter[int]] = defaultdict(Counter)
    for value, wins in spread.items():
        grouped[value // step] += wins
    return {
        f"{n * step}–{n * step + step - 1}" if step > 1 else str(n): grouped[n]
        for n in range(least // step, most // step + 1)
    }


def histogram(columns: Mapping[str, Counter[int]]) -> Scene:
    """A bar for each label, with its count above it, stacked by who won."""
    width, floor, top = 480, 170, 26
    pitch = min(80, width / len(columns))
    unit = (floor - top) / max(wins.total() for wins in columns.values())
    size = min(20, pitch * 1.55 / max(map(len, columns)))

    def bars() -> Iterator[Shape]:
        left = (width - pitch * len(columns)) / 2
        for index, (label, wins) in enumerate(columns.items()):
            x, y = left + pitch * (index + 0.5), float(floor)
            for place in sorted(wins):
                y -= unit * wins[place]
                yield _block(x - pitch * 0.4, y, pitch * 0.8, unit * wins[place], place)
            if wins:
                yield Text(x, y - 12, str(wins.total()), 16, fill=palette.SOFT_INK)
            yield Text(x, floor + 17, label, size, fill=palette.INK)

    return Scene(
        width, 200, [*bars(), Path(f"M2 {floor}L478 {floor}", stroke=palette.INK, width=2)]
    )


def _block(x: float, y: float, width: float, height: float, place: int) -> Rect:
    fill = _PLACES[(place - 1) % (len(_PLACES) - 1) + 1 if place else 0]
    return Rect(x, y, width, height, 3, fill=fill, stroke=palette.INK, width=1.5)
