"""A tournament through its routes. With two counters, whoever starts wins by taking one."""

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.databases import Storage
from waterbug.classroom.activities.tournament.seating import (
    BETWEEN_GAMES_SECONDS,
    LAST_LOOK_SECONDS,
)
from waterbug.play.record import LogEntry


class ClubDriver(ClassDriver):
    def start(self, **body):
        return ok(self.do("POST /tournament", **TWO_MOVES | body))

    def pairs(self):
        return [it["pupils"] for it in self.get("/tournament")["pairings"]]

    def points(self, path="/tournament", key="standings"):
        return {it["number"]: it["points"] for it in self.get(path)[key]}

    def starter(self, number):
        return self.seats(number)[self.match(number)["to_move"] - 1]

    def win(self, number):
        self.play(number, "1 1" if self.starter(number) == number else "2")

    def win_both(self, number):
        self.win(number)
        self.again(number)
        self.win(number)

    def lowest_win(self):
        for pair in self.pairs():
            self.win_both(min(pair))

    def words(self, number):
        me = self.me(number)
        return me["task"]["text"] if me["match"] else me["words"]


@pytest.fixture(scope="module")
def sqlite_server(tmp_path_factory):
    with Storage(tmp_path_factory.mktemp("club")).server() as running:
        yield running


@pytest.fixture(scope="module")
def postgresql_server(tmp_path_factory, postgres):
    with Storage(tmp_path_factory.mktemp("club"), postgres.new_database()).server() as running:
        yield running


@pytest.fixture
def server(dialect, request):
    return request.getfixturevalue(f"{dialect}_server")


@pytest.fixture
def club(server):
    return lambda children: ClubDriver(server.new_browser, children)


def test_a_pair_plays_twice_with_the_start_swapped_and_each_game_counts_at_once(club):
    driver = club(2)
    first, second = driver.start(rounds=2)["pairings"][0]["pupils"]
    assert driver.starter(1) == first
    assert driver.words(1) == "Round 1 of 2 · Game 1 of 2"
    ended = driver.play(1, "1 1")["id"]
    assert driver.points() == {first: 1, second: 0}
    driver.wait()
    assert driver.me(1)["match"] == ended
    driver.wait(BETWEEN_GAMES_SECONDS)
    assert driver.me(1)["match"] == driver.me(2)["match"] != ended
    assert driver.starter(1) == second
    assert driver.words(1) == "Round 1 of 2 · Game 2 of 2"
    driver.play(1, "2")
    assert driver.points() == {first: 2, second: 0}
    driver.wait(LAST_LOOK_SECONDS)
    assert driver.me(1)["match"] is None
    assert driver.words(first) == "Round 1 of 2. Both your games are done. You have 2 points."


def test_both_children_who_ask_get_one_second_game_and_no_third(club):
    driver = club(2)
    driver.start()
    first = driver.play(1, "2")["id"]
    second = {ok(it.post(f"/api/matches/{first}/rematch"))["id"] for it in driver.pupils.values()}
    assert second == {driver.play(1, "2")["id"]} == {driver.again(1)["id"]}
    assert driver.get("/tournament")["pairings"][0]["matches"] == [first, *second]
    assert (driver.me(1)["match"], driver.me(2)["match"]) == (None, *second)


def test_a_drawn_game_is_half_a_point_each(club):
    driver = club(2)
    driver.start(game="shisima", options={})
    from_start = []
    # Each steps out and back again, until the start has come up three times.
    for _side in range(2):
        from_start.append(next(m for m in driver.match(1)["legal_moves"] if "c" not in m))
        driver.play(1, from_start[-1])
    back = ["-".join(reversed(move.split("-"))) for move in from_start]
    ending = driver.play(1, " ".join([*back, *from_start, *back]))
    assert (ending["over"], ending["winner"]) == (True, None)
    assert driver.points() == {1: 0.5, 2: 0.5}


def test_swiss_pairs_the_winners_and_lists_equals_by_their_opponents(club):
    driver = club(4)
    driver.start(rounds=2)
    (a, b), (c, d) = driver.pairs()
    driver.win_both(a)
    driver.win_both(c)
    ok(driver.do("POST /tournament/rounds"))
    assert {frozenset(it) for it in driver.pairs()} == {frozenset([a, c]), frozenset([b, d])}
    driver.win_both(a)
    driver.win(b)
    driver.again(b)
    driver.win(d)
    table = driver.get("/tournament")
    rows = [(it["rank"], it["number"], it["points"], it["tie_break"]) for it in table["standings"]]
    assert rows == [(1, a, 4, 3), (2, c, 2, 5), (3, b, 1, 5), (3, d, 1, 3)]
    assert table["finished"]
    assert driver.do("POST /tournament/rounds").status_code == 409
    driver.wait()
    assert "podium" in driver.view("projector")
    assert driver.words(a) == "You won the tournament! You have 4 points."


@pytest.mark.parametrize("system", ["round-robin", "Round Robin", "round_robin"])
def test_in_a_round_robin_of_three_each_sits_out_once_for_a_point(club, system):
    driver = club(3)
    byes = [driver.start(system=system, rounds=9)["bye"]]
    assert driver.me(byes[0])["match"] is None
    assert "free point" in driver.words(byes[0])
    assert "/play/row-nim" in driver.pupils[byes[0]].get(driver.me(byes[0])["place"]).text
    for _round in range(2):
        driver.lowest_win()
        byes.append(ok(driver.do("POST /tournament/rounds"))["bye"])
    driver.lowest_win()
    assert sorted(byes) == [1, 2, 3]
    assert driver.points() == {1: 5, 2: 3, 3: 1}
    assert driver.get("/tournament")["finished"]


def test_latecomers_play_the_bye_or_each_other_or_else_in_the_next_round(club):
    driver = club(3)
    bye = driver.start(rounds=2)["bye"]
    driver.join()
    assert sorted(driver.seats(4)) == [bye, 4]
    driver.join()
    assert driver.words(5) == "Round 1 of 2. You play in the next round."
    driver.join()
    assert sorted(driver.seats(5)) == [5, 6]
    driver.lowest_win()
    assert sum(driver.points().values()) == 6
    driver.join(), driver.join()
    assert driver.me(8)["match"] is None
    ok(driver.do("POST /tournament/rounds"))
    assert all(driver.me(number)["match"] for number in range(1, 9))


@pytest.mark.parametrize("removed", [True, False])
def test_a_leaver_keeps_what_they_won_and_forfeits_the_rest(club, removed):
    driver = club(4)
    driver.start(rounds=2)
    (leaver, stayer), others = driver.pairs()
    driver.win(leaver)
    driver.again(leaver)
    ok(
        driver.do(f"DELETE /pupils/{leaver}")
        if removed
        else driver.do("DELETE /me", driver.pupils[leaver])
    )
    assert driver.points() == {leaver: 1, stayer: 1, **dict.fromkeys(others, 0)}
    driver.wait()
    assert driver.me(stayer)["match"] is None
    driver.win_both(others[0])
    after = ok(driver.do("POST /tournament/rounds"))
    assert {after["bye"], *after["pairings"][0]["pupils"]} == {stayer, *others}


def test_a_bot_that_stands_in_wins_nothing_and_its_child_is_paired_only_once_back(club):
    driver = club(4)
    driver.start(rounds=3)
    (here, away), others = driver.pairs()
    ok(driver.do(f"PUT /pupils/{away}/bot"))
    driver.play(here, "2")
    second = driver.again(here)
    assert second["players"][second["to_move"] - 1].startswith("bot")
    driver.run(driver.services.matches.intervene, second["id"], 0, LogEntry("move", "2"))
    assert (driver.points()[here], driver.points()[away]) == (1, 0)
    driver.win_both(others[0])
    ok(driver.do("POST /tournament/rounds"))
    assert driver.me(away)["match"] is None
    ok(driver.do("POST /me/back", driver.pupils[away]))
    ok(driver.do("POST /tournament/rounds", force=True))
    assert driver.me(away)["match"]


def test_two_children_on_one_device_take_turns_and_meet_everybody(club):
    driver = club(3)
    ok(driver.do("POST /join", driver.pupils[1], sharing=True))
    driver.pupils[4] = driver.pupils[1]
    driver.start(system="round-robin")
    for number in range(3):
        if number:
            ok(driver.do("POST /tournament/rounds"))
        pairs = driver.pairs()
        if {1, 4} not in map(set, pairs):
            assert "as soon as" in driver.words(min({*pairs[1]} - {1, 4}))
        for pair in pairs:
            driver.win_both(min(pair))
            driver.wait(LAST_LOOK_SECONDS)
    assert driver.points() == {1: 6, 2: 4, 3: 2, 4: 0}


def test_unfinished_games_hold_up_the_next_round_until_the_teacher_insists(club):
    driver = club(4)
    driver.start(rounds=2)
    (a, b), (c, d) = driver.pairs()
    driver.win(a)
    for route in ("rounds", "finish"):
        refusal = driver.do(f"POST /tournament/{route}")
        assert (refusal.status_code, refusal.json()["detail"][:7]) == (409, "2 pairs")
    driver.fall_silent(d)
    visits = driver.run(driver.loaded.state.activity.observe, driver.loaded).visits
    assert [visit.number for visit in visits] == [d]
    assert ok(driver.do("POST /tournament/finish", force=True))["finished"]
    assert driver.points() == {a: 1.5, b: 0.5, c: 2, d: 0}


def test_no_second_game_begins_during_a_pause(club):
    driver = club(2)
    driver.start()
    ended = driver.play(1, "2")["id"]
    ok(driver.do("PATCH", paused=True))
    driver.wait(60)
    assert driver.me(1)["match"] == ended


def test_a_fresh_start_serves_both_games_and_changes_each_round(club):
    driver, starts = club(2), []
    driver.start(options={}, fresh=True, rounds=2)
    for _round in range(2):
        starters = set()
        for _game in range(2):
            starts.append(driver.match(1)["position"])
            starters.add(driver.starter(1))
            driver.finish(1)
            driver.again(1)
        assert starters == {1, 2}
        driver.do("POST /tournament/rounds")
    assert "15" != starts[0] == starts[1] != starts[2] == starts[3] != "15"


def test_a_tournament_outlasts_a_detour_a_restart_and_the_end_of_the_lesson(server, club):
    driver = club(4)
    driver.start(rounds=2)
    (a, _b), (c, d) = driver.pairs()
    half_played = driver.play(c, "1")["id"]
    driver.win(a)
    assert "2 pairs" in driver.get("/activity")["at_stake"]
    driver.round("nim")
    ok(driver.do("PATCH", open=False))
    server.restart()
    assert driver.points()[a] == 1
    assert driver.get("/club")["unfinished"]

    ok(driver.do("PATCH", open=True))
    driver.pupils[d] = server.new_browser()
    ok(driver.do("POST /join", driver.pupils[d], number=d))
    ok(driver.do(f"POST /pupils/{d}/approval", approved=True))
    ok(driver.do("POST /tournament/resume"))
    assert driver.play(d, "1")["id"] == half_played
    driver.again(c)
    driver.win(c), driver.win(a)
    assert (driver.points()[a], driver.points()[c]) == (2, 2)
    ok(driver.do("POST /tournament/rounds"))
    assert driver.get()["round"] == 3  # The detour was the class's second.


def test_the_club_ladder_adds_up_tournaments_until_it_is_started_afresh(club):
    driver = club(2)
    for winner in (1, 2, 1):
        driver.start()
        driver.win_both(winner)
    rows = [(it["number"], it["points"], it["won"]) for it in driver.get("/club")["ladder"]]
    assert rows == [(1, 4, 2), (2, 2, 1)]
    ok(driver.do("DELETE /activity"))
    ok(driver.do("POST /tournament/resume", showing="ladder"))
    assert "Club ladder" in driver.view("projector")
    ok(driver.do("DELETE /club/ladder"))
    assert driver.get("/club")["ladder"] == []
    driver.start()
    driver.win(2)
    ok(driver.do("DELETE /club/ladder"))
    assert driver.points("/club", "ladder") == {2: 1, 1: 0}


@pytest.mark.parametrize(
    ("children", "body", "status"),
    [
        (1, {}, 409),
        (2, {"game": "pig", "options": {"players": 3}}, 400),
        (2, {"position": "0"}, 400),
        (2, {"system": "knockout"}, 400),
        *((2, {"rounds": rounds}, 400) for rounds in (0, 41, "two", True)),
    ],
)
def test_a_tournament_that_cannot_be_held_is_refused_and_changes_nothing(
    club, children, body, status
):
    driver = club(children)
    assert driver.do("POST /tournament", **TWO_MOVES | body).status_code == status
    assert driver.get()["activity"] == "none"
    for line in ("GET /tournament", "POST /tournament/rounds", "POST /tournament/resume"):
        assert driver.do(line).status_code == 404
