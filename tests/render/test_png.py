import io
import math
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageColor

from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Text
from waterbug.render.png import to_png

BLACK = "#000000"


def ink(*shapes):
    """How dark each pixel is, from 0 to 1, at two pixels to the unit."""
    image = Image.open(io.BytesIO(to_png(Scene(100, 100, shapes), 200))).convert("RGBA")
    return 1 - np.array(image.convert("L")) / 255


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (Rect(10, 10, 40, 20, fill=BLACK), 800),
        (Rect(10, 10, 40, 20, 10, fill=BLACK), 400 + 100 * math.pi),
        (Rect(-500, 90, 5000, 500, fill=BLACK), 1000),
        (Rect(200, 200, 50, 50, fill=BLACK), 0),
        (Ellipse(50, 50, 30, 10, fill=BLACK), 300 * math.pi),
        (Ellipse(50, 50, 30, stroke=BLACK, width=4), 240 * math.pi),
        (Path("M10 80Q40 20 70 80Z", fill=BLACK), 2 / 3 * 60 * 30),
        (Path("M10 50L90 50", stroke=BLACK, width=2, dash=10), 4 * (20 + math.pi)),
        (Path("M0 0L60 0 60 60 0 60ZM10 10L10 30 30 30 30 10Z", fill=BLACK), 3200),
        (Path("M0 0L60 0 60 60 0 60ZM10 10L30 10 30 30 10 30Z", fill=BLACK), 3600),
        (Group([Rect(0, 0, 10, 10, fill=BLACK, opacity=0.5)], 50, 9, 30, 3, opacity=0.5), 225),
    ],
)
def test_a_shape_has_the_area_that_geometry_gives_it(shape, area):
    assert ink(shape).sum() / 4 == pytest.approx(area, rel=0.03)


def test_a_group_is_mirrored_then_turned_then_moved():
    rows, columns = np.nonzero(ink(Group([Ellipse(20, 5, 3, fill=BLACK)], 50, 60, 90, mirror=True)))
    assert (columns.mean() / 2, rows.mean() / 2) == pytest.approx((45, 40), abs=0.5)


def test_a_repeated_shape_lands_in_each_of_its_places():
    dot = [Ellipse(0, 0, 4, fill=BLACK)]
    dark = ink(*(Group(dot, x, 50) for x in (0, 30, 100)))
    assert [dark[100, x] for x in (1, 30, 60, 130, 198)] == [1, 0, 1, 0, 1]


@pytest.mark.parametrize(("anchor", "share"), [("start", 0), ("middle", 0.5), ("end", 1)])
def test_text_is_anchored_and_centred_on_its_line(anchor, share):
    rows, columns = np.nonzero(ink(Text(50, 30, "HH", 20, anchor, fill=BLACK)) > 0.5)
    assert (columns.min() + share * np.ptp(columns)) / 2 == pytest.approx(50, abs=2)
    assert (rows.min() + rows.max()) / 4 == pytest.approx(30, abs=1)


def test_without_a_background_it_is_transparent():
    image = Image.open(
        io.BytesIO(to_png(Scene(4, 2, [Rect(0, 0, 2, 2, fill="#ff0000")]), 40, None))
    ).convert("RGBA")
    assert image.size == (40, 20)
    assert (image.getpixel((5, 5)), image.getpixel((35, 5))[3]) == ((255, 0, 0, 255), 0)


@pytest.mark.parametrize(("count", "mode"), [(12, "P"), (400, "RGBA")])
def test_flat_colours_stay_exact_with_a_palette_where_there_are_few(count, mode):
    rng = Random(1)
    colours = ["#ffffff", "#fffdf6", *(f"#{rng.getrandbits(24):06x}" for _ in range(count - 2))]
    across = math.isqrt(count - 1) + 1
    places = [(10 * (n % across) + 5, 10 * (n // across) + 5) for n in range(count)]
    discs = [
        Ellipse(*place, 4.5, fill=colour, stroke=BLACK, width=0.3)
        for place, colour in zip(places, colours, strict=True)
    ]
    image = Image.open(io.BytesIO(to_png(Scene(10 * across, 10 * across, discs), 1600, None)))
    assert (image.mode, image.size) == (mode, (1600, 1600))
    pixels = image.convert("RGBA").load()
    seen = [pixels[x * 160 // across, y * 160 // across] for x, y in places]
    assert seen == [ImageColor.getcolor(colour, "RGBA") for colour in colours]


def test_a_line_thinner_than_a_pixel_is_as_faint_as_its_width():
    line = Path("M10 50L90 50", stroke=BLACK, width=0.125)
    assert ink(line).sum() / 4 == pytest.approx(80 * 0.125, rel=0.05)


@pytest.mark.parametrize("data", ["M10 10L50 10L50 30Z", "M10 10 50 10 5e1 30Z"])
def test_a_polygon_is_the_same_however_its_corners_are_written(data):
    assert ink(Path(data, fill=BLACK)).sum() / 4 == pytest.approx(400, abs=3)
