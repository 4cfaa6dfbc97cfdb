"""A double tap is one tap, by finger or by mouse, whatever its second half lands on."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    button,
    double_tap,
    make_move,
    settle,
    start,
    state,
    target,
    tool,
)


@pytest.fixture(params=[(390, 660), (1024, 700)], ids=["finger", "mouse"])
def page(pooled_page, request):
    return pooled_page(request.param)


def test_it_plays_once(page):
    start(page, "pig")
    double_tap(target(page, "roll"), gap=0.3)
    settle(page)
    assert state(page)["moves"].count("roll") == 1


def test_it_selects_and_does_not_let_go_again(page):
    start(page, "grid-nim")
    double_tap(target(page, "a1"))
    settle(page)
    expect(target(page, "a1")).to_have_attribute("aria-pressed", "true")


def test_it_presses_nothing_in_the_dialog_that_it_opened(pooled_page):
    page = pooled_page((390, 660))
    start(page, "nim")
    box = tool(page, "Options").bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    # One of the dialog's controls fills the screen, so that it lies under the finger.
    page.locator("#setup summary").evaluate(
        """(it) => Object.assign(it.style, {position: "fixed", inset: 0, zIndex: 9})"""
    )
    double_tap(button(page, "Options"), at=spot)
    assert page.evaluate("(at) => document.elementFromPoint(...at).tagName", spot) == "SUMMARY"
    expect(page.locator("#setup details")).not_to_have_attribute("open", "")


def test_it_presses_nothing_on_the_page_that_it_opened(page):
    start(page, "span")
    match = page.url
    box = target(page, "b2").bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.goto("/")
    # The whole home page becomes a link to the game, so that the square lies under the finger.
    page.evaluate(
        """(href) => { const link = document.querySelector(".games a"); link.href = href;
        Object.assign(link.style, {position: "fixed", inset: 0, zIndex: 1});
        document.body.append(link); }""",
        match,
    )
    double_tap(page.locator(".games a").first, at=spot, between=lambda: settle(page))
    settle(page)
    assert state(page)["moves"] == []


def test_a_key_that_is_meant_twice_counts_twice(page):
    start(page, "row-nim")
    for move in "12":
        make_move(page, move)
    double_tap(button(page, "Undo"), between=lambda: settle(page))
    settle(page)
    assert state(page)["moves"] == []
