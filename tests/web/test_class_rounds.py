import time

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.every_game import GAMES
from tests.match_routes import act, play, read, send, until
from waterbug.classroom import timer
from waterbug.classroom.activities.round import REPLAY_SECONDS, quiz
from waterbug.classroom.flags import IDLE_SECONDS
from waterbug.classroom.presence import CONNECTED_SECONDS


def sizes(round_):
    return sorted(len(match["pupils"]) for match in round_["matches"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(4)
def test_every_game_can_be_a_round_a_poll_and_a_chart(new_browser, game):
    driver, key = ClassDriver(new_browser, 4), game.about.id
    seated = [n for match in driver.round(key)["matches"] for n in match["pupils"]]
    assert sorted(seated) == [1, 2, 3, 4]
    move = driver.match(1)["legal_moves"][0]
    assert driver.play(1, move)["moves"].count(move) == 1
    assert all(driver.me(1)["nickname"] in driver.view(name) for name in ("lesson", "projector"))

    version = ok(driver.do("POST /poll", game=key))["version"]
    ok(driver.do("POST /poll/moves", driver.pupils[1], move=move, version=version))
    assert "vote:" in driver.get("/poll/screen", driver.pupils[1])["frames"][0]["said"]
    assert "1 vote" in driver.view("lesson")

    chart = ok(driver.do("POST /paper", game=key))["chart"]
    numbers = {statistic.key: 5 for statistic in game.statistics[:1]}
    ok(driver.do(f"POST /charts/{chart}/paper", winner=1 + bool(numbers), statistics=numbers))
    assert all("1 game" in driver.view(name) for name in ("results", "projector"))


def test_the_odd_child_gets_a_bot_and_the_silent_child_gets_no_game(new_browser):
    driver = ClassDriver(new_browser, 6)
    driver.fall_silent(6)
    groups = [match["pupils"] for match in driver.round("nim")["matches"]]
    assert sorted(n or 0 for group in groups for n in group) == [0, 1, 2, 3, 4, 5]


def test_any_request_counts_as_being_there(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.fall_silent(2)
    driver.pupils[2].get("/api/games")
    assert sorted(driver.round("nim")["matches"][0]["pupils"]) == [1, 2]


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
    assert sizes(ClassDriver(new_browser, 11).round(**body)) == expected


def test_pairs_by_hand_by_neighbour_and_never_the_same_at_random(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round("nim", groups=[[3, 1]])
    assert (driver.seats(1), sorted(driver.seats(2))) == ([3, 1], [2, 4])
    ok(driver.do("PUT /me/neighbour", driver.pupils[4], number=1))
    driver.round("nim", pairing="neighbour")
    assert sorted(driver.seats(1)) == [1, 4]
    driver.round("nim")
    assert sorted(driver.seats(1)) == [1, 2]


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
    driver = ClassDriver(new_browser, 2)
    driver.round("row-nim")
    assert cause in driver.do("POST /rounds", **body).json()["detail"]
    assert driver.play(1, "1")["moves"] == ["1"]


def test_only_games_that_have_begun_and_votes_not_yet_shown_are_at_stake(new_browser):
    driver = ClassDriver(new_browser, 6)
    driver.round(**TWO_MOVES, groups=[[1, 2], [3, 4]])
    driver.play(1, "2")
    assert driver.get("/activity")["at_stake"] == ""
    driver.play(3, "1")
    assert driver.get("/activity")["at_stake"].startswith("1 game is not finished")
    ok(driver.do("POST /poll", **TWO_MOVES))
    ok(driver.do("POST /poll/hands", move="1"))
    assert "votes" in driver.get("/activity")["at_stake"]
    ok(driver.do("POST /poll/reveal", stage="votes"))
    assert driver.get("/activity")["at_stake"] == ""


def test_a_rematch_alternates_who_starts_and_both_children_meet_in_it(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES, groups=[[1, 2]])
    first = driver.play(1, "2")
    again = driver.again(1)
    assert (driver.seats(1), again["badges"]) == ([2, 1], [2, 1])
    assert ok(driver.pupils[2].post(f"/api/matches/{first['id']}/rematch"))["id"] == again["id"]
    driver.play(1, "2")
    driver.again(2)
    assert driver.seats(1) == [1, 2]


def test_the_odd_child_alternates_with_the_bot_too(new_browser):
    driver = ClassDriver(new_browser, 1)
    driver.round(**TWO_MOVES)
    driver.play(1, "2")
    assert driver.again(1)["players"] == ["bot:2", "human"]


def test_latecomers_get_a_bot_and_then_its_seat(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES)
    driver.join()
    assert driver.seats(3) == [3, None]
    driver.join()
    assert driver.seats(3) == [3, 4]
    driver.play(3, "1 1")
    assert driver.get("/charts")[0]["games"] == 1


@pytest.mark.parametrize("game", ["row-nim", "chopsticks"])
def test_a_latecomer_meets_the_child_whose_game_with_a_bot_has_ended(new_browser, game):
    driver = ClassDriver(new_browser, 1)
    driver.round(game)
    driver.finish(1)
    driver.join()
    assert sorted(driver.seats(2), key=str) == [1, 2]
    assert driver.me(1)["match"] == driver.me(2)["match"]


def test_the_game_of_a_removed_child_with_a_bot_is_dropped(new_browser):
    driver = ClassDriver(new_browser, 1)
    (match,) = driver.round(**TWO_MOVES)["matches"]
    ok(driver.do("DELETE /pupils/1"))
    matches = driver.services.matches
    for _restart in range(2):
        assert read(driver.teacher, match)["moves"] == []
        assert matches._open[match["id"]].task is None
        matches.forget(driver.code)


def test_a_bot_takes_over_and_gives_the_seat_back_but_the_game_does_not_count(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("row-nim", groups=[[1, 2]])
    ok(driver.do("PUT /pupils/1/bot"))
    match = until(driver.pupils[2], driver.match(2), lambda match: match["to_move"] == 2)
    assert (driver.me(1)["resting"], read(driver.pupils[1], match)["my_seats"]) == (True, [])
    ok(driver.do("POST /me/back", driver.pupils[1]))
    assert driver.finish(1)["players"] == ["human", "human"]
    (chart,) = driver.get("/charts")
    assert (chart["games"], chart["left_out"]) == (0, 1)


def test_in_a_timed_round_pairs_replay_until_it_ends(new_browser, monkeypatch):
    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES, seconds=300)
    first = driver.play(1, "2")
    driver.wait(REPLAY_SECONDS)
    second = driver.play(1, "1")
    assert second["id"] != first["id"]
    monkeypatch.setattr(timer, "time", lambda: time.time() + 301)
    driver.wait()
    assert driver.me(1)["match"] is None
    assert all(send(pupil, second, "1").status_code == 409 for pupil in driver.pupils.values())
    assert driver.get("/charts")[0]["games"] == 1


def test_a_pause_stops_moves_bots_and_the_timer(new_browser, monkeypatch):
    driver = ClassDriver(new_browser, 2)
    driver.round("nim", groups=[[1, 2]], seconds=300)
    assert 250 < ok(driver.do("PATCH", paused=True))["timer"]["left"] <= 300
    assert "paused" in send(driver.pupils[1], driver.match(1), "1:1").json()["detail"]
    ok(driver.do("PUT /pupils/1/bot"))
    opened = driver.services.matches._open[driver.me(1)["match"]]
    with monkeypatch.context() as patch:
        patch.setattr(timer, "time", lambda: time.time() + 301)
        driver.wait()
    assert (opened.task, driver.me(2)["paused"]) == (None, True)
    ok(driver.do("PATCH", paused=False))
    assert until(driver.pupils[2], driver.match(2), lambda match: match["moves"])["to_move"] == 2


def test_undo_and_hints_are_off_until_switched_on_and_then_leave_the_game_out(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round(**TWO_MOVES, groups=[[1, 2], [3, 4]])
    undoing, hinted = driver.play(1, "1"), driver.match(3)
    assert act(driver.pupils[1], undoing, "undo").status_code == 403
    assert act(driver.pupils[3], hinted, "hint").status_code == 403
    ok(driver.do("PATCH", undo=True, hints=True))
    ok(act(driver.pupils[1], undoing, "undo"))
    assert act(driver.pupils[4], hinted, "hint").status_code == 403
    assert ok(act(driver.pupils[3], hinted, "hint"))["version"] == hinted["version"]
    assert act(driver.pupils[1], driver.play(1, "2"), "undo").status_code == 403
    driver.play(3, "2")
    assert driver.get("/charts")[0]["left_out"] == 2
    ok(driver.do("PATCH", count_helped=True))
    assert driver.get("/charts")[0]["games"] == 2


def test_the_analysis_switch_reaches_every_tab_while_the_class_is_live(new_browser):
    driver = ClassDriver(new_browser, 1)

    def explores(browser):
        return browser.get("/explore/nim").status_code == 200

    assert [*map(explores, (driver.pupils[1], driver.teacher, new_browser()))] == [0, 1, 1]
    ok(driver.do("PATCH", analysis=True))
    assert explores(driver.pupils[1])
    ok(driver.do("PATCH", analysis=False))
    ok(ClassDriver(new_browser).do("POST /join", driver.pupils[1]))
    assert not explores(driver.pupils[1])


def test_ending_the_lesson_frees_the_browser(new_browser):
    driver = ClassDriver(new_browser, 1)
    assert "follow.js" in driver.pupils[1].get("/tiles").text
    ok(driver.do("PATCH", open=False))
    assert "follow.js" not in driver.pupils[1].get("/tiles").text
    assert driver.pupils[1].get("/explore/nim").status_code == 200


def test_the_teacher_sees_who_is_idle_or_disconnected_but_the_projector_does_not(
    new_browser,
):
    driver = ClassDriver(new_browser, 4)
    driver.round("nim", groups=[[1, 2], [3, 4]])
    driver.wait(IDLE_SECONDS)
    driver.play(3, "1:1")
    driver.fall_silent(4, CONNECTED_SECONDS)
    assert [pupil["flag"] for pupil in driver.get()["pupils"]] == ["idle", "", "", "offline"]
    teachers, projector = driver.view("lesson"), driver.view("projector")
    for shown in ("Idle", "Offline", "<button"):
        assert (shown in teachers, shown in projector) == (True, False)


def test_a_view_is_sent_only_the_parts_that_it_lacks(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round("row-nim")
    driver.play(1, "1")
    known = ".".join(digest for _holder, digest, _html in driver.get("/views/lesson")["parts"])
    driver.play(1, "1")
    parts = driver.get(f"/views/lesson?known={known}")["parts"]
    assert [holder for holder, _digest, html in parts if html] == ["wall"]


def test_the_projector_shows_any_game_of_the_class_and_no_other(new_browser):
    driver, other = ClassDriver(new_browser, 2), ClassDriver(new_browser)
    key = driver.round(**TWO_MOVES)["matches"][0]["id"]
    assert other.do("PUT /projector", showing="match", subject=key).status_code == 404
    assert driver.do("PUT /projector", showing="review", subject=key).status_code == 400
    driver.play(1, "2")
    ok(driver.do("PUT /projector", showing="review", subject=key))
    assert f'src="/review/{key}?projector=1"' in driver.view("projector")


def test_puzzles_send_everybody_to_the_same_page(new_browser):
    driver = ClassDriver(new_browser, 2)
    ok(driver.do("POST /puzzles", game="nim", options={"rule": "end"}, seed=7))
    assert driver.me(1)["place"] == driver.me(2)["place"] == "/puzzles/nim?rule=end&seed=7"
    assert driver.pupils[1].get(driver.me(1)["place"]).status_code == 200


@pytest.fixture
def circle(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round("bizz-buzz", groups=[[1, 2, 3, 4]])
    return driver


def test_an_absent_child_is_skipped_and_is_still_in_on_returning(circle):
    circle.play(1, "1")
    circle.fall_silent(2, CONNECTED_SECONDS)
    circle.wait(quiz.SKIP_SECONDS)
    match = circle.match(1)
    assert (match["to_move"], match["position"].split()[0]) == (3, "2")
    circle.me(2)
    assert circle.play(1, "2 bizz 4")["to_move"] == 2
    circle.services.matches.forget(circle.code)
    assert circle.match(1)["full_position"] == "5 seat=2"


def test_the_last_child_there_is_not_kept_waiting_by_the_absent(circle):
    circle.play(1, "1 9 9")
    circle.fall_silent(4, CONNECTED_SECONDS)
    circle.wait(quiz.FORFEIT_SECONDS)
    assert (circle.match(1)["winner"], circle.match(1)["moves"][-1]) == (1, "away")


def test_in_a_circle_too_large_for_colours_a_bug_has_its_childs_number(new_browser):
    driver = ClassDriver(new_browser, 11)
    ok(driver.do("DELETE /pupils/3"))
    driver.round("bizz-buzz", options={"players": "40"})
    assert driver.match(1)["badges"] == driver.seats(1)
    ok(driver.do("PATCH", paused=True))
    ok(driver.do("DELETE /pupils/5"))
    driver.join()
    ok(driver.do("PATCH", paused=False))
    driver.wait()
    assert driver.match(12)["badges"] == driver.seats(1)


def test_a_child_who_is_out_keeps_a_streak_and_rejoins_the_next_circle(circle):
    main = circle.play(1, "1 9")["id"]
    circle.wait(quiz.READING_SECONDS)
    alone = circle.match(2)
    assert (alone["options"]["players"], alone["position"]) == ("1", "2")
    play(circle.pupils[2], alone, "2 bizz 4 bizz")
    circle.wait(quiz.READING_SECONDS)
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
    driver = ClassDriver(new_browser)
    (match,) = ok(driver.do("POST /front", **TWO_MOVES))["matches"]
    play(driver.teacher, read(driver.teacher, match), "1 1")
    assert "Red wins!" in driver.view("projector")
    assert driver.get("/charts")[0]["rounds"] == [{"round": 1, "wins": {"1": 1}}]


def test_a_class_is_sent_to_one_challenge_but_never_out_of_the_studio(new_browser):
    driver = ClassDriver(new_browser, 1)
    ok(driver.do("POST /tiles", place="/cover?challenge=4.8.8"))
    assert ok(driver.do("GET /me", driver.pupils[1]))["place"] == "/tiles/cover?challenge=4.8.8"
    assert driver.do("POST /tiles", place="/../teach").status_code == 400


def test_the_last_room_for_games_is_kept_for_classes(new_browser, monkeypatch):
    driver = ClassDriver(new_browser, 2)
    monkeypatch.setattr(driver.services.matches, "_stored", 0)
    monkeypatch.setattr("waterbug.play.service.MOST_MATCHES", 5)
    monkeypatch.setattr(driver.services.matches, "_scale", 1)
    alone = [new_browser().post("/api/matches", json={"game": "nim"}) for _game in range(5)]
    assert [answer.status_code for answer in alone] == [200] * 4 + [429]
    assert [driver.do("POST /rounds", **TWO_MOVES).status_code for _round in range(2)] == [200, 429]
