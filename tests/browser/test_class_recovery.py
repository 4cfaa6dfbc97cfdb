"""A hurried teacher's slips, and devices that sleep or lose the network."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import BLANK, button, double_tap, fetch_json, offline, tap

pytestmark = pytest.mark.server_only("A class")

PHONE = (390, 660)


class PhoneClass:
    """A teacher on a phone, with children who are only requests."""

    def __init__(self, new_page, children=0):
        self.teacher = new_page(PHONE)
        self.teacher.goto(BLANK)
        self.code = fetch_json(self.teacher, "/api/classes", {})["code"]
        self.path = f"/api/classes/{self.code}"
        self.children = [new_page(PHONE) for _child in range(children)]
        for child in self.children:
            child.request.post(f"{self.path}/join")

    def do(self, route, **body):
        return fetch_json(self.teacher, self.path + route, body or None)

    def open(self, tab=""):
        self.teacher.goto(f"/teach/{self.code}{tab}")
        self.teacher.wait_for_selector("#pausing button")
        return self.teacher


def answer(page, yes):
    expect(page.locator("#confirm")).to_be_visible()
    tap(page.locator("#confirm button").nth(int(yes)))
    expect(page.locator("#confirm")).to_have_count(0)


def test_a_result_from_paper_goes_in_once_and_can_come_off_and_go_back(new_page):
    lesson = PhoneClass(new_page)
    lesson.do("/paper", game="span")
    page = lesson.open("/results")
    page.get_by_label("Counters left").fill("44")
    tap(button(page, "Winner: First"))
    expect(page.locator("[data-paper] .problem")).to_contain_text("cannot be 44")
    page.problems.remove(next(line for line in page.problems if "status of 400" in line))
    page.get_by_label("Counters left").fill("4")
    double_tap(button(page, "Winner: First"))
    tap(button(page, "Winner: Second"))
    expect(page.locator(".played li small")).to_contain_text(["Second", "First"])
    double_tap(button(page, "Take off"))
    expect(page.locator(".games")).to_have_text("1 game")
    tap(button(page, "Put back"))
    expect(page.locator(".games")).to_have_text("2 games")


def test_a_child_is_removed_only_after_a_question_and_is_told(new_page):
    lesson = PhoneClass(new_page, 1)
    page, (child,) = lesson.open(), lesson.children
    child.goto(f"/class/{lesson.code}")
    tap(page.locator("#register button"))
    for yes in (False, True):
        assert len(lesson.do("")["pupils"]) == 1
        double_tap(button(page, "Remove from the class"))
        answer(page, yes)
    expect(child.locator("#notice")).to_contain_text("taken you out of this class")
    child.problems[:] = [line for line in child.problems if "status of 403" not in line]


@pytest.mark.parametrize(
    ("tab", "name"), [("", "Finish"), ("?activity=poll", "Start"), ("/settings", "End the lesson")]
)
def test_a_game_under_way_is_ended_only_after_a_question(new_page, tab, name):
    lesson = PhoneClass(new_page)
    lesson.do("/spoken", game="bizz-buzz")
    lesson.teacher.request.post(
        f"{lesson.path}/spoken/answers", data={"verdict": "right", "version": 0}
    )
    page = lesson.open(tab)
    for yes in (False, True):
        assert lesson.do("")["activity"] == "spoken"
        tap(button(page, name))
        expect(page.locator("#confirm")).to_contain_text("1 game is not finished")
        answer(page, yes)
    expect(page.locator("#now h2")).not_to_contain_text("Counting aloud")


def test_the_chooser_keeps_what_was_chosen_and_knows_the_size_of_the_class(new_page):
    lesson = PhoneClass(new_page, 3)
    page = lesson.open("?game=pig&jowler=15")
    for name in ("Quick, to 50", "Four players"):
        tap(button(page, name))
    tap(page.get_by_label("Count aloud"))
    expect(page.locator("#counting")).to_have_value("3")
    tap(page.get_by_label("On paper"))
    tap(button(page, "Start"))
    page.wait_for_url("**/results")
    options = lesson.do("/charts")[0]["options"]
    assert (options["players"], options["goal"], options["jowler"]) == ("4", "50", "15")


def test_the_chooser_opens_on_the_game_that_one_tap_started(new_page):
    page = PhoneClass(new_page).open()
    tap(page.locator("#quick").get_by_role("button", name="Span"))
    expect(page.locator("#quick")).to_be_hidden()
    expect(page.locator("#plan [name=game]:checked")).to_have_value("span")


def test_the_chooser_opens_on_the_latest_game_on_any_of_the_teachers_devices(new_page):
    lesson = PhoneClass(new_page)
    lesson.do("/poll", game="nim")
    lesson.do("/tiles", place="")
    chosen = lesson.open().locator("#plan [name=game]:checked")
    expect(chosen).to_have_value("nim")
    lesson.do("/poll", game="span")
    expect(chosen).to_have_value("span")


def test_a_timer_keeps_time_after_a_device_has_slept(new_page):
    lesson = PhoneClass(new_page, 1)
    lesson.do("/rounds", game="nim", seconds=600)
    (child,) = lesson.children
    child.goto(f"/match/{lesson.do('')['pupils'][0]['match']}")
    timer = child.get_by_role("timer")
    expect(timer).to_contain_text("9:")
    child.evaluate("const now = performance.now(); performance.now = () => now - 3e5; null")
    shown = timer.inner_text()
    expect(timer).not_to_have_text(shown)
    assert len(timer.inner_text()) == len("9:00")


def test_a_pause_tapped_with_no_network_reaches_the_class_when_it_is_back(new_page):
    lesson = PhoneClass(new_page, 1)
    page, (child,) = lesson.open(), lesson.children
    child.goto(f"/class/{lesson.code}")
    with offline(child), offline(page):
        tap(button(page, "Pause everyone"))
        for device in (page, child):
            expect(device.locator("#connection")).to_contain_text("Lost the connection")
    expect(child.locator("#class-paused")).to_be_visible()
    expect(button(page, "Carry on")).to_be_visible()


def test_a_class_that_is_deleted_elsewhere_leaves_the_teachers_screen(new_page):
    phones = PhoneClass(new_page)
    teacher = phones.open()
    assert teacher.request.delete(phones.path).ok
    expect(teacher.get_by_text("That class has been deleted.")).to_be_visible()
    teacher.problems.clear()
