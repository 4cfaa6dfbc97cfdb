"""Handing in from the studio, and the teacher's gallery."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import BLANK, double_tap, fetch_json, follow_link, tap
from tests.tiles.studio import Studio
from waterbug.tiles.starts import pattern_from

pytestmark = pytest.mark.server_only("A class")


@pytest.fixture
def lesson(new_page):
    """The teacher at the gallery, a child with a phone, and the class's code."""
    teacher, child = new_page((1366, 620)), new_page((390, 660))
    for page in (teacher, child):
        page.goto(BLANK)
    code = fetch_json(teacher, "/api/classes", {"name": "Art"})["code"]
    fetch_json(child, f"/api/classes/{code}/join", {"number": None})
    teacher.goto(f"/teach/{code}/gallery")
    return teacher, child, code


def test_a_double_click_approves_or_removes_one_design_which_can_be_put_back(lesson, check_axe):
    teacher, child, code = lesson
    for start in ("cats", "fish"):
        fetch_json(child, "/api/tiles/designs", pattern_from(start).to_json())
    child.goto(f"/class/{code}/gallery")
    for card in (0, 1):
        child.locator("#own li").nth(card).get_by_role("button", name="Hand in").click()
        expect(teacher.locator("#designs img")).to_have_count(card + 1)
    buttons = teacher.locator("#designs button")
    double_tap(buttons.nth(0))
    expect(buttons).to_have_text(["Hide", "Remove", "Approve", "Remove"])
    double_tap(buttons.nth(1))
    expect(buttons).to_have_text(["Put it back", "Approve", "Remove"])
    check_axe(teacher)
    buttons.nth(0).click()
    expect(buttons).to_have_text(["Hide", "Remove", "Approve", "Remove"])


def test_a_phone_hands_in_what_is_open_and_is_told_when_it_has_changed_since(lesson):
    teacher, child, _code = lesson
    studio = Studio(child, "/tiles/make/fish")
    follow_link(child, "Hand in")
    tap(child.get_by_role("button", name="Hand in"))
    teacher.get_by_role("button", name="Approve").click()
    studio.says("It is in the class gallery!", "#own")
    child.go_back()
    studio.ready()
    studio.press("Spin")
    follow_link(child, "Hand in")
    studio.says("Changed since you handed it in.", "#own")
    studio.press("Hand in again")
    studio.says("Your teacher will look at it.", "#own")


def test_a_saved_design_opens_in_a_new_tab_during_a_challenge(lesson):
    teacher, child, code = lesson
    key = fetch_json(child, "/api/tiles/designs", pattern_from("cats").to_json())["id"]
    fetch_json(teacher, f"/api/classes/{code}/tiles", {"place": "/cover?challenge=4.8.8"})
    tab = child.context.new_page()
    studio = Studio(tab, f"/tiles/designs/{key}")
    expect(tab.get_by_role("link", name="Hand in")).to_be_visible()
    studio.press("Spin")
    studio.saved()
    assert tab.url.endswith(key)


def test_hand_in_takes_the_first_tap_after_a_name_is_typed(lesson):
    _teacher, child, code = lesson
    Studio(child, "/tiles/make/fish")
    child.get_by_label("Name of this design").tap()
    child.keyboard.type("s")
    tap(child.get_by_role("link", name="Hand in"))
    child.wait_for_url(f"**/class/{code}/gallery")
