"""A teacher with one screen and no class teaches a lesson."""

from playwright.sync_api import expect

from tests.browser.page_actions import button, resize, settle, tap, wait_for

_PROJECTOR = (1024, 640)
_READS = """() => {
  const words = [...document.querySelectorAll("#lesson-words, #slide .card > p")].at(-1);
  const {scrollHeight, scrollWidth} = document.documentElement;
  return parseFloat(getComputedStyle(words).fontSize) >= 28
    && scrollHeight <= innerHeight && scrollWidth <= innerWidth;
}"""


def slides_of(page):
    wait_for(page, ".slide")
    return page.evaluate("JSON.parse(document.getElementById('lesson-slides').textContent)")


def arrive(page, words):
    expect(page.locator("#lesson-words")).to_contain_text(words)


def jump_to(page, step):
    button(page, "The plan").press("Enter")
    page.locator("#lesson-plan").get_by_role("button", name=step).press("Enter")


def test_a_clicker_alone_teaches_a_lesson_to_its_end(page, check_axe):
    resize(page, _PROJECTOR)
    page.goto("/lessons/row-nim/slides")
    checked = set()
    for slide in slides_of(page):
        arrive(page, slide["words"])
        if slide["vote"]:
            expect(page.locator(".ballot li")).to_have_count(2)
        expect(page.locator(".worth:visible, .options .right")).to_have_count(0)
        assert page.evaluate(_READS), slide
        kind = (slide["vote"], slide["answer"], *(it.split("/")[1] for it in slide["pages"]))
        if kind not in checked:
            checked.add(kind)
            check_axe(page, "#lesson-bar" if slide["pages"] else None)
        page.keyboard.press("PageDown")
    expect(page.get_by_role("link", name="Teach this lesson")).to_be_visible()
    assert {"play", "patterns", "puzzles"} <= {kind[-1] for kind in checked}


def test_hands_are_counted_and_values_wait_to_be_asked_for(new_page, check_axe):
    """The last counter loses, so of 20 the winner leaves one more than a multiple of 3."""
    page = new_page((390, 660))
    page.goto("/lessons/row-nim/slides")
    number = next(n for n, it in enumerate(slides_of(page), 1) if it["vote"])
    page.goto(f"/lessons/row-nim/slides?slide={number}")
    one = page.locator(".ballot li").filter(has_text="Take 1")
    for _hand in range(2):
        tap(one.get_by_role("button"))
    tap(button(page, "Next"))
    arrive(page, f"Slide {number + 1} of")
    page.reload()
    arrive(page, f"Slide {number + 1} of")
    expect(one.get_by_role("textbox")).to_have_value("2")
    expect(one.get_by_text("Wins")).to_be_hidden()
    tap(button(page, "Show the answer"))
    expect(one.get_by_text("Wins")).to_be_visible()
    tap(button(page, "The plan"))
    check_axe(page)
    tap(button(page, "Leave the lesson"))
    expect(page.get_by_role("link", name="Teach this lesson")).to_be_visible()


def test_a_tasks_page_keeps_its_game_and_its_place_and_only_in_the_lesson(page):
    page.goto("/lessons/nim/slides")
    wait_for(page, ".slide")
    jump_to(page, "Notice")
    page.keyboard.press("ArrowRight")
    arrive(page, "Play with only two piles")
    settle(page)
    first = page.url
    button(page, "Another start").press("Enter")
    page.wait_for_url(lambda address: "/match/" in address and address != first)
    second = page.url
    page.reload()
    arrive(page, "Play with only two piles")

    jump_to(page, "Guess")
    arrive(page, "Guess for each pair")
    page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    expect(button(page, "Test it")).to_be_visible()
    jump_to(page, "Notice")
    arrive(page, "Notice · 8 min")
    page.keyboard.press("PageDown")
    arrive(page, "Play with only two piles")
    assert page.url == second
    page.go_back()
    arrive(page, "Notice · 8 min")

    page.goto("/play/span")
    settle(page)
    expect(page.locator("#lesson-bar")).to_have_count(0)
