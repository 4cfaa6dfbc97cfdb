"""Every game, played to its end in Chromium."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.framed_page import THOROUGH
from tests.browser.page_actions import (
    VIEWPORTS,
    by_keyboard,
    by_mouse,
    by_touch,
    local_match,
    make_move,
    resize,
    settle,
    state,
    wait_for,
)
from tests.browser.screenshots import check_board
from tests.every_game import GAMES
from tests.playing import random_move
from waterbug.core.invention import Invention

SHORTER = {
    "reversi": "size=4",
    "pig": "goal=10",
    "lady-luck": "rolls=2",
    "row-nim": "counters=8",
    "grid-nim": "rows=2&cols=4",
}
REAL_PAUSES = {"tapatan", "reversi", "chopsticks", "nim", "span", "lady-luck", "pig", "bizz-buzz"}
"""A game for each kind of board is played against `waterbug serve` itself."""
BOXES = """[...document.querySelectorAll("[data-target][aria-disabled=false], .tools button")]
  .filter((part) => part.checkVisibility()).map((part) => part.getBoundingClientRect().toJSON())"""
INPUTS = {
    "mouse": (by_mouse, {"size": (1366, 620)}),
    "touch": (by_touch, {"size": (390, 660), "classroom": True}),
    "keyboard": (by_keyboard, {"reduced_motion": "reduce"}),
}
# `test_board_screenshots.py` makes a few moves by touch in every game.
TOUCHED = GAMES if THOROUGH else GAMES[::3]
WAYS = [
    pytest.param(*game.values, method, id=f"{game.id}-{method}")
    for game in GAMES
    for method in INPUTS
    if method != "touch" or game in TOUCHED
]


def choose(match, rng):
    """A move that ends the game if there is one, so that games which can go on for ever do not."""
    ending = [m for m in match.legal_moves if match.game.result(match.game.after(match.state, m))]
    return ending[0] if ending and len(match.steps) > 6 else random_move(match, rng)


@pytest.mark.parametrize(("game", "method"), WAYS)
@pytest.mark.spread(8)
def test_a_game_is_played_to_its_end_against_the_computer(
    request, edition, pooled_page, check_axe, game, method
):
    touch, settings = INPUTS[method]
    if edition == "server" and method == "mouse" and game.about.id in REAL_PAUSES:
        settings = settings | {"base_url": request.getfixturevalue("real_server")}
    page, rng = pooled_page(**settings), Random(1)
    page.goto(f"/play/{game.about.id}?{SHORTER.get(game.about.id, '')}")
    settle(page)
    assert page.evaluate("isSecureContext") == (method != "touch")
    if isinstance(game, Invention) and method == "touch":
        page.locator("#panel[open]").get_by_role("button", name="Close").tap()
    if method == "keyboard":
        check_axe(page)
    meant = {}
    while True:
        wait_for(page, "#game:not([data-working]) #status.yours, #game.over")
        match = local_match(state(page))
        assert {number: match.moves[number] for number in meant} == meant
        if match.over:
            break
        meant[len(match.steps)] = move = choose(match, rng)
        make_move(page, move, touch, match)
    winner = {None: "it’s a draw.", 1: "you win!", 2: "Snail wins."}[match.result.winner]
    expect(page.locator("#status.ended #prompt")).to_contain_text(f", so {winner}")
    expect(page.locator("#announcer")).to_contain_text(f", so {winner}")
    expect(page.locator("#tally tbody tr")).to_have_count(1)
    expect(page.locator("#tools .go:visible")).to_have_count(1)
    if method == "touch":
        check_axe(page)
    check_board(page)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(6)
def test_a_game_fits_every_screen_with_targets_large_enough(page, game):
    page.goto(f"/play/{game.about.id}")
    for width, height in VIEWPORTS:
        resize(page, (width, height))
        settle(page)
        scrolled = page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert scrolled == [width, height]
        for box in page.evaluate(BOXES):
            assert min(box["width"], box["height"]) >= 43.5, (width, box)
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
