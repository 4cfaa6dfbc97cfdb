"""Sending a class to the coach's pages, and what follows from each browser's own language."""

import re

import pytest

from tests.classroom.lesson import TWO_MOVES, Lesson, ok
from waterbug.core.i18n import use_language
from waterbug.play import nicknames

SPANISH = {"Accept-Language": "es-ES"}


@pytest.fixture
def lesson(new_browser):
    return Lesson(new_browser, 2)


@pytest.mark.parametrize(
    ("kind", "body", "place"),
    [
        ("patterns", {"game": "nim", "sheet": 1}, "/patterns/nim?sheet=1"),
        ("experiments", {"game": "pig", "options": {"dice": "d6"}}, "/experiments/pig?dice=d6"),
        ("explore", {"game": "row-nim", "position": "6"}, "/explore/row-nim?position=6"),
    ],
)
def test_a_class_is_sent_to_a_page_that_it_may_open(lesson, kind, body, place):
    ok(lesson.do(f"POST /study/{kind}", **body))
    assert lesson.me(1)["place"] == place
    assert "/static/classroom/follow.js" in lesson.pupils[1].get(place).raise_for_status().text
    assert place in lesson.view("lesson")


def test_exploring_allows_analysis_while_it_lasts_and_a_pattern_keeps_its_answers(lesson):
    def may_check():
        return lesson.pupils[1].post("/api/patterns/answers", json={"game": "row-nim"}).is_success

    ok(lesson.do("POST /study/explore", game="row-nim"))
    assert may_check()
    ok(lesson.do("POST /study/patterns", game="row-nim"))
    assert not may_check()


def test_a_class_is_not_sent_to_a_page_that_the_game_lacks(lesson):
    assert "dice games" in lesson.do("POST /study/experiments", game="nim").json()["detail"]
    assert lesson.do("POST /study/patterns", game="nim", sheet=99).status_code == 400
    assert lesson.get()["activity"] == "none"


def test_a_page_that_asks_for_a_poll_just_after_it_ended_is_told_that_voting_has_closed(lesson):
    ok(lesson.do("POST /poll", game="row-nim"))
    ok(lesson.do("PATCH", open=False))
    (frame,) = lesson.get("/poll/screen", lesson.pupils[1])["frames"]
    assert frame["headline"] == "Voting has closed. Look up!"


def test_the_pack_on_offer_has_the_rounds_rules_and_the_countrys_paper(lesson):
    lesson.round(**TWO_MOVES)
    lesson.play(1, "2")
    ok(lesson.do("DELETE /activity"))
    for tag, paper in [("en-US,en", "letter"), ("en,en-GB;q=0.8", "a4"), ("es-419", "letter")]:
        lesson.teacher.headers["Accept-Language"] = tag
        for view in ("lesson", "results"):
            pack = rf"/lessons/row-nim\.pdf\?counters=2&\S*paper={paper}"
            assert re.search(pack, lesson.view(view))


def test_a_nickname_and_a_verdict_are_in_each_readers_language(lesson):
    lesson.room.pupils[1] = lesson.room.pupils[1]._replace(nickname="Brave Otter")
    lesson.round(**TWO_MOVES)
    lesson.play(1, "2")
    (chart,) = lesson.get("/charts")
    ok(lesson.do(f"PUT /charts/{chart['id']}/perfect-play"))
    for browser in (lesson.teacher, lesson.pupils[1]):
        browser.headers.update(SPANISH)
    assert lesson.me(1)["nickname"] == "Nutria Valiente"
    screen = lesson.pupils[1].get(f"/api/matches/{lesson.me(1)['match']}/screen").text
    for shown in (screen, lesson.view("results"), lesson.do("GET /results.csv").text):
        assert "#1 Nutria Valiente" in shown
    assert "perfect play" not in lesson.view("results") + lesson.get("/charts")[0]["perfect_play"]


def test_a_polls_values_are_in_each_readers_language(lesson):
    ok(lesson.do("POST /poll", **TWO_MOVES))
    assert ok(lesson.do("POST /poll/reveal", stage="values"))["values"]["1"]["worth"] == "Wins"
    lesson.teacher.headers.update(SPANISH)
    assert lesson.get("/poll")["values"]["1"]["worth"] == "Gana"


def test_names_that_the_first_release_stored_in_spanish_are_understood():
    assert nicknames.translated("#12 Nutria Valiente") == "#12 Brave Otter"
    assert nicknames.translated("#3 Unheard Of") == "#3 Unheard Of"
    taken = []
    with use_language("es"):
        for _child in range(320):
            taken.append(nicknames.translated(nicknames.new_nickname(taken)))
    assert len(set(taken)) == 320
