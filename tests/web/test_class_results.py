import csv
import io
import re

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from waterbug.classroom import shelf
from waterbug.tiles.starts import CREATURES, pattern_from


def rows(driver):
    content = driver.do("GET /results.csv").content
    assert content.startswith(b"\xef\xbb\xbfround,")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_one_chart_for_each_game_options_and_start_split_by_round(new_browser):
    driver, small = ClassDriver(new_browser, 2), {"rows": "2", "cols": "2"}
    for moves in ("a1 b2", "a1 a2"):
        driver.round("span", options=small)
        driver.play(1, moves)
    driver.round("span", position="oo/o.")
    driver.play(1, "a1")
    driver.round("span", options=small)
    driver.play(1, "a1")
    ok(driver.do("DELETE /activity"))
    chart, later = driver.get("/charts")
    assert (later["start"], later["games"], chart["games"]) == ("oo/o.", 1, 2)
    assert chart["rounds"] == [{"round": 1, "wins": {"2": 1}}, {"round": 2, "wins": {"1": 1}}]
    assert chart["statistics"]["counters_left"] == {"2": 1, "3": 1}
    assert chart["lengths"] == {"2": 2}
    assert "Slip: 1 game" in driver.view("results")


def test_first_means_whoever_moves_first_in_the_position(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("tapatan", position="xx./oo./x.. o", groups=[[2, 1]])
    assert driver.seats(1) == [1, 2]
    driver.play(1, "c2")
    chart = driver.get("/charts")[0]
    ok(driver.do(f"POST /charts/{chart['id']}/paper", winner=1))
    assert [row["wins"] for row in driver.get("/charts")[0]["rounds"]] == [{"1": 1}] * 2


def test_a_result_from_paper_is_checked_and_can_be_taken_back(new_browser):
    driver = ClassDriver(new_browser)
    path = f"/charts/{ok(driver.do('POST /paper', game='span'))['chart']}/paper"
    assert driver.do(f"POST {path}", winner=3).status_code == 400
    assert driver.do(f"POST {path}", winner=1, statistics={"goals": 1}).status_code == 400
    for winner in (1, 2):
        ok(driver.do(f"POST {path}", winner=winner, statistics={"counters_left": 3 + winner}))
    ok(driver.do(f"DELETE {path}"))
    assert [(row["winner"], row["counters_left"], row["paper"]) for row in rows(driver)] == [
        ("1", "4", "yes")
    ]


@pytest.mark.parametrize(
    ("counters", "verdict"), [("15", "first player always"), ("13", "second player always")]
)
def test_perfect_play_is_hidden_until_it_is_revealed(new_browser, counters, verdict):
    driver = ClassDriver(new_browser)
    chart = ok(driver.do("POST /paper", game="row-nim", options={"counters": counters}))["chart"]
    assert "With perfect play" not in driver.view("projector")
    ok(driver.do(f"PUT /charts/{chart}/perfect-play"))
    assert verdict in driver.view("projector")
    ok(driver.do(f"DELETE /charts/{chart}/perfect-play"))
    assert "With perfect play" not in driver.view("projector")


def test_a_game_too_large_to_solve_says_so(new_browser):
    driver = ClassDriver(new_browser)
    chart = ok(driver.do("POST /paper", game="reversi"))["chart"]
    refusal = driver.do(f"PUT /charts/{chart}/perfect-play")
    assert (refusal.status_code, "too big" in refusal.text) == (400, True)


def test_the_csv_has_a_row_for_each_finished_game(new_browser):
    driver = ClassDriver(new_browser, 5)
    assert rows(driver) == []
    driver.round(**TWO_MOVES, groups=[[1, 2], [3, 4], [5]])
    driver.play(1, "1 1")
    driver.play(5, "2")
    one, two, five = (f"#{n} {driver.me(n)['nickname']}" for n in (1, 2, 5))
    first, second = rows(driver)
    assert first == {
        **{"round": "1", "game": "row-nim", "options": "counters=2 take=1,2 last=loses"},
        **{"start": "2", "players": f"{one}; {two}", "winner": "1", "winner_name": one},
        **{"length": "2", "bot": "no", "hint": "no", "undo": "no", "paper": "no"},
    }
    assert (second["players"], second["bot"]) == (f"{five}; bot:2", "yes")


def test_no_cell_is_taken_for_a_formula_or_a_number(new_browser):
    driver = ClassDriver(new_browser)
    for body in ({"game": "reversi"}, {"game": "nim", "position": "3,100"}):
        chart = ok(driver.do("POST /paper", **body))["chart"]
        ok(driver.do(f"POST /charts/{chart}/paper", winner=1))
    assert [row["start"][:3] for row in rows(driver)] == ["'--", "'3,"]


def test_a_poll_hides_the_votes_then_shows_them_then_their_values(new_browser):
    driver = ClassDriver(new_browser, 3)
    version = ok(driver.do("POST /poll", game="nim"))["version"]

    def vote(number, move):
        return driver.do("POST /poll/moves", driver.pupils[number], move=move, version=version)

    for number, move in ((1, "3:5"), (1, "1:2"), (2, "2:4")):
        ok(vote(number, move))
    assert "only 3 stones" in vote(3, "1:9").json()["detail"]
    for raised in (True, True, False):
        ok(driver.do("POST /poll/hands", move="2:4", raised=raised))
    assert driver.get("/poll")["votes"] == {"1:2": 1, "2:4": 2}
    assert "3 votes" in driver.view("projector")
    assert "pile 2" not in driver.view("projector")
    assert driver.get("/poll/screen", driver.pupils[3])["frames"][0]["said"] == ""

    ok(driver.do("POST /poll/reveal", stage="votes"))
    assert vote(3, "1:2").status_code == 409
    assert "pile 2" in driver.view("projector")
    assert "Loses" not in driver.view("projector")
    values = ok(driver.do("POST /poll/reveal", stage="values"))["values"]
    assert [move for move in values if values[move]["best"]] == ["1:2"]  # 3 xor 4 xor 5 is 2.
    assert re.findall("Wins|Loses", driver.view("projector")) == ["Loses", "Wins"]


def test_two_children_on_a_device_have_a_vote_each(new_browser):
    driver = ClassDriver(new_browser, 1)
    ok(driver.do("POST /join", driver.pupils[1], sharing=True))
    version = ok(driver.do("POST /poll", game="row-nim"))["version"]
    for move in "12":
        ok(driver.do("POST /poll/moves", driver.pupils[1], move=move, version=version))
    assert driver.get("/poll")["votes"] == {"1": 1, "2": 1}
    assert ok(driver.do("POST /poll", game="row-nim"))["votes"] == {}


def test_the_class_sees_only_the_designs_that_the_teacher_approved(new_browser, monkeypatch):
    driver = ClassDriver(new_browser, 2)
    maker, other = driver.pupils.values()
    design = pattern_from(next(iter(CREATURES))).to_json() | {"name": "<b>Flock"}
    saved, second = (ok(maker.post("/api/tiles/designs", json=design))["id"] for _copy in "12")
    assert driver.do("POST /gallery", other, design=saved).status_code == 404
    ok(driver.do("POST /gallery", maker, design=saved))
    (item,) = driver.get("/gallery")
    picture = f"GET /gallery/{item['id']}.png"
    ok(driver.do("PUT /projector", showing="gallery"))
    assert (driver.get("/gallery", other), driver.do(picture, other).status_code) == ([], 404)
    assert "Flock" not in driver.view("projector") + driver.view("handing-in", other)
    assert driver.do("GET /gallery.pdf").status_code == 404

    ok(driver.do(f"POST /gallery/{item['id']}/approval", approved=True))
    assert driver.do(picture, other).content.startswith(b"\x89PNG")
    assert "&lt;b&gt;Flock" in driver.view("projector")
    assert driver.do(f"DELETE /gallery/{item['id']}", other).status_code == 403
    assert re.findall(rb"/Count (\d+)", driver.do("GET /gallery.pdf").content)[-1] == b"1"

    monkeypatch.setattr(shelf, "MOST_EACH", 1)
    assert driver.do("POST /gallery", maker, design=second).status_code == 429
    ok(maker.put(f"/api/tiles/designs/{saved}?revision=1", json=design | {"name": "Changed"}))
    ok(driver.do("POST /gallery", maker, design=saved))
    assert driver.get("/gallery", other) == []
