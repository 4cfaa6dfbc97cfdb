"""The options that hold a drawing. Points count from 1 when written, and from 0 when read."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from waterbug.core.errors import OptionError
from waterbug.core.i18n import _
from waterbug.core.notation import joined, square_name, whole
from waterbug.core.options import Option
from waterbug.games.families.line_game import Line

MOST_POINTS = 12
MOST_PIECES = 4
LATTICE = 7
"""Places along each side of the square in which a board is drawn. More would be hard to tap."""

Groups = tuple[Line, ...]
Place = tuple[int, int]
"""A column and a row of the lattice."""

PLACES: dict[str, Place] = {
    square_name(index, LATTICE): (index % LATTICE, index // LATTICE) for index in range(LATTICE**2)
}
PLACE_NAMES = {place: name for name, place in PLACES.items()}


def write_group(points: Iterable[int]) -> str:
    return "-".join(str(point + 1) for point in points)


def in_order(groups: Iterable[Iterable[int]]) -> Groups:
    """The one spelling of some joins or lines."""
    return tuple(sorted({tuple(sorted(group)) for group in groups}))


def too_many_points() -> OptionError:
    return OptionError(_("A board can have at most {most} spots.").format(most=MOST_POINTS))


def _items(text: str) -> list[str]:
    words = text.replace(" -", "-").replace("- ", "-").replace(",", " ").split()
    return [] if words == ["none"] else words


def _points(text: str) -> list[int]:
    numbers = [whole(part) or 0 for part in text.split("-")]
    if not all(numbers):
        raise LookupError
    if max(numbers) > MOST_POINTS:
        raise too_many_points()
    return [number - 1 for number in numbers]


class _GroupsOption(Option[Groups | None]):
    """None, written `usual`, is an option that was left out."""

    def __init__(self, label: str, key: str) -> None:
        super().__init__(label, None, key)

    def write(self, value: Groups | None) -> str:
        return "usual" if value is None else joined(map(write_group, value)) or "none"


class JoinsOption(_GroupsOption):
    def allowed(self) -> str:
        return _("Give pairs of different spots from 1 to {most}, as in 1-2,2-3, or none.").format(
            most=MOST_POINTS
        )

    def _parse(self, text: str) -> Groups | None:
        if text == "usual":
            return None
        chains = [*map(_points, _items(text))]
        pairs = [pair for chain in chains for pair in pairwise(chain)]
        if any(len(chain) < 2 for chain in chains) or any(a == b for a, b in pairs):
            raise LookupError
        return in_order(pairs)


class LinesOption(_GroupsOption):
    def allowed(self) -> str:
        return _(
            "Give lines of 2 to {longest} different spots from 1 to {most}, "
            "as in 1-2-3,4-5-6, or none."
        ).format(longest=MOST_PIECES, most=MOST_POINTS)

    def _parse(self, text: str) -> Groups | None:
        if text == "usual":
            return None
        lines = [*map(_points, _items(text))]
        if not all(2 <= len(set(line)) == len(line) <= MOST_PIECES for line in lines):
            raise LookupError
        return in_order(lines)


class PlacesOption(Option[tuple[Place, ...]]):
    def write(self, value: tuple[Place, ...]) -> str:
        return joined(PLACE_NAMES[place] for place in value) or "auto"

    def allowed(self) -> str:
        return _(
            "Give each spot a different square from a1 to g7, as in a1,d1,g1, or the word auto."
        )

    def _parse(self, text: str) -> tuple[Place, ...]:
        places = () if text == "auto" else tuple(PLACES[name] for name in _items(text))
        if len(places) > MOST_POINTS:
            raise too_many_points()
        if len(set(places)) < len(places):
            raise LookupError
        return places


class StartOption(Option[Groups]):
    """The points of each side's pieces."""

    def write(self, value: Groups) -> str:
        return "/".join(write_group(side) or "none" for side in value) if any(value) else "none"

    def allowed(self) -> str:
        return _("Give each side different spots, as in 1-2-3/5-6-7, or none.")

    def _parse(self, text: str) -> Groups:
        parts = ["", ""] if text in ("", "none") else text.split("/")
        sides = [[point for it in _items(part) for point in _points(it)] for part in parts]
        every = [point for side in sides for point in side]
        if len(sides) != 2 or len(set(every)) < len(every):
            raise LookupError
        return tuple(tuple(sorted(side)) for side in sides)
