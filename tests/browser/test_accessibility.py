"""Every page and dialog of a child's: at 200% zoom, by keyboard alone, and under axe.

They are read in Spanish, whose words are longer.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import FAULTS, make_move, resize, start, tab_to_and_press, wait_for

# A phone, then a Chromebook and a tablet at 200%.
SMALL = [(390, 660), (683, 310), (512, 350)]
SMALLEST = (390, 310)
# Each page, what shows that it is ready, and the buttons that lead to each of its dialogs.
PAGES = {
    "/": ("main", {}),
    "/play/no-such-game": ("main", {}),
    "/play/nim": (
        "#discover:not([hidden])",
        {
            "panel": ["[data-panel=how]"],
            "discover-menu": ["#discover"],
            "ways": ["#new"],
            "toss": ["#new", "#who-starts"],
            "setup": ["#new", "#options"],
            "menu": ["#open-menu"],
            "link": ["#open-menu", "#share"],
            "records": ["#open-menu", "#share", "#link [data-records]"],
            "invitation": None,
            "welcome": None,
            "next-game": None,
            "watch": None,
        },
    ),
    "/explore/nim": ("#values li", {"rules": ["#change-rules"], "watch": None}),
    "/patterns/nim": ("main", {"trial": None}),
    "/puzzles/row-nim?seed=4": ("#numbers [aria-label]", {"watch": None}),
    "/experiments/pig": ("#graph svg", {}),
    "/tiles": ("main", {"removing": None}),
    "/tiles/challenges": ("main", {}),
    "/tiles/starts": ("main", {}),
    "/tiles/cover": (
        "[data-ready]",
        {"surfaces": ["[data-dialog=surfaces]"], "files": ["[data-dialog=files]"], "keys": None},
    ),
    "/tiles/make/fish": ("[data-ready]", dict.fromkeys(["surfaces", "files", "keys"])),
}
"""A dialog with no buttons comes up in some other state, or on a larger screen."""


def check_usable(page, sizes=SMALL):
    for size in sizes:
        resize(page, size)
        assert page.evaluate(FAULTS) == [], size


@pytest.mark.parametrize("path", PAGES)
def test_a_page_and_its_dialogs_can_be_used_by_anybody(pooled_page, check_axe, path):
    page, (ready, dialogs) = pooled_page(SMALL[0], locale="es"), PAGES[path]
    page.goto(path)
    if "no-such" in path:
        page.problems.clear()
    wait_for(page, ready)
    assert {*page.evaluate("[...document.querySelectorAll('dialog')].map(d => d.id)")} == {*dialogs}
    check_axe(page)
    check_usable(page)
    for name, buttons in dialogs.items():
        for selector in buttons or ():
            tab_to_and_press(page, selector)
        if not buttons:
            page.evaluate("(id) => document.getElementById(id).showModal()", name)
        wait_for(page, f"#{name}[open] :focus")
        check_usable(page, [SMALLEST])
        check_axe(page, f"#{name}")
        page.keyboard.press("Escape")
        if buttons:
            expect(page.locator(buttons[0])).to_be_focused()


@pytest.mark.same_on_site
def test_a_review_can_be_used_by_anybody(pooled_page):
    page = pooled_page(SMALL[0], locale="es")
    start(page, "row-nim", position="3")
    for move in "12":
        make_move(page, move)
    wait_for(page, "#tools #review")
    check_usable(page)
    tab_to_and_press(page, "#review")
    wait_for(page, "#turn:not([hidden])")
    tab_to_and_press(page, "#turn")
    expect(page.locator("#better")).to_be_visible()
    check_usable(page)


@pytest.mark.parametrize("seconds", ["none", "600"])
@pytest.mark.same_on_site
def test_bizz_buzzs_keys_are_large_enough_on_a_phone_on_its_side(pooled_page, seconds):
    page = pooled_page((720, 340), locale="es")
    start(page, "bizz-buzz", options={"seconds": seconds})
    boxes = [key.bounding_box() for key in page.locator("[data-target]").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 43.5
    assert max(box["y"] + box["height"] for box in boxes) <= 340
