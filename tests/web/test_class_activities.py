"""Sending a class to the coach's pages, and what follows from each browser's own language."""

import re

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from waterbug.core.i18n import use_language
from waterbug.play import nicknames
from waterbug.web.static_files import STATIC

SPANISH = {"Accept-Language": "es-ES"}


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 2)


@pytest.mark.parametrize(
    ("kind", "body", "place"),
    [
        ("patterns", {"game": "nim", "sheet": 1}, "/patterns/nim?sheet=1"),
        ("experiments", {"game": "pig", "options": {"dice": "d6"}}, "/experiments/pig?dice=d6"),
        ("explore", {"game": "row-nim", "position": "6"}, "/explore/row-nim?position=6"),
    ],
)
def test_a_class_is_sent_to_a_page_that_it_may_open(driver, kind, body, place):
    ok(driver.do(f"POST /study/{kind}", **body))
    assert driver.me(1)["place"] == place
    assert f"{STATIC}/classroom/follow.js" in driver.pupils[1].get(place).raise_for_status().text
    assert place in driver.view("lesson")


def test_exploring_allows_analysis_while_it_lasts_and_a_pattern_keeps_its_answers(driver):
    def may_check():
        return driver.pupils[1].post("/api/patterns/answers", json={"game": "row-nim"}).is_success

    ok(driver.do("POST /study/explore", game="row-nim"))
    assert may_check()
    ok(driver.do("POST /study/patterns", game="row-nim"))
    assert not may_check()


def test_a_class_is_not_sent_to_a_page_that_the_game_lacks(driver):
    assert "dice games" in driver.do("POST /study/experiments", game="nim").json()["detail"]
    assert driver.do("POST /study/patterns", game="nim", sheet=99).status_code == 400
    assert driver.get()["activity"] == "none"


def test_a_page_that_asks_for_a_poll_just_after_it_ended_is_told_that_voting_has_closed(driver):
    ok(driver.do("POST /poll", game="row-nim"))
    ok(driver.do("PATCH", open=False))
    (frame,) = driver.get("/poll/screen", driver.pupils[1])["frames"]
    assert frame["headline"] == "Voting has closed. Look up!"


def test_the_pack_on_offer_has_the_rounds_rules_and_the_countrys_paper(driver):
    driver.round(**TWO_MOVES)
    driver.play(1, "2")
    ok(driver.do("DELETE /activity"))
    for tag, paper in [("en-US,en", "letter"), ("en,en-GB;q=0.8", "a4"), ("es-419", "letter")]:
        driver.teacher.headers["Accept-Language"] = tag
        for view in ("lesson", "results"):
            pack = rf"/lessons/row-nim\.pdf\?counters=2&\S*paper={paper}"
            assert re.search(pack, driver.view(view))


def test_a_nickname_and_a_verdict_are_in_each_readers_language(driver):
    pupils = driver.loaded.state.pupils
    driver.overwrite(pupils={**pupils, 1: pupils[1]._replace(nickname="Brave Otter")})
    driver.round(**TWO_MOVES)
    driver.play(1, "2")
    (chart,) = driver.get("/charts")
    ok(driver.do(f"PUT /charts/{chart['id']}/perfect-play"))
    for browser in (driver.teacher, driver.pupils[1]):
        browser.headers.update(SPANISH)
    assert driver.me(1)["nickname"] == "Nutria Valiente"
    screen = driver.pupils[1].get(f"/api/matches/{driver.me(1)['match']}/screen").text
    for shown in (screen, driver.view("results"), driver.do("GET /results.csv").text):
        assert "#1 Nutria Valiente" in shown
    assert "perfect play" not in driver.view("results") + driver.get("/charts")[0]["perfect_play"]


def test_a_polls_values_are_in_each_readers_language(driver):
    ok(driver.do("POST /poll", **TWO_MOVES))
    assert ok(driver.do("POST /poll/reveal", stage="values"))["values"]["1"]["worth"] == "Wins"
    driver.teacher.headers.update(SPANISH)
    assert driver.get("/poll")["values"]["1"]["worth"] == "Gana"


def test_every_nickname_is_different_in_spanish_too():
    taken = []
    for _child in range(320):
        taken.append(nicknames.new_nickname(taken))
    with use_language("es"):
        assert len(set(map(nicknames.translated, taken))) == 320
