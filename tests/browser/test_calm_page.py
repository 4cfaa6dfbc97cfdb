"""The game page has few buttons, and an ending that shows who won and offers one next step."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import (
    VIEWPORTS,
    button,
    make_move,
    next_match,
    resize,
    settle,
    start,
    tool,
    wait_for,
)

PHONE = VIEWPORTS[0]
# The board's own buttons, such as Take, are its targets.
SEEN = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility());
  const [status, board] = ["status", "board"]
    .map((id) => document.getElementById(id).getBoundingClientRect());
  const page = document.documentElement;
  return {
    buttons: shown(":is(a, button, input, select, summary):not([data-target])").length,
    leading: shown("#tools .go").length,
    rules: shown("#how, [data-panel=how]").length,
    cut: shown("#players :is(b, small), #tools > *, #status p")
      .filter((part) => part.scrollWidth > part.clientWidth && part.clientWidth).length,
    covered: status.bottom > board.top,
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
  };
}"""
BOX = "(part) => part.getBoundingClientRect().toJSON()"


def check_calm(page, leading):
    for size in [*VIEWPORTS[1:], PHONE]:
        resize(page, size)
        settle(page)
        seen = page.evaluate(SEEN)
        assert seen.pop("buttons") <= 6, size
        assert (seen.pop("leading"), seen.pop("rules")) == (leading, 1), size
        assert seen == {"cut": 0, "covered": False, "scrolls": False}, size


@pytest.fixture
def phone(pooled_page):
    return pooled_page(PHONE, "reduce", locale="es")


@pytest.mark.same_on_site
def test_six_buttons_at_most_stand_beside_the_board_from_first_move_to_last(phone):
    start(phone, "nim", ["human", "bot:1"], position="1,1,1")
    wait_for(phone, "#tools #discover")
    check_calm(phone, leading=0)
    expect(phone.locator("#discover-menu li:not([hidden]) [href='/ladder/nim']")).to_be_attached()
    make_move(phone, "1:1")
    wait_for(phone, "#status.yours")
    button(phone, "Deshacer").click()
    wait_for(phone, "#tools #redo")
    check_calm(phone, leading=0)
    button(phone, "Rehacer").click()
    settle(phone)
    make_move(phone, next(f"{n}:1" for n in "23" if phone.query_selector(f"[data-target='{n}:1']")))
    wait_for(phone, "#tools #review")
    check_calm(phone, leading=1)
    expect(tool(phone, "Otra partida")).to_be_visible()
    phone.keyboard.press("Escape")
    assert next_match(phone, button(phone, "Jugar con Caracol").click)["players"][1] == "bot:2"


@pytest.mark.same_on_site
def test_only_a_win_has_a_crown_and_a_loss_faces_the_other_way(page):
    looks = []
    for last in ("wins", "loses"):
        start(page, "row-nim", ["human", "bot:3"], position="1", options={"last": last})
        make_move(page, "1")
        face, words = (page.locator(part).evaluate(BOX) for part in ("#winner svg", "#prompt"))
        crown = page.evaluate("getComputedStyle(winner, '::after').backgroundImage")
        looks.append(("crown" in crown, face["x"] < words["x"]))
    assert looks == [(True, True), (False, False)]


@pytest.mark.same_on_site
def test_a_phone_shows_a_reviews_graph_with_each_players_mistakes_clear_of_its_words(phone):
    start(phone, "row-nim", record="1 1 1 2 2 1 1 1 2 2 1")
    tool(phone, "Repasar").click()
    wait_for(phone, "#graph .dot")
    red, yellow, red_again = (dot.inner_html() for dot in phone.locator("#graph .dot").all())
    assert red == red_again != yellow
    above, line, below = (
        phone.locator(f"#graph {part}").evaluate(BOX)
        for part in (".above", ".trace:not(.guess)", ".below")
    )
    assert above["bottom"] < line["top"] < line["bottom"] < below["top"] < PHONE[1] - 100
    phone.touchscreen.tap(line["right"], line["top"])
    expect(phone.locator("#headline")).to_have_text("¡Gana Amarillo!")


@pytest.mark.same_on_site
def test_a_laptop_names_each_of_four_players(pooled_page):
    page = pooled_page((1366, 620), "reduce", locale="es")
    start(page, "chopsticks", ["human", "bot:1", "bot:2", "bot:3"], options={"players": "4"})
    widths = page.locator("#players .name").evaluate_all("(all) => all.map((it) => it.clientWidth)")
    assert [width > 40 for width in widths] == [True] * 4
    seen = page.evaluate(SEEN)
    assert (seen["cut"], seen["scrolls"]) == (0, False)
