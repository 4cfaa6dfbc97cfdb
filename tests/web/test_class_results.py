import csv
import io
import re

import pytest

from tests.classroom.lesson import TWO_MOVES, Lesson, ok
from waterbug.classroom import gallery
from waterbug.tiles.starts import CREATURES, pattern_from


def rows(lesson):
    content = lesson.do("GET /results.csv").content
    assert content.startswith(b"\xef\xbb\xbfround,")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_one_chart_for_each_game_options_and_start_split_by_round(new_browser):
    lesson, small = Lesson(new_browser, 2), {"rows": "2", "cols": "2"}
    for moves in ("a1 b2", "a1 a2"):
        lesson.round("span", options=small)
        lesson.play(1, moves)
    lesson.round("span", position="oo/o.")
    lesson.play(1, "a1")
    lesson.round("span", options=small)
    lesson.play(1, "a1")
    ok(lesson.do("DELETE /activity"))
    chart, later = lesson.get("/charts")
    assert (later["start"], later["games"], chart["games"]) == ("oo/o.", 1, 2)
    assert chart["rounds"] == [{"round": 1, "wins": {"2": 1}}, {"round": 2, "wins": {"1": 1}}]
    assert chart["statistics"]["counters_left"] == {"2": 1, "3": 1}
    assert chart["lengths"] == {"2": 2}
    assert "Slip: 1 game" in lesson.view("results")


def test_first_means_whoever_moves_first_in_the_position(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("tapatan", position="xx./oo./x.. o", groups=[[2, 1]])
    assert lesson.seats(1) == [1, 2]
    lesson.play(1, "c2")
    chart = lesson.get("/charts")[0]
    ok(lesson.do(f"POST /charts/{chart['id']}/paper", winner=1))
    assert [row["wins"] for row in lesson.get("/charts")[0]["rounds"]] == [{"1": 1}] * 2


def test_a_result_from_paper_is_checked_and_can_be_taken_back(new_browser):
    lesson = Lesson(new_browser)
    path = f"/charts/{ok(lesson.do('POST /paper', game='span'))['chart']}/paper"
    assert lesson.do(f"POST {path}", winner=3).status_code == 400
    assert lesson.do(f"POST {path}", winner=1, statistics={"goals": 1}).status_code == 400
    for winner in (1, 2):
        ok(lesson.do(f"POST {path}", winner=winner, statistics={"counters_left": 3 + winner}))
    ok(lesson.do(f"DELETE {path}"))
    assert [(row["winner"], row["counters_left"], row["paper"]) for row in rows(lesson)] == [
        ("1", "4", "yes")
    ]


@pytest.mark.parametrize(
    ("counters", "verdict"), [("15", "first player always"), ("13", "second player always")]
)
def test_perfect_play_is_hidden_until_it_is_revealed(new_browser, counters, verdict):
    lesson = Lesson(new_browser)
    chart = ok(lesson.do("POST /paper", game="row-nim", options={"counters": counters}))["chart"]
    assert "With perfect play" not in lesson.view("projector")
    ok(lesson.do(f"PUT /charts/{chart}/perfect-play"))
    assert verdict in lesson.view("projector")
    ok(lesson.do(f"DELETE /charts/{chart}/perfect-play"))
    assert "With perfect play" not in lesson.view("projector")


def test_a_game_too_large_to_solve_says_so(new_browser):
    lesson = Lesson(new_browser)
    chart = ok(lesson.do("POST /paper", game="reversi"))["chart"]
    refusal = lesson.do(f"PUT /charts/{chart}/perfect-play")
    assert (refusal.status_code, "too big" in refusal.text) == (400, True)


def test_the_csv_has_a_row_for_each_finished_game(new_browser):
    lesson = Lesson(new_browser, 5)
    assert rows(lesson) == []
    lesson.round(**TWO_MOVES, groups=[[1, 2], [3, 4], [5]])
    lesson.play(1, "1 1")
    lesson.play(5, "2")
    one, two, five = (f"#{n} {lesson.me(n)['nickname']}" for n in (1, 2, 5))
    first, second = rows(lesson)
    assert first == {
        **{"round": "1", "game": "row-nim", "options": "counters=2 take=1,2 last=loses"},
        **{"start": "2", "players": f"{one}; {two}", "winner": "1", "winner_name": one},
        **{"length": "2", "bot": "no", "hint": "no", "undo": "no", "paper": "no"},
    }
    assert (second["players"], second["bot"]) == (f"{five}; bot:2", "yes")


def test_no_cell_is_taken_for_a_formula_or_a_number(new_browser):
    lesson = Lesson(new_browser)
    for body in ({"game": "reversi"}, {"game": "nim", "position": "3,100"}):
        chart = ok(lesson.do("POST /paper", **body))["chart"]
        ok(lesson.do(f"POST /charts/{chart}/paper", winner=1))
    assert [row["start"][:3] for row in rows(lesson)] == ["'--", "'3,"]


def test_a_poll_hides_the_votes_then_shows_them_then_their_values(new_browser):
    lesson = Lesson(new_browser, 3)
    version = ok(lesson.do("POST /poll", game="nim"))["version"]

    def vote(number, move):
        return lesson.do("POST /poll/moves", lesson.pupils[number], move=move, version=version)

    for number, move in ((1, "3:5"), (1, "1:2"), (2, "2:4")):
        ok(vote(number, move))
    assert "only 3 stones" in vote(3, "1:9").json()["detail"]
    for raised in (True, True, False):
        ok(lesson.do("POST /poll/hands", move="2:4", raised=raised))
    assert lesson.get("/poll")["votes"] == {"1:2": 1, "2:4": 2}
    assert "3 votes" in lesson.view("projector")
    assert "pile 2" not in lesson.view("projector")
    assert lesson.get("/poll/screen", lesson.pupils[3])["frames"][0]["said"] == ""

    ok(lesson.do("POST /poll/reveal", stage="votes"))
    assert vote(3, "1:2").status_code == 409
    assert "pile 2" in lesson.view("projector")
    assert "Loses" not in lesson.view("projector")
    values = ok(lesson.do("POST /poll/reveal", stage="values"))["values"]
    assert [move for move in values if values[move]["best"]] == ["1:2"]  # 3 xor 4 xor 5 is 2.
    assert re.findall("Wins|Loses", lesson.view("projector")) == ["Loses", "Wins"]


def test_two_children_on_a_device_have_a_vote_each(new_browser):
    lesson = Lesson(new_browser, 1)
    ok(lesson.do("POST /join", lesson.pupils[1], sharing=True))
    version = ok(lesson.do("POST /poll", game="row-nim"))["version"]
    for move in "12":
        ok(lesson.do("POST /poll/moves", lesson.pupils[1], move=move, version=version))
    assert lesson.get("/poll")["votes"] == {"1": 1, "2": 1}
    assert ok(lesson.do("POST /poll", game="row-nim"))["votes"] == {}


def test_the_class_sees_only_the_designs_that_the_teacher_approved(new_browser, monkeypatch):
    lesson = Lesson(new_browser, 2)
    maker, other = lesson.pupils.values()
    design = pattern_from(next(iter(CREATURES))).to_json() | {"name": "<b>Flock"}
    saved, second = (ok(maker.post("/api/tiles/designs", json=design))["id"] for _copy in "12")
    assert lesson.do("POST /gallery", other, design=saved).status_code == 404
    ok(lesson.do("POST /gallery", maker, design=saved))
    (item,) = lesson.get("/gallery")
    picture = f"GET /gallery/{item['id']}.png"
    ok(lesson.do("PUT /projector", showing="gallery"))
    assert (lesson.get("/gallery", other), lesson.do(picture, other).status_code) == ([], 404)
    assert "Flock" not in lesson.view("projector") + lesson.view("handing-in", other)
    assert lesson.do("GET /gallery.pdf").status_code == 404

    ok(lesson.do(f"POST /gallery/{item['id']}/approval", approved=True))
    assert lesson.do(picture, other).content.startswith(b"\x89PNG")
    assert "&lt;b&gt;Flock" in lesson.view("projector")
    assert lesson.do(f"DELETE /gallery/{item['id']}", other).status_code == 403
    assert re.findall(rb"/Count (\d+)", lesson.do("GET /gallery.pdf").content)[-1] == b"1"

    monkeypatch.setattr(gallery, "MOST_EACH", 1)
    assert lesson.do("POST /gallery", maker, design=second).status_code == 429
    ok(maker.put(f"/api/tiles/designs/{saved}?revision=1", json=design | {"name": "Changed"}))
    ok(lesson.do("POST /gallery", maker, design=saved))
    assert lesson.get("/gallery", other) == []
