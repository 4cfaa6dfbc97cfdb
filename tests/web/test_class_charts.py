"""What is on a class's charts, and in the spreadsheet from the teacher's button."""

import csv
import io
import re

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from waterbug.web.classes.spreadsheets import separator_for


def test_groups_of_two_sizes_share_a_chart_with_a_title_in_words(new_browser):
    driver = ClassDriver(new_browser, 7)
    for match in driver.round("pig", options={"goal": "10"})["matches"]:
        driver.finish(match["pupils"][0])
    ok(driver.do("DELETE /activity"))
    shown = driver.view("projector")
    for words in ("2 games", "Points to win: 10", "3 players", "4 players"):
        assert words in shown
    (chart,) = driver.get("/charts")
    path = f"POST /charts/{chart['id']}/paper"
    assert "only 3 players" in driver.do(path, winner=4, players=3).text
    ok(driver.do(path, winner=4, players=4))
    assert driver.get("/charts")[0]["rounds"][-1] == {"round": None, "wins": {"4": 1}}


def test_a_round_with_no_finished_game_has_its_own_empty_chart_plan_and_pack(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("span")
    driver.finish(1)
    driver.round("reversi")
    ok(driver.do("DELETE /activity"))
    assert re.search(r"<h2>Reversi .*0 games", driver.view("projector"), re.DOTALL)
    assert set(re.findall(r'href="/lessons/(\w+)', driver.view("lesson"))) == {"reversi"}


def test_any_game_can_be_taken_off_its_chart_and_put_back(new_browser):
    def counted():
        files = (driver.do(f"GET /{name}.csv").text for name in ("results", "spreadsheet"))
        (rows,) = {len(text.splitlines()) - 1 for text in files}
        return rows, [row["wins"] for row in driver.get("/charts")[0]["rounds"]]

    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES)
    driver.play(1, "2")
    for winner in (1, 2):
        ok(driver.do(f"POST /charts/{driver.get('/charts')[0]['id']}/paper", winner=winner))
    on_screen, on_paper, _last = driver.get("/charts")[0]["results"]
    for key in (on_screen, on_paper):
        ok(driver.do(f"PATCH /results/{key}", taken_off=True))
    assert (counted(), driver.view("results").count("Put back")) == ((1, [{"2": 1}]), 2)
    ok(driver.do(f"PATCH /results/{on_paper}", taken_off=False))
    assert counted() == (2, [{"1": 1, "2": 1}])
    assert (
        ClassDriver(new_browser).do(f"PATCH /results/{on_paper}", taken_off=True).status_code == 404
    )


def test_an_impossible_result_from_paper_reaches_no_chart(new_browser):
    driver = ClassDriver(new_browser)
    path = f"POST /charts/{ok(driver.do('POST /paper', game='span'))['chart']}/paper"
    assert driver.do(path, winner=0, statistics={"counters_left": 44}).status_code == 400
    assert driver.get("/charts")[0]["games"] == 0


def test_the_teachers_spreadsheet_has_the_screens_names_in_their_language(new_browser):
    driver = ClassDriver(new_browser, 1)
    driver.round(**TWO_MOVES)
    match = driver.play(1, "2")
    (front,) = ok(driver.do("POST /front", game="row-nim", position="1"))["matches"]
    ok(driver.teacher.post(f"/api/matches/{front['id']}/moves", json={"move": "1", "version": 0}))
    driver.teacher.headers["Accept-Language"] = "es-ES,es;q=0.9"
    text = driver.do("GET /spreadsheet.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=";"))
    for row, key in zip(rows, (match["id"], front["id"]), strict=True):
        (frame,) = driver.teacher.get(f"/api/matches/{key}/screen").json()["frames"]
        assert row["En orden de juego"].split(" · ") == [it["name"] for it in frame["players"]]
    assert [row["Reglas"] for row in rows] == ["Fichas: 2", "Desde 1"]
    assert driver.do("GET /results.csv").text.startswith("\ufeffround,game,")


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


def test_an_empty_chart_does_not_guess_how_many_are_playing(new_browser):
    driver = ClassDriver(new_browser, 3)
    driver.round("pig")
    assert len(driver.match(1)["players"]) == 3
    assert "4 players" not in driver.view("results")
