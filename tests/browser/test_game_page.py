"""What goes on round the board: starting, undoing, sharing, resuming."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    HOST,
    button,
    by_mouse,
    fetch_json,
    make_move,
    next_match,
    rematch,
    settle,
    start,
    state,
    target,
    tool,
)


def drag(page, start_key, end_key):
    for key, press in ((start_key, page.mouse.down), (end_key, page.mouse.up)):
        box = target(page, key).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
        press()
    settle(page)


def test_one_tap_on_the_home_page_starts_a_game_and_two_more_a_variation(page):
    page.goto("/")
    page.get_by_role("link", name="Take stones from one pile").click()
    expect(page.locator("#headline")).to_have_text("Your turn!")
    match = next_match(page, tool(page, "End Nim").click)
    assert (match["options"]["rule"], match["my_seats"]) == ("end", [1])


@pytest.mark.site_only("A server’s pages are changed by the browser itself")
def test_back_before_the_next_page_has_come_keeps_the_game(page):
    start(page, "span")
    game = page.url
    page.evaluate(f"{HOST}.go('/lessons/reversi'), top.history.back()")
    page.wait_for_url(f"**{game}")
    make_move(page, "a1")
    assert state(page)["moves"] == ["a1"]


def test_pieces_can_be_dragged(pooled_page):
    page = pooled_page()
    for game, ends, move in [
        ("shisima", ("2", "c"), "2-c"),
        ("tapatan", ("hand", "b1"), "b1"),
        ("chopsticks", ("1r", "2l"), "r-l"),
    ]:
        start(page, game)
        drag(page, *ends)
        assert state(page)["moves"] == [move]


def test_a_piece_glides_unless_motion_is_reduced(page):
    for motion, glides in (("no-preference", True), ("reduce", False)):
        page.emulate_media(reduced_motion=motion)
        start(page, "shisima")
        page.evaluate(
            """() => { const animate = Element.prototype.animate; window.moved = [];
            Element.prototype.animate = function (...a) {
              moved.push(this.dataset.key); return animate.apply(this, a); }; }"""
        )
        make_move(page, "3-4")
        assert ("piece12" in page.evaluate("moved")) == glides


@pytest.mark.parametrize("size", [(360, 600), (1280, 720)])
def test_confetti_does_not_make_the_page_scroll(new_page, size):
    page = new_page(size)
    start(page, "span")
    # Pieces go right and down in turn, as far as any can, and are stopped at the end of that.
    page.evaluate(
        """() => { const animate = Element.prototype.animate;
        let draws = 0;
        Math.random = () => draws++ % 6 ? 0.999 : 0.25;
        Element.prototype.animate = function (...a) {
          const flight = animate.apply(this, a);
          if (this.matches(".confetti-piece")) { flight.pause(); flight.currentTime = 2090; }
          return flight; }; }"""
    )
    while not (match := state(page))["over"]:
        make_move(page, match["legal_moves"][0])
    expect(page.locator(".confetti-piece").first).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    with_it, without = page.evaluate(
        """() => { const root = document.documentElement;
        const before = [root.scrollWidth, root.scrollHeight];
        for (const piece of document.querySelectorAll(".confetti-piece")) piece.remove();
        return [before, [root.scrollWidth, root.scrollHeight]]; }"""
    )
    assert with_it == without


def test_a_refused_move_says_why_and_a_selection_can_be_changed(page):
    start(page, "shisima")
    for key in ("1", "4"):
        by_mouse(page, key)
    expect(page.get_by_role("alert")).to_contain_text("to the very next spot")
    for key in ("3", "4"):
        by_mouse(page, key)
        settle(page)
    assert state(page)["moves"] == ["3-4"]


def test_arrow_keys_reach_every_square_and_each_is_labelled(page):
    start(page, "reversi")
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="d4: Yellow")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Red played c4 and flipped 1 counter.")


def test_bizz_buzz_keeps_up_with_quick_typing(page):
    start(page, "bizz-buzz", ["human"], options={"players": "1", "start": "19"})
    page.keyboard.type("19\n20\nbizz buzz\n22\n29")
    page.keyboard.press("Backspace")
    page.keyboard.type("3\n24\n")
    expect(page.locator("#best")).to_have_text("Best so far: 23")
    assert state(page)["moves"] == ["19", "20", "bizz-buzz", "22", "23", "24"]


def test_the_clock_stops_while_a_dialog_is_open(page):
    start(page, "bizz-buzz", options={"seconds": "3"})
    tool(page, "Share").click()
    page.wait_for_timeout(3300)
    page.keyboard.press("Escape")
    assert state(page)["moves"] == []
    expect(page.locator("#said")).to_contain_text("ran out of time")


def test_undo_redo_reload_and_rematch(page):
    start(page, "row-nim", position="3")
    make_move(page, "2")
    button(page, "Undo").click()
    expect(target(page, "3")).to_be_attached()
    button(page, "Redo").click()
    expect(target(page, "3")).not_to_be_attached()
    page.reload()
    settle(page)
    make_move(page, "1")
    expect(page.locator("#headline")).to_have_text("Red wins!")
    rematch(page, button(page, "Play again").click)
    expect(page.locator("#headline")).to_have_text("Yellow’s turn.")


def test_friends_play_rock_paper_scissors_with_hidden_picks(page):
    page.goto("/play/span")
    settle(page)
    next_match(page, tool(page, "Play a friend").click)
    tool(page, "Who starts?").click()
    for red, yellow, then in (("Rock", "Rock", "Go again"), ("Paper", "Scissors", None)):
        button(page, red).click()
        expect(page.locator("#toss")).not_to_contain_text(red)
        button(page, "Ready").click()
        button(page, yellow).click()
        if then:
            button(page, then).click()
    expect(page.locator("#toss-message")).to_have_text("Scissors cut paper. Yellow starts!")
    assert next_match(page, button(page, "Start").click)["badges"] == [2, 1]


def test_the_highest_throw_starts_pig(page):
    start(page, "pig", ["human"] * 3, options={"players": "3"})
    tool(page, "Who starts?").click()
    while page.locator("#toss-buttons button").text_content() == "Throw":
        page.keyboard.press("Enter")
    starter = re.match(r"\w+", page.locator("#toss-message").text_content())[0]
    next_match(page, button(page, "Start").click)
    expect(page.locator("#headline")).to_have_text(f"{starter}’s turn.")


def test_opening_the_rules_brings_their_fields_into_sight(pooled_page):
    page = pooled_page(size=(1366, 620))
    page.goto("/play/nim")
    settle(page)
    tool(page, "Options").click()
    page.locator("#setup summary").evaluate("(it) => it.click()")
    page.wait_for_function(
        """() => {
      const field = document.querySelector("#setup details [name]");
      const {x, y} = field.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20) === field;
    }""",
        timeout=10_000,
    )


def test_the_options_form_refuses_kindly_then_starts_the_game_described(pooled_page, check_axe):
    page = pooled_page(size=(390, 660))
    page.goto("/play/bizz-buzz")
    settle(page)
    tool(page, "Options").click()
    page.get_by_text("Change the rules").click()
    page.get_by_label("How many players?").select_option("3")
    page.locator("#player-rows select").nth(2).select_option("human")
    page.locator("#starter").select_option(label="Blue")
    page.get_by_label("BANG for multiples of").fill("100")
    button(page, "Start").click()
    expect(page.locator("#setup-problem")).to_contain_text("from 2 to 99")
    check_axe(page)
    page.problems.remove(next(line for line in page.problems if "400" in line))
    page.get_by_label("BANG for multiples of").fill("4")
    match = next_match(page, button(page, "Start").click)
    assert (match["options"]["bang"], match["badges"]) == ("4", [3, 1, 2])
    assert match["players"] == ["human", "human", "bot:2"]


def test_a_shared_link_opens_the_position_in_another_browser(pooled_page):
    page, friend = pooled_page((390, 660), classroom=True), pooled_page(classroom=True)
    start(page, "nim", options={"rule": "adjacent"})
    make_move(page, "2:1")
    button(page, "Rules").click()
    expect(page.locator("#panel")).to_contain_text("next to the one just taken from")
    page.keyboard.press("Escape")
    tool(page, "Share").click()
    button(page, "Copy").click()
    expect(button(page, "Copied!")).to_be_visible()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    settle(friend)
    assert (state(friend)["position"], state(friend)["my_seats"]) == ("3,3,5@2", [2])


@pytest.mark.server_only("WebSockets")
def test_a_move_arrives_by_polling_when_websockets_are_blocked(new_page):
    page = new_page()
    page.route_web_socket(re.compile("/live"), lambda socket: socket.close())
    start(page, "row-nim")
    fetch_json(page, f"/api/matches/{state(page)['id']}/moves", {"move": "2", "version": 0})
    expect(page.locator("#said")).to_have_text("Red took 2, leaving 13.")


@pytest.mark.parametrize(
    ("game", "first", "second", "rule"),
    [
        ("grid-nim", "a1", "b2", "must share a side"),
        ("wythoff", "1:2", "2:1", "take the same number"),
        ("nim", "1:2", "2:1", "one pile only"),
    ],
)
def test_a_tap_that_would_drop_the_selection_first_says_the_rule(page, game, first, second, rule):
    def chosen_after(key):
        by_mouse(page, key)
        settle(page)
        return [target(page, it).get_attribute("aria-pressed") == "true" for it in (first, second)]

    start(page, game)
    assert chosen_after(first) == chosen_after(second) == [True, False]
    expect(page.locator("#refusal")).to_contain_text(rule)
    assert chosen_after(second) == [False, True]


def test_a_tie_in_lady_luck_stays_long_enough_to_read(page):
    start(page, "lady-luck", position="3,7,12 1 22 seat=2")
    page.evaluate(
        """() => { window.seen = []; const headline = document.getElementById("headline");
        new MutationObserver(() => seen.push([headline.textContent, performance.now()]))
          .observe(headline, {childList: true}); }"""
    )
    make_move(page, "keep:all")
    (tie, shown), (_next, hidden) = page.evaluate("seen")
    assert tie == "A tie!"
    assert hidden - shown > 3000


def test_a_variation_fills_in_the_form_and_keeps_the_other_choices(page):
    start(page, "chopsticks")
    tool(page, "Options").click()
    page.get_by_label("How many players?").select_option("3")
    page.locator("#starter").select_option(label="Yellow")
    page.get_by_role("button", name="Play Heron").last.click()
    for variation in ("Five-Rule", "Split Rule"):
        button(page, variation).click()
    page.keyboard.press("Escape")
    tool(page, "Options").click()
    match = next_match(page, button(page, "Start").click)
    assert match["options"] == {"players": "3", "split": "any", "over_five": "out"}
    assert (match["badges"], match["players"]) == ([2, 3, 1], ["human", "bot:5", "human"])


def test_a_quick_variation_keeps_ones_own_piles_and_asks_before_ending_a_game(page):
    start(page, "nim", options={"piles": "1,2,5"})
    make_move(page, "3:1")
    page.reload()
    settle(page)
    tool(page, "End Nim").click()
    button(page, "Cancel").click()
    assert state(page)["moves"] == ["3:1"]
    page.wait_for_timeout(600)
    tool(page, "End Nim").click()
    options = next_match(page, button(page, "New game").click)["options"]
    assert (options["piles"], options["rule"]) == ("1,2,5", "end")


def test_a_shared_position_outlasts_a_change_of_players(page):
    start(page, "span", position="o.o/ooo/oo.")
    tool(page, "Options").click()
    page.locator("#starter").select_option(label="Yellow")
    assert next_match(page, button(page, "Start").click)["position"] == "o.o/ooo/oo."


def test_a_link_shared_before_the_first_move_never_opens_an_older_game(page):
    start(page, "row-nim")
    tool(page, "Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    start(page, "row-nim", options={"counters": "9"})
    make_move(page, "1")
    page.goto(link)
    settle(page)
    assert (state(page)["position"], state(page)["moves"]) == ("15", [])


def test_wait_for_your_turn_goes_when_the_turn_comes(page):
    start(page, "span", ["human", "human"])
    by_mouse(page, "a1")
    settle(page)
    by_mouse(page, "a1")
    expect(page.locator("#refusal")).not_to_be_empty()
    match = state(page)
    fetch_json(
        page, f"/api/matches/{match['id']}/moves", {"move": "b2", "version": match["version"]}
    )
    expect(page.locator("#said")).to_contain_text("b2")
    assert page.inner_text("#refusal") == ""


def test_start_asks_before_it_ends_a_game_under_way(page):
    start(page, "span")
    make_move(page, "a1")
    tool(page, "Options").click()
    page.locator("#starter").select_option(label="Red")
    button(page, "Start").click()
    expect(page.locator("#confirm")).to_contain_text("Leave this game")
    assert next_match(page, button(page, "New game").click)["moves"] == []
