"""What a lesson's tasks ask of children in and between their games."""

import re
from dataclasses import replace

import pytest

from tests.classroom.driver import ok
from tests.classroom.teaching import LESSONS, Teaching
from tests.match_routes import play
from waterbug.classroom.teaching import answers


def test_a_game_that_is_stopped_asks_both_players_and_then_begins_again(new_browser):
    it = Teaching(new_browser)
    it.go_to("play", when="stop")
    assert (it.task(1)["action"], it.task(1)["questions"]) == ("stop", [])
    first = it.play(1, "1 2")["id"]
    ok(it.put("stop", 1, stopped=True))
    who, how_many = it.task(2)["questions"]
    assert (who["text"], who["choices"][it.seats(2).index(2)]) == ("Who will win?", "I will")
    assert "left" in how_many["text"]

    ok(it.put("answers", 1, about=first, winner=2, answers=[4]))
    assert it.put("stop", 2, stopped=False).status_code == 409
    it.run(it.loaded.change, answers.restart_stopped)
    assert (it.task(1)["answered"], it.me(1)["match"]) == (True, first)
    ok(it.put("answers", 2, about=first, winner=1, answers=[5]))
    it.run(it.loaded.change, answers.restart_stopped)
    assert (it.match(1)["position"], it.task(2)["action"]) == ("7", "stop")

    it.next()
    (tally,) = it.run(answers.tallies, it.loaded, it.loaded.state.lesson)
    assert [(group.words, group.numbers) for group in tally.groups] == [("4", [1]), ("5", [2])]
    assert it.view("projector").count("1 says so") == 2
    assert "data-pupil" not in it.view("projector")
    assert it.view("lesson").count("1 does not match its game") == 1


def test_a_partner_who_never_answers_holds_nobody_up_for_long(new_browser):
    it = Teaching(new_browser)
    it.go_to("play", when="stop")
    first = it.me(1)["match"]
    ok(it.put("stop", 1, stopped=True))
    ok(it.put("answers", 1, about=first, winner=2, answers=[7]))
    run = it.loaded.state.lesson
    it.overwrite(lesson=replace(run, stopped={first: run.stopped[first] - 61}))
    it.run(it.loaded.change, answers.restart_stopped)
    assert it.me(1)["match"] not in (None, first)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"winner": 1, "answers": []}, 400),
        ({"answers": [4]}, 400),
        ({"winner": 1, "answers": [-1]}, 400),
        ({"winner": 1, "answers": [10_000]}, 400),
        ({"winner": 1, "answers": [4], "about": "now"}, 409),
    ],
)
def test_an_answer_that_does_not_fit_its_question_is_refused(new_browser, body, status):
    it = Teaching(new_browser)
    it.go_to("play", when="stop")
    ok(it.put("stop", 1, stopped=True))
    assert it.put("answers", 1, **{"about": it.me(1)["match"], **body}).status_code == status
    assert not it.task(1)["answered"]


def first_lesson_with(new_browser, wanted):
    """A class of two, at the first task of any lesson that fits."""
    for topic in LESSONS.values():
        tasks = (task for step in topic.script().steps for task in step)
        if task := next((it for it in tasks if it.kind == "play" and wanted(it)), None):
            it = Teaching(new_browser, 2, topic.about.id, **topic.own_options)
            it.go_to("play", text=task.text)
            return it, task
    raise AssertionError


def test_a_pair_goes_through_the_later_starts_in_turn(new_browser):
    it, task = first_lesson_with(new_browser, lambda task: task.later and task.when == "now")
    starts = []
    for _game in range(len(task.later) + 2):
        starts.append(it.match(1)["position"])
        it.finish(1)
        it.again(1)
    assert starts == [match.position for match in (task.match, *task.later, task.match)]


def test_a_question_about_a_game_is_answered_before_the_next(new_browser):
    it, task = first_lesson_with(new_browser, lambda task: task.when == "after")
    assert it.task(1)["about"] is None
    key = it.finish(1)["id"]
    for number, refusal in ((1, "Answer the question first"), (2, "partner is still answering")):
        assert refusal in it.pupils[1].post(f"/api/matches/{key}/rematch").json()["detail"]
        ok(it.put("answers", number, about=key, answers=[0] * len(task.questions)))
    assert it.again(1)["id"] != key


def test_a_hated_position_is_marked_on_ones_own_turn_and_counted_once(new_browser):
    it, _task = first_lesson_with(new_browser, lambda task: task.when == "losing")
    match = it.match(1)
    mover, waiter = it.seats(1)[:: 1 if match["to_move"] == 1 else -1]
    assert it.do("POST /me/positions", it.pupils[waiter]).status_code == 409
    for _tap in range(2):
        ok(it.do("POST /me/positions", it.pupils[mover]))
    play(it.pupils[mover], match, match["legal_moves"][0])
    (marked,) = it.run(answers.hated, it.loaded, it.loaded.state.lesson)
    assert (marked.match.position, marked.numbers) == (match["position"], [mover])


@pytest.mark.parametrize("children", [0, 2])
def test_two_questions_have_one_switch_as_their_answers_are_projected_together(
    new_browser, children
):
    it = Teaching(new_browser, children, "span")
    it.go_to("talk")
    assert len(it.loaded.state.lesson.slide.task.questions) == 2
    assert re.findall("Project the answers?", it.view("lesson")) == ["Project the answers"]
