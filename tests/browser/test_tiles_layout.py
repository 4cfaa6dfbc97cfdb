"""Every word of the studio can be read and every control touched, in both languages."""

import pytest

from tests.browser.page_actions import BLANK, VIEWPORTS, fetch_json, resize
from tests.tiles.studio import Studio

SIZES = [(360, 600), (375, 553), (600, 900), (768, 950), (667, 340), *VIEWPORTS]
OUT_OF_REACH = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  const shown = (selector) => [...within.querySelectorAll(selector)].filter(
    (part) => part.checkVisibility() && part.getBoundingClientRect().width > 1);
  const controls = shown("button, a, canvas, input, select").filter((part) => {
    const box = part.getBoundingClientRect();
    const margins = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
    const outside = within === document && Math.min(...margins) < 0;
    return outside || Math.min(box.width, box.height) < 43.5;
  });
  const labels = shown("button span, button small, #saved, #covered, #prompt").filter((part) => {
    const range = new Range();
    range.selectNodeContents(part);
    const [words, box] = [range, part.parentElement].map((one) => one.getBoundingClientRect());
    const spills = part.closest("button") && (words.left < box.left || words.right > box.right);
    return spills || parseFloat(getComputedStyle(part).fontSize) < 12;
  });
  return [...controls, ...labels].map((part) => part.outerHTML.slice(0, 90));
}"""


def check_every_size(page):
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH) == [], size
        assert page.evaluate("document.documentElement.scrollHeight") == size[1]


# The longer words go with the class's tag, which leaves less room.
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.same_on_site
def test_everything_is_in_sight_and_large_enough_at_every_size(new_page, edition, language):
    page, in_class = new_page(locale=language), (edition, language) == ("server", "es")
    if in_class:
        teacher = new_page()
        teacher.goto(BLANK)
        code = fetch_json(teacher, "/api/classes", {"name": "Art"})["code"]
        page.goto(BLANK)
        fetch_json(page, f"/api/classes/{code}/join", {"number": None})
    studio = Studio(page, "/tiles/make/fish")
    page.evaluate("document.fonts.ready")
    for step in ("bend", "draw", "colour", "why"):
        page.click(f"[data-step={step}]")
        check_every_size(page)
    page.click("[data-act=hand]")
    studio.ready(".cover")
    check_every_size(page)
    Studio(page, "/tiles/cover")
    check_every_size(page)
    if in_class:
        resize(page, SIZES[0])
        page.locator(".class-tag a:visible").click(trial=True)
    for dialog in ("surfaces", "files"):
        page.click(f"[data-dialog={dialog}]")
        check_every_size(page)
        page.keyboard.press("Escape")
