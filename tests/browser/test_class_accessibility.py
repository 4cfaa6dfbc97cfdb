"""Every page and dialog of a class and its lessons: by axe, at 200% zoom, and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import fetch_json

pytestmark = pytest.mark.server_only("A class")

ZOOMED = (683, 310)
"""A Chromebook's window at 200%."""
_CONTROLS = "a[href], button, input, select, summary"
# The controls that Tab should reach, each marked once it has had the focus in full view.
_WATCH = """(controls) => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    window.unreached = () => [...within.querySelectorAll(controls)]
        .filter((it) => it.checkVisibility() && !it.disabled && !it.reached)
        .filter((it) => it.tabIndex >= 0) // On a board, the arrow keys reach the others.
        .filter((it) => it.type !== "radio" || it.checked)
        .map((it) => it.outerHTML.slice(0, 120));
    addEventListener("keyup", () => {
        const it = document.activeElement, box = it.getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        it.reached ||= it.contains(top);
    });
}"""
_OVERFLOW = """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some((it) => it.scrollWidth > it.clientWidth + 1)"""


@pytest.fixture
def check(check_axe):
    def check(page, ready="main"):
        page.wait_for_selector(ready)
        check_axe(page, ready if "[open]" in ready else None)
        assert not page.evaluate(_OVERFLOW)
        page.evaluate(_WATCH, _CONTROLS)
        for lap in range(3):  # The browser's own controls take some of the presses.
            if left := len(page.evaluate("unreached()")):
                for _press in range(left + 10 * lap):
                    page.keyboard.press("Tab")
        assert page.evaluate("unreached()") == []

    return check


def enter(page, selector):
    page.locator(selector).first.press("Enter")


def test_the_pages_of_a_class(new_page, check):
    teacher, child = new_page(ZOOMED, locale="es"), new_page(ZOOMED, locale="es")
    teacher.goto("/teach")
    check(teacher)
    enter(teacher, "#new-class .go")
    teacher.wait_for_selector("#invitation .link")
    code = teacher.url.rpartition("/")[2]
    path = f"/api/classes/{code}"
    child.goto(f"/j/{code}/test")
    check(child)
    child.goto(f"/j/{code}")
    enter(child, "#have-number")
    check(child, "#roll:not([hidden])")
    enter(child, "#roll [data-have-card]")
    check(child, "#card")
    child.reload()
    enter(child, "#join .go")
    check(child, "main .numbers b")
    enter(child, "main [data-class-card]")
    check(child, "#class-card[open]")
    enter(teacher, ".trouble summary")
    check(teacher, "#register button")
    for opener in ("[data-open=device]", "#register button", "[data-open=chooser]"):
        enter(teacher, opener)
        if "chooser" in opener:
            teacher.select_option("#pairing", "hand")
            enter(teacher, "#rules summary")
        check(teacher, "dialog[open]")
        teacher.keyboard.press("Escape")
        expect(teacher.locator(opener)).to_be_focused()

    projector = teacher.context.new_page()
    projector.goto(f"/teach/{code}/projector")
    check(projector, ".arrivals li")
    enter(teacher, ".quick [data-body*=span]")
    check(teacher, "#wall .tile")
    check(projector, "#wall .tile")
    enter(teacher, "#pausing button")
    check(child, "#class-paused[open]")
    fetch_json(teacher, f"{path}/paper", {"game": "span"})
    check(projector, ".chart")

    fetch_json(teacher, f"{path}/poll", {"game": "row-nim"})
    check(child, "#game:not([aria-busy]) [data-target]")
    fetch_json(teacher, f"{path}/poll/reveal", {"stage": "votes"})
    check(teacher, ".votes button")
    check(projector, ".duo")
    projector.close()
    fetch_json(teacher, f"{path}/spoken", {"game": "bizz-buzz"})
    check(teacher, ".judging")
    child.wait_for_url(f"**/class/{code}")
    child.goto(f"/class/{code}/gallery")
    check(child)
    fetch_json(teacher, f"{path}/paper", {"game": "span"})
    for tab, ready in [("results", ".chart"), ("gallery", "#pausing *"), ("settings", "#rename")]:
        teacher.goto(f"/teach/{code}/{tab}")
        check(teacher, ready)
    teacher.goto(f"/teach/{code}/it-note")
    check(teacher)


@pytest.mark.parametrize("address", ["/lessons", "/lessons/span", "/lessons/tiles"])
def test_the_pages_of_lessons(new_page, check, address):
    page = new_page(ZOOMED, locale="es")
    page.goto(address)
    for folded in page.locator("summary").all():
        folded.press("Enter")
    check(page)
