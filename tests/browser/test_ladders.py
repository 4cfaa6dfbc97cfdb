"""Ladders are climbed to their tops, and a child who slips, reloads or is stuck gets through."""

import pytest
from playwright.sync_api import expect

from tests.browser.framed_page import THOROUGH
from tests.browser.ladder_actions import at_rest, click, follow, keys, pass_stage, play, touch, use
from tests.browser.page_actions import double_tap, notice_lost_connection, offline, settle, target
from tests.browser.test_speech import MOCK
from tests.ladder_reference import LADDERS

PHONE, LAPTOP = (390, 660), (1366, 620)
# The others are climbed with a mouse. A touch is slower, since a second on one spot must wait.
HOW = {"shisima": touch, "span": touch, "wythoff": touch, "reversi": keys, "pig": keys, "nim": keys}
IN_SPANISH = "span"
# One for each way of pressing. `tests/web/test_ladder_climbing.py` climbs them all, with no page.
CLIMBED = [it for it in LADDERS if THOROUGH or it.id in ("row-nim", "span", "reversi")]


def page_for(pooled_page, game):
    """And how it is pressed."""
    press, settings = HOW.get(game, click), {"locale": "es"} if game == IN_SPANISH else {}
    return pooled_page(PHONE if press is touch else LAPTOP, "reduce", **settings), press


@pytest.mark.parametrize("ladder", [it for it in LADDERS if it not in CLIMBED])
@pytest.mark.spread(4)
def test_the_first_stage_of_each_kind_is_passed_with_three_stars(pooled_page, ladder):
    game = ladder.game.about.id
    page, press = page_for(pooled_page, game)
    for stage in {type(stage): stage for stage in reversed(ladder.stages)}.values():
        page.goto(f"/ladder/{game}/{stage.name}")
        pass_stage(page, stage, press)
        expect(page.get_by_role("img", name="3 stars")).to_be_visible()


@pytest.mark.parametrize("ladder", CLIMBED)
@pytest.mark.spread(3)
def test_a_ladder_is_climbed_to_its_top_from_the_home_page(pooled_page, ladder):
    game = ladder.game.about.id
    page, press = page_for(pooled_page, game)
    page.goto("/")
    follow(page, press, f'[href="/ladder/{game}"]')
    follow(page, press, "#onward")
    for stage in ladder.stages:
        assert page.url.endswith(f"/ladder/{game}/{stage.name}")
        pass_stage(page, stage, press)
        follow(page, press, "#next-stage")
    most = 3 * len(ladder.stages)
    expect(page.locator(".summary h2")).to_have_text(
        "¡Llegaste a la cima!" if game == IN_SPANISH else "You reached the top!"
    )
    expect(page.locator(".summary .stars")).to_have_text(f"{most}/{most}")


def test_a_stuck_child_is_shown_the_slip_and_then_led_by_the_hand(pooled_page, check_axe):
    page = pooled_page(PHONE, "reduce")
    page.goto("/ladder/row-nim/four")
    _state, _choosing, match = at_rest(page)
    wrong = {3: ["1"], 2: ["2"]}[match.state.left]
    assert play(page, touch, *wrong) == "missed" or play(page, touch, "1") == "missed"
    expect(page.locator("#verdict")).to_contain_text("Heron could be sure of winning")
    expect(page.locator("#said")).to_have_text(f"You chose: Take {wrong[0]}.")
    expect(page.locator("#marks .tag.risk")).to_have_text(f"−{wrong[0]}")
    assert page.locator("#targets button").count() == match.state.left
    check_axe(page)

    touch(page, "#show-how")
    while at_rest(page)[0] == "playing":
        # Wherever the fingertip is, on the screen itself.
        box = page.locator("#hand").bounding_box()
        page.wait_for_timeout(460)
        page.touchscreen.tap(box["x"] + box["width"] / 4, box["y"])
    expect(page.get_by_role("img", name="1 star", exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_reload_a_double_tap_back_and_a_lost_connection_lose_nothing(new_page, check_axe):
    page = new_page(PHONE, service_workers="allow")
    page.goto("/")
    follow(page, touch, '[href="/ladder/nim"]')
    check_axe(page)
    follow(page, touch, '[href="/ladder/nim/make-equal"]')
    play(page, touch, "2:2")
    before = at_rest(page)[2].position
    page.reload()
    assert at_rest(page)[2].position == before != "2,4"

    page.go_back()
    expect(page.locator("[aria-current=step]")).to_contain_text("Set a trap")
    page.go_back()
    expect(page.locator("#resume")).to_contain_text("Set a trap")
    check_axe(page)
    follow(page, touch, "#resume")
    assert at_rest(page)[2].position == before

    page.goto("/ladder/nim/bad-piles")
    settle(page)
    double_tap(target(page, "card2"))
    with offline(page):
        touch(page, "[data-target=card4]")
        touch(page, "[data-target=card5]")
        notice_lost_connection(page)
    settle(page)
    page.reload()
    expect(page.locator("#targets [aria-pressed=true]")).to_have_count(3)
    use(page, touch, "check")
    expect(page.locator("#verdict")).to_contain_text("Take 3")
    check_axe(page)
    use(page, touch, "card5")
    touch(page, "#ask-hint")
    page.locator("#hint-more").click()
    expect(page.locator("#marks .note").first).to_be_visible()
    use(page, touch, "card6", "check")
    expect(page.get_by_role("img", name="2 stars")).to_be_visible()


@pytest.mark.same_on_site
def test_a_task_is_read_aloud_with_the_claim_or_the_hint_that_goes_with_it(new_page, check_axe):
    page = new_page(PHONE, reduced_motion="reduce")
    page.add_init_script(f"{MOCK}; addVoices([['Emma', 'en-US', true]])")
    for address, helps, words in (
        ("tapatan/break-the-claim", (), "wrong: You cannot win without the centre."),
        ("wythoff/say-the-rule", ("#ask-hint", "#show-how"), "golden ratio, rounded down."),
    ):
        page.goto(f"/ladder/{address}")
        for button in helps:
            page.press(f"{button}:visible", "Enter")
        expect(page.locator("#words")).to_contain_text(words)
        touch(page, "#task-card .read-aloud")
        assert " ".join(page.evaluate("spoken[0][1]").split()).endswith(words)
        card, said = (page.locator(it).bounding_box() for it in ("#task-card", "#words"))
        assert card["height"] > said["height"], "A tall sheet has squeezed the task"
        expect(page.locator("#to-ladder")).to_be_in_viewport()
        check_axe(page)
