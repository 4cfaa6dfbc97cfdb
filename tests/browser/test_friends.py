"""Two friends on two devices, who play by link."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    button,
    by_touch,
    make_move,
    next_match,
    settle,
    start,
    state,
    tap,
    tool,
)

pytestmark = pytest.mark.server_only("Friends by link")

PHONE = (390, 660)


@pytest.fixture
def guest(pooled_page):
    return pooled_page(PHONE)


def invite(host, guest):
    next_match(host, tool(host, "Play by link").click)
    join(host, guest)


def join(host, guest):
    expect(host.locator("#invitation")).to_be_visible()
    guest.goto(host.get_by_label("Address for your friend").input_value())
    tap(guest.locator("#welcome").get_by_role("button", name="Join the game"))
    expect(host.locator("#invitation")).to_be_hidden()
    settle(guest)


def test_an_invitation_on_a_phone_keeps_the_colour_and_the_place_of_whoever_sends_it(guest):
    start(guest, "span", ["bot:1", "human"], badges=[2, 1])
    match = next_match(guest, lambda: tap(tool(guest, "Play by link")))
    assert (match["my_seats"], match["badges"], match["open_seats"]) == ([2], [2, 1], [1])


def test_a_friend_who_has_not_joined_is_told_how_to(page, guest):
    start(page, "span")
    next_match(page, tool(page, "Play by link").click)
    guest.goto(page.url)
    tap(guest.locator("#welcome").get_by_role("button", name="Close"))
    expect(guest.locator("#headline")).to_have_text("A seat is free for you!")
    by_touch(guest, "a1")
    expect(guest.locator("#refusal")).to_have_text("Press “Join the game” first.")
    tap(button(guest, "Join the game"))
    expect(guest.locator("#headline")).to_have_text("Red’s turn.")


def test_a_friend_who_joins_has_hints_as_the_host_does(page, guest):
    start(page, "nim")
    invite(page, guest)
    make_move(page, "3:2")
    tap(button(guest, "Hint"))
    expect(guest.locator("#hint-more")).to_be_visible()


def test_a_friend_invited_in_mid_game_gets_that_game(page, guest):
    start(page, "nim")
    make_move(page, "3:2")
    tool(page, "Share").click()
    next_match(page, button(page, "Play a friend on another device").click)
    join(page, guest)
    assert (state(guest)["position"], state(guest)["my_seats"]) == ("3,4,3", [2])


def test_a_friend_is_told_of_the_next_game_and_of_its_new_rules(page, guest):
    start(page, "row-nim", position="1")
    invite(page, guest)
    make_move(page, "1")
    again = next_match(guest, lambda: tap(button(guest, "Play again")))
    expect(guest.locator("#presence")).to_have_text("Not here just now: Red.")
    joining = page.locator("#next-game").get_by_role("link", name="Join the new game")
    assert next_match(page, joining.click)["id"] == again["id"]
    expect(guest.locator("#presence")).to_be_empty()

    button(page, "New game").click()
    button(page, "21, take up to 3").click()
    next_match(page, button(page, "Start").click)
    match = next_match(guest, guest.locator("#next-game").get_by_role("link").tap)
    assert (match["id"], match["position"], match["my_seats"]) == (state(page)["id"], "21", [2])


def test_a_friend_who_reviews_the_game_is_still_seen_to_be_at_it(page, guest):
    start(page, "row-nim", position="1")
    invite(page, guest)
    make_move(page, "1")
    key = state(page)["id"]
    said = []
    guest.on("websocket", lambda socket: socket.on("framesent", lambda text: said.append(text)))
    guest.goto(f"/review/{key}")
    expect(guest.locator("#graph svg")).to_be_visible()
    for _look in range(600):
        if said:
            break
        guest.wait_for_timeout(100)
    assert f"/{key}/live" in said[0]


def test_a_guest_who_goes_home_finds_the_way_back(page, guest):
    start(page, "span")
    invite(page, guest)
    back = guest.get_by_role("link", name="Back to Span with your friend")
    for way in (back, guest.locator("[href='/play/span']")):
        guest.goto("/")
        assert next_match(guest, partial(tap, way))["id"] == state(page)["id"]
