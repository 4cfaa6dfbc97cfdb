import io
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Text
from waterbug.render.font import font_file
from waterbug.render.pdf import to_pdf
from waterbug.render.png import to_png
from waterbug.render.svg import to_svg

EVERYTHING = Scene(
    127,
    127,
    [
        Rect(5, 5, 50, 30, 8, fill="#ff0000", stroke="#000000", width=2),
        Ellipse(90, 25, 25, 12, fill="#00aa00", opacity=0.5),
        Path("M5 50Q30 20 55 50C60 70 20 60 5 80", stroke="#0000ff", width=3, dash=6),
        Path("M70 45L120 45 120 85 70 85ZM80 55L80 75 110 75 110 55Z", fill="#000000"),
        Group(
            [Rect(0, 0, 20, 6, fill="#880088"), Text(0, -8, "Fig", 12, "end", fill="#000000")],
            40,
            100,
            angle=20,
            scale=1.5,
            mirror=True,
        ),
    ],
)


def test_pages_are_in_millimetres():
    pdf = to_pdf([Scene(210, 297, []), Scene(254, 127, [])])
    boxes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", pdf)
    assert [(round(float(w)), round(float(h))) for w, h in boxes] == [(595, 842), (720, 360)]


def test_the_same_scene_gives_the_same_bytes():
    assert to_pdf([EVERYTHING], "Title") == to_pdf([EVERYTHING], "Title")


def test_an_arc_is_refused_and_not_left_out():
    with pytest.raises(ValueError, match="arcs"):
        to_pdf([Scene(9, 9, [Path("M0 0A1 1 0 0 0 2 2", fill="#000000")])])


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
def test_poppler_draws_the_pdf_as_the_png_is_drawn():
    command = ["pdftoppm", "-r", "100", "-png"]
    printed = subprocess.run(command, input=to_pdf([EVERYTHING]), capture_output=True, check=True)
    assert_like_the_png(printed.stdout)


def test_resvg_draws_the_svg_as_the_png_is_drawn():
    svg, fonts = to_svg(EVERYTHING), [str(font_file())]
    assert_like_the_png(svg_to_bytes(svg, width=500, background="#ffffff", font_files=fonts))


def assert_like_the_png(png):
    one, other = (
        np.array(Image.open(io.BytesIO(data)).convert("RGBA"), int)[:500, :500]
        for data in (png, to_png(EVERYTHING, 500))
    )
    assert (one < 128).any(axis=2).mean() > 0.2
    assert (abs(one - other) > 140).any(axis=2).mean() < 0.002
