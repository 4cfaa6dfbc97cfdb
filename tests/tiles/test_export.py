import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from svg.path import parse_path

from waterbug.core.scene import Group, Text
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.errors import ExportError
from waterbug.tiles.export import export
from waterbug.tiles.geometry import area, bounds
from waterbug.tiles.palette import INK, RED, WHITE
from waterbug.tiles.printing import poster, templates
from waterbug.tiles.starts import pattern_from
from waterbug.tiles.tile import EdgeNode, Tile, TileMark

SQUARES = tuple(
    Piece("square", i + 0.5, j + 0.5, 0, False, RED) for i in range(-5, 5) for j in range(-3, 3)
)


def cut_outs(page):
    """The outline of each shape on a template page, where it lies."""
    for group in page.shapes:
        if isinstance(group, Group) and group.opacity == 1:
            assert group.scale == 1
            ends = [step.end for step in parse_path(group.shapes[0].d)[:-1]]
            yield [(end.real + group.x, end.imag + group.y) for end in ends]


def words(page):
    return [shape.text for shape in page.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_templates_hold_each_shape_that_is_needed_at_its_true_size(paper, size):
    *pages, backing = templates(Design("cover", size=30, pieces=SQUARES), paper)
    boxes = [bounds(ring) for page in pages for ring in cut_outs(page)]
    assert len(boxes) == 48  # 240 by 180 mm. The other twelve lie off the sheet.
    assert {(round(box.w, 6), round(box.h, 6)) for box in boxes} == {(30, 30)}
    assert all(5 < b.x < size[0] - 35 and 5 < b.y < size[1] - 35 for b in boxes)
    assert {(page.width, page.height) for page in pages} == {size}
    assert "Colour and cut out 48." in words(pages[0])
    assert area(next(cut_outs(backing))) == pytest.approx(240 * 180)


def test_an_svg_gives_its_size_in_millimetres_and_one_unit_is_one():
    page = ElementTree.fromstring(export(Design("cover", pieces=SQUARES), "svg"))
    # The sheet is 240 by 180 mm, with a margin of 4 all round.
    assert (page.get("width"), page.get("height")) == ("248mm", "188mm")
    assert page.get("viewBox") == "0 0 248 188"


def test_a_pattern_that_flips_has_templates_for_both_faces():
    *pages, _backing = templates(pattern_from("fish"), "a4")
    assert {words(page)[0] for page in pages} == {"Your tile", "Your tile, flipped"}


def test_templates_refuse_what_cannot_be_cut_out():
    with pytest.raises(ExportError, match="nothing to cut out"):
        export(Design("cover"), "pdf", "templates")
    with pytest.raises(ExportError, match="only as a PDF"):
        export(Design("cover", pieces=SQUARES), "png", "templates")
    huge = replace(Tile.plain(41, (0.74, 0.5)), edges=((EdgeNode(0.5, -0.6, False),), ()), angle=45)
    with pytest.raises(ExportError, match="too big for the paper"):
        export(Design("pattern", size=75, tile=huge), "pdf", "templates")


def test_a_colouring_page_has_no_colours():
    page = ElementTree.fromstring(export(pattern_from("cats"), "svg", "colouring"))
    assert {part.get("fill") for part in page.iter()} == {None, "none", WHITE, INK}


def test_the_drawing_is_on_every_tile_and_stays_inside_it_and_the_surface():
    stripe = TileMark("line", ((0, 0), (3, 0)), RED, 0.2)
    tile = replace(Tile.plain(41), marks=(stripe,))
    design = Design("pattern", surface="circle", size=40, tile=tile, colours=("#0000ff",) * 3)
    image = Image.open(io.BytesIO(export(design, "png", pixels=188))).convert("RGBA")

    def at(x, y):
        return image.getpixel((94 + x, 94 + y))

    for x, y in [(0, 0), (40, 0), (-40, 40), (0, -80)]:
        assert at(x + 10, y) == (*ImageColor.getrgb(RED), 255)
        assert at(x - 10, y) == (0, 0, 255, 255)
    assert at(88, 40)[3] == 0


def test_a_name_stays_text():
    name = '</svg><script>"&) Tj ('
    design = Design("cover", name)
    assert ElementTree.fromstring(export(design, "svg")).get("aria-label") == name
    assert words(poster(design, "a4")) == [name]
    assert rb'"&\) Tj \(' in export(design, "pdf")
