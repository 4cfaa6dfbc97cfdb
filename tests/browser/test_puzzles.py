"""Puzzles, as a child meets them."""

import pytest
from playwright.sync_api import expect

import waterbug
from tests.browser.page_actions import (
    BLANK,
    button,
    make_move,
    settle,
    wait_for,
)


def test_a_puzzle_refuses_a_wrong_answer_plays_on_and_is_remembered(page, check_axe):
    page.goto("/puzzles/row-nim?seed=4")
    button(page, "Puzzle 3").click()
    settle(page)
    left = page.locator("#targets button").count()
    match = waterbug.Match(waterbug.game("row-nim"), str(left))
    right = (left - 1) % 3
    make_move(page, str(3 - right), match=match)
    expect(page.locator("#refusal")).to_contain_text("Not that one")
    make_move(page, str(right), match=match)
    expect(page.locator("#said")).to_contain_text("Heron took")
    check_axe(page)
    page.reload()
    expect(button(page, "Puzzle 3, solved")).to_be_visible()


@pytest.mark.server_only("A connection to lose")
def test_a_puzzle_waits_out_a_lost_connection_and_says_when_its_play_out_is_lost(page):
    page.goto("/puzzles/row-nim?seed=4")
    button(page, "Puzzle 3").click()
    settle(page)

    def take(count):
        left = page.locator("#targets button").count()
        match = waterbug.Match(waterbug.game("row-nim"), str(left))
        make_move(page, str(count(left)), match=match)

    def drop_the_reply(route):
        replying = len(answered) == 1
        answered.append(route)
        route.abort("internetdisconnected") if replying else route.continue_()

    answered = []
    page.route("**/api/puzzles/attempt", drop_the_reply, times=2)
    take(lambda left: (left - 1) % 3)
    expect(page.locator("#said")).to_contain_text("Heron took")
    assert len(answered) == 2
    page.problems.clear()
    while "Heron wins" not in page.locator("#headline").inner_text():
        take(lambda left: 2 if left % 3 == 2 else 1)
        wait_for(page, "#status.yours, #ask-hint[hidden]")
        settle(page)
    expect(page.locator("#task")).to_have_text("Heron won this time. Start again?")


def test_a_set_keeps_the_puzzles_that_were_solved_when_its_seed_gave_others(page):
    rules = {"game": "pig", "options": dict(sorted(waterbug.game("pig").options.items()))}
    # Four from the first set of 0.2.0, as that release kept them.
    solved = ["79,71,5", "48,88,10", "35,66,17", "45,0,11"]
    page.goto(BLANK)
    page.evaluate(
        "([topic, list]) => localStorage.setItem(JSON.stringify(topic), JSON.stringify(list))",
        [["puzzles 1", rules], solved],
    )
    page.goto("/puzzles/pig")
    ticked = page.locator("#numbers .solved")
    wait_for(page, "#numbers [aria-current]")
    expect(ticked).to_have_count(4)
    expect(page.locator("#numbers button")).to_have_count(10)
    ticked.first.click()
    settle(page)
    match = waterbug.Match(waterbug.game("pig"), solved[0])
    make_move(page, waterbug.solve(match).best[0], match=match)
    # Only the right move is played. What is said then depends on how the dice fall.
    expect(page.locator("#restart")).to_be_visible()
