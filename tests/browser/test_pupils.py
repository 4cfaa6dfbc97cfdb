"""A laptop whose address changes, a tablet that changes hands, and saved progress."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import BLANK, fetch_json
from tests.classroom.driver import ok

pytestmark = pytest.mark.server_only("A class")

SHEET = "/patterns/row-nim"
COLOURED = ".cell[data-choice]:not([data-choice=''])"
ROW_NIM = {"game": "row-nim", "options": {"counters": "15", "last": "loses", "take": "1,2"}}
PIG_OPTIONS = {"dice": "pigs", "goal": "100", "jowler": "5", "players": "2", "touching": "game"}


def topic(name, rules=ROW_NIM):
    return json.dumps([name, rules], separators=(",", ":"))


def all_sent(page):
    page.wait_for_function("() => localStorage.length === 0")


@pytest.fixture
def driver(server, pooled_page):
    with closing(LiveClass(server, pooled_page(), children=3)) as driver:
        yield driver


def test_on_a_new_address_a_child_taps_their_number_and_finds_their_guesses(driver, new_page):
    changes = {"topic": topic("pattern 0"), "changes": {"0": 1, "4": 0}}
    ok(driver.pupils[2].patch("/api/progress", json=changes))
    ok(driver.do("PATCH", open=False))
    driver.page.goto(f"/teach/{driver.code}")
    driver.page.get_by_text("Open the class again").click()
    expect(driver.page.locator("#roll-call")).to_contain_text("3 children are not here yet")
    child = new_page(classroom=True)
    child.goto("/join")
    child.fill("#code", driver.code.lower())
    child.keyboard.press("Enter")
    child.locator("#roll-numbers button").nth(1).click()
    driver.page.click("#roll-call-claims .go")
    expect(child.locator("main .numbers b")).to_have_text("2")
    child.goto(SHEET)
    expect(child.locator(COLOURED)).to_have_count(2)
    assert len(driver.get()["pupils"]) == 3


def test_old_progress_goes_whole_to_the_child_on_a_tablet_and_not_to_the_next(driver, page):
    result = {"sides": [{"plan": "x", "number": 20}] * 2, "wins": [600, 400]}
    experiments = topic("experiments", {"game": "pig", "options": PIG_OPTIONS})
    lists = {
        topic("pattern 0"): [1, None, 0],
        topic("puzzles 1"): ["5 1", "8 1"],
        experiments: [result | {"wins": [7, 993]}, result, result],
        "tile challenges": ["4.8.8"],
    }
    driver.share_cookies(driver.pupils[1], page)
    page.goto(BLANK)
    page.evaluate(
        "(all) => Object.assign(localStorage, all)",
        {key: json.dumps(value) for key, value in lists.items()} | {"sound": "[true]"},
    )
    page.goto(f"/j/{driver.code}")
    page.click("#not-me")
    page.wait_for_selector("#roll-numbers button")
    assert page.evaluate("Object.keys(localStorage)") == ["sound"]
    assert [fetch_json(page, f"/api/progress?topic={key}")["entries"] for key in lists] == [{}] * 4

    ok(driver.do("PATCH", analysis=True))
    page.goto(f"/j/{driver.code}#{ok(driver.do('POST /cards'))[0]['card']}")
    expect(page.locator("main .numbers b")).to_have_text("1")
    solved = fetch_json(page, f"/api/progress?topic={topic('puzzles 1')}")["entries"]
    assert solved.keys() == {"5 1", "8 1"}
    page.goto(SHEET)
    expect(page.locator(COLOURED)).to_have_count(2)
    page.goto("/experiments/pig")
    expect(page.locator("#results li")).to_contain_text(["993", "600", "600"])
    page.goto("/tiles/challenges")
    expect(page.locator(".solved")).to_have_attribute("data-challenge", "4.8.8")


def test_two_tabs_keep_each_others_guesses_and_a_failed_save_is_made_again(new_page):
    one = new_page()
    one.goto(SHEET)
    two = one.context.new_page()
    two.goto(SHEET)
    two.locator(".cell").nth(5).click()
    all_sent(two)
    one.clock.install()
    full = {"status": 507, "json": {"detail": "The disk is full."}}
    one.route("**/api/progress?pupil=*", lambda route: route.fulfill(**full), times=1)
    one.locator(".cell").nth(0).click()
    expect(one.locator("#connection")).to_have_text("The disk is full.")
    one.clock.fast_forward(3000)
    expect(one.locator("#connection")).to_be_empty()
    one.problems.clear()
    two.evaluate("localStorage.clear()")
    two.reload()
    expect(two.locator(COLOURED)).to_have_count(2)


def test_what_a_child_could_not_send_waits_for_them_and_not_for_the_next(driver, new_page):
    page = new_page()
    driver.share_cookies(driver.pupils[1], page)
    page.goto(SHEET)
    page.route("**/api/progress?pupil=*", lambda route: route.abort())
    page.locator(".cell").nth(0).click()
    page.goto(BLANK)
    page.unroute_all()
    first, second = (it["card"] for it in ok(driver.do("POST /cards"))[:2])
    for card, guesses in ((second, 0), (first, 1)):
        ok(driver.do("POST /join", driver.pupils[1], card=card))
        with page.expect_response("**/api/progress?topic=*"):
            page.goto(SHEET)
        expect(page.locator(COLOURED)).to_have_count(guesses)
        page.wait_for_function("(count) => localStorage.length === count", arg=1 - guesses)
        page.goto(BLANK)
    page.problems.clear()


def test_on_a_phone_the_other_ways_in_show_above_a_whole_class_of_numbers(driver, new_page):
    for _child in range(27):
        driver.join()
    ok(driver.do("POST /roll-call"))
    child = new_page((390, 660), classroom=True)
    child.goto(f"/j/{driver.code}")
    expect(child.locator("#no-number")).to_be_in_viewport()
    expect(child.locator("#roll [data-have-card]")).to_be_in_viewport()
    child.locator("#roll [data-have-card]").tap()
    child.tap("#have-number")
    expect(child.locator("#roll-numbers button")).to_have_count(30)


def test_a_partner_finds_their_own_gallery_and_it_closes_when_they_move_away(driver, new_page):
    page = new_page()
    driver.share_cookies(driver.pupils[1], page)
    card = ok(driver.do("POST /cards"))[1]["card"]
    ok(driver.do("POST /join", driver.pupils[1], card=card, sharing=True))
    page.goto("/tiles")
    page.locator(".whose-work").get_by_text("Open the work of number 2").click()
    expect(page.locator(".whose-work b")).to_contain_text("I am 2")
    expect(page.locator(".class-tag u")).to_have_text("2")
    page.goto("/tiles/make/fish")
    ok(driver.do("POST /join", driver.pupils[2], card=card))
    expect(page.locator(".whose-work b")).to_contain_text("I am 1")


def test_taking_back_a_wrong_number_leads_straight_to_the_numbers(driver, new_page):
    ok(driver.do("POST /roll-call"))
    child = new_page(classroom=True)
    child.goto(f"/j/{driver.code}")
    child.locator("#roll-numbers button").first.click()
    child.get_by_text("That is the wrong number").click()
    expect(child.locator("#roll-numbers button")).to_have_count(3)
    expect(child.locator("#notice")).to_have_count(0)
