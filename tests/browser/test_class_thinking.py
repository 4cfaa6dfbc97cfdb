"""A child's real pages, as the teacher's walls show them."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.classroom.driver import ok
from tests.classroom.work import remainder_rule, save, simple_rule
from waterbug.classroom.thinking import desks

pytestmark = pytest.mark.server_only("A class")

PHONE, PROJECTOR = (390, 660), (1024, 640)


@pytest.fixture
def live(server, new_page):
    with closing(LiveClass(server, new_page(PHONE), 3)) as live:
        yield live


def test_a_childs_taps_reach_the_wall_and_their_page_follows_the_task(
    live, new_page, check_axe, monkeypatch
):
    monkeypatch.setattr(desks, "AWAY_SECONDS", 0)
    teacher, child = live.page, new_page()
    ok(live.do("POST /study/patterns", game="row-nim"))
    save(live.pupils[2], "pattern 0", {6: 1})
    live.share_cookies(live.pupils[1], child)
    child.goto(f"/class/{live.code}")
    child.wait_for_url("**/patterns/row-nim")
    child.locator(".cell").nth(6).click()
    teacher.goto(f"/teach/{live.code}")
    expect(teacher.locator("#point-words")).to_contain_text(
        "1 says that 7 loses; 1 says that it wins"
    )
    check_axe(teacher)

    teacher.get_by_role("button", name="Check guesses").click()
    child.locator("#check").click()
    expect(child.locator("#score")).to_have_text("Right: 0 of 1.")
    expect(child.locator("#reveal")).to_be_hidden()

    save(live.pupils[2], "rule number", {"cards": simple_rule("odd")})
    save(live.pupils[3], "rule number", {"cards": remainder_rule(1, 3)})
    teacher.get_by_role("button", name="Say a rule").click()
    expect(child.locator("#rule")).to_be_visible()
    expect(teacher.locator("#difference")).to_contain_text("Try 3 to tell them apart.")
    check_axe(teacher)
    teacher.get_by_role("button", name="Mark guesses").click()
    expect(child.locator("#rule")).to_be_hidden()

    tile = teacher.locator("#thinking li").first
    child.goto("/puzzles/nim")
    expect(tile).to_contain_text("Left the task")
    child.goto("/patterns/row-nim")
    expect(tile).not_to_contain_text("Left the task")
    child.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(tile).to_contain_text("Left the task")


def test_a_hint_in_a_puzzle_shows_on_the_grid(live, new_page, check_axe):
    teacher, child = live.page, new_page()
    ok(live.do("POST /puzzles", game="nim", seed=3))
    ok(live.do("PATCH", hints=True))
    live.share_cookies(live.pupils[1], child)
    child.goto(f"/class/{live.code}")
    child.wait_for_url("**/puzzles/nim?seed=3")
    child.locator("#ask-hint").click()
    teacher.goto(f"/teach/{live.code}")
    expect(teacher.get_by_role("img", name="Puzzle 1: Still trying")).to_have_count(1)
    teacher.get_by_role("button", name="Puzzle 2", exact=True).click()
    expect(teacher.locator(".shown-puzzle")).to_contain_text("Puzzle 2")
    check_axe(teacher)
    assert teacher.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


@pytest.mark.parametrize(("game", "sheet", "cells"), [("wythoff", 1, 196), ("tapatan", 0, 9)])
def test_a_projected_sheet_fits_the_screen(live, check_axe, game, sheet, cells):
    ok(live.do("POST /study/patterns", game=game, sheet=sheet))
    for number, choice in {1: 0, 2: 1}.items():
        save(live.pupils[number], f"pattern {sheet}", {3: choice}, game)
    ok(live.do("POST /study/patterns/show", projected="guesses"))
    page = live.page
    page.set_viewport_size(dict(zip(("width", "height"), PROJECTOR, strict=True)))
    page.goto(f"/teach/{live.code}/projector")
    expect(page.locator(".cell-row > div > span")).to_have_count(cells)
    for part in (page.locator(".cell-row > div").last, page.locator("#point-words h2")):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_axe(page)
