"""Bizz Buzz Bang said aloud, with the teacher judging."""

import time

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.match_routes import read
from waterbug.classroom import timer
from waterbug.play.live import LiveMatch


class Count:
    def __init__(self, driver, **options):
        self.driver = driver
        (self.begun,) = ok(driver.do("POST /spoken", game="bizz-buzz", options=options))["matches"]

    @property
    def match(self):
        return read(self.driver.teacher, self.begun)

    def tap(self, verdicts):
        for verdict in verdicts.split():
            version = self.match["version"]
            ok(self.driver.do("POST /spoken/answers", verdict=verdict, version=version))
        return self.match


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser)


def test_only_the_teacher_sees_the_answer_and_a_stale_tap_counts_for_nothing(driver):
    assert "cannot be played aloud" in driver.do("POST /spoken", game="nim").text
    Count(driver, players=3, start=20).tap("right")
    assert "BIZZ BUZZ" in driver.view("lesson")
    assert "BIZZ BUZZ" not in driver.view("projector")
    assert driver.do("POST /spoken/answers", verdict="right", version=0).status_code == 409


def test_a_wrong_answer_is_never_made_up(driver):
    count = Count(driver, players=2)
    assert count.tap("right right right wrong")["moves"] == ["1", "2", "bizz", "miss"]
    shown = driver.view("projector")
    assert "Yellow got it wrong, and is out. The answer was 4." in shown
    assert (shown.count(">BIZZ<"), shown.count(">BUZZ<"), shown.count("miss")) == (1, 0, 0)


def test_take_that_back_takes_back_one_tap_at_a_time(driver):
    count = Count(driver, players=25)
    taps = ["skip", "right", "right", "wrong", "skip", "skip"]
    before = [count.match["full_position"], *(count.tap(tap)["full_position"] for tap in taps)]
    assert "Player 6 was skipped." in driver.view("projector")
    for position in reversed(before[:-1]):
        assert "Take that back" in driver.view("lesson")
        assert count.tap("undo")["full_position"] == position
        stored = driver.run(driver.services.store.matches.load, count.begun["id"])
        assert LiveMatch.replayed(stored).match.summary()["full_position"] == position
    assert "Take that back" not in driver.view("lesson")


def test_a_corrected_tap_leaves_the_count_on_the_chart(driver):
    Count(driver, players=2).tap("right wrong undo right wrong")
    (chart,) = driver.get("/charts")
    assert (chart["games"], chart["statistics"]) == (1, {"count_reached": {"2": 1}})


def test_a_count_is_for_the_whole_class_by_their_own_numbers(new_browser):
    driver = ClassDriver(new_browser, 11)
    ok(driver.do("DELETE /pupils/1"))
    assert Count(driver).match["badges"] == list(range(2, 12))
    assert f"#2 {driver.me(2)['nickname']}’s turn" in driver.view("projector")
    assert driver.me(2)["match"] is None


def test_the_clock_puts_a_child_out_and_then_waits_for_the_teacher(driver, monkeypatch):
    def later():
        with monkeypatch.context() as patch:
            patch.setattr(timer, "time", lambda: time.time() + 601)
            driver.wait()
        return count.match["moves"]

    count = Count(driver, players=4, seconds=600)
    ok(driver.do("PATCH", hints=True))
    assert (later(), driver.get()["timer"]["left"]) == ([], 600)
    count.tap("start")
    assert driver.get("/views/projector")["timer"]["ends"] > time.time()
    assert later() == later() == ["timeout"]
    count.tap("undo right")
    ok(driver.do("PATCH", paused=True))
    assert later() == ["1"]
    ok(driver.do("PATCH", paused=False))
    assert later() == ["1", "timeout"]
    count.tap("wrong wrong")
    assert driver.get()["timer"] is None
