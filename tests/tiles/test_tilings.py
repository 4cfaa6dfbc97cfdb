import json
from dataclasses import replace
from random import Random

import pytest
import shapely
from shapely import Polygon

from tests.tiles.cases import CASES, random_tile, random_tiles, tile_of
from waterbug.render.svg import to_svg
from waterbug.tiles.corners import corners
from waterbug.tiles.design import Design
from waterbug.tiles.export import export
from waterbug.tiles.geometry import crosses_itself
from waterbug.tiles.home_picture import home_picture
from waterbug.tiles.isohedral import TYPES, tiling
from waterbug.tiles.starts import CREATURES, STARTS, pattern_from
from waterbug.tiles.surfaces import SURFACES
from waterbug.tiles.surprise import surprise

DRAWN = ((-110, -80), (20, -30), (115, -85), (60, 10), (90, 88), (-70, 50))


def named(case):
    return case["name"]


def test_the_types_are_the_93_of_grunbaum_and_shephard_less_the_12_that_need_markings():
    marked = {19, 35, 48, 60, 63, 65, 70, 75, 80, 87, 89, 92}
    assert set(TYPES) == set(range(1, 94)) - marked


@pytest.mark.parametrize("number", TYPES)
def test_random_tiles_are_simple_and_equal_and_leave_no_gap_or_overlap_on_any_surface(number):
    rng = Random(number)
    for index, surface in enumerate([*SURFACES, DRAWN]):
        if index % 2:
            tile = surprise(number, rng.getrandbits(32))
        else:
            tries = (random_tile(number, rng, 0.3 * 0.9**attempt) for attempt in range(99))
            tile = next(tile for tile in tries if not tile.fault)
        design = Design("pattern", surface=surface, size=rng.uniform(45, 60), tile=tile)
        written = json.loads(export(design, "json"))

        paper = Polygon(written["surface"])
        tiles = [Polygon(tile["points"]) for tile in written["tiles"]]
        assert shapely.is_valid(tiles).all()
        plain_area = Polygon(tile.frame.corners).area * design.size**2
        assert shapely.area(tiles) == pytest.approx(plain_area, rel=1e-8)
        covered = shapely.union_all(tiles).intersection(paper).area
        assert paper.area - covered < 1e-6 * paper.area
        assert shapely.area(shapely.intersection(tiles, paper)).sum() - covered < 1e-6 * paper.area


@pytest.mark.parametrize("number", TYPES)
def test_tiles_that_share_a_side_differ_in_colour(number):
    written = json.loads(export(replace(pattern_from(str(number)), size=30), "json"))
    colours = {}
    for tile in written["tiles"]:
        points = tile["points"]
        for p, q in zip(points, points[1:] + points[:1], strict=True):
            middle = round(p[0] + q[0] + 0.0137, 3), round(p[1] + q[1] + 0.0137, 3)
            colours.setdefault(middle, []).append(tile["colour"])
    shared = [pair for pair in colours.values() if len(pair) == 2]
    assert len(shared) > 50
    assert all(one != other for one, other in shared)


def test_a_surprise_bends_every_edge_that_can_bend_and_depends_only_on_its_seed():
    for number in TYPES:
        tile, kinds = surprise(number, 5), tiling(number).kinds
        assert [bool(edge) for edge in tile.edges] == [kind != "I" for kind in kinds]
        assert tile == surprise(number, 5)
        assert (tile == surprise(number, -5)) == (set(kinds) == {"I"})


def test_pairings_are_mutual():
    for number in TYPES:
        sides = tiling(number).sides
        assert [sides[side.partner].partner for side in sides] == list(range(len(sides)))
        assert all(sides[side.partner].edge == side.edge for side in sides)


def test_each_plain_start_repeats_in_the_way_that_it_is_named():
    for shape, ways in STARTS.items():
        for key, start in ways.items():
            tile = pattern_from(key).tile
            motions = {side.motion for side in tile.tiling.sides}
            if start.way == "Slide":
                assert motions == {"slide"}
            else:
                assert start.way.lower() in motions
                assert ("flip" in motions) == (start.way == "Flip")
            assert len(tile.outline) == {"Triangle": 3, "Hexagon": 6}.get(shape, 4)


@pytest.mark.parametrize("creature", CREATURES)
def test_a_creature_is_a_sound_tile_with_an_eye(creature):
    tile = pattern_from(creature).tile
    eyes = [shapely.Point(mark.points[0]) for mark in tile.marks if mark.kind == "eye"]
    assert eyes
    assert Polygon(tile.outline).contains(eyes).all()


def test_the_home_page_picture_is_small():
    assert 1000 < len(to_svg(home_picture())) < 10_000


@pytest.mark.parametrize("case", CASES["rings"], ids=named)
def test_crossing(case):
    assert crosses_itself(case["ring"]) == case["crosses"]


@pytest.mark.parametrize("case", CASES["tiles"], ids=named)
def test_outline_and_fault(case):
    tile = tile_of(case)
    assert tile.fault == case["fault"]
    if "outline" in case:
        assert tile.outline == [pytest.approx(point, abs=1e-9) for point in case["outline"]]


@pytest.mark.parametrize("case", CASES["corners"], ids=named)
def test_angles(case):
    found = dict(corners([list(map(tuple, ring)) for ring in case["rings"]]))
    assert [wedge.angle for wedge in found[tuple(case["at"])]] == pytest.approx(case["angles"])


def test_crossings_are_found_just_where_shapely_finds_them():
    outlines = [tile.outline for tile in random_tiles()]
    crossing = [crosses_itself(outline) for outline in outlines]
    assert crossing == [not shapely.LinearRing(outline).is_simple for outline in outlines]
    assert 30 < sum(crossing) < len(outlines) - 30
