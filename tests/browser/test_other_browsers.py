"""A short suite in Firefox and WebKit, on a server and then on the static site."""

from time import sleep

import httpx
import pytest

from tests.browser import webdriver
from tests.browser.page_actions import (
    HOST,
    by_mouse,
    fetch_json,
    local_match,
    make_move,
    play_on,
    settle,
    start,
    state,
    wait_for,
)
from tests.browser.screenshots import check_board, picture
from tests.every_game import GAMES
from tests.site.hosting import hosted


@pytest.fixture(scope="module", params=[webdriver.firefox, webdriver.webkit])
def browser(request, server):
    with request.param(server) as page:
        yield page


@pytest.fixture
def page(browser):
    browser.goto("/")
    assert not browser.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
    yield browser
    assert browser.problem is None
    browser.driver.delete_all_cookies()


@pytest.fixture(scope="module")
def _site_in_browser(browser, site_root):
    """Its tests come last, since Python would have to start again after any of the server's."""
    with hosted(site_root) as host:
        framed = webdriver.FramedPage(browser, host.url)
        framed.host = host
        yield framed


@pytest.fixture
def framed(_site_in_browser):
    yield _site_in_browser
    assert _site_in_browser.problem is None


def click_without_doubling(page, key):
    """A real mouse makes a double click of two quick ones in the same place."""
    if getattr(page, "last_key", None) == key:
        sleep(0.5)
    page.last_key = key
    by_mouse(page, key)


def play_a_few_moves(page, game, bot="bot:1"):
    start(page, game, ["human", bot])
    opening = picture(page)
    play_on(page, 3, click_without_doubling)
    check_board(page, changed_from=opening)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_shows_every_piece_after_a_few_moves(page, game):
    play_a_few_moves(page, game.about.id)


def test_a_child_joins_a_class_and_is_taken_to_its_round(page, server):
    with httpx.Client(base_url=server) as teacher:
        code = teacher.post("/api/classes", json={"name": "Year 5"}).json()["code"]
        page.goto("/join")
        page.wait_for_selector("#code").send_keys(code.lower())
        page.click("#join .go")
        assert page.wait_for_selector("main .numbers b").text == "1"
        teacher.post(f"/api/classes/{code}/rounds", json={"game": "span"}).raise_for_status()
        page.wait_for_selector("#game:not([data-working]) #status.yours")
        settle(page)
        make_move(
            page, (match := local_match(state(page))).legal_moves[0], click_without_doubling, match
        )
        assert match.legal_moves[0] in state(page)["moves"]
        teacher.delete(f"/api/classes/{code}")


def draw_save_and_reopen_a_design(page):
    # While the design is being checked, a progress bar may lie over it.
    checked = "body[data-ready] #meter[aria-busy=false]"
    page.goto("/tiles/make/square-slide")
    page.wait_for_selector(checked)
    plain = picture(page, "#board")
    page.click("[data-step=draw]")
    page.click("[data-pen=line]")
    box = page.evaluate("document.getElementById('editor').getBoundingClientRect().toJSON()")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.drag((x - 60, y - 40), (x, y + 30), (x + 60, y - 40))

    def reopen(page):
        page.click("header a[href='/tiles']")
        page.click("#gallery a")
        page.wait_for_selector(checked)

    page.wait_for_selector(checked)
    check_board(page, reopen, "#board", changed_from=plain)
    assert "No gaps, no overlaps" in page.evaluate("document.getElementById('meter').textContent")
    (saved,) = fetch_json(page, "/api/tiles/designs")
    marks = fetch_json(page, f"/api/tiles/designs/{saved['id']}")["tile"]["marks"]
    assert [mark["kind"] for mark in marks] == ["line"]


def test_a_design_is_drawn_saved_and_reopened(page):
    draw_save_and_reopen_a_design(page)


@pytest.mark.parametrize(("game", "bot"), [("reversi", 3), ("tapatan", 5), ("pig", 1)])
def test_on_the_site_a_game_is_played_against_a_bot(framed, game, bot):
    play_a_few_moves(framed, game, f"bot:{bot}")


def test_on_the_site_the_second_worker_makes_puzzles(framed):
    framed.goto("/puzzles/row-nim?seed=4")
    wait_for(framed, "#game:not([data-working]) #status.yours")
    assert framed.evaluate("document.querySelectorAll('#numbers button').length") == 10


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [("rows=4&cols=4", "Red loses"), ("rows=2&cols=7", "Red can be sure of winning")],
    ids=["table", "numpy"],
)
def test_on_the_site_what_a_game_needs_is_fetched(framed, rules, verdict):
    """Whoever can answer each move with its image through the centre wins."""
    framed.goto(f"/explore/grid-nim?{rules}")
    wait_for(framed, "#marks text")
    assert verdict in framed.wait_for_selector("#summary").text


def test_on_the_site_a_design_is_drawn_checked_saved_and_reopened(framed):
    draw_save_and_reopen_a_design(framed)


def test_the_site_keeps_a_game_and_plays_on_after_its_host_is_stopped(framed):
    start(framed, "tapatan", ["human", "bot:5"])
    play_on(framed, 1, click_without_doubling)
    before = state(framed)["moves"]
    wait_for(framed, "[data-offline=yes]")
    framed.host.kill()
    framed.host.wait()
    framed.reload()
    play_on(framed, 1, click_without_doubling)
    after = state(framed)["moves"]
    assert (after[:2], len(after)) == (before, 4)
    # This pack is not ready-made, and nothing has needed ReportLab yet.
    pack = f"{HOST}.fetch('/lessons/span.pdf').then((response) => response.text())"
    assert framed.evaluate(f"{pack}.then((text) => text.slice(0, 5))") == "%PDF-"
