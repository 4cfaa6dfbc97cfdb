"""Inventing a game, as a child would."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    FAULTS,
    by_keyboard,
    by_touch,
    held_requests,
    next_match,
    play_on,
    settle,
    state,
    tab_to_and_press,
    tap,
    tool,
    wait_for,
)

PHONE, CHROMEBOOK = (390, 660), (1366, 620)


def gap(place):
    return f'[data-place="{place}"]'


def choice(value):
    return f'dialog[open] [value="{value}"]'


def spots(names):
    return [f'[data-target="{name}"]' for name in names.split()]


DONE = "dialog[open] .done button"
# What is pressed, the options that it makes, and a question with its right answer.
INVENTIONS = {
    # No multiple of 4 is prime.
    "own-count": (
        [gap("word2"), "#add-card", choice("prime"), gap("word2 word"), choice("pop")],
        {"cards": "bizz:multiple-4,pop:prime"},
        ("together", "never"),
    ),
    # Taking 1 or 2, the multiples of 3 lose.
    "own-take": (
        [
            *(gap("pile3"), gap("pile2"), gap("pile1 size"), choice(9)),
            *("#add-card", choice("amounts"), gap("amounts take"), choice(3), DONE),
        ],
        {"piles": "9", "take": "1,2"},
        ("winner", "second"),
    ),
    # The first player takes spot 2, which is on two lines, and the other can block only one.
    "own-board": (
        [
            *("#start-again", "#starts [data-start]:last-child", *spots("a1 b1 c1 a2 b2")),
            *(gap("pieces pieces"), choice(2), "[value=join]", *spots("a1 a2 b1 b2")),
            *("[value=line]", *spots("a1 b1 c1 b1")),
        ],
        {"joins": "1-4,2-5", "lines": "1-2,2-3", "pieces": "2"},
        ("winner", "first"),
    ),
}
_ARROW_TOWARDS = """(selector) => {
  const [from, to] = [document.activeElement, document.querySelector(selector)];
  const [a, b] = [from, to].map((it) => it.getBoundingClientRect());
  if (Math.abs(a.y - b.y) > 9) return a.y < b.y ? "ArrowDown" : "ArrowUp";
  return from === to ? "Enter" : a.x < b.x ? "ArrowRight" : "ArrowLeft";
}"""
_SMALLEST_BUTTON = """() => Math.min(...[...document.querySelectorAll("#workshop button")]
  .filter((it) => it.offsetParent).flatMap((it) => [it.offsetWidth, it.offsetHeight]))"""


def rest(page):
    wait_for(page, "main:not([aria-busy]):not([data-working])")


def options(page):
    rest(page)
    return json.loads(page.locator("#workshop").get_attribute("data-options"))


def touch(page, selector):
    tap(page.locator(selector))


def keys(page, selector):
    """Tab to a control. The drawing's dots are one stop, in which the arrows move."""
    if not page.locator(f'#targets {selector}[tabindex="-1"]').count():
        return tab_to_and_press(page, selector)
    for _press in range(40):
        within = page.locator("#targets :focus").count()
        page.keyboard.press(key := page.evaluate(_ARROW_TOWARDS, selector) if within else "Tab")
        if key == "Enter":
            return None
    raise AssertionError(f"The keys never reached {selector}")


def press(page, *selectors, way=keys):
    for selector in selectors:
        way(page, selector)
        rest(page)


def follow(page, selector, way=keys):
    with page.expect_navigation():
        way(page, selector)
    rest(page)


def visit(page, address):
    page.goto(address)
    rest(page)


@pytest.mark.spread(5)
@pytest.mark.parametrize("by", ["touch", "keyboard"])
@pytest.mark.parametrize("kind", INVENTIONS)
def test_a_game_is_invented_and_played(pooled_page, check_axe, kind, by):
    presses, made, (question, right) = INVENTIONS[kind]
    if by == "touch":
        page, way, move = pooled_page(PHONE, locale="es"), touch, by_touch
    else:
        page, way, move = pooled_page(CHROMEBOOK, "reduce"), keys, by_keyboard
    page.goto("/")
    expect(page.locator("#invent")).to_be_in_viewport()
    follow(page, "#invent", way)
    follow(page, f"[data-kind={kind}] .begin", way)
    press(page, *presses, "#rename", choice("frog"), choice("race"), DONE, way=way)
    made = made | {"name": "frog-race"}
    assert made.items() <= options(page).items()
    for part in ("#remarks", "#play"):
        expect(page.locator(part)).to_be_in_viewport()
    if by == "touch":
        check_axe(page)
        assert page.evaluate(FAULTS) == []
        assert page.evaluate(_SMALLEST_BUTTON) >= 43.5

    press(page, "#ask", f'[data-question={question}] [value="{right}"]', way=way)
    wait_for(page, "#asking [data-outcome=right]")
    press(page, "#asking .dialog-top button", "#play", way=way)
    follow(page, '[data-link="bot:1"]', way)
    play_on(page, 1, move)
    match = state(page)
    assert (match["game"], match["players"][:2]) == (kind, ["human", "bot:1"])
    assert match["moves"]
    assert made.items() <= match["options"].items()
    follow(page, "#to-workshop", way)
    assert options(page) == match["options"]


@pytest.mark.server_only("The site's pages are the same")
def test_every_dialog_can_be_used_by_anybody(pooled_page, check_axe):
    page = pooled_page(PHONE, locale="es")
    visit(page, "/invent/own-take?challenge=second")
    openers = [
        "add-card",
        "start-again",
        "rename",
        "ask",
        "open-challenges",
        "check-goal",
        "open-more",
        "play",
    ]
    assert page.locator("dialog").count() == len(openers) + 1
    for opener in (gap("pile1 size"), *(f"#{it}" for it in openers)):
        press(page, opener)
        wait_for(page, "dialog[open] :focus")
        check_axe(page, "dialog[open]")
        assert page.evaluate(FAULTS) == []
        page.keyboard.press("Escape")
        expect(page.locator(opener)).to_be_focused()


@pytest.mark.server_only("The site's pages are the same")
def test_a_phone_shows_the_chief_remark_the_rules_heading_and_how_far_a_link_works(pooled_page):
    page = pooled_page(PHONE)
    visit(page, "/invent/own-count?cards=pop:odd,zap:even&step=2&challenge=never")
    shown = page.locator("#remarks p:visible")
    expect(shown).to_have_text(["ZAP is never said in this count."])
    expect(page.locator("#cards-title")).to_be_in_viewport(ratio=1)
    assert page.locator("#board").bounding_box()["width"] > 280
    press(page, "#all-remarks", "#open-more", way=touch)
    expect(shown).to_have_count(4)
    expect(page.locator("#more")).to_contain_text("only on this computer")


@pytest.mark.same_on_site
def test_choosing_a_tool_does_not_move_the_drawing(pooled_page):
    page = pooled_page(PHONE)
    visit(page, "/invent/own-board")
    before = page.locator("#drawing").bounding_box()
    press(page, "[value=line]", way=touch)
    assert page.locator("#actions button").count()
    assert page.locator("#drawing").bounding_box() == before


def test_quick_edits_are_all_made_in_order_and_can_be_undone_after_a_reload(page):
    visit(page, "/invent/own-take?piles=2,3,4,5&take=1")
    with held_requests(page, "/draft"):
        for place in ("pile1", "pile3"):  # By its turn, the third pile is the second.
            page.locator(gap(place)).press("Enter")
    assert options(page)["piles"] == "3,5"
    press(page, gap("amounts take"))
    with held_requests(page, "/draft"):
        for amount in (2, 4, 1):
            page.locator(choice(amount)).press("Enter")
    assert options(page)["take"] == "2,4"
    press(page, DONE)
    expect(page.locator(gap("amounts take"))).to_be_focused()
    page.reload()
    rest(page)
    press(page, "#undo", "#undo", "#undo", "#undo", "#redo")
    assert (options(page)["piles"], options(page)["take"]) == ("3,5", "1")


def test_my_games_keeps_each_invention_once(page, check_axe):
    def saved():
        visit(page, "/invent")
        return page.locator("#saved h3").all_text_contents()

    visit(page, "/invent/own-take")
    press(page, "#rename", choice("frog"), choice("race"), choice("trap"), DONE)
    press(page, "#start-again", "#starts [data-start]:nth-child(2)")
    press(page, "#rename", choice("moon"), choice("maze"), DONE)
    assert saved() == ["Moon Maze", "Frog Trap"]
    expect(page.locator("#saved li").first).to_be_in_viewport()
    check_axe(page)
    press(page, "#saved li:last-child [data-does=copy]")
    follow(page, "#saved li:last-child .open")
    press(page, "#rename", choice("ice"), DONE)
    assert saved() == ["Ice Trap", "Moon Maze", "Frog Trap"]
    press(page, "#saved li:nth-child(2) [data-does=delete]", choice("yes"))
    expect(page.locator("#saved li")).to_have_count(2)
    assert saved() == ["Ice Trap", "Frog Trap"]


@pytest.mark.server_only("The site's answers are tried as a game is invented")
def test_an_answer_goes_when_the_game_changes_and_a_met_challenge_stays(page):
    visit(page, "/invent/own-take?piles=3,5")
    press(page, "#ask", choice("second"))
    expect(page.locator("[data-question=winner]")).to_contain_text("Not this time.")
    press(page, "#asking .dialog-top button", "#open-challenges", "[data-challenge=second]")
    press(page, "#check-goal")
    expect(page.locator("#verdict")).to_contain_text("Not yet.")
    press(page, "#keep-trying", gap("pile1 size"), choice(5), "#check-goal")  # Equal piles lose.
    expect(page.locator("#verdict")).to_contain_text("You did it!")
    expect(page.locator("[data-question=winner] .answer")).to_be_empty()
    visit(page, "/invent/own-take")
    expect(page.locator("#challenge-list .solved")).to_have_attribute("data-challenge", "second")


@pytest.mark.server_only("The site's pages are the same")
def test_a_link_to_an_invention_shows_its_rules_and_a_new_game_keeps_them(pooled_page):
    page = pooled_page(PHONE)
    page.goto("/play/own-take?piles=20&half=yes")
    settle(page)
    expect(page.locator("#panel[open]")).to_contain_text("half")
    page.keyboard.press("Escape")
    before = state(page)
    tool(page, "#options").press("Enter")
    page.locator("#starter").select_option("1")
    after = next_match(page, lambda: page.locator("#setup .go").press("Enter"))
    assert (after["options"], after["id"] != before["id"]) == (before["options"], True)
