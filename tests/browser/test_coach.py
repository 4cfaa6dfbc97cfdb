"""Hints, reviews, Explore and experiments, as a child meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    BLANK,
    button,
    by_mouse,
    fetch_json,
    follow_link,
    make_move,
    next_match,
    notice_lost_connection,
    offline,
    rematch,
    settle,
    start,
    state,
    tap,
    target,
    tool,
    wait_for,
)


def test_nothing_shows_until_a_hint_is_asked_for_and_then_it_comes_in_three_steps(
    pooled_page, check_axe
):
    page = pooled_page((390, 660))
    start(page, "nim")
    marks, text = page.locator("#marks text"), page.locator("#hint-text")
    expect(text).to_be_hidden()
    button(page, "Hint").click()
    expect(text).to_contain_text("Which piles would you hate to be handed?")
    expect(marks).to_have_count(0)
    button(page, "Where?").click()
    expect(marks).to_have_text(["2", "1", "4", "4", "1"])
    page.keyboard.press("Enter")
    expect(text).to_contain_text("Take 2 stones from pile 1.")
    assert page.evaluate("document.documentElement.scrollHeight") == 660
    check_axe(page)
    make_move(page, "1:2")
    expect(text).to_be_hidden()
    expect(marks).to_have_count(0)


@pytest.mark.same_on_site
def test_pigs_hint_draws_gain_against_risk_on_the_board_and_clear_of_the_scores(pooled_page):
    page = pooled_page((390, 660))
    start(page, "pig", position="10,20,15")
    for name in ("Hint", "Where?"):
        tap(button(page, name))
    picture = page.locator("#marks .picture")
    expect(picture).to_contain_text("1 bad throw loses")
    expect(picture.locator("text").first).not_to_have_css("fill", "rgb(255, 255, 255)")
    card, board = (
        picture.locator("rect").first.bounding_box(),
        page.locator("#board").bounding_box(),
    )
    track = target(page, "track2").bounding_box()
    assert track["y"] + track["height"] <= card["y"]
    assert card["y"] + card["height"] <= board["y"] + board["height"]


def test_a_hints_line_plays_by_itself_and_the_game_is_still_there(pooled_page, check_axe):
    page = pooled_page((390, 660))
    start(page, "nim", options={"rule": "large", "piles": "2,1", "take": "1,2"})
    before = state(page)
    tap(button(page, "Hint"))
    for name in ("Where?", "Show me", "Watch it"):
        tap(button(page, name))
    expect(page.locator("#watch-said")).to_contain_text("Red wins!")
    check_axe(page)
    tap(button(page, "Back one move"))
    expect(page.locator("#watch-said")).to_contain_text("Yellow took")
    tap(button(page, "Back to my game"))
    expect(page.locator("#watch")).to_be_hidden()
    assert state(page) == before


def test_the_study_pages_lead_back_to_an_unfinished_game(page):
    start(page, "nim", options={"rule": "end"})
    make_move(page, "1:1")
    before = state(page)
    tool(page, "Discover").click()
    follow_link(page, "Set up any position")
    follow_link(page, "Patterns")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_hidden()
    assert next_match(page, page.get_by_role("link", name="My game").click) == before


def test_a_review_from_a_lost_seat_swaps_copies_and_leads_back(page):
    start(page, "span", ["human", "bot:5"])
    while not (match := state(page))["over"]:
        wait_for(page, "#status.yours, #game.over")
        if (match := state(page))["to_move"] == 1:
            make_move(page, match["legal_moves"][0])
    follow_link(page, "Review")
    expect(page.locator("#note")).to_have_text("The second player can always win. Swap?")
    expect(page.get_by_role("link", name="My game")).to_have_attribute(
        "href", f"/match/{match['id']}"
    )
    page.context.grant_permissions(["clipboard-read"])
    button(page, "Copy the moves").click()
    assert page.evaluate("navigator.clipboard.readText()") == match["record"]
    assert next_match(page, button(page, "Swap and play").click)["players"] == ["bot:5", "human"]


def test_a_pasted_game_that_is_unfinished_can_be_reviewed(page):
    start(page, "row-nim", record="1 1")
    tool(page, "Review")
    follow_link(page, "Review")
    expect(page.locator("#mistakes button")).to_have_text(["Red’s mistake, turn 1"])


def test_a_review_finds_the_turning_point_and_starts_a_practice_game_there(page, check_axe):
    start(page, "row-nim", options={"counters": "6"})
    for move in "11211":
        make_move(page, move)
    follow_link(page, "Review")
    button(page, "Where did it turn?").click()
    expect(page.locator("#note")).to_contain_text("Red made a mistake on turn 1.")
    expect(page.locator("#graph .dot")).to_have_count(1)
    button(page, "See the better move").click()
    expect(page.locator("#note")).to_contain_text("Better: Take 2.")
    check_axe(page)
    assert next_match(page, button(page, "Try again from here").click)["position"] == "6"


def test_trying_again_starts_before_a_turning_point_that_is_only_an_estimate(page):
    start(page, "reversi", record="f5 d6 c5 f4 e7 f6 g5 e6 e3")
    review = fetch_json(page, f"/api/matches/{state(page)['id']}/review")
    tool(page, "Review")
    follow_link(page, "Review")
    button(page, "Where did it turn?").click()
    expect(page.locator("#note")).to_have_text("The game seems to have turned here.")
    before = review["points"][review["turning_point"] - 1]["position"]
    assert next_match(page, button(page, "Try again from here").click)["position"] == before


def test_a_position_is_set_up_by_hand_valued_and_played_on_from(page, check_axe):
    page.goto("/play/span")
    tool(page, "Discover").click()
    follow_link(page, "Set up any position")
    expect(page.locator("#summary")).to_contain_text("Red loses")
    button(page, "Set up").click()
    settle(page)
    for key in ("a1", "b1", "c1", "a2", "b2", "c2"):
        by_mouse(page, key)
    expect(page.locator("#position-problem")).to_contain_text("would have ended")
    check_axe(page)
    for key in ("a1", "b2"):
        target(page, key).click()
    expect(page.locator("#position-text")).to_have_value("o../.o./ooo")
    with page.expect_navigation():
        button(page, "Done").click()
    expect(page.locator("#values li")).to_have_count(5)
    expect(page.locator("#marks text")).to_have_count(5)
    check_axe(page)
    match = next_match(page, page.get_by_role("link", name="Play from here").click)
    assert match["position"] == "o../.o./ooo"


def test_a_value_keeps_inside_its_badge_and_a_reload_keeps_the_way_back(pooled_page):
    page = pooled_page((390, 660), locale="es")
    page.goto("/explore/nim")
    expect(page.locator("#marks text", has_text="Pierde")).to_have_count(11)
    margins = """(tags) => tags.map(({children: [badge, words]}) =>
        badge.getBBox().width - words.getBBox().width)"""
    assert min(page.locator("#marks .tag").evaluate_all(margins)) > 6
    page.locator("#values button").first.click()
    expect(page.locator("#said")).to_contain_text("2 piedras")
    settle(page)
    page.reload()
    settle(page)
    page.locator("#back").click()
    expect(page.locator("#marks text")).to_have_count(12)


def test_a_typed_position_outlasts_who_moves_another_page_and_new_rules(page):
    page.goto("/explore/nim")
    button(page, "Set up").click()
    settle(page)
    page.locator("#position-text").fill("1,2,")
    page.locator("#mover").select_option("2")
    expect(page.locator("#position-problem")).to_contain_text("is not a position")
    expect(page.locator("#position-text")).to_have_value("1,2,")
    page.locator("#position-text").fill("1,2,5")
    expect(page.get_by_label("Pile 1", exact=True)).to_have_value("1")
    page.locator("#mover").select_option("1")
    settle(page)
    for name in ("Puzzles", "Explore"):
        page.get_by_role("link", name=name).click()
    expect(page.locator("#position-text")).to_have_value("1,2,5")
    with page.expect_navigation():
        button(page, "Done").click()
    button(page, "Rules").click()
    page.get_by_label("Which pile may you take from?").select_option("end")
    button(page, "Done").click()
    page.wait_for_url("**/explore/nim?rule=end&position=1,2,5")


def test_rules_that_the_position_cannot_fit_are_asked_about(page):
    page.goto("/explore/span?position=oo./ooo/ooo")
    button(page, "Rules").click()
    page.locator("#rules [name=rows]").fill("4")
    button(page, "Done").click()
    expect(page.locator("#rules-problem")).to_contain_text("cannot happen")
    follow_link(page, "Start afresh")
    expect(page.locator("#targets button")).to_have_count(12)


@pytest.mark.server_only("A class")
def test_what_a_teacher_switches_off_is_not_offered(new_page):
    teacher, pupil = new_page(), new_page()
    for page in (teacher, pupil):
        page.goto(BLANK)
    code = fetch_json(teacher, "/api/classes", {})["code"]
    fetch_json(pupil, f"/api/classes/{code}/join", {})

    def switch(on):
        teacher.request.patch(f"/api/classes/{code}", data={"hints": on, "analysis": on})

    switch(False)
    for path, names in (
        ("patterns/row-nim", ["Check", "Show all"]),
        ("patterns/nim#say", ["Test it", "Let my rule play Heron", "Prove it"]),
        ("puzzles/row-nim", ["Hint"]),
    ):
        pupil.goto(f"/{path}")
        wait_for(pupil, ".cell, #numbers [aria-current]")
        controls = [pupil.get_by_role("button", name=name, exact=True) for name in names]
        controls.append(pupil.get_by_role("link", name="Explore", exact=True))
        for on in (False, True, False):
            switch(on)
            for control in controls:
                expect(control).to_be_visible(visible=on)


def test_an_experiment_runs_ten_thousand_games_and_gives_a_verdict(pooled_page, check_axe):
    page = pooled_page(service_workers="allow")
    page.goto("/experiments/lady-luck")
    page.get_by_label("The number in Plan A").fill("1")
    page.get_by_label("Plan B", exact=True).select_option("best")
    with offline(page):
        button(page, "Play 10,000 games").click()
        notice_lost_connection(page)
    expect(page.locator("#verdict")).to_contain_text("Plan B is better")
    expect(page.locator("#count")).to_contain_text("Games: 10,000.")
    check_axe(page)
    page.get_by_label("The number in Plan A").fill("4")
    for part in ("#verdict", "#count"):
        expect(page.locator(part)).to_be_empty()
    page.reload()
    expect(page.locator("#results li")).to_contain_text("Keep any die that shows 1 or more")


@pytest.mark.same_on_site
def test_on_a_phone_every_plan_can_be_read_whole(pooled_page):
    page = pooled_page((360, 600), locale="es")
    page.goto("/experiments/lady-luck")
    shown = page.locator("#one .menu span")
    for option in page.locator("#one option").all():
        page.locator("#one select").select_option(option.get_attribute("value"))
        expect(shown).to_have_text(option.text_content())
        assert shown.evaluate("(words) => words.scrollWidth <= words.parentNode.clientWidth")


def test_one_tap_chooses_an_opponent_and_three_hopeless_losses_bring_an_offer_to_swap(page):
    page.goto("/play/row-nim?counters=1")
    settle(page)
    for _game in range(3):
        match = next_match(page, tool(page, "Play Frog, level 4").click)
        assert match["players"] == ["human", "bot:4"]
        make_move(page, "1")
    assert rematch(page, button(page, "Swap and play").click)["players"] == ["bot:4", "human"]


@pytest.mark.same_on_site
def test_explore_shows_a_win_on_the_squares_of_a_winning_pair(page):
    # Of two squares, covering either alone loses.
    page.goto("/explore/grid-nim?position=..")
    expect(page.locator("#summary")).to_contain_text("Red can be sure of winning")
    expect(page.locator("#marks text")).to_have_text(["Win", "Win"])


def test_a_set_up_that_changes_nothing_keeps_the_moves_that_led_there(page):
    page.goto("/explore/nim")
    page.locator("#values button").first.click()
    expect(page.locator("#back")).to_have_attribute("aria-disabled", "false")
    button(page, "Set up").click()
    button(page, "Done").click()
    expect(page.locator("#set-up")).to_be_visible()
    settle(page)
    expect(page.locator("#back")).to_have_attribute("aria-disabled", "false")


@pytest.mark.same_on_site
def test_a_button_in_explore_shows_the_value_of_its_own_move(page):
    page.goto("/explore/lady-luck?position=1,6,11 2 -")
    row = page.locator("#values button", has_text="Keep no more")
    own = row.locator("b").inner_text().split()[0]
    expect(page.locator("#marks text", has_text=own)).to_have_count(1)
