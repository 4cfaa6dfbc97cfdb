"""What a teacher sees of the children's puzzles, ladders and designs."""

import re
from dataclasses import replace
from functools import partial

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.classroom.observing import seen, visits, words
from tests.classroom.work import remainder_rule, simple_rule
from waterbug import Match
from waterbug.api.ladder_records import OpenStage
from waterbug.api.ladder_records import save as save_stage
from waterbug.classroom.thinking import designs
from waterbug.coach.ladder_progress import StageRecord
from waterbug.core.ladder import ladder_of
from waterbug.games import make_game
from waterbug.play.errors import StorageError
from waterbug.store import thinking as stored
from waterbug.store.tables import acts
from waterbug.tiles.design import Design

PUZZLES = {"game": "nim", "seed": 3}


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 5)


def stored_acts(driver):
    return driver.run(driver.services.database.rows, acts.select().order_by(acts.c.time))


def nim_moves(driver, number):
    """A puzzle's moves that leave a nim-sum of 0, and its others."""
    puzzle = ok(driver.teacher.post("/api/puzzles", json=PUZZLES))[number]
    match, moves = Match(make_game("nim", puzzle["options"]), puzzle["position"]), ([], [])
    for move in match.legal_moves:
        (after := match.copy()).play(move)
        first, second, third = after.state.piles
        moves[bool(first ^ second ^ third)].append(move)
    return moves


def attempt(child, number, *moves, **more):
    for move in moves:
        answer = ok(
            child.post(
                "/api/puzzles/attempt", json={**PUZZLES, "number": number, "moves": [move], **more}
            )
        )
    return answer


def test_the_grid_tells_a_first_try_from_a_retry_a_hint_and_being_stuck(driver):
    ok(driver.do("POST /puzzles", **PUZZLES))
    ok(driver.do("PATCH", hints=True))
    (right, *_others), wrong = nim_moves(driver, 9)
    attempt(driver.pupils[1], 9, right, wrong[0])
    attempt(driver.pupils[2], 9, wrong[0], right, wrong[0])
    ok(driver.pupils[3].post("/api/puzzles/hint", json={**PUZZLES, "number": 9}))
    attempt(driver.pupils[3], 9, right)
    attempt(driver.pupils[4], 9, *[wrong[0]] * 3)
    attempt(driver.pupils[5], 9, *wrong[:2])
    found = seen(driver, lambda it: it.puzzles)
    assert [row.marks[9] for row in found.rows] == ["first-try", "retry", "hint", "stuck", "trying"]
    assert {mark for row in found.rows for mark in row.marks[:9]} == {"not-begun"}
    assert visits(found) == {4: "Is stuck on “Puzzle 10”."}
    assert 'aria-label="Puzzle 10: With a hint"' in driver.view("lesson")
    assert "3 have done it" in words(driver, "projector")
    assert driver.me(4)["nickname"] not in driver.view("projector")
    for number in range(9):
        attempt(driver.pupils[1], number, nim_moves(driver, number)[0][0])
    assert seen(driver).finished == {1}


def test_a_projected_puzzle_has_its_answer_only_once_that_is_revealed(driver):
    ok(driver.do("POST /puzzles", **PUZZLES))
    seen(driver, lambda it: it.puzzles)
    ok(driver.do("POST /puzzles/show", shown=9, answer=True))
    assert re.search("Puzzle 10 Find a winning move. Take", words(driver, "projector"))
    driver.overwrite(activity=replace(driver.loaded.state.activity, shown=8))
    assert words(driver, "projector").endswith("Puzzle 9 Find a winning move.")


def test_each_act_is_stored_once_and_after_the_lesson_too(driver, client):
    ok(driver.do("PATCH", open=False))
    child, (right, wrong) = driver.pupils[2], nim_moves(driver, 9)
    reply = attempt(child, 9, wrong[0], wrong[0], right[0], right[0], token="sent twice")["reply"]
    later = {**PUZZLES, "number": 9, "moves": [right[0], reply]}
    ok(child.post("/api/puzzles/attempt", json=later))
    ok(child.post("/api/puzzles/hint", json=later))
    for rule in (simple_rule("odd"), simple_rule("odd"), remainder_rule(1, 3)):
        ok(child.post("/api/conjectures/test", json={"game": "row-nim", "rule": rule}))
    attempt(client, 9, right[0])
    kept = [it for it in stored_acts(driver) if it.code == driver.code]
    assert [(it.pupil, it.kind, it.answer, it.correct) for it in kept] == [
        (2, "puzzle", wrong[0], False),
        (2, "puzzle", right[0], True),
        (2, "rule", "", False),
        (2, "rule", "", True),
    ]
    assert kept[0].detail in [{"seed": 3, "number": 9, "best": move} for move in right]


def test_a_childs_oldest_acts_make_way_for_new_ones(driver, monkeypatch):
    monkeypatch.setattr(stored, "MOST_ACTS", 2)
    wrong = nim_moves(driver, 9)[1][:3]
    attempt(driver.pupils[2], 9, wrong[0])
    attempt(driver.pupils[1], 9, *wrong)
    kept = [(it.pupil, it.answer) for it in stored_acts(driver) if it.code == driver.code]
    assert kept == [(2, wrong[0]), (1, wrong[1]), (1, wrong[2])]


def test_a_child_has_their_answer_though_it_cannot_be_stored(driver, monkeypatch):
    def full_disk(*_arguments):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(stored, "add_once", full_disk)
    assert attempt(driver.pupils[1], 9, nim_moves(driver, 9)[0][0])["right"]


def test_a_ladder_has_the_same_grid_and_is_open_while_the_class_climbs_it(driver):
    ok(driver.do("POST /study/ladder", game="nim"))
    assert driver.pupils[1].get(driver.me(1)["place"]).is_success
    game, fresh = make_game("nim"), StageRecord()
    stages = ladder_of(game).stages
    records = [
        fresh.won(),
        fresh.missed().won(),
        fresh.hinted().won(),
        fresh.missed().missed().missed(),
    ]
    for number, climbed in {1: records, 2: [fresh.won()] * len(stages)}.items():
        for stage, record in zip(stages, climbed, strict=False):
            opened = OpenStage(f"{driver.code}-{number}", game, stage, record)
            driver.run(partial(save_stage, driver.services, opened))
    found = seen(driver)
    assert found.rows[0].marks[:5] == ("first-try", "retry", "hint", "stuck", "not-begun")
    assert found.finished == {2}
    assert found.next_visit[1:] == (1, f"Is stuck on “{stages[3].title}”.")
    assert words(driver, "projector").count("2 have done it") == 3
    assert "Stuck" in words(driver, "lesson")


def test_the_studios_wall_has_each_latest_design_for_the_teacher_alone(driver, monkeypatch):
    monkeypatch.setattr(designs, "REDRAW_SECONDS", 0)
    ok(driver.do("POST /tiles", place="/cover?challenge=diamonds"))
    child, versions = driver.pupils[1], [""]
    for name in ("First", "<i>Second"):
        ok(child.post("/api/tiles/designs", json=Design("cover", name).to_json()))
        found = seen(driver, lambda it: it.tiles[0].version not in versions)
        versions.append(found.tiles[0].version)
    assert "&lt;i&gt;Second" in driver.view("lesson")
    assert "First" not in driver.view("lesson")
    assert "Second" not in driver.view("projector")
    assert driver.do("GET /pupils/1/design.png").content.startswith(b"\x89PNG")
    assert driver.do("GET /pupils/1/design.png", driver.pupils[2]).status_code == 403
    assert driver.do("GET /pupils/2/design.png").status_code == 404
    for number, challenge in {1: "diamonds", 2: "trapezoids"}.items():
        done = {"topic": "tile challenges", "changes": {challenge: True}}
        ok(driver.pupils[number].patch("/api/progress", json=done))
    assert seen(driver).finished == {1}
