"""An invented count in a class. Unlike Bizz Buzz Bang, it can run out."""

from tests.classroom.driver import ClassDriver, ok
from tests.match_routes import play, read
from waterbug.classroom.activities.round import quiz

COUNTDOWN = {"cards": "pop:prime,boing:even", "start": "6", "way": "down"}


def test_a_countdown_is_said_aloud_to_its_end_and_charted(new_browser):
    driver = ClassDriver(new_browser, 3)
    (begun,) = ok(driver.do("POST /spoken", game="own-count", options=COUNTDOWN))["matches"]
    assert "Start at 6" in driver.view("projector")
    for verdict in ["right", "wrong", *["right"] * 5]:
        version = read(driver.teacher, begun)["version"]
        ok(driver.do("POST /spoken/answers", verdict=verdict, version=version))
    said = ["boing", "miss", "pop", "boing", "pop", "pop-boing", "1"]
    assert read(driver.teacher, begun)["moves"] == said
    assert "All the way down to" in driver.view("projector")
    assert [chart["games"] for chart in driver.get("/charts")] == [1]


def test_a_class_plays_an_invented_count_in_circles(new_browser):
    driver = ClassDriver(new_browser, 9)
    circles = driver.round("own-count", options=COUNTDOWN)["matches"]
    assert sorted(len(match["pupils"]) for match in circles) == [4, 5]
    ended = driver.play(1, "boing pop boing pop pop-boing 1")
    assert (ended["over"], ended["winner"], ended["counted"]) == (True, None, 6)
    assert "Numbers counted" in driver.view("results")


def test_a_streak_that_gets_to_the_bottom_starts_again_at_the_top(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round("own-count", options=COUNTDOWN, groups=[[1, 2, 3, 4]])
    driver.play(1, "boing pop boing pop 2")
    driver.wait(quiz.READING_SECONDS)
    play(driver.pupils[1], driver.match(1), "pop-boing 1")
    driver.wait(quiz.READING_SECONDS)
    assert (driver.me(1)["streak"], driver.match(1)["position"]) == (2, "6")
