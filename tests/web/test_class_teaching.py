"""Taking a class through a lesson, by its routes."""

import re

import pytest

from tests.classroom.driver import ok
from tests.classroom.teaching import LESSONS, Teaching
from tests.commands import eventually
from tests.match_routes import read
from waterbug.core.lesson import lesson_of


@pytest.mark.parametrize("children", [0, 3], ids=["projector alone", "with devices"])
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.spread(13)
def test_every_lesson_runs_through_with_next_alone(new_browser, name, children):
    topic = LESSONS[name]
    it = Teaching(new_browser, children, topic.about.id, **topic.own_options)
    projected, taught, pages = it.view("projector"), "", set()
    while it.lesson["slide"] + 1 < it.lesson["slides"]:
        text = it.next()["text"]
        assert it.lesson["projector_only"] == (not children)
        screen = it.view("projector")
        assert text in screen or it.lesson["kind"] == "watch"
        projected, taught = projected + screen, taught + it.view("lesson")
        if children and it.lesson["step"] is not None:
            assert it.task(1)["text"] == text
            pages.add(place := it.me(1)["place"])
            assert 'id="task-bar"' in it.pupils[1].get(place).text
    lesson = topic.lesson()
    first = lesson.plan[0].match
    rules = (lesson_of(first.game) if first else topic).rules()
    for words in (*lesson.story, *(tip.text for tip in rules), *lesson.questions):
        assert words in projected
    for words in (*lesson.nudges, *(step.text for step in lesson.plan)):
        assert words in taught
    assert not any(words in projected for words in lesson.nudges)
    assert len(pages) >= children
    ok(it.do("DELETE /lesson"))
    assert (it.get()["activity"], it.do("GET /lesson").status_code) == ("none", 409)


def test_a_lesson_opens_with_the_way_in_unless_everybody_is_there(new_browser):
    assert Teaching(new_browser, 0).lesson["kind"] == "join"
    assert Teaching(new_browser, 2).lesson["kind"] == "story"


def test_a_next_that_is_sent_twice_pairs_the_class_once(new_browser):
    it = Teaching(new_browser)
    number = it.go_to("play")["slide"]
    match = it.me(1)["match"]
    assert (it.go(number)["slide"], it.me(1)["match"]) == (number, match)


@pytest.mark.parametrize(
    ("line", "body", "cause"),
    [
        ("POST /lesson", {"lesson": "chess"}, "There is no lesson called"),
        ("PATCH /lesson", {"slide": 999}, "no such slide"),
        ("PATCH /lesson", {"slide": -1}, "no such slide"),
        ("PUT /pupils/9/path", {"path": "easier"}, "Nobody in this class"),
        ("PUT /pupils/1/path", {"path": "middling"}, "path"),
    ],
)
def test_a_bad_request_names_its_cause_and_leaves_the_lesson(new_browser, line, body, cause):
    it = Teaching(new_browser)
    refusal = it.do(line, **body)
    assert refusal.is_client_error
    assert cause in refusal.json()["detail"]
    assert it.get("/lesson") == it.lesson


def test_a_restart_returns_to_the_same_slide_with_its_games_and_paths(storage):
    with storage.server() as server:
        it = Teaching(server.new_browser, 3)
        it.go_to("play", when="stop")
        ok(it.do("PUT /pupils/3/path", path="easier"))
        ok(it.put("stop", 1, stopped=True))
        before = it.get("/lesson"), [{**it.me(n), "now": 0} for n in it.pupils]
        server.restart()
        assert (it.get("/lesson"), [{**it.me(n), "now": 0} for n in it.pupils]) == before
        assert not it.next()["projector_only"]


def test_devices_are_used_from_when_children_arrive_unless_the_teacher_says_not(new_browser):
    it = Teaching(new_browser, 0)
    assert it.go_to("play")["activity"] == "front"
    it.join(), it.join()
    assert "use their devices" in it.view("lesson")
    assert it.go_to("play", when="stop")["activity"] == "round"
    assert ok(it.do("PATCH /lesson", projector_only=True))["activity"] == "front"
    assert it.go_to("play")["activity"] == "front"


def test_checking_waits_for_the_test_step_and_shows_no_answers(new_browser):
    it = Teaching(new_browser)
    it.go_to("patterns")
    assert not it.me(1)["switches"]["checking"]
    it.go_to("rule", checks=True)
    assert [it.me(1)["switches"][name] for name in ("checking", "analysis")] == [True, False]


def test_back_finds_the_votes_again(new_browser):
    it = Teaching(new_browser, 3)
    voting = it.go_to("vote")["slide"]
    for number, move in ((1, "1"), (2, "2"), (3, "2")):
        it.vote(number, move)
    it.go_to("puzzles")
    it.go(voting + 1)
    assert [it.get("/poll")[key] for key in ("stage", "votes")] == ["votes", {"1": 1, "2": 2}]
    it.go(voting)
    assert it.get("/poll")["stage"] == "voting"


def test_a_vote_is_played_on_against_heron(new_browser):
    it = Teaching(new_browser, 3)
    it.go_to("vote")
    for number, move in ((1, "1"), (2, "2"), (3, "2")):
        it.vote(number, move)
    it.next()
    assert it.next()["activity"] == "team"
    (match,) = it.get("/activity")["matches"]
    ok(it.do("POST /team/close", version=0))
    while len((now := read(it.teacher, match))["moves"]) < 2:
        pass
    # From 20 the class took 2, and Heron leaves one more than a multiple of 3.
    assert (now["moves"], now["position"]) == (["2", "2"], "16")
    assert it.me(1)["version"] == 2


def test_a_child_who_has_just_closed_their_page_is_not_paired(new_browser):
    it = Teaching(new_browser, 3)
    with it.pupils[3].websocket_connect(f"{it.path}/me/live") as socket:
        socket.receive_json()
    eventually(lambda: not it.loaded.watched)
    for number in (2, 3):
        it.fall_silent(number, 20)
    it.go_to("play")
    assert [sorted(match["pupils"]) for match in it.get("/activity")["matches"]] == [[1, 2]]


def test_a_class_with_no_devices_keeps_its_sheet_and_is_told_of_no_buttons(new_browser):
    it = Teaching(new_browser, 0)
    it.go_to("patterns")
    ok(it.do("POST /study/patterns/mark", cell=3))
    ok(it.do("POST /poll", game="row-nim", position="4"))
    for checks in (False, True):
        assert "Test it" not in it.go_to("rule", checks=checks)["text"]
        sheet = it.loaded.state.activity
        assert (sheet.marks, sheet.truth) == ({3: 0}, checks)
    ok(it.do("POST /lesson", lesson="row-nim"))
    it.go_to("patterns")
    assert it.loaded.state.activity.marks == {}


def test_with_no_devices_a_question_waits_for_no_answers_and_its_own_can_be_projected(new_browser):
    it = Teaching(new_browser, 0, "shisima")
    it.go_to("play", when="after", checks=True)
    question = "Was that rush to the centre a good idea?"
    assert question in it.lesson["text"]
    assert "Nobody has answered" not in it.view("lesson")
    ok(it.do("PATCH /lesson", revealed=True))
    assert re.search(r'class="right">.*</svg>No</li>', it.view("projector"))
    ok(it.do("PATCH /lesson", revealed=False))
    assert it.loaded.state.showing == "match"


def test_a_class_that_finished_no_game_is_shown_no_empty_chart(new_browser):
    it = Teaching(new_browser, 2, "nim")
    it.go_to("play")
    assert it.next()["kind"] == "look"
    assert "0 games" not in it.view("projector")


def test_the_rules_on_the_slides_are_those_of_the_first_game(new_browser):
    rules = " ".join(slide.text for slide in Teaching(new_browser, 0, "pig").slides[:12])
    assert ("50" in rules, "100" in rules) == (True, False)


def test_the_lesson_waits_while_its_teacher_does_something_else(new_browser):
    it = Teaching(new_browser)
    number = it.go_to("patterns")["slide"]
    place = it.me(1)["place"]
    ok(it.do("POST /poll", game="row-nim", position="7"))
    assert it.task(1) is None
    assert "Return to the lesson" in it.view("lesson")
    it.go(number)
    assert (it.me(1)["place"], it.task(1)["text"]) == (place, it.lesson["text"])


def test_playing_again_is_no_detour(new_browser):
    it = Teaching(new_browser)
    it.go_to("together")
    ok(it.do("POST /team", game="row-nim", heron_starts=True))
    assert it.task(1)["text"] == it.lesson["text"]
