"""Taking a class through a lesson, by its routes."""

import re
from dataclasses import replace

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.classroom.servers import LocalServer
from tests.classroom.work import remainder_rule, save
from tests.commands import eventually
from tests.match_routes import play, read
from waterbug.classroom.teaching import answers, paths
from waterbug.core.lesson import lesson_of
from waterbug.lessons.topics import every_topic
from waterbug.store.database import Database

LESSONS = {
    " ".join([topic.about.id, *topic.own_options.values()]): topic for topic in every_topic()
}


class Teaching(ClassDriver):
    def __init__(self, new_browser, children=2, lesson="row-nim", **options):
        super().__init__(new_browser, children)
        self.lesson = ok(self.do("POST /lesson", lesson=lesson, options=options))

    @property
    def slides(self):
        return self.loaded.state.lesson.show.slides

    def go(self, number):
        self.lesson = ok(self.do("PATCH /lesson", slide=number))
        return self.lesson

    def next(self):
        return self.go(self.lesson["slide"] + 1)

    def go_to(self, kind, **fields):
        """The first slide of a task that fits."""
        wanted = {"kind": kind, **fields}.items()
        tasks = [slide.task for slide in self.slides]
        fits = [task and all(getattr(task, key) == it for key, it in wanted) for task in tasks]
        return self.go(fits.index(True))

    def task(self, number):
        return self.me(number)["task"]

    def put(self, route, number, **body):
        return self.do(f"PUT /me/{route}", self.pupils[number], **body)

    def vote(self, number, move, route="poll"):
        version = self.get(f"/{route}/screen", self.pupils[number])["version"]
        return ok(self.do(f"POST /{route}/moves", self.pupils[number], move=move, version=version))


@pytest.mark.parametrize("children", [0, 3], ids=["projector alone", "with devices"])
@pytest.mark.parametrize("name", LESSONS)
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


@pytest.mark.parametrize("name", LESSONS)
def test_every_path_leads_to_a_page_that_opens(new_browser, name):
    topic = LESSONS[name]
    it = Teaching(new_browser, 2, topic.about.id, **topic.own_options)
    it.go(next(number for number, slide in enumerate(it.slides) if slide.individual))
    for number, path in ((1, "easier"), (2, "harder")):
        ok(it.do(f"PUT /pupils/{number}/path", path=path))
        me = it.me(number)
        assert (me["task"]["text"], me["match"]) == (getattr(topic.script(), path).text, None)
        for place in (me["place"], *me["task"]["games"]):
            assert it.pupils[number].get(place).status_code == 200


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


def test_a_restart_returns_to_the_same_slide_with_its_games_and_paths(tmp_path):
    with LocalServer(Database(tmp_path)) as server:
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


def test_a_child_on_a_path_leaves_the_round_and_comes_back_to_it(new_browser):
    it = Teaching(new_browser, 4)
    it.go_to("play")
    ok(it.do("PUT /pupils/1/path", path="easier"))
    it.wait()
    assert (it.me(1)["match"], "counters=5" in it.me(1)["place"]) == (None, True)
    it.go_to("play", when="stop")
    assert [bool(it.me(number)["match"]) for number in it.pupils] == [False, True, True, True]
    ok(it.do("PUT /pupils/1/path", path=None))
    it.wait()
    assert None not in it.seats(1)


def test_a_partner_who_joins_a_device_joins_its_path(new_browser):
    it = Teaching(new_browser, 3)
    ok(it.do("PUT /pupils/3/path", path="easier"))
    ok(it.do("POST /join", it.pupils[3], sharing=True))
    it.go_to("play")
    it.wait()
    assert [sorted(match["pupils"]) for match in it.get("/activity")["matches"]] == [[1, 2]]


def test_a_child_who_has_just_closed_their_page_is_not_paired(new_browser):
    it = Teaching(new_browser, 3)
    with it.pupils[3].websocket_connect(f"{it.path}/me/live") as socket:
        socket.receive_json()
    eventually(lambda: not it.loaded.watched)
    for number in (2, 3):
        it.fall_silent(number, 20)
    it.go_to("play")
    assert [sorted(match["pupils"]) for match in it.get("/activity")["matches"]] == [[1, 2]]


def test_a_child_on_a_path_still_votes_with_the_class(new_browser):
    it = Teaching(new_browser)
    ok(it.do("PUT /pupils/1/path", path="harder"))
    it.go_to("vote")
    assert it.me(1)["place"] == it.me(2)["place"]


def test_a_path_that_explores_gives_analysis_to_that_child_alone(new_browser):
    it = Teaching(new_browser, 2, "shisima")
    it.go_to("play")
    ok(it.do("PUT /pupils/1/path", path="harder"))
    assert [it.pupils[n].get("/explore/shisima").status_code for n in (1, 2)] == [200, 403]


def test_only_a_child_who_has_finished_gets_the_challenge(new_browser):
    it = Teaching(new_browser, 2, "tiles")
    it.go_to("tiles", place="/cover?challenge=6.6.6")
    met = {"topic": "tile challenges", "changes": {"6.6.6": True}}
    ok(it.pupils[1].patch("/api/progress", json=met))
    it.run(paths.note_finished, it.loaded)
    assert [it.task(number)["finished"] for number in (1, 2)] == [True, False]
    assert it.put("challenge", 2).status_code == 409
    ok(it.put("challenge", 1))
    assert it.task(1)["text"] == LESSONS["tiles"].script().harder.text
    it.go_to("tiles", place="/cover?challenge=4.8.8")
    assert it.me(1)["place"] == it.me(2)["place"]


def test_being_finished_does_not_give_away_a_rule_that_may_not_be_tested(new_browser):
    it = Teaching(new_browser)
    save(it.pupils[1], "rule number", {"cards": remainder_rule(1, 3)})
    for checks in (False, True):
        it.go_to("rule", checks=checks)
        while not it.run(it.loaded.state.activity.observe, it.loaded).finished:
            pass
        it.run(paths.note_finished, it.loaded)
        assert it.task(1)["finished"] == checks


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
