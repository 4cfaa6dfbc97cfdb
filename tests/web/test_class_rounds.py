import time

import pytest

from tests.api import act, play, read, send, until
from tests.classroom.lesson import TWO_MOVES, Lesson, ok
from tests.every_game import GAMES
from waterbug.classroom import quiz_rounds, rounds
from waterbug.classroom.presence import CONNECTED_SECONDS
from waterbug.web.classes.wall import IDLE_SECONDS


def sizes(round_):
    return sorted(len(match["pupils"]) for match in round_["matches"])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_a_round_a_poll_and_a_chart(new_browser, game):
    lesson, key = Lesson(new_browser, 4), game.about.id
    seated = [n for match in lesson.round(key)["matches"] for n in match["pupils"]]
    assert sorted(seated) == [1, 2, 3, 4]
    move = lesson.match(1)["legal_moves"][0]
    assert lesson.play(1, move)["moves"].count(move) == 1
    assert all(lesson.me(1)["nickname"] in lesson.view(name) for name in ("lesson", "projector"))

    version = ok(lesson.do("POST /poll", game=key))["version"]
    ok(lesson.do("POST /poll/moves", lesson.pupils[1], move=move, version=version))
    assert "vote:" in lesson.get("/poll/screen", lesson.pupils[1])["frames"][0]["said"]
    assert "1 vote" in lesson.view("lesson")

    chart = ok(lesson.do("POST /paper", game=key))["chart"]
    numbers = {statistic.key: 5 for statistic in game.statistics[:1]}
    ok(lesson.do(f"POST /charts/{chart}/paper", winner=1 + bool(numbers), statistics=numbers))
    assert all("1 game" in lesson.view(name) for name in ("results", "projector"))


def test_the_odd_child_gets_a_bot_and_the_silent_child_gets_no_game(new_browser):
    lesson = Lesson(new_browser, 6)
    lesson.fall_silent(6)
    groups = [match["pupils"] for match in lesson.round("nim")["matches"]]
    assert sorted(n or 0 for group in groups for n in group) == [0, 1, 2, 3, 4, 5]


def test_any_request_counts_as_being_there(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.fall_silent(2)
    lesson.pupils[2].get("/api/games")
    assert sorted(lesson.round("nim")["matches"][0]["pupils"]) == [1, 2]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"game": "bizz-buzz"}, [5, 6]),
        ({"game": "bizz-buzz", "options": {"players": "40"}}, [11]),
        ({"game": "bizz-buzz", "position": "21"}, [5, 6]),
        ({"game": "pig"}, [3, 4, 4]),
        ({"game": "pig", "options": {"players": "2"}}, [2] * 6),
        ({"game": "pig", "position": "10,20,30,0"}, [3] * 4),
        ({"game": "chopsticks"}, [3, 4, 4]),
    ],
)
def test_group_games_are_grouped(new_browser, body, expected):
    assert sizes(Lesson(new_browser, 11).round(**body)) == expected


def test_pairs_by_hand_by_neighbour_and_never_the_same_at_random(new_browser):
    lesson = Lesson(new_browser, 4)
    lesson.round("nim", groups=[[3, 1]])
    assert (lesson.seats(1), sorted(lesson.seats(2))) == ([3, 1], [2, 4])
    ok(lesson.do("PUT /me/neighbour", lesson.pupils[4], number=1))
    lesson.round("nim", pairing="neighbour")
    assert sorted(lesson.seats(1)) == [1, 4]
    lesson.round("nim")
    assert sorted(lesson.seats(1)) == [1, 2]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game called"),
        ({"game": "nim", "position": "0,0"}, "already over"),
        ({"game": "nim", "groups": [[1, 1]]}, "two groups"),
        ({"game": "nim", "groups": [[1, 9]]}, "number 9"),
        ({"game": "nim", "groups": [[]]}, "from 1 to 2"),
        ({"game": "nim", "seconds": 0}, "seconds"),
    ],
)
def test_a_bad_round_leaves_the_last_one_running(new_browser, body, cause):
    lesson = Lesson(new_browser, 2)
    lesson.round("row-nim")
    assert cause in lesson.do("POST /rounds", **body).json()["detail"]
    assert lesson.play(1, "1")["moves"] == ["1"]


def test_only_games_that_have_begun_and_votes_not_yet_shown_are_at_stake(new_browser):
    lesson = Lesson(new_browser, 6)
    lesson.round(**TWO_MOVES, groups=[[1, 2], [3, 4]])
    lesson.play(1, "2")
    assert lesson.get("/activity")["at_stake"] == ""
    lesson.play(3, "1")
    assert lesson.get("/activity")["at_stake"].startswith("1 game is not finished")
    ok(lesson.do("POST /poll", **TWO_MOVES))
    ok(lesson.do("POST /poll/hands", move="1"))
    assert "votes" in lesson.get("/activity")["at_stake"]
    ok(lesson.do("POST /poll/reveal", stage="votes"))
    assert lesson.get("/activity")["at_stake"] == ""


def test_a_rematch_alternates_who_starts_and_both_children_meet_in_it(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round(**TWO_MOVES, groups=[[1, 2]])
    first = lesson.play(1, "2")
    again = lesson.again(1)
    assert (lesson.seats(1), again["badges"]) == ([2, 1], [2, 1])
    assert ok(lesson.pupils[2].post(f"/api/matches/{first['id']}/rematch"))["id"] == again["id"]
    lesson.play(1, "2")
    lesson.again(2)
    assert lesson.seats(1) == [1, 2]


def test_the_odd_child_alternates_with_the_bot_too(new_browser):
    lesson = Lesson(new_browser, 1)
    lesson.round(**TWO_MOVES)
    lesson.play(1, "2")
    assert lesson.again(1)["players"] == ["bot:2", "human"]


def test_latecomers_get_a_bot_and_then_its_seat(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round(**TWO_MOVES)
    lesson.join()
    assert lesson.seats(3) == [3, None]
    lesson.join()
    assert lesson.seats(3) == [3, 4]
    lesson.play(3, "1 1")
    assert lesson.get("/charts")[0]["games"] == 1


@pytest.mark.parametrize("game", ["row-nim", "chopsticks"])
def test_a_latecomer_meets_the_child_whose_game_with_a_bot_has_ended(new_browser, game):
    lesson = Lesson(new_browser, 1)
    lesson.round(game)
    lesson.finish(1)
    lesson.join()
    assert sorted(lesson.seats(2), key=str) == [1, 2]
    assert lesson.me(1)["match"] == lesson.me(2)["match"]


def test_the_game_of_a_removed_child_with_a_bot_is_dropped(new_browser):
    lesson = Lesson(new_browser, 1)
    (match,) = lesson.round(**TWO_MOVES)["matches"]
    ok(lesson.do("DELETE /pupils/1"))
    matches = lesson.room.matches
    for _restart in range(2):
        assert read(lesson.teacher, match)["moves"] == []
        assert matches._open[match["id"]].task is None
        matches.forget(lesson.room.code)


def test_a_bot_takes_over_and_gives_the_seat_back_but_the_game_does_not_count(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("row-nim", groups=[[1, 2]])
    ok(lesson.do("PUT /pupils/1/bot"))
    match = until(lesson.pupils[2], lesson.match(2), lambda match: match["to_move"] == 2)
    assert (lesson.me(1)["resting"], read(lesson.pupils[1], match)["my_seats"]) == (True, [])
    ok(lesson.do("POST /me/back", lesson.pupils[1]))
    assert lesson.finish(1)["players"] == ["human", "human"]
    (chart,) = lesson.get("/charts")
    assert (chart["games"], chart["left_out"]) == (0, 1)


def test_in_a_timed_round_pairs_replay_until_it_ends(new_browser, monkeypatch):
    lesson = Lesson(new_browser, 2)
    lesson.round(**TWO_MOVES, seconds=300)
    first = lesson.play(1, "2")
    lesson.wait(rounds.REPLAY_SECONDS)
    second = lesson.play(1, "1")
    assert second["id"] != first["id"]
    monkeypatch.setattr(rounds, "time", lambda: time.time() + 301)
    lesson.wait()
    assert lesson.me(1)["match"] is None
    assert all(send(pupil, second, "1").status_code == 409 for pupil in lesson.pupils.values())
    assert lesson.get("/charts")[0]["games"] == 1


def test_a_pause_stops_moves_bots_and_the_timer(new_browser, monkeypatch):
    lesson = Lesson(new_browser, 2)
    lesson.round("nim", groups=[[1, 2]], seconds=300)
    assert 250 < ok(lesson.do("PATCH", paused=True))["timer"]["left"] <= 300
    assert "paused" in send(lesson.pupils[1], lesson.match(1), "1:1").json()["detail"]
    ok(lesson.do("PUT /pupils/1/bot"))
    room = lesson.room.matches._open[lesson.me(1)["match"]]
    with monkeypatch.context() as patch:
        patch.setattr(rounds, "time", lambda: time.time() + 301)
        lesson.wait()
    assert (room.task, lesson.me(2)["paused"]) == (None, True)
    ok(lesson.do("PATCH", paused=False))
    assert until(lesson.pupils[2], lesson.match(2), lambda match: match["moves"])["to_move"] == 2


def test_undo_and_hints_are_off_until_switched_on_and_then_leave_the_game_out(new_browser):
    lesson = Lesson(new_browser, 4)
    lesson.round(**TWO_MOVES, groups=[[1, 2], [3, 4]])
    undoing, hinted = lesson.play(1, "1"), lesson.match(3)
    assert act(lesson.pupils[1], undoing, "undo").status_code == 403
    assert act(lesson.pupils[3], hinted, "hint").status_code == 403
    ok(lesson.do("PATCH", undo=True, hints=True))
    ok(act(lesson.pupils[1], undoing, "undo"))
    assert act(lesson.pupils[4], hinted, "hint").status_code == 403
    assert ok(act(lesson.pupils[3], hinted, "hint"))["version"] == hinted["version"]
    assert act(lesson.pupils[1], lesson.play(1, "2"), "undo").status_code == 403
    lesson.play(3, "2")
    assert lesson.get("/charts")[0]["left_out"] == 2
    ok(lesson.do("PATCH", count_helped=True))
    assert lesson.get("/charts")[0]["games"] == 2


def test_the_analysis_switch_reaches_every_tab_while_the_class_is_live(new_browser):
    lesson = Lesson(new_browser, 1)

    def explores(browser):
        return browser.get("/explore/nim").status_code == 200

    assert [*map(explores, (lesson.pupils[1], lesson.teacher, new_browser()))] == [0, 1, 1]
    ok(lesson.do("PATCH", analysis=True))
    assert explores(lesson.pupils[1])
    ok(lesson.do("PATCH", analysis=False))
    ok(Lesson(new_browser).do("POST /join", lesson.pupils[1]))
    assert not explores(lesson.pupils[1])


def test_ending_the_lesson_frees_the_browser(new_browser):
    lesson = Lesson(new_browser, 1)
    assert "follow.js" in lesson.pupils[1].get("/tiles").text
    ok(lesson.do("PATCH", open=False))
    assert "follow.js" not in lesson.pupils[1].get("/tiles").text
    assert lesson.pupils[1].get("/explore/nim").status_code == 200


def test_the_wall_flags_the_idle_and_the_disconnected_but_the_projector_does_not(new_browser):
    lesson = Lesson(new_browser, 4)
    lesson.round("nim", groups=[[1, 2], [3, 4]])
    lesson.wait(IDLE_SECONDS)
    lesson.play(3, "1:1")
    lesson.fall_silent(4, CONNECTED_SECONDS)
    assert [pupil["flag"] for pupil in lesson.get()["pupils"]] == ["idle", "", "", "offline"]
    wall, projector = lesson.view("lesson"), lesson.view("projector")
    for shown in ("Idle", "Offline", "<button"):
        assert (shown in wall, shown in projector) == (True, False)


def test_a_view_is_sent_only_the_parts_that_it_lacks(new_browser):
    lesson = Lesson(new_browser, 4)
    lesson.round("row-nim")
    lesson.play(1, "1")
    known = ".".join(digest for _holder, digest, _html in lesson.get("/views/lesson")["parts"])
    lesson.play(1, "1")
    parts = lesson.get(f"/views/lesson?known={known}")["parts"]
    assert [holder for holder, _digest, html in parts if html] == ["wall"]


def test_the_projector_shows_any_game_of_the_class_and_no_other(new_browser):
    lesson, other = Lesson(new_browser, 2), Lesson(new_browser)
    key = lesson.round(**TWO_MOVES)["matches"][0]["id"]
    assert other.do("PUT /projector", showing="match", subject=key).status_code == 404
    assert lesson.do("PUT /projector", showing="review", subject=key).status_code == 400
    lesson.play(1, "2")
    ok(lesson.do("PUT /projector", showing="review", subject=key))
    assert f'src="/review/{key}?projector=1"' in lesson.view("projector")


def test_puzzles_send_everybody_to_the_same_page(new_browser):
    lesson = Lesson(new_browser, 2)
    ok(lesson.do("POST /puzzles", game="nim", options={"rule": "end"}, seed=7))
    assert lesson.me(1)["place"] == lesson.me(2)["place"] == "/puzzles/nim?rule=end&seed=7"
    assert lesson.pupils[1].get(lesson.me(1)["place"]).status_code == 200


@pytest.fixture
def circle(new_browser):
    lesson = Lesson(new_browser, 4)
    lesson.round("bizz-buzz", groups=[[1, 2, 3, 4]])
    return lesson


def test_an_absent_child_is_skipped_and_is_still_in_on_returning(circle):
    circle.play(1, "1")
    circle.fall_silent(2, CONNECTED_SECONDS)
    circle.wait(quiz_rounds.SKIP_SECONDS)
    match = circle.match(1)
    assert (match["to_move"], match["position"].split()[0]) == (3, "2")
    circle.me(2)
    assert circle.play(1, "2 bizz 4")["to_move"] == 2
    circle.room.matches.forget(circle.room.code)
    assert circle.match(1)["full_position"] == "5 seat=2"


def test_the_last_child_there_is_not_kept_waiting_by_the_absent(circle):
    circle.play(1, "1 9 9")
    circle.fall_silent(4, CONNECTED_SECONDS)
    circle.wait(quiz_rounds.FORFEIT_SECONDS)
    assert (circle.match(1)["winner"], circle.match(1)["moves"][-1]) == (1, "away")


def test_in_a_circle_too_large_for_colours_a_bug_has_its_childs_number(new_browser):
    lesson = Lesson(new_browser, 11)
    ok(lesson.do("DELETE /pupils/3"))
    lesson.round("bizz-buzz", options={"players": "40"})
    assert lesson.match(1)["badges"] == lesson.seats(1)
    ok(lesson.do("PATCH", paused=True))
    ok(lesson.do("DELETE /pupils/5"))
    lesson.join()
    ok(lesson.do("PATCH", paused=False))
    lesson.wait()
    assert lesson.match(12)["badges"] == lesson.seats(1)


def test_a_child_who_is_out_keeps_a_streak_and_rejoins_the_next_circle(circle):
    main = circle.play(1, "1 9")["id"]
    circle.wait(quiz_rounds.READING_SECONDS)
    alone = circle.match(2)
    assert (alone["options"]["players"], alone["position"]) == ("1", "2")
    play(circle.pupils[2], alone, "2 bizz 4 bizz")
    circle.wait(quiz_rounds.READING_SECONDS)
    assert (circle.me(2)["streak"], circle.match(2)["position"]) == (3, "6")
    circle.join()
    circle.wait()
    assert circle.match(5)["options"]["players"] == "1"

    circle.play(1, "9 9")
    assert circle.me(2)["match"] == main
    circle.again(2)
    assert circle.seats(2) == [2, 3, 4, 1, 5]
    assert [chart["games"] for chart in circle.get("/charts")] == [1]


def test_a_game_on_the_projector_needs_no_pupils(new_browser):
    lesson = Lesson(new_browser)
    (match,) = ok(lesson.do("POST /front", **TWO_MOVES))["matches"]
    play(lesson.teacher, read(lesson.teacher, match), "1 1")
    assert "Red wins!" in lesson.view("projector")
    assert lesson.get("/charts")[0]["rounds"] == [{"round": 1, "wins": {"1": 1}}]


def test_a_class_is_sent_to_one_challenge_but_never_out_of_the_studio(new_browser):
    lesson = Lesson(new_browser, 1)
    ok(lesson.do("POST /tiles", place="/cover?challenge=4.8.8"))
    assert ok(lesson.do("GET /me", lesson.pupils[1]))["place"] == "/tiles/cover?challenge=4.8.8"
    assert lesson.do("POST /tiles", place="/../teach").status_code == 400
