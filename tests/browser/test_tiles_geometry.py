"""The browser's geometry, held to the same answers as the server's."""

import json
import math
from dataclasses import asdict, replace

import numpy as np
import pytest
from shapely import Polygon

from tests.tiles.cases import CASES, random_tiles, tile_of
from tests.tiles.studio import modules
from tests.tiles.uniform import grow
from waterbug.core.scene import Box
from waterbug.tiles.challenges import CHALLENGES
from waterbug.tiles.coverage import report
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.geometry import Matrix
from waterbug.tiles.isohedral import TYPES
from waterbug.tiles.shapes import SHAPES
from waterbug.tiles.surprise import surprise
from waterbug.tiles.tile import EdgeNode, Tile

LOAD = """async (folder) => {
  for (const name of ["geometry", "tile", "corners", "cuts", "pieces", "repeat", "snap"]) {
    window[name] = await import(`${folder}/${name}.js`);
  }
  window.edgeHandles = await import(`${folder}/edge-handles.js`);
}"""


@pytest.fixture(scope="module")
def run(chromium, server):
    """Maps a JavaScript function over some arguments. They travel as JSON, which is quicker."""
    page = chromium.new_page()
    page.goto(f"{server}/tiles/challenges")
    page.evaluate(LOAD, modules(page))
    yield lambda function, arguments: json.loads(
        page.evaluate(
            f"text => JSON.stringify(JSON.parse(text).map({function}))", json.dumps(arguments)
        )
    )
    page.close()


def sent(tiles):
    return [[asdict(tile.tiling), asdict(tile)] for tile in tiles]


def test_the_shared_cases(run):
    rings, tiles, corners = CASES["rings"], CASES["tiles"], CASES["corners"]
    assert run("c => !!geometry.crossing(c.ring)", rings) == [case["crosses"] for case in rings]
    found = run(
        "a => { const f = new tile.TileGeometry(...a); return [f.fault()?.kind, f.outline] }",
        sent(map(tile_of, tiles)),
    )
    for case, (fault, outline) in zip(tiles, found, strict=True):
        assert fault == case["fault"], case["name"]
        if "outline" in case:
            np.testing.assert_allclose(outline, case["outline"], atol=1e-9)
    angles = run("c => corners.wedgesAt(c.rings, c.at).map(w => w.angle)", corners)
    assert angles == [pytest.approx(case["angles"]) for case in corners]


def test_both_sides_make_the_same_pattern_of_every_type(run):
    tiles = random_tiles()
    found = run(
        """a => {
          const f = new tile.TileGeometry(...a);
          const cells = f.cells({x: -1, y: -0.5, w: 2, h: 1});
          const design = {painted: {}, colouring: "neighbours", colours: ["0", "1", "2"]};
          return [f.fault()?.kind, f.outline, cells, cells.map(c => f.place(c)),
                  cells.map(c => f.colour(design, c))];
        }""",
        sent(tiles),
    )
    window = ((-1, -0.5), (1, -0.5), (1, 0.5), (-1, 0.5))
    for tile, (fault, outline, cells, places, colours) in zip(tiles, found, strict=True):
        laid = Design(
            "pattern", surface=window, size=1, tile=tile, colours=("0", "1", "2")
        ).placed_shapes()
        assert fault == tile.fault
        assert list(map(tuple, cells)) == list(tile.cells(Box(-1, -0.5, 2, 1)))
        assert colours == [one.colour for one in laid]
        np.testing.assert_allclose(outline, tile.outline, atol=1e-12)
        np.testing.assert_allclose(places, [one.matrix for one in laid], atol=1e-12)


def test_a_pulled_dot_goes_where_it_is_pulled_on_every_side_of_every_type(run):
    misses = run(
        """([tiling, start]) => {
          const f = new tile.TileGeometry(tiling, start);
          return edgeHandles.handlesOf(f).filter(h => h.kind !== "corner").map(h => {
            const to = geometry.plus(h.at, [0.011, 0.007]);
            const moved = edgeHandles.moved(f, h, to, true);
            const path = new tile.TileGeometry(tiling, moved).paths[h.side];
            const slack = tiling.kinds[tiling.sides[h.side].edge] === "U" ? 0.07 : 0.0003;
            return geometry.distanceTo(to, path) > slack;
          });
        }""",
        sent(surprise(number, 2) for number in TYPES),
    )
    assert sum(map(len, misses)) > 1000
    assert not any(map(any, misses))


def test_the_pieces_that_travel_turn_the_plain_shape_into_the_tile(run):
    tiles = [surprise(number, 3) for number in TYPES]
    found = run(
        """a => cuts.cutsOf(new tile.TileGeometry(...a)).flatMap(({rings, matrix}) =>
          rings.map(ring => [0, 1].map(t =>
            ring.map(p => geometry.apply(cuts.partWay(matrix, t), p)))))""",
        sent(tiles),
    )
    for tile, pieces in zip(tiles, found, strict=True):
        # Exclusive or, because a piece may be cut from one that was stuck on.
        shape = Polygon(tile.frame.corners)
        for ring in [*(ring for piece in pieces for ring in piece), tile.outline]:
            shape = shape.symmetric_difference(Polygon(ring).buffer(0), grid_size=1e-9).buffer(0)
        assert shape.area < 1e-6, tile.type


REPEAT = """([design, rings, tiling, corner, chosen]) => {
  const forms = Object.fromEntries(Object.entries(rings).map(
    ([name, ring]) => [name, new pieces.ShapeGeometry(geometry.sides(ring))]));
  const figure = tiling && new tile.TileGeometry(tiling, design.tile);
  forms.own = figure && new pieces.ShapeGeometry(figure.paths);
  const bodies = design.pieces.map(piece => new pieces.Body(piece, forms[piece.shape]));
  const sheet = design.surface.map(p => geometry.times(p, 1 / design.size));
  const plan = repeat.planRepeat(bodies.slice(0, chosen), {corner, figure});
  const placed = new pieces.SpatialIndex(bodies);
  const copies = plan.unit ? repeat.fillSurface(plan, placed, sheet, 3000) : plan;
  return copies.map?.(body => body.piece) ?? copies;
}"""
TILINGS = [key for key, challenge in CHALLENGES.items() if challenge.family != "first"]
RINGS = {name: shape.ring for name, shape in SHAPES.items()}


def repeated(run, design, chosen=1000):
    """The design after Repeat, or the word for why it was refused."""
    file = design.to_json() | {"surface": design.surface_ring}
    corner = design.challenge and CHALLENGES[design.challenge].angles
    tiling = design.tile and asdict(design.tile.tiling)
    [copies] = run(REPEAT, [[file, RINGS, tiling, corner, chosen]])
    if isinstance(copies, str):
        return copies
    return replace(design, pieces=(*design.pieces, *(Piece(**piece) for piece in copies)))


def patch_of(key, count, turn=0, flip=False):
    """The first shapes of a uniform tiling, which begin with those round one corner."""
    pose, pieces = Matrix.pose(0.3, 0.2, turn, flip), []
    for piece in grow(CHALLENGES[key].corner, 4)[:count]:
        [(x, y)] = pose.apply([(piece.x, piece.y)])
        angle = turn + (-piece.angle if flip else piece.angle)
        pieces.append(piece._replace(x=x, y=y, angle=angle, flip=flip))
    return Design("cover", size=CHALLENGES[key].size + 6, pieces=tuple(pieces), challenge=key)


@pytest.mark.parametrize("key", TILINGS)
def test_a_whole_corner_or_more_repeats_into_its_tiling_with_or_without_the_challenge(run, key):
    corner = len(CHALLENGES[key].corner)
    for count in (corner, corner + 1, corner + 2, 9, 13, 30):
        patch = patch_of(key, count, turn=17 * count, flip=count % 2 == 1)
        for challenge in (key, None):
            filled = repeated(run, replace(patch, challenge=challenge))
            assert report(replace(filled, challenge=key))["challenge"]["met"], (count, challenge)


@pytest.mark.parametrize("key", TILINGS)
def test_less_than_a_corner_repeats_into_its_tiling_or_asks_for_a_bigger_patch(run, key):
    for count in range(1, len(CHALLENGES[key].corner)):
        filled = repeated(run, patch_of(key, count))
        assert filled == "smallPatch" or report(filled)["challenge"]["met"], count


def test_repeat_refuses_a_wrong_corner_a_stray_shape_and_one_that_is_in_the_way(run):
    corner = patch_of("3.3.4.3.4", 5)
    assert repeated(run, replace(corner, challenge="3.3.3.4.4")) == "wrongPatch"
    strayed = replace(
        corner, pieces=(*corner.pieces, Piece("square", -2.7, 2, 5, False, "#123456"))
    )
    assert repeated(run, strayed) == "strayPatch"
    assert repeated(run, strayed, chosen=5) == "inTheWay"


@pytest.mark.parametrize("shape", SHAPES)
def test_one_shape_repeats_without_overlap_and_covers_if_it_can(run, shape):
    patch = Design("cover", pieces=(Piece(shape, 0.3, 0.2, 17, False, "#123456"),))
    answer = report(repeated(run, patch))
    assert answer["overlaps"] == []
    assert answer["covered"] > 0.6
    assert answer["complete"] == (shape not in ("pentagon", "octagon", "dodecagon"))


def own_patch(tile, count):
    """Some neighbours in a tile's own pattern, as if laid by hand."""
    laid = Design("pattern", size=40, tile=tile).placed_shapes()
    pieces = []
    for one in sorted(laid, key=lambda one: math.hypot(*one.matrix[4:]))[:count]:
        a, b, c, d, e, f = one.matrix
        angle = math.degrees(math.atan2(-c, d))
        pieces.append(Piece("own", e / 40, f / 40, angle, a * d < b * c, one.colour))
    return Design("cover", surface="notebook", size=40, tile=tile, pieces=tuple(pieces))


@pytest.mark.parametrize("number", TYPES)
def test_a_tile_of_any_type_repeats_with_no_gap_and_no_overlap(run, number):
    for count in (1, 2 + number % 4):
        assert report(repeated(run, own_patch(surprise(number, count), count)))["complete"], count


def test_a_slightly_bent_tile_snaps_only_to_sides_that_it_truly_fits(run):
    # Each side is an S, whose mirror image has the same ends and the same middle.
    tile = replace(Tile.plain(84, (0.42, 0.2)), edges=((EdgeNode(0.25, 0.003, True),),) * 3)
    [pairs] = run(
        """(a) => {
          const form = new pieces.ShapeGeometry(new tile.TileGeometry(...a).paths);
          const at = (x, y) => new pieces.Body({shape: "own", x, y, angle: 0, flip: false,
                                                colour: "#123456"}, form);
          const first = at(0, 0);
          const settle = snap.snapper([at(0, 0)], new pieces.SpatialIndex([first]), [], true);
          return first.edges.flatMap(({mean}) => [-20, -10, 0, 10, 20].map(turn => {
            const drop = geometry.apply(geometry.pose(0, 0, turn), geometry.times(mean, 2));
            return [first.piece, settle(drop)[0].piece];
          }));
        }""",
        sent([tile]),
    )
    for pair in pairs:
        pieces = tuple(Piece(**piece) for piece in pair)
        assert report(Design("cover", tile=tile, pieces=pieces))["overlaps"] == []
