"""Invented games in a class: handing in, approving, playing, and what is kept."""

import csv
import html
import re

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.databases import Storage
from waterbug.classroom import shelf
from waterbug.store import hand_ins
from waterbug.store.restore import restore
from waterbug.store.snapshot import back_up_database


def pile(stones, name="frog-race"):
    """With moves of 1 or 2, whoever starts loses just from a multiple of 3."""
    return {"game": "own-take", "options": {"piles": str(stones), "take": "1,2", "name": name}}


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 2)


def hand_in(driver, rules, number=1, approve=False):
    """Gives the path of the copy."""
    ok(driver.do("POST /games", driver.pupils[number], **rules))
    path = f"/games/{driver.get('/games')[-1]['id']}"
    if approve:
        ok(driver.do(f"POST {path}/approval", approved=True))
    return path


def listed(driver, by=None):
    return [(it["name"], it["approved"]) for it in driver.get("/games", by) if not it["removed"]]


def test_the_class_sees_a_game_only_while_it_is_approved(driver):
    maker, other = driver.pupils.values()
    ok(driver.do("POST /invent"))

    def seen():
        places = (
            driver.view("projector"),
            driver.view("our-games", other),
            str(listed(driver, other)),
        )
        return {"Frog Race" in it for it in places}

    path = hand_in(driver, pile(9))
    assert "Frog Race" in driver.view("lesson")
    assert "POST /rounds" not in driver.view("lesson")
    assert "Waiting for your teacher" in driver.view("our-games", maker)
    assert seen() == {False}
    ok(driver.do(f"POST {path}/approval", approved=True))
    assert "Approved!" in driver.view("our-games", maker)
    assert seen() == {True}
    assert driver.do(f"DELETE {path}", other).status_code == 403
    ok(driver.do(f"DELETE {path}"))
    assert "took it out" in driver.view("our-games", maker)
    assert seen() == {False}
    ok(driver.do(f"POST {path}/restore"))
    assert seen() == {True}


def test_the_same_game_is_kept_once_and_a_changed_one_needs_approving_again(driver):
    path = hand_in(driver, pile(9), approve=True)
    assert hand_in(driver, pile(9)) == path
    assert listed(driver) == [("Frog Race", True)]
    hand_in(driver, pile(10))
    assert listed(driver) == [("Frog Race", False)]
    assert driver.do(f"POST {path}/approval", approved=True).status_code == 404
    hand_in(driver, pile(10, "moon-trap"))
    assert listed(driver) == [("Moon Trap", False)]


def test_a_child_has_three_games_and_a_name_is_used_once(driver, monkeypatch):
    one, two = driver.pupils.values()
    paths = [
        hand_in(driver, pile(n, f"{it}-race")) for n, it in enumerate(("ice", "moon", "frog"), 5)
    ]
    assert driver.do("POST /games", one, **pile(9, "robot-race")).status_code == 429
    assert "another name" in driver.do("POST /games", two, **pile(9)).json()["detail"]
    hand_in(driver, pile(12))
    ok(driver.do(f"DELETE {paths[0]}", one))
    hand_in(driver, pile(9, "robot-race"))
    monkeypatch.setattr(shelf, "MOST_IN_A_CLASS", 3)
    assert driver.do("POST /games", two, **pile(9, "ice-trap")).status_code == 429
    assert [name for name, _approved in listed(driver)] == ["Moon Race", "Frog Race", "Robot Race"]


def test_what_cannot_be_played_is_refused_as_the_workshop_refuses_it(driver):
    child = driver.pupils[1]
    stuck = {"game": "own-take", "options": {"piles": "3", "take": "5", "name": "ice-trap"}}
    reason = ok(child.post("/api/workshop/draft", json=stuck))["remarks"][0]
    assert not reason["good"]
    assert driver.do("POST /games", child, **stuck).json()["detail"] == reason["text"]
    assert "name first" in driver.do("POST /games", child, **pile(9, "none")).json()["detail"]
    assert "workshop" in driver.do("POST /games", child, game="nim").json()["detail"]
    assert driver.get("/games") == []


def test_a_teachers_own_game_needs_no_approval(driver):
    assert f'data-class="{driver.code}"' in driver.teacher.get("/invent/own-take").text
    assert "data-class=" not in driver.new_browser().get("/invent/own-take").text
    (game,) = ok(driver.do("POST /games", **pile(9)))
    assert listed(driver, driver.pupils[1]) == [("Frog Race", True)]
    assert driver.do(f"DELETE /games/{game['id']}", driver.pupils[1]).status_code == 403


def test_the_teacher_is_told_who_wins_and_whether_the_challenge_is_met(driver):
    paths = hand_in(driver, pile(9)), hand_in(driver, pile(10, "ice-trap"), 2)
    assert driver.do("POST /invent", place="/own-take?challenge=nothing").status_code == 400
    ok(driver.do("POST /invent", place="/own-take?challenge=second"))
    assert driver.me(1)["place"] == "/invent/own-take?challenge=second"
    assert driver.me(1)["switches"]["analysis"]
    nine, ten = (driver.get(f"{path}/answers") for path in paths)
    assert ("second player" in nine[0]["answer"], nine[-1]["question"]) == (True, "Challenge met")
    assert ("first player" in ten[0]["answer"], "not met" in ten[-1]["question"]) == (True, True)


@pytest.mark.parametrize(
    ("kind", "offered", "left_out"),
    [
        ("own-take", {"round", "team", "poll", "tournament", "puzzles", "patterns"}, "spoken"),
        ("own-board", {"round", "team", "poll", "tournament", "puzzles", "patterns"}, "spoken"),
        ("own-count", {"round", "spoken", "poll"}, "team"),
    ],
)
def test_an_approved_game_is_offered_for_what_suits_it_and_known_by_its_name(
    driver, kind, offered, left_out
):
    hand_in(driver, {"game": kind, "options": {"name": "otter-dance"}}, approve=True)
    (game,) = driver.get("/games")
    suits = re.search(r'<label data-for="([^"]*)"', driver.view("lesson"))[1].split()
    assert offered <= {*suits} - {left_out, "ladder"} == {*suits}
    for activity in offered:
        route = {"round": "rounds", "patterns": "study/patterns"}.get(activity, activity)
        ok(driver.do(f"POST /{route}", game=kind, options=game["options"]))
        heading = re.search(
            r"<h2 data-latest-game=\"(\w+)\">(.*?)</h2>", driver.view("lesson"), re.S
        )
        assert heading[1] == game["id"]
        assert "Otter Dance" in heading[2]


def test_a_counting_game_is_played_in_circles(new_browser):
    driver = ClassDriver(new_browser, 5)
    hand_in(driver, {"game": "own-count", "options": {"name": "otter-dance"}}, approve=True)
    (match,) = driver.round("own-count", options=driver.get("/games")[0]["options"])["matches"]
    assert len(match["pupils"]) == 5


def test_results_records_and_spreadsheets_have_its_name_and_no_options(driver):
    hand_in(driver, pile(4), approve=True)
    driver.round(**pile(4))
    driver.finish(1)
    ok(driver.do("DELETE /activity"))
    pages = [driver.view("results"), driver.view("projector")]
    pages += [
        driver.do(f"GET {it}").text
        for it in ("/records/2", "/spreadsheet.csv", "/work-spreadsheet.csv")
    ]
    for page in pages:
        words = html.unescape(re.sub(r"<[^>]*>", " ", page))
        assert "Frog Race" in words
        assert not re.search("frog-race|own-take|take=|Stones in each pile", words)
    assert ["Invented games" in driver.do(f"GET /records/{n}").text for n in (1, 2)] == [
        True,
        False,
    ]


def test_a_link_puts_any_invention_into_the_teachers_form(driver):
    page = driver.teacher.get(
        f"/teach/{driver.code}?game=own-take&activity=poll&piles=9&name=ice-maze"
    )
    assert "Ice Maze" in page.text
    assert '<input type="hidden" name="piles" value="9">' in page.text


def test_games_outlast_a_restart_a_backup_and_their_maker_but_not_their_class(storage, tmp_path):
    with storage.server() as server:
        driver = ClassDriver(server.new_browser, 2)
        hand_in(driver, pile(9), approve=True)
        hand_in(driver, pile(7, "ice-trap"), 2)
        before = driver.get("/games"), driver.view("gallery")
        server.restart()
        assert (driver.get("/games"), driver.view("gallery")) == before
        back_up_database(driver.services.database, tmp_path / "copy")
        restore(tmp_path / "elsewhere", tmp_path / "copy")
        with Storage(tmp_path / "elsewhere").server() as other:
            assert driver.get("/games", other.new_browser(like=driver.teacher)) == before[0]
        ok(driver.do("DELETE /pupils/1"))
        assert listed(driver, driver.pupils[2]) == [("Frog Race", True), ("Ice Trap", False)]
        ok(driver.do("DELETE"))
        with server.state.services.database.read() as connection:
            assert hand_ins.GAMES.of_class(driver.code, connection) == []


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        (pile(7), ["7"]),
        (
            {"game": "own-board", "options": {"name": "ice-trap", "start": "6/none"}},
            ["1-4-7", "starts on: 6.", "three times"],
        ),
    ],
)
def test_rules_in_text_alone_say_how_the_game_is_set_out(driver, rules, facts):
    hand_in(driver, rules, approve=True)
    driver.round(**rules)
    driver.finish(1)
    record = driver.do("GET /records/1").text.partition("Invented games")[2].partition("</p>")[0]
    card = driver.view("gallery").partition("rule-lines")[2].partition("</ul>")[0]
    sheets = [driver.do(f"GET /{it}spreadsheet.csv").text for it in ("", "work-")]
    cells = [next(csv.DictReader(it.splitlines()))["Rules"] for it in sheets]
    assert [it for it in (record, *cells) if not all(fact in it for fact in facts)] == []
    # A card has a picture of the board.
    assert (facts[-1] in card, "1-4-7" in card) == (True, False)


@pytest.mark.parametrize("activity", ["rounds", "poll", "team", "tournament"])
def test_the_projector_has_an_inventions_rules_beside_the_play(driver, activity):
    ok(driver.do(f"POST /{activity}", **pile(8)))
    assert "Whoever takes the last stone wins." in driver.view("projector")


def test_a_challenge_that_is_judged_on_one_pile_opens_on_one(driver):
    def piles(query):
        page = driver.teacher.get(f"/invent/own-take?challenge=fives{query}").text
        return re.search(r'"piles": "(.*?)"', page)[1].split(",")

    assert len(piles("")) == 1
    assert piles("&piles=2,3") == ["2", "3"]


@pytest.mark.parametrize("game", ["bizz-buzz", "own-count"])
def test_a_circle_is_listed_in_its_order_of_play(new_browser, game):
    driver = ClassDriver(new_browser, 4)
    driver.round(game, groups=[[3, 1, 4, 2]])
    screen = ok(driver.pupils[1].get(f"/api/matches/{driver.me(1)['match']}/screen"))
    for shown in (driver.view("projector"), str(screen["frames"][-1]["players"])):
        assert re.findall(r"#(\d) ", shown) == ["1", "4", "2", "3"]
