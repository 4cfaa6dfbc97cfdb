"""Nothing that a child makes in the studio is lost: to a tap, a reload or a lost connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    double_tap,
    fetch_json,
    held_requests,
    hold_requests,
    offline,
    on_site,
    tap,
)
from tests.tiles.studio import Studio
from waterbug.play import gallery

PHONE = (390, 660)
DESIGNS = "/api/tiles/designs"
SAVES = re.compile(r"/api/tiles/designs.*token")
LATER = {"timeout": 20_000}


def saved_designs(page):
    return [fetch_json(page, f"{DESIGNS}/{entry['id']}") for entry in fetch_json(page, DESIGNS)]


def picture(studio):
    studio.pixels()
    return studio.page.evaluate("document.getElementById('board').toDataURL()")


@pytest.mark.same_on_site
def test_a_painting_outlasts_every_choice_of_colours_until_it_is_washed(page):
    studio = Studio(page, "/tiles/make/square-slide")
    studio.press("Colour")
    studio.tap((0, 0), (1, 1))
    painted = studio.design["painted"]
    studio.press("Mixed", "Stripes", "Mixed")
    assert len(painted) == 2
    assert studio.design["painted"] == painted
    studio.press("Wash")
    assert studio.design["painted"] == {}


@pytest.mark.same_on_site
def test_choosing_what_is_already_chosen_keeps_redo(page):
    studio = Studio(page, "/tiles/make/square-slide")
    studio.press("Colour", "Stripes", "Undo", "Mixed", "Redo")
    assert studio.design["colouring"] == "stripes"


@pytest.mark.same_on_site
def test_reset_straightens_the_sides_and_keeps_the_drawing(page):
    studio = Studio(page, "/tiles/make/fish")
    fish = studio.design["tile"]
    studio.press("Reset")
    assert fish["marks"]
    assert studio.design["tile"] == fish | {"edges": [[]] * len(fish["edges"])}


def test_a_surprise_is_saved_before_it_is_touched(page):
    studio = Studio(page, "/tiles/make/surprise")
    first = studio.design
    studio.saved()
    page.reload()
    studio.ready()
    assert saved_designs(page) == [first] == [studio.design]


def test_a_double_tap_on_lay_by_hand_makes_one_cover(pooled_page):
    page = pooled_page(PHONE)
    studio = Studio(page, "/tiles/make/birds")
    double_tap(page.get_by_role("button", name="Lay by hand"))
    studio.ready(".cover")
    assert [entry["kind"] for entry in fetch_json(page, DESIGNS)] == ["cover"]


@pytest.mark.parametrize("size", [PHONE, (1024, 700)])
@pytest.mark.same_on_site
def test_a_double_tap_on_the_picture_is_one_tap(pooled_page, size):
    page = pooled_page(size)
    studio = Studio(page, "/tiles/make/square-slide")
    studio.press("Draw")
    double_tap(page.locator("#editor"))
    assert len(studio.design["tile"]["marks"]) == 1
    studio.press("Colour")
    double_tap(page.locator("#board"))
    assert len(studio.design["painted"]) == 1


@pytest.mark.same_on_site
def test_the_corners_of_an_outline_outlast_joining_it_too_soon(page):
    studio = Studio(page, "/tiles/cover")
    studio.press("Surface", "Draw my own")
    studio.tap((-2, -2), (2, -2))
    studio.press("Join it up")
    studio.says("three corners")
    studio.drag((0, 2), (0.1, 2.1))  # A tap that slips.
    studio.press("Join it up")
    corners = sorted((round(x / 30), round(y / 30)) for x, y in studio.design["surface"])
    assert corners == [(-2, -2), (0, 2), (2, -2)]


def test_the_picture_is_that_of_a_fresh_load_after_repeat_undo_redo_and_going_back(page):
    studio = Studio(page, "/tiles/cover")
    studio.press("Hexagon")
    studio.tap((0, 0))
    studio.saved()
    page.reload()
    studio.ready()
    studio.press("Repeat", "Undo", "Redo")
    studio.says("You covered it!")
    studio.saved()
    before = picture(studio)
    page.get_by_role("link", name="Back to my gallery").click()
    page.wait_for_url("**/tiles")
    page.go_back()
    studio.ready()
    studio.says("You covered it!")
    assert picture(studio) == before


@pytest.mark.server_only("A connection to lose")
def test_cover_it_says_that_the_connection_is_lost_and_carries_on_when_it_returns(new_page):
    page = new_page(PHONE)
    studio = Studio(page, "/tiles/cover")
    studio.says("0% covered", "#meter")
    with offline(page):
        studio.press("Square")
        studio.tap((0, 0))
        studio.press("Repeat")
        studio.says("Lost the connection", "#connection")
        studio.says("Not saved yet", "#saved")
        studio.says("Checking", "#meter")
    studio.says("You covered it!")
    studio.saved()
    assert saved_designs(page) == [studio.design]


def test_a_refusal_outlasts_the_late_check_of_an_earlier_change(new_page):
    page = new_page()
    studio = Studio(page, "/tiles/cover?challenge=4.6.12")
    with held_requests(page):
        studio.press("Square")
        studio.tap((0, 0))
        studio.press("Repeat")
        studio.says("Checking", "#meter")
    studio.says("% covered", "#meter")
    assert "Build a bigger patch" in page.inner_text("#prompt")


@pytest.mark.server_only("A connection to lose")
def test_a_file_and_the_way_out_wait_for_the_connection(new_page):
    page = new_page()
    studio = Studio(page, "/tiles/make/fish")
    studio.press("Print and keep")
    with page.expect_download(), offline(page):
        page.get_by_role("button", name="Drawing").click()
        studio.says("Lost the connection", "#connection")
    with offline(page):
        studio.press("Close", "Spin")
        page.get_by_role("link", name="Back to my gallery").click()
        studio.says("Not saved yet", "#saved")
    expect(page.locator("#gallery li")).to_have_count(1, **LATER)


def test_the_way_back_to_the_gallery_waits_for_a_slow_save(page):
    studio = Studio(page, "/tiles/make/fish")
    with held_requests(page, "token"):
        studio.press("Spin")
        page.get_by_role("link", name="Back to my gallery").click()
        expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#gallery li")).to_have_count(1)


def test_a_late_surprise_does_not_replace_what_was_done_meanwhile(new_page):
    page = new_page()
    studio = Studio(page, "/tiles/make/square-slide")
    with held_requests(page, "/surprise?") as asked:
        studio.press("Surprise")
        studio.drag((0, -0.5), (0.1, -0.75), on="editor")
        bent = studio.design
    assert asked
    studio.saved()
    assert studio.design == bent


@pytest.mark.server_only("A connection to lose")
def test_a_save_whose_answer_is_lost_makes_no_copy(new_page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = new_page()
    studio = Studio(page, "/tiles/make/fish")
    for _save in ("first", "later"):
        page.route(SAVES, lose_the_answer, times=1)
        studio.press("Spin")
        studio.saved()
    assert saved_designs(page) == [studio.design]
    page.problems[:] = [line for line in page.problems if "ERR_FAILED" not in line]


@pytest.mark.parametrize("saved_before", [False, True])
def test_work_that_was_unsent_when_the_page_closed_comes_back(new_page, saved_before):
    page = new_page()
    studio = Studio(page, "/tiles/make/fish")
    if saved_before:
        studio.press("Spin")
        studio.saved()
    if on_site(page):
        hold_requests(page, "token")
    else:
        page.route(SAVES, lambda route: route.abort())
    studio.press("Reset")
    studio.says("Not saved yet", "#saved")
    studio.press("Spin")
    made, address = studio.design, page.url
    page.goto("/tiles/challenges")
    page.unroute(SAVES)
    page.goto(address, wait_until="commit")
    studio.ready()
    assert saved_designs(page) == [made] == [studio.design]
    page.problems[:] = [line for line in page.problems if "ERR_FAILED" not in line]


@pytest.mark.server_only("It shrinks the server’s gallery")
def test_a_design_that_finds_the_gallery_full_is_saved_once_there_is_room(new_page, monkeypatch):
    monkeypatch.setattr(gallery, "MOST_DESIGNS", 1)
    page = new_page(PHONE)
    Studio(page, "/tiles/make/surprise").saved()
    studio = Studio(page, "/tiles/make/fish")
    studio.press("Spin")
    studio.says("gallery is full")
    tap(page.get_by_role("link", name="Back to my gallery"))
    page.get_by_role("button", name="Remove My tile").click()
    studio.press("Remove it")
    expect(page.locator("#gallery")).to_contain_text("Fish", **LATER)
    page.problems[:] = [line for line in page.problems if "status of 400" not in line]
