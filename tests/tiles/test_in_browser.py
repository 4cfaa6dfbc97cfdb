"""The static site's polygon library, under Pyodide, answers as the server's does."""

import io
import json
import math
import pickle
import shutil
import subprocess
import sysconfig
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import resvg_py
import shapely
from PIL import Image, ImageChops

import waterbug
from tests.tiles.uniform import grow
from waterbug.site.build.packages import POLYGONS, npm_package, pyodide_folder
from waterbug.tiles.challenges import CHALLENGES
from waterbug.tiles.coverage import report
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.export import export
from waterbug.tiles.geometry import Matrix
from waterbug.tiles.isohedral import TYPES
from waterbug.tiles.palette import INK, RED
from waterbug.tiles.shapes import SHAPES
from waterbug.tiles.starts import pattern_from
from waterbug.tiles.surfaces import SURFACES
from waterbug.tiles.surprise import surprise
from waterbug.tiles.tile import Tile, TileMark

pytestmark = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js, with npm")

HERE = Path(__file__).parent
COASTER = ((-40, -35), (42, -38), (39, 41), (-37, 36))
ANSWER = """
import pathlib, pickle
from waterbug.tiles.coverage import report
from waterbug.tiles.export import export

file = pathlib.Path("/folders/0/designs")
checked, drawn = pickle.loads(file.read_bytes())
reports = {name: report(design) for name, design in checked.items()}
files = {name: (export(design, "svg"), export(design, "json")) for name, design in drawn.items()}
file.write_bytes(pickle.dumps((reports, files)))
"""


def cover(pieces, angle=17):
    """Pieces on a small surface, turned so that no coordinates are round."""
    places = Matrix.pose(0, 0, angle).apply((piece.x, piece.y) for piece in pieces)
    turned = tuple(
        piece._replace(x=x, y=y, angle=piece.angle + angle)
        for piece, (x, y) in zip(pieces, places, strict=True)
    )
    return Design("cover", surface=COASTER, size=24, pieces=turned)


def bricks(nudge=0.0):
    """Rows of squares, each slid along. The square in the middle is moved by `nudge` mm."""
    places = ((i + j / 7, j) for i in range(-4, 5) for j in range(-3, 4))
    return cover([Piece("square", x + nudge / 24 * (x == y == 0), y, 0, 0, RED) for x, y in places])


def scattered(seed):
    rng = Random(seed)
    pieces = [
        Piece(shape, rng.uniform(-2, 2), rng.uniform(-2, 2), rng.uniform(0, 360), flip, RED)
        for shape in rng.choices(list(SHAPES), k=seed)
        for flip in (False, True)
    ]
    return cover(pieces)


def scribbled():
    rng = Random(1)
    turns = [step * 4 * math.pi / 5 for step in range(5)]
    star = tuple((0.4 * math.cos(turn), 0.4 * math.sin(turn)) for turn in turns)
    tangle = tuple((rng.uniform(-0.7, 0.7), rng.uniform(-0.7, 0.7)) for _point in range(20))
    marks = (
        TileMark("patch", star, RED, 0.01),
        TileMark("line", tangle, INK, 0.02),
        TileMark("patch", ((0, 0), (0.2, 0)) * 20, INK, 0.05),
        TileMark("line", ((-0.3, 0.3),), RED, 0.2),
    )
    return Design("pattern", surface="circle", size=60, tile=replace(Tile.plain(41), marks=marks))


EXACT = {
    **{
        f"IH{number}": Design("pattern", surface=surface, size=60, tile=surprise(number, 1))
        for number, surface in zip(TYPES, [*SURFACES] * len(TYPES), strict=False)
    },
    **{
        key: cover(grow(challenge.corner, 4))
        for key, challenge in CHALLENGES.items()
        if challenge.family != "first"
    },
    "bricks": bricks(),
    "too thin to count": bricks(1e-6),
}
THIN = {f"{width} mm": width for width in (1e-1, 1e-3, 1e-4)}
FAULTY = {
    **{f"scattered {seed}": scattered(seed) for seed in range(20)},
    "stack": cover([Piece("square", 0, 0, 37 * k % 90, False, RED) for k in range(300)]),
}
DRAWN = {
    "fish": replace(pattern_from("fish"), surface="heart"),
    "cats": replace(pattern_from("cats"), surface="star"),
    "scribble": scribbled(),
    "flush": replace(cover(grow((4, 4, 4, 4), 4), 0), surface=((0, 0), (48, 0), (48, 48), (0, 48))),
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """The reports and the files that the browser's side makes."""
    file = tmp_path_factory.mktemp("polygons") / "designs"
    checked = EXACT | FAULTY | {name: bricks(width) for name, width in THIN.items()}
    file.write_bytes(pickle.dumps((checked, DRAWN)))
    libraries = pyodide_folder(), npm_package(*POLYGONS)
    folders = file.parent, Path(waterbug.__file__).parents[1], sysconfig.get_path("purelib")
    subprocess.run(["node", HERE / "pyodide.mjs", *libraries, ANSWER, *folders], check=True)
    return pickle.loads(file.read_bytes())


def test_an_exact_tiling_has_no_gap_or_overlap(answers):
    reports, _files = answers
    assert [name for name in EXACT if not reports[name]["complete"]] == []


@pytest.mark.parametrize(("name", "width"), THIN.items())
def test_a_hairline_gap_and_overlap_are_found_on_either_side_of_a_moved_square(
    answers, name, width
):
    found = answers[0][name]
    for [fault], side in ((found["gaps"], -12), (found["overlaps"], 12)):
        [(x, y)] = Matrix.pose(0, 0, -17).apply([fault["at"]])
        assert x == pytest.approx(side + width / 2, abs=width / 2)
        assert abs(y) < 12
        assert fault["width"] == pytest.approx(width, rel=0.01)


@pytest.mark.parametrize("name", FAULTY)
def test_faults_are_those_that_shapely_finds(answers, name):
    found, expected = answers[0][name], report(FAULTY[name])
    for share in ("covered", "overlapped"):
        assert found[share] == pytest.approx(expected[share], abs=1e-6)
    for kind in ("gaps", "overlaps"):
        for fault, other in zip(found[kind], expected[kind], strict=True):
            assert fault["width"] == pytest.approx(other["width"], abs=1e-4)
            outline, *holes = other["rings"]
            assert shapely.Polygon(outline, holes).distance(shapely.Point(fault["at"])) < 1e-3


@pytest.mark.parametrize("name", DRAWN)
def test_a_picture_looks_as_it_does_from_shapely_and_has_the_same_tiles(answers, name):
    svg, tiles = answers[1][name]
    difference = ImageChops.difference(painted(svg), painted(export(DRAWN[name], "svg")))
    assert max(most for _least, most in difference.getextrema()) < 128
    assert len(json.loads(tiles)["tiles"]) == len(json.loads(export(DRAWN[name], "json"))["tiles"])


def painted(svg):
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), dpi=96, width=400, background="#ffffff")
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")
