"""The class against Heron, and who chose what in a vote."""

import re
from dataclasses import replace

from tests.classroom.driver import ClassDriver, ok
from tests.match_routes import play, read
from waterbug.classroom.timer import Timer

FIVE = {"game": "row-nim", "options": {"counters": "5"}}


def started(new_browser, children, **body):
    driver = ClassDriver(new_browser, children)
    (match,) = ok(driver.do("POST /team", **FIVE | body))["matches"]
    return driver, match


def vote(driver, number, move, version=0):
    return driver.do("POST /team/moves", driver.pupils[number], move=move, version=version)


def run_out_the_clock(driver):
    driver.overwrite(activity=replace(driver.loaded.state.activity, timer=Timer(ends=0)))
    driver.wait()


def after(driver, match, moves):
    while len((now := read(driver.teacher, match))["moves"]) < moves:
        pass
    return now


def test_the_move_with_most_votes_is_played_and_the_voting_opens_again(new_browser):
    driver, match = started(new_browser, 5)
    for number, move in ((1, "2"), (2, "1")):
        ok(vote(driver, number, move))
    assert driver.get()["timer"] is None
    ok(vote(driver, 3, "1"))
    assert driver.get()["timer"]
    run_out_the_clock(driver)
    assert after(driver, match, 2)["moves"][0] == "1"
    screen = driver.get("/team/screen?since=0", driver.pupils[1])
    assert (len(screen["frames"]), screen["frames"][-1]["headline"]) == (2, "Vote for a move!")
    assert vote(driver, 4, "1").status_code == 409


def test_votes_lapse_when_the_teacher_moves_for_the_class(new_browser):
    driver, match = started(new_browser, 3)
    ok(vote(driver, 1, "2"))
    play(driver.teacher, read(driver.teacher, match), "1")
    after(driver, match, 2)
    assert "Nobody has voted" in driver.do("POST /team/close", version=2).json()["detail"]


def test_no_move_is_played_during_a_pause(new_browser):
    driver, match = started(new_browser, 3)
    ok(vote(driver, 1, "2"))
    ok(driver.do("PATCH", paused=True))
    run_out_the_clock(driver)
    assert read(driver.teacher, match)["moves"] == []


def test_a_page_that_asks_just_after_the_class_has_gone_on_is_told_so(new_browser):
    driver, _match = started(new_browser, 1)
    ok(driver.do("DELETE /activity"))
    (shown,) = driver.get("/team/screen", driver.pupils[1])["frames"]
    assert (shown["headline"], shown["active"]) == ("Voting has closed. Look up!", False)


def test_the_projector_says_that_the_class_has_won(new_browser):
    driver, match = started(new_browser, 1, options={"counters": "2"})
    play(driver.teacher, read(driver.teacher, match), "1")
    after(driver, match, 2)
    assert "The class beat Heron!" in driver.view("projector")


def test_the_teachers_phone_can_move_in_a_game_that_their_laptop_began(new_browser):
    (driver, match), phone = started(new_browser, 1), new_browser()
    secret = ok(driver.do("POST /links"))["link"].rpartition("-")[2]
    assert read(phone, match)["my_seats"] == []
    ok(driver.do("POST /teachers", phone, secret=secret))
    assert play(phone, read(phone, match), "1")["moves"][0] == "1"
    assert read(driver.pupils[1], match)["my_seats"] == []


def test_heron_can_start(new_browser):
    driver, match = started(new_browser, 1, heron_starts=True)
    assert after(driver, match, 1)["position"] == "4"


def test_a_game_for_more_than_two_is_refused(new_browser):
    refusal = ClassDriver(new_browser).do("POST /team", game="pig", options={"players": 3})
    assert "a game for two" in refusal.json()["detail"]


def test_only_the_teacher_sees_who_chose_what_and_who_stands_alone(new_browser):
    driver = ClassDriver(new_browser, 3)
    version = ok(driver.do("POST /poll", **FIVE))["version"]
    for number, move in ((1, "1"), (2, "2"), (3, "1")):
        ok(driver.do("POST /poll/moves", driver.pupils[number], move=move, version=version))
    ok(driver.do("POST /poll/reveal", stage="votes"))
    parts = driver.get("/views/lesson")["parts"]

    def numbers_in(wanted):
        found = (html for holder, _digest, html in parts if holder == wanted)
        return [re.findall(r'data-pupil="(\d)"', html) for html in found]

    assert (numbers_in("poll-moves"), numbers_in("visit")) == ([["1", "3"], ["2"]], [["2"]])
    others = driver.view("projector") + str(driver.get("/poll/screen", driver.pupils[1]))
    assert driver.me(2)["nickname"] not in others


def test_a_poll_is_not_captioned_with_a_start_that_its_board_does_not_show(new_browser):
    driver = ClassDriver(new_browser, 1)
    ok(
        driver.do(
            "POST /poll", game="row-nim", options={"counters": 9, "take": "1,3"}, position="3"
        )
    )
    rules = driver.get("/poll/screen", driver.pupils[1])["rules"]
    assert ("1, 3" in rules, "9" in rules) == (True, False)
    assert "Counters: 9" not in driver.view("projector") + driver.view("lesson")


def test_the_class_goes_back_from_a_poll_to_the_sheet_that_it_left(new_browser):
    driver = ClassDriver(new_browser, 1)
    assert driver.do("POST /activity/previous").status_code == 409
    ok(driver.do("POST /study/patterns", game="nim", sheet=1))
    place = driver.me(1)["place"]
    ok(driver.do("POST /poll", game="nim", position="1,2,3"))
    ok(driver.do("POST /activity/previous"))
    assert driver.me(1)["place"] == place
