import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import Polygon

from tests.tiles.uniform import grow
from waterbug.tiles import coverage
from waterbug.tiles.challenges import CHALLENGES
from waterbug.tiles.coverage import outlines_of, report
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.errors import DesignError
from waterbug.tiles.geometry import Matrix
from waterbug.tiles.polygons import Region
from waterbug.tiles.starts import cover_for, pattern_from
from waterbug.tiles.tile import EdgeNode, Tile

PAPER = [(0, 0), (100, 0), (100, 100), (0, 100)]
COASTER = ((-40, -35), (42, -38), (39, 41), (-37, 36))
UNIFORM = [key for key, challenge in CHALLENGES.items() if challenge.family != "first"]
PAINT = "#123456"
angles = st.floats(0, 360)


def check(surface, rings):
    return coverage.check(surface, [Region.inside(ring) for ring in rings])


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def squares():
    return [box(x, y, x + 10, y + 10) for x in range(0, 100, 10) for y in range(0, 100, 10)]


def turned(angle, rings):
    return [Matrix.pose(7, -3, angle).apply(ring) for ring in rings]


@given(angles, st.sampled_from([1e-1, 1e-3, 1e-4]))
@settings(max_examples=20)
def test_a_planted_thin_gap_and_overlap_are_found_where_they_are(angle, thin):
    rings = squares()
    rings[rings.index(box(30, 50, 40, 60))] = box(30 + thin, 50, 40 + thin, 60)
    paper, gap_at, overlap_at, *rings = turned(angle, [PAPER, [(30, 55)], [(40, 55)], *rings])
    found = check(paper, rings)
    assert not found.complete
    for [region], [at] in ((found.gaps, gap_at), (found.overlaps, overlap_at)):
        assert region.area() == pytest.approx(10 * thin, rel=0.01)
        assert math.dist(Polygon(region.rings()[0]).centroid.coords[0], at) < 0.1
    assert found.gap_share == pytest.approx(10 * thin / 100**2, rel=0.01)


@given(angles)
@settings(max_examples=25)
def test_bricks_flush_with_the_edge_cover_it_at_any_angle(angle):
    bricks = [
        box(max(0, x), y, min(100, x + 20), y + 10)
        for y in range(0, 100, 10)
        for x in range(-(y * 7 % 20), 100, 20)
    ]
    paper, *rings = turned(angle, [PAPER, *bricks])
    assert check(paper, rings).complete


@given(angles, st.sampled_from(UNIFORM))
@settings(max_examples=40)
def test_a_true_cover_passes_when_it_is_turned_to_any_angle(angle, key):
    design = Design("cover", size=24, pieces=grow(CHALLENGES[key].corner, 4))
    shapes = outlines_of(design, design.placed_shapes())
    turn = Matrix.pose(0, 0, angle)
    assert coverage.check(COASTER, [shape.transformed(turn) for shape in shapes]).complete


def test_what_hangs_over_the_edge_is_ignored():
    found = check(PAPER, [box(-50, -50, 50, 150), box(50, 0, 130, 100), box(110, 0, 120, 50)])
    assert found.complete


def test_an_empty_surface_is_one_gap():
    found = check(PAPER, [])
    assert (len(found.gaps), found.gap_share, found.overlaps) == (1, 1, [])


def test_a_stack_of_shapes_is_counted_once():
    found = check(PAPER, [box(0, 0, 50, 50)] * 1000)
    assert (found.gap_share, found.overlap_share) == pytest.approx((0.75, 0.25))


def test_curved_tiles_cover():
    assert report(pattern_from("fish"))["complete"]


def test_too_much_detail_is_refused():
    wiggle = tuple(EdgeNode(k / 25, 0.01 * (-1) ** k, True) for k in range(1, 13))
    tile = replace(Tile.plain(4), edges=(wiggle,) * 5)
    with pytest.raises(DesignError, match="too much detail"):
        report(Design("pattern", size=6, tile=tile))


def test_there_are_three_regular_and_eight_semiregular_challenges():
    """Kepler's eleven."""
    assert set(UNIFORM) == {
        *("3.3.3.3.3.3", "4.4.4.4", "6.6.6", "3.3.3.3.6", "3.3.3.4.4", "3.3.4.3.4"),
        *("3.4.6.4", "3.6.3.6", "3.12.12", "4.6.12", "4.8.8"),
    }


@pytest.mark.parametrize("key", UNIFORM)
def test_a_challenge_is_met_by_its_tiling_and_not_with_a_shape_missing(key):
    pieces = grow(CHALLENGES[key].corner, 4)
    design = replace(cover_for(key), surface=COASTER, pieces=pieces)
    assert report(design)["challenge"] == {"met": True, "wrong": []}
    assert report(replace(design, pieces=pieces[1:]))["challenge"] == {"met": False, "wrong": []}


def test_the_same_shapes_in_another_order_do_not_meet_a_challenge():
    design = replace(cover_for("3.3.3.4.4"), surface=COASTER, pieces=grow((3, 3, 4, 3, 4), 4))
    answer = report(design)
    assert answer["complete"]
    assert not answer["challenge"]["met"]
    assert pytest.approx((0, 0)) in answer["challenge"]["wrong"]


@pytest.mark.parametrize(("shift", "met"), [(0, True), (0.5, False)])
def test_squares_must_meet_corner_to_corner_but_need_nothing_beyond_the_edge(shift, met):
    pieces = tuple(
        Piece("square", i + 0.5 + shift * (j % 2), j + 0.5, 0, False, PAINT)
        for i in range(-4 - bool(shift), 4)
        for j in range(-3, 3)
    )
    answer = report(replace(cover_for("4.4.4.4"), pieces=pieces))
    assert (answer["complete"], answer["challenge"]["met"]) == (True, met)


@pytest.mark.parametrize(("turn", "met"), [(108, True), (100, False)])
def test_the_pentagon_puzzle_wants_three_round_a_corner_without_overlap(turn, met):
    away = 1 / (2 * math.sin(math.pi / 5))
    places = [(Matrix.pose(0, 0, k * turn).apply([(0, away)])[0], k * turn) for k in range(3)]
    pieces = tuple(Piece("pentagon", x, y, angle, False, PAINT) for (x, y), angle in places)
    assert report(replace(cover_for("pentagons"), pieces=pieces))["challenge"]["met"] == met


def test_shapes_that_are_apart_are_not_overlaid_again_at_each_level_of_merging(monkeypatch):
    union, counts = Region.__or__, []

    def counted(one, other):
        counts.append(one.corner_count() + other.corner_count())
        return union(one, other)

    monkeypatch.setattr(Region, "__or__", counted)
    diamond, side = [(0.4, 0), (0, 0.4), (-0.4, 0), (0, -0.4)], 40
    rings = [Matrix.pose(x + 0.5, y + 0.5).apply(diamond) for x in range(side) for y in range(side)]
    found = check([(0, 0), (side, 0), (side, side), (0, side)], rings)
    assert found.gap_share == pytest.approx(1 - 2 * 0.4**2)
    levels, corners = math.log2(len(rings)), 5 * len(rings)
    assert sum(counts) < corners * levels / 3
