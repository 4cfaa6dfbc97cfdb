"""A drawing on a tile may be a scribble, and must not take the server's memory with it."""

import math
from dataclasses import replace
from random import Random

import pytest
import shapely

from waterbug.tiles.errors import DesignError
from waterbug.tiles.picture import drawing
from waterbug.tiles.starts import pattern_from
from waterbug.tiles.tile import TileMark

DESIGN = pattern_from("41")
MIDDLE = shapely.Polygon(DESIGN.tile.outline).centroid


def painted(kind, points):
    mark = TileMark(kind, tuple((MIDDLE.x + x, MIDDLE.y + y) for x, y in points), "#000000", 0.005)
    (paint,) = drawing(replace(DESIGN, tile=replace(DESIGN.tile, marks=(mark,))))
    return shapely.build_area(shapely.MultiLineString([[*r, r[0]] for r in paint.region.rings()]))


def test_a_patch_in_the_form_of_a_star_is_hollow_as_it_is_in_the_studio():
    turns = [step * 4 * math.pi / 5 for step in range(5)]
    star = painted("patch", [(0.2 * math.cos(turn), 0.2 * math.sin(turn)) for turn in turns])
    assert star.contains(shapely.Point(MIDDLE.x + 0.12, MIDDLE.y))
    assert not star.contains(MIDDLE)


@pytest.mark.parametrize("kind", ["line", "patch"])
def test_going_over_one_line_many_times_draws_that_line(kind):
    assert painted(kind, [(0, 0), (0.2, 0)] * 300).area == pytest.approx(0.2 * 0.005, rel=0.1)


def test_a_tangle_too_dense_to_draw_is_refused():
    rng = Random(0)
    with pytest.raises(DesignError, match="too tangled"):
        painted("line", [(rng.random(), rng.random()) for _point in range(1_000)])
