"""On every page that draws a board, and in every game, the picture is the position.

Once motion has ended, the board's pixels must be those of a fresh load. The game page and Explore,
which between them show all that a game draws, are tried with every game. The other pages use the
same drawings and the same patcher, so the games are dealt out among them.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import (
    by_mouse,
    by_touch,
    local_match,
    make_move,
    play_on,
    settle,
    start,
    state,
    tool,
    wait_for,
)
from tests.browser.screenshots import check_board, picture, redraw
from tests.classroom.driver import ok
from tests.every_game import GAMES
from tests.match_routes import play
from tests.playing import lasting_move
from waterbug import Match
from waterbug.core.invention import Invention

PHONE = (390, 660)
IN_REVIEW, IN_PUZZLES, IN_CLASS = (GAMES[first::3] for first in range(3))
# A wall is sent at most so often, and so may be a moment behind.
WALL_IS_CURRENT = """async ([path, board]) => {
  const {parts} = await (await fetch(path)).json();
  const sent = new DOMParser().parseFromString(parts.find(([id]) => id === "wall")[2], "text/html");
  const same = () => document.querySelector(board).isEqualNode(sent.querySelector(".board svg"));
  for (const end = Date.now() + 10000; !same() && Date.now() < end; ) {
    await new Promise((done) => setTimeout(done, 50));
  }
  return same();
}"""


def press(page, selector):
    page.locator(selector).click()
    settle(page)


def some_moves(game, count):
    """A match a few choices in."""
    match, rng = Match(game), Random(3)
    match.advance(rng)
    for _move in range(count):
        if not match.over:
            match.play(lasting_move(match, rng))
            match.advance(rng)
    return match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(6)
def test_the_game_page_after_moves_undo_and_redo(pooled_page, game):
    page = pooled_page(PHONE)
    start(page, game.about.id)
    opening = picture(page)
    play_on(page, 3, by_touch)
    played = check_board(page, changed_from=opening)
    for step in ("#undo", "#redo") if state(page)["can_undo"] else ():
        tool(page, step)
        press(page, step)
        played = check_board(page, changed_from=played)


@pytest.mark.parametrize("game", IN_REVIEW)
@pytest.mark.spread(5)
def test_a_review_stepped_forward_and_back(page, game):
    start(page, game.about.id, record=some_moves(game, 4).record)
    page.goto(page.url.replace("/match/", "/review/"))
    wait_for(page, "#ply:not([max='0'])")
    settle(page)
    shown = picture(page)
    for steps in (["#forward"] * 3, ["#back"] * 2):
        for step in steps:
            press(page, step)
        shown = check_board(page, redraw, changed_from=shown)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(6)
def test_explore_after_a_move_a_step_back_and_setting_up(page, game):
    match = some_moves(game, 2)
    page.goto(f"/explore/{game.about.id}?position={game.text(match.state, full=True)}")
    settle(page)
    before = picture(page)
    make_move(page, lasting_move(match, Random(0)), match=match)
    moved = check_board(page, changed_from=before)
    press(page, "#back")
    check_board(page, changed_from=moved)

    press(page, "#set-up")
    press(page, "#from-start")
    for dial in page.locator("#targets button").all()[:2]:
        by_mouse(page, dial.get_attribute("data-target"))
        settle(page)
    check_board(page, redraw)


@pytest.mark.parametrize("game", [it for it in IN_PUZZLES if it.id != "hop"])  # It has too few.
@pytest.mark.spread(5)
def test_the_next_puzzles(page, game):
    page.goto(f"/puzzles/{game.about.id}?seed=1")
    page.wait_for_selector("#next-puzzle")
    settle(page)
    first = picture(page)
    for _puzzle in range(3):
        press(page, "#next-puzzle")
    check_board(page, redraw, changed_from=first)


@pytest.mark.parametrize(
    ("game", "options"),
    [("nim", {"rule": "large", "take": "1,2"}), ("reversi", {"size": 4}), ("tapatan", {})],
)
@pytest.mark.spread(3)
def test_a_hints_line_as_it_is_watched(page, game, options):
    start(page, game, options=options)
    for step in ("#ask-hint", "#hint-more", "#hint-more", "#hint-line"):
        page.locator(step).click()
    page.wait_for_selector("#watch-board > svg")

    def step_to_the_second_move(page, empty=True):
        while page.locator("#watch-back").get_attribute("aria-disabled") == "false":
            page.locator("#watch-back").click()
        page.locator("#watch-forward").click()
        if empty:
            page.evaluate("document.getElementById('watch-board').replaceChildren()")
        page.locator("#watch-forward").click()

    step_to_the_second_move(page, empty=False)
    check_board(page, step_to_the_second_move, "#watch-board > svg")


@pytest.fixture
def driver(server, pooled_page):
    """A teacher's page, and the page of the first of two children."""
    driver = LiveClass(server, pooled_page((1366, 620)), children=2)
    driver.child = pooled_page(PHONE)
    driver.share_cookies(driver.pupils[1], driver.child)
    yield driver
    driver.close()


@pytest.mark.parametrize("game", IN_CLASS)
@pytest.mark.server_only("A class")
def test_a_round_on_a_childs_page_and_the_projector_and_then_a_poll(driver, game):
    child, projector, wall = driver.child, driver.page, "#wall .board svg"
    driver.round(game.about.id, groups=[[1, 2]])
    child.goto(driver.me(1)["place"])
    projector.goto(f"/teach/{driver.code}/projector")
    settle(child)
    if isinstance(game, Invention):
        child.locator("#panel[open]").get_by_role("button", name="Close").tap()
    wait_for(projector, wall)
    opening, rng = picture(child), Random(2)
    for _move in range(3):
        if not (now := driver.match(1))["over"]:
            mover = driver.pupils[1 if now["to_move"] in now["my_seats"] else 2]
            play(mover, now, lasting_move(local_match(now), rng))
    latest = child.request.get(f"/api/matches/{now['id']}/screen?since=0").json()["frames"][-1]
    expect(child.locator("#said")).to_have_text(latest["said"])
    settle(child)
    check_board(child, changed_from=opening)
    assert projector.evaluate(WALL_IS_CURRENT, [f"{driver.path}/views/projector", wall])
    check_board(projector, lambda page: (page.reload(), wait_for(page, wall)), wall)

    for moves in (0, 2):
        match = some_moves(game, moves)
        position = game.text(match.state, full=True)
        with child.expect_response("**/poll/screen*"):
            ok(driver.do("POST /poll", game=game.about.id, position=position))
        settle(child)
    check_board(child)
