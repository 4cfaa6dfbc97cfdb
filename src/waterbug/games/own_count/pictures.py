"""The small pictures on an invented count's cards."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice

from waterbug.art import palette, scenery
from waterbug.core.notation import listed
from waterbug.core.scene import Ellipse, Group, Path, Point, Scene, Shape, Text
from waterbug.games.families.counting import CountingGame, WordCard
from waterbug.games.families.counting_board import bubble
from waterbug.games.families.number_kinds import Condition

_DOTS: dict[str, list[Point]] = {
    "square": [(col - 1, row - 1) for row in range(3) for col in range(3)],
    "triangle": [(col - row / 2, row - 1) for row in range(3) for col in range(row + 1)],
    "even": [(col - 1, row - 0.5) for row in range(2) for col in range(3)],
    "odd": [(col - 1.5, row - 0.5) for row in range(2) for col in range(3 + row)],
    "prime": [(col - 2, 0) for col in range(5)],
}
_MOST_LETTERS = 13
_MOST_TRIED = 10_000


def _line(text: str, y: float, size: float) -> Text:
    return Text(0, y, text, min(size, 430 / max(len(text), 1)), fill=palette.INK)


@lru_cache(maxsize=256)
def _first_five(condition: Condition, count: range) -> tuple[int, ...]:
    """Of numbers that read the same backwards, the first that show the idea."""
    found = [*islice(filter(condition.holds, count[:_MOST_TRIED]), 14)]
    telling = [it for it in found if it >= 10 or condition.kind != "mirror"]
    return tuple(telling or found)[:5]


def _examples(numbers: tuple[int, ...], y: float) -> Text:
    """As many as can be read, but at least one. With none in reach, a dash."""
    fits = (n for n in (4, 3, 2) if len(listed(numbers[:n])) <= _MOST_LETTERS)
    shown = numbers[: next(fits, 1)]
    return _line(listed(shown) + "…" * (shown != numbers) or "–", y, 40)


def card_picture(game: CountingGame, card: WordCard) -> Scene:
    """The word, over the first numbers of the count that get it."""
    word = Group(bubble(game, card.word, 190, 92), 0, -40)
    return scenery.vignette([word, _examples(_first_five(card.when, game.numbers), 62)])


def kind_picture(game: CountingGame, condition: Condition) -> Scene:
    """The count's first numbers of a kind, under their shape if they have one."""
    numbers = _first_five(condition, game.numbers)
    shape: list[Shape] = [
        Ellipse(36 * x, 36 * y, 14, fill=palette.GOLD, stroke=palette.INK, width=3)
        for x, y in _DOTS.get(condition.kind, [])
    ]
    if condition.kind == "cube":
        outline = "M-45 45L-45 -25L-21 -49L49 -49L49 21L25 45Z"
        edges = (
            "M-45 -25L25 -25L25 45M25 -25L49 -49M-10 45L-10 -25L14 -49M-45 10L25 10L49 -14"
            "M-33 -37L37 -37L37 33"
        )
        paths = (outline, palette.GOLD), (edges, None)
        shape = [Path(d, fill=fill, stroke=palette.INK, width=3) for d, fill in paths]
    if shape:
        return scenery.vignette([Group(shape, 0, -30), _examples(numbers, 62)])
    if len(numbers) < 3:
        return scenery.vignette([_examples(numbers, 0)])
    lines = listed(numbers[:2]) + ",", listed(numbers[2:4]) + "…" * (len(numbers) > 4)
    return scenery.vignette([_line(lines[0], -38, 60), _line(lines[1], 38, 60)])


def count_picture(game: CountingGame) -> Scene:
    """A hop from one number to the next, over the first few."""
    step = game.numbers.step
    hop = Path("M-70 10Q0 -50 70 10M46 6L70 10L66 -14", stroke=palette.DEEP, width=8)
    size = _line(f"{'+' if step > 0 else '−'}{abs(step)}", -56, 48)
    return scenery.vignette([hop, size, _line(listed(game.numbers[:3]) + "…", 56, 44)])
