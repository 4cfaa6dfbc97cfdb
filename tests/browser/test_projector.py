"""Everything on the projector can be read, with a class of thirty: nobody can scroll it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import resize, tap
from tests.classroom.driver import ok
from tests.match_routes import play
from waterbug.core.i18n import languages
from waterbug.tiles.starts import cover_for

pytestmark = pytest.mark.server_only("A class")

SIZES = [(1024, 640), (1920, 1000)]
SMALLEST_PX = 11

UNREADABLE = """async (smallest) => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, document.createRange()];
    const words = node.data.trim();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (!words || !box.width || node.parentElement.closest("svg, .visually-hidden")) continue;
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size < smallest) faults.push(`${size}px: ${words}`);
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      if (getComputedStyle(holder).overflow !== "visible") {
        frames.push(holder.getBoundingClientRect());
      }
    }
    const cuts = (frame) => box.left < frame.left - 1 || box.right > frame.right + 1
      || box.top < frame.top - size / 4 || box.bottom > frame.bottom + size / 4;
    if (frames.some(cuts)) faults.push(`cut off: ${words}`);
  }
  return faults;
}"""


class ProjectedClass(LiveClass):
    def check(self, selector, count=1):
        for language in languages():
            self.page.set_extra_http_headers({"Accept-Language": language})
            self.page.goto(f"/teach/{self.code}/projector")
            expect(self.page.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
            expect(self.page.locator(selector)).to_have_count(count)
            for size in SIZES:
                resize(self.page, size)
                assert self.page.evaluate(UNREADABLE, SMALLEST_PX) == [], (language, size)


@pytest.fixture
def driver(server, new_page):
    driver = ProjectedClass(server, new_page(SIZES[0]))
    yield driver
    driver.close()


def test_every_voted_move_of_a_poll_is_shown_whole(driver):
    four_dice = {"options": {"dice": "12,12,12,12", "rolls": "2"}, "position": "7,7,7,3 1 -"}
    for game, body in [
        ("nim", {"options": {"piles": "10,10,10"}}),
        ("lady-luck", four_dice),
        ("chopsticks", {"options": {"players": "3"}}),
    ]:
        voted = driver.poll(game, **body)
        ok(driver.do("POST /poll/reveal", stage="values"))
        driver.check(".votes .worth", voted)


def test_every_childs_name_is_shown_whole(driver):
    driver.check(".arrivals li", 30)
    for game in ("reversi", "pig", "bizz-buzz"):
        driver.wake()
        driver.round(game, seconds=600)
        driver.check(".children li", 30)


def test_a_chart_of_many_rounds_is_shown_whole(driver):
    for _round in range(4):
        driver.wake()
        driver.round("span")
        match = driver.match(1)["id"]
        pair = [number for number in driver.pupils if driver.me(number)["match"] == match]
        for square in ("a1", "a2", "a3"):
            for number in pair:
                if (now := driver.match(number))["to_move"] in now["my_seats"]:
                    play(driver.pupils[number], now, square)
                    break
    ok(driver.do("DELETE /activity"))
    (chart,) = driver.get("/charts")
    ok(driver.do(f"PUT /charts/{chart['id']}/perfect-play"))
    driver.check(".verdict")


def test_a_gallery_too_large_to_read_at_once_takes_turns(driver):
    design = cover_for(None).to_json() | {"name": "Stripy cats at the seaside"}
    for pupil in [*driver.pupils.values(), *list(driver.pupils.values())[:4]]:
        saved = ok(pupil.post("/api/tiles/designs", json=design))
        ok(driver.do("POST /gallery", pupil, design=saved["id"]))
    for item in driver.get("/gallery"):
        ok(driver.do(f"POST /gallery/{item['id']}/approval", approved=True))
    ok(driver.do("PUT /projector", showing="gallery"))
    driver.page.clock.install()
    driver.check(".designs li:visible", 17)
    first = driver.page.locator(".designs li").first
    shown = first.is_visible()
    driver.page.clock.fast_forward(10_000)
    expect(first).to_be_visible(visible=not shown)


def test_the_teachers_list_of_moves_stays_where_it_was_scrolled_to(server, new_page):
    driver = ProjectedClass(server, page := new_page((390, 660)), children=0)
    ok(driver.do("POST /poll", game="grid-nim"))
    page.goto(f"/teach/{driver.code}")
    for count in "12":
        tap(page.get_by_role("button", name="One more hand: Cover f3."))
        expect(page.locator("#poll-moves .count").last).to_have_text(count)
        expect(page.locator("#poll-moves button").last).to_be_in_viewport()
    driver.close()
