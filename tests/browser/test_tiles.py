import json
import math
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.page_actions import held_requests
from tests.tiles.studio import Studio
from waterbug.tiles.design import Design
from waterbug.tiles.palette import INK, PURPLE, RED
from waterbug.tiles.reader import read_design
from waterbug.tiles.surprise import surprise


def places(studio):
    return [(piece["x"], piece["y"]) for piece in studio.design["pieces"]]


def keep_reopen_and_export(studio, name):
    """Name the design, find it in the gallery, export it, and open its design file."""
    page = studio.page
    page.get_by_label("Name of this design").fill(name)
    made = studio.design
    page.get_by_role("link", name="Back to my gallery").click()
    picture = page.locator("#gallery img").first
    expect(picture).to_have_js_property("naturalWidth", 400)
    page.get_by_role("link", name=name).click()
    studio.ready()
    assert studio.design == made

    studio.press("Print and keep")
    assert ElementTree.parse(studio.download("Drawing")).getroot().get("aria-label") == name
    assert Image.open(studio.download("Picture")).width == 1600
    pdfs = [studio.download(kind).read_bytes() for kind in ("Poster", "Colouring", "to cut out")]
    assert {pdf[:5] for pdf in pdfs} == {b"%PDF-"}
    assert len(set(pdfs)) == 3
    file = studio.download("Design file")
    assert read_design(file.read_bytes()).name == name
    with page.expect_navigation():
        page.locator("#file").set_input_files(file)
    studio.ready()
    assert studio.design == made


def test_a_cover_is_made_saved_reopened_and_exported(pooled_page):
    studio = Studio(pooled_page(classroom=True), "/tiles/cover?challenge=4.8.8")
    page = studio.page
    page.get_by_role("button", name="Octagon").hover()
    page.mouse.down()
    page.mouse.move(*studio.pixels((0, 0))[0], steps=3)
    page.mouse.up()
    studio.press("Square")
    studio.tap((1.6, 0.15))
    octagon, square = places(studio)
    assert math.dist(octagon, square) == pytest.approx(1 + math.sqrt(2) / 2)
    studio.press("Purple", "Repeat")
    studio.says("Challenge done!")
    assert {p["colour"] for p in studio.design["pieces"] if p["shape"] == "square"} == {PURPLE}
    keep_reopen_and_export(studio, "Kitchen <b>floor</b>")
    page.goto("/tiles/challenges")
    ticked = page.get_by_role("link", name="Challenge done!")
    expect(ticked).to_have_attribute("data-challenge", "4.8.8")
    expect(page.locator(".solved")).to_have_count(1)


def test_a_tile_is_made_saved_reopened_and_exported(pooled_page):
    studio = Studio(pooled_page(classroom=True), "/tiles/make/square-slide")
    studio.drag((0, -0.5), (0.1, -0.75), on="editor")
    studio.press("Corner")
    studio.tap((0.5, 0), (0.7, 0.1), on="editor")
    assert studio.design["tile"]["edges"] == [
        [[pytest.approx(0.6, abs=0.01), pytest.approx(-0.25, abs=0.01), True]],
        [[pytest.approx(0.6, abs=0.01), pytest.approx(-0.2, abs=0.01), False]],
    ]
    studio.press("Draw")
    studio.tap((0.2, -0.3), on="editor")
    studio.press("Fin")
    studio.drag((0.2, 0), (-0.1, 0), on="editor")
    assert [mark["kind"] for mark in studio.design["tile"]["marks"]] == ["eye", "patch", "line"]
    studio.press("Colour")
    studio.tap((0, 0))
    assert studio.design["painted"] == {"0,0,0": RED}
    studio.press("Surface", "Heart", "Why it fits")
    studio.says("it is still 13 cm²")  # 3.6 cm, squared.
    studio.says("No gaps, no overlaps", "#meter")
    keep_reopen_and_export(studio, "Fish")


def test_three_pentagons_leave_36_degrees_and_a_fourth_overlaps(page):
    studio = Studio(page, "/tiles/cover?challenge=pentagons")
    studio.press("Pentagon")
    studio.tap((0, 0), (0, 1.4), (1.3, 0.45))
    studio.says("You found it!")
    studio.tap((0.49, 0.68))
    studio.says("108° + 108° + 108° = 324°. That leaves a gap of 36°.")
    studio.press("Pentagon")
    studio.tap((1.3, 1.5))
    studio.drag(places(studio)[-1], (1, 1.1))
    studio.says("Some shapes overlap")


@pytest.mark.same_on_site
def test_the_angle_dial_leaves_the_shapes_at_its_corner_in_sight_on_a_phone(pooled_page):
    studio = Studio(pooled_page((390, 660)), "/tiles/cover")
    studio.press("Square")
    studio.tap((0, 0))
    studio.press("Angles")
    colours = """(points) => points.map(([x, y]) => {
      const canvas = document.getElementById("board"), box = canvas.getBoundingClientRect();
      return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
    })"""
    near = [(0, 0), (0.3, -0.3), (-0.3, 0.3), (1, 1)]
    before = studio.page.evaluate(colours, studio.pixels(*near))
    studio.tap((-0.5, -0.5))
    studio.says("This corner is 90°.")
    assert studio.page.evaluate(colours, studio.pixels(*near)) == before


@pytest.mark.same_on_site
def test_shapes_are_turned_flipped_copied_removed_undone_and_redone(page):
    studio = Studio(page, "/tiles/cover")
    studio.press("Turn")
    studio.says("Tap a shape first")
    studio.press("Diamond")
    studio.tap((0, 0))
    studio.press("Turn", "Flip", "Copy")
    two = studio.design["pieces"]
    assert [(piece["angle"], piece["flip"]) for piece in two] == [(330, True)] * 2
    assert math.dist(*places(studio)) == pytest.approx(1)
    studio.says("3% covered", "#meter")  # Two diamonds of 779 mm² on 43,200 mm².
    studio.drag((-3, -2), (3, 2))
    studio.press("Remove")
    assert places(studio) == []
    studio.press("Undo")
    assert studio.design["pieces"] == two
    page.keyboard.press("Control+y")
    assert places(studio) == []


def test_a_crossing_is_stopped_and_no_request_is_made_during_a_drag(page):
    studio = Studio(page, "/tiles/make/square-slide")
    studio.drag((0, -0.5), (0, -0.78), on="editor")
    studio.saved()
    page.wait_for_selector("#meter[aria-busy=false]")
    with held_requests(page) as requests:
        studio.drag((0.5, 0), (0.45, 0), (0, 0.4), on="editor", release=False)
        studio.says("would cross itself")
    assert requests == []
    page.mouse.up()
    studio.saved()
    assert read_design(json.dumps(studio.design).encode()).tile.edges[1]


def test_ones_own_tile_is_laid_by_hand(page):
    studio = Studio(page, "/tiles/make/birds")
    studio.press("Lay by hand")
    studio.ready(".cover")
    studio.press("My tile")
    studio.tap((0, 0), (1.15, -0.1))
    # The pattern's translation: twice the apothem of a regular hexagon of area 1.
    assert math.dist(*places(studio)) == pytest.approx(math.sqrt(2 / math.sqrt(3)))
    studio.press("Repeat")
    studio.says("You covered it!")


@pytest.mark.same_on_site
def test_a_finished_pattern_spreads_when_its_shapes_are_made_smaller(page):
    studio = Studio(page, "/tiles/cover")
    studio.press("Triangle")
    studio.tap((0, 0))
    studio.press("Repeat", "Surface")
    studio.says("You covered it!")
    page.get_by_role("slider").fill("20")
    studio.says("% covered", "#meter")
    studio.press("Close", "Repeat")
    studio.says("No gaps, no overlaps", "#meter")


@pytest.mark.parametrize(("number", "colouring"), [(1, "stripes"), (21, "neighbours")])
@pytest.mark.same_on_site
def test_a_fine_pattern_looks_the_same_while_it_is_moving(page, number, colouring):
    painted = {(2, -1, 0): INK}
    design = Design("pattern", size=14, tile=surprise(number, 1), painted=painted)
    studio = Studio(page, f"/tiles/make/{number}")
    different = page.evaluate(
        """async ([folder, changes]) => {
          const {board, doc} = await import(`${folder}/studio.js`);
          const {width, height} = board.canvas;
          const pictures = [];
          for (board.fastDraw of [false, true]) {
            doc.preview(changes);
            await new Promise(requestAnimationFrame);
            pictures.push(board.context.getImageData(0, 0, width, height).data);
          }
          const [still, moving] = pictures;
          const flat = [...still.keys()].filter((k) =>
            [4, -4, 4 * width, -4 * width].every((step) => still[k + step] === still[k]));
          return [flat.filter((k) => Math.abs(still[k] - moving[k]) > 60).length / flat.length,
                  still.some((level, k) => level !== moving[k])];
        }""",
        [studio.modules, json.loads(json.dumps(design.to_json())) | {"colouring": colouring}],
    )
    assert different == [pytest.approx(0, abs=0.002), True]


def test_a_drawn_outline_becomes_the_surface_even_if_it_overshoots(page):
    studio = Studio(page, "/tiles/make/cats")
    studio.press("Surface", "Draw my own")
    studio.drag((-2, -1), (2, -1), (2, 1), (-1, 1), (-1, -2))
    corners = sorted((round(x / 36), round(y / 36)) for x, y in studio.design["surface"])
    assert corners == [(-1, -1), (-1, 1), (2, -1), (2, 1)]
    studio.saved()


def test_a_bad_file_is_explained_and_leaves_the_work_alone(page):
    studio = Studio(page, "/tiles/make/fish")
    studio.press("Spin", "Print and keep")
    before = studio.design
    for content, message in [
        (json.dumps(before)[:200], "damaged"),
        (json.dumps(before | {"version": 2}), "newer Waterbug"),
        (" " * 2_000_001, "too big"),
    ]:
        file = {"name": "a.json", "mimeType": "application/json", "buffer": content.encode()}
        page.locator("#file").set_input_files(file)
        studio.says(message, "#file-problem")
    assert studio.design == before
    page.problems[:] = [problem for problem in page.problems if "status of 400" not in problem]


@pytest.mark.same_on_site
def test_the_keyboard_alone_lays_shapes_and_bends_a_tile(page):
    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    studio = Studio(page, "/tiles/cover")
    page.get_by_role("button", name="Square").focus()
    keys("Enter", "Enter", *["ArrowRight"] * 6, "Enter")
    assert places(studio) == [(0, 0), (1, 0)]
    keys("n", " ", *["ArrowDown"] * 6, *["ArrowRight"] * 5, " ")
    assert places(studio) == [(1, 0), (1, 1)]

    studio.saved()
    studio = Studio(page, "/tiles/make/square-slide")
    page.locator("#editor").focus()
    keys("n", " ", "ArrowUp", "ArrowUp", "Escape")
    assert studio.design["tile"]["edges"] == [[], []]
    keys(" ", "ArrowUp", " ")
    keys("Shift+N", "n", " ", "ArrowUp", "ArrowUp", " ")
    assert studio.design["tile"]["edges"][0][0][1] < 0


@pytest.mark.same_on_site
def test_fingers_drag_from_the_envelope_and_pinch(new_page):
    page = new_page((390, 660), has_touch=True, is_mobile=True)
    studio = Studio(page, "/tiles/cover")
    session = page.context.new_cdp_session(page)

    def touch(*moments):
        for index, fingers in enumerate([*moments, []]):
            kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
            points = [{"x": x, "y": y, "id": k} for k, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    box = page.get_by_role("button", name="Hexagon").bounding_box()
    start = box["x"] + 20, box["y"] + 20
    left, right, far = studio.pixels((-2, 1), (-1, 1), (0, 1))
    touch([start], [(start[0], start[1] - 60)], [left])
    assert places(studio) == [pytest.approx((-2, 1), abs=0.03)]
    touch([left, right], [left, far])
    after = studio.pixels((-2, 1), (-1, 1))
    assert math.dist(*after) == pytest.approx(2 * math.dist(left, right), rel=0.05)
    assert len(places(studio)) == 1


def test_work_in_hand_and_a_full_gallery_pass_axe_and_a_design_can_be_removed(page, check_axe):
    studio = Studio(page, "/tiles/cover?challenge=6.6.6")
    studio.press("Hexagon")
    studio.tap((0, 0))
    studio.saved()
    check_axe(page)
    studio = Studio(page, "/tiles/make/fish")
    studio.press("Colour")
    check_axe(page)
    page.goto("/tiles")
    check_axe(page)
    studio.press("Remove Honeycomb", "Remove it")
    expect(page.get_by_text("waits for you here")).to_be_visible()
