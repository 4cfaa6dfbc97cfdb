"""What a page shows while its work waits, and what it gives up."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import button, fetch_json, start
from tests.commands import eventually
from waterbug import Match
from waterbug.games import make_game
from waterbug.tiles.starts import pattern_from

THIRD = "You are number 3 in line."


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr("waterbug.web.slow_requests.REPLY_SECONDS", 0.1)


@pytest.mark.server_only("It fills a server’s queue")
def test_a_hint_shows_its_place_in_line_and_is_given_up_with_its_card(new_page, busy, check_axe):
    page = new_page()
    start(page, "pig", ["human"] * 3, options={"players": 3})
    page.click("#ask-hint")
    expect(page.locator("#hint-text")).to_contain_text(THIRD)
    check_axe(page, "#hint")
    with page.expect_request(lambda request: request.method == "DELETE"):
        page.click("#hint-close")
    eventually(lambda: not busy.waiting)
    page.click("#ask-hint")
    busy.finish()
    expect(page.locator("#hint-more")).to_be_visible()
    expect(page.locator(".progress-bar")).to_have_count(0)


@pytest.mark.server_only("It fills a server’s queue")
def test_a_game_can_be_stepped_through_while_its_review_waits(new_page, busy):
    page = new_page()
    start(page, "reversi", record="f5 d6 c3 d3")
    page.goto(page.url.replace("/match/", "/review/"))
    expect(page.locator("#note")).to_contain_text(THIRD)
    expect(page.locator("#ply")).to_have_attribute("max", "4")
    expect(page.locator("#graph .guess")).not_to_have_attribute("d", "")
    page.click("#forward")
    expect(page.locator("#ply")).to_have_value("1")


@pytest.mark.server_only("It fills a server’s queue")
def test_progress_that_floats_over_a_page_can_be_found_by_a_screen_reader(
    new_page, busy, check_axe, monkeypatch
):
    monkeypatch.setattr("waterbug.api.designs._QUICK_PIECES", -1)
    page = new_page()
    page.goto("/tiles/cover")
    expect(page.locator(".progress-bar.floating")).to_contain_text(THIRD)
    check_axe(page)


@pytest.mark.server_only("It fills a server’s queue")
def test_leaving_a_page_gives_up_its_work(new_page, busy, monkeypatch):
    monkeypatch.setattr("waterbug.web.tickets.LAPSE_SECONDS", 600)
    page = new_page()
    page.goto("/puzzles/span?seed=4321")
    expect(page.locator("#task")).to_contain_text(THIRD)
    page.goto("/")
    eventually(lambda: not busy.waiting)


@pytest.mark.server_only("It fills a server’s queue")
def test_a_pack_shows_progress_and_downloads_even_if_its_ticket_lapses(new_page, busy):
    page = new_page()
    page.route("**/api/waiting/*", lambda route: route.fulfill(status=410, json={}), times=1)
    page.goto("/lessons/span")
    with page.expect_download() as download:
        button(page, "Download the PDF").click()
        expect(page.locator(".progress-bar")).to_contain_text(THIRD)
        busy.finish()
    assert download.value.suggested_filename == "waterbug-span-en-letter.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
    page.problems[:] = [line for line in page.problems if "410" not in line]


@pytest.mark.server_only("It fills a server’s queue")
def test_a_gallerys_pictures_leave_connections_free_while_they_wait(new_page, busy):
    page = new_page()
    page.goto("/tiles")
    for number in range(1, 8):
        fetch_json(page, "/api/tiles/designs", pattern_from(str(number)).to_json())
    page.goto("/tiles", wait_until="domcontentloaded")
    eventually(lambda: busy.waiting)
    page.wait_for_timeout(300)  # For the browser to ask for as many as it is going to.
    page.click("#gallery a", timeout=5000)
    expect(page).to_have_url(re.compile("/tiles/designs/"))


@pytest.mark.site_only("Only there is a review slow enough by itself")
def test_a_slow_review_shows_progress_can_be_stepped_through_and_gives_way_to_other_work(page):
    match, rng = Match(make_game("reversi")), Random(1)
    while not match.over:
        match.play(rng.choice(match.legal_moves))
    start(page, "reversi", record=match.record)
    page.goto(page.url.replace("/match/", "/review/"))
    expect(page.locator("#note .progress-bar")).to_be_visible()
    expect(page.locator("#ply")).to_have_attribute("max", str(len(match.steps)))
    page.click("#forward")
    expect(page.locator("#ply")).to_have_value("1")
    page.goto("/puzzles/span?seed=4321")
    expect(page.locator("#numbers button")).to_have_count(10)


def test_rules_too_large_for_puzzles_are_refused_once_and_legibly_on_a_phone(new_page):
    page = new_page((390, 660))
    page.goto("/puzzles/lady-luck?dice=20,20,20,20,20,20&rolls=6")
    expect(page.locator("#headline")).to_contain_text("too large for puzzles")
    assert page.locator("#status").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    expect(page.locator("#task")).to_be_hidden()
    page.problems.clear()
    expect(page.locator("#more")).to_be_hidden()
    page.get_by_text("Puzzles with the usual rules").tap()
    expect(page.locator("#numbers button").first).to_be_visible()
