"""What is on a class's charts, and in the spreadsheet from the teacher's button."""

import csv
import io
import re

import pytest

from tests.classroom.lesson import TWO_MOVES, Lesson, ok
from waterbug.web.classes.spreadsheets import separator_for


def test_groups_of_two_sizes_share_a_chart_with_a_title_in_words(new_browser):
    lesson = Lesson(new_browser, 7)
    for match in lesson.round("pig", options={"goal": "10"})["matches"]:
        lesson.finish(match["pupils"][0])
    ok(lesson.do("DELETE /activity"))
    shown = lesson.view("projector")
    for words in ("2 games", "Points to win: 10", "3 players", "4 players"):
        assert words in shown
    (chart,) = lesson.get("/charts")
    path = f"POST /charts/{chart['id']}/paper"
    assert "only 3 players" in lesson.do(path, winner=4, players=3).text
    ok(lesson.do(path, winner=4, players=4))
    assert lesson.get("/charts")[0]["rounds"][-1] == {"round": None, "wins": {"4": 1}}


def test_a_round_with_no_finished_game_has_its_own_empty_chart_plan_and_pack(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("span")
    lesson.finish(1)
    lesson.round("reversi")
    ok(lesson.do("DELETE /activity"))
    assert re.search(r"<h2>Reversi .*0 games", lesson.view("projector"), re.DOTALL)
    assert set(re.findall(r'href="/lessons/(\w+)', lesson.view("lesson"))) == {"reversi"}


def test_any_game_can_be_taken_off_its_chart_and_put_back(new_browser):
    def counted():
        files = (lesson.do(f"GET /{name}.csv").text for name in ("results", "spreadsheet"))
        (rows,) = {len(text.splitlines()) - 1 for text in files}
        return rows, [row["wins"] for row in lesson.get("/charts")[0]["rounds"]]

    lesson = Lesson(new_browser, 2)
    lesson.round(**TWO_MOVES)
    lesson.play(1, "2")
    for winner in (1, 2):
        ok(lesson.do(f"POST /charts/{lesson.get('/charts')[0]['id']}/paper", winner=winner))
    on_screen, on_paper, _last = lesson.get("/charts")[0]["results"]
    for key in (on_screen, on_paper):
        ok(lesson.do(f"PATCH /results/{key}", taken_off=True))
    assert (counted(), lesson.view("results").count("Put back")) == ((1, [{"2": 1}]), 2)
    ok(lesson.do(f"PATCH /results/{on_paper}", taken_off=False))
    assert counted() == (2, [{"1": 1, "2": 1}])
    assert Lesson(new_browser).do(f"PATCH /results/{on_paper}", taken_off=True).status_code == 404


def test_an_impossible_result_from_paper_reaches_no_chart(new_browser):
    lesson = Lesson(new_browser)
    path = f"POST /charts/{ok(lesson.do('POST /paper', game='span'))['chart']}/paper"
    assert lesson.do(path, winner=0, statistics={"counters_left": 44}).status_code == 400
    assert lesson.get("/charts")[0]["games"] == 0


def test_the_teachers_spreadsheet_has_the_screens_names_in_their_language(new_browser):
    lesson = Lesson(new_browser, 1)
    lesson.round(**TWO_MOVES)
    match = lesson.play(1, "2")
    (front,) = ok(lesson.do("POST /front", game="row-nim", position="1"))["matches"]
    ok(lesson.teacher.post(f"/api/matches/{front['id']}/moves", json={"move": "1", "version": 0}))
    lesson.teacher.headers["Accept-Language"] = "es-ES,es;q=0.9"
    text = lesson.do("GET /spreadsheet.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=";"))
    for row, key in zip(rows, (match["id"], front["id"]), strict=True):
        (frame,) = lesson.teacher.get(f"/api/matches/{key}/screen").json()["frames"]
        assert row["En orden de juego"].split(" · ") == [it["name"] for it in frame["players"]]
    assert [row["Reglas"] for row in rows] == ["Fichas: 2", "Desde 1"]
    assert lesson.do("GET /results.csv").text.startswith("\ufeffround,game,")


@pytest.mark.parametrize(
    ("tags", "zone", "separator"),
    [
        ("es-ES es", "", ";"),
        ("de en-US en", "", ";"),
        ("de-CH", "", ";"),
        ("es-DE", "", ";"),
        ("fr-CA", "", ";"),
        ("es-MX es", "Europe/Madrid", ","),
        ("en-US", "", ","),
        ("es-419 es", "", ","),
        ("es-419 es", "America/Buenos_Aires", ";"),
        ("es", "America/Mexico_City", ","),
        ("xx-YY", "Nowhere", ","),
        ("", "", ","),
    ],
)
def test_the_separator_is_that_of_the_teachers_excel(tags, zone, separator):
    assert separator_for(tags.split(), zone) == separator
