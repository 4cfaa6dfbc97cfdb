"""Getting a number back on another browser: by the roll call, or with a card."""

import re

import pytest

from tests.classroom.driver import ClassDriver, ok
from waterbug.classroom import roster


def reopened(new_browser, children):
    """Last week's class. No browser that it knows will be heard from again."""
    driver = ClassDriver(new_browser, children)
    ok(driver.do("PATCH", open=False))
    ok(driver.do("PATCH", open=True))
    return driver


def tap(driver, number):
    browser = driver.new_browser()
    assert ok(driver.do("POST /join", browser, number=number))["waiting"]
    return browser


def missing(driver):
    roll = driver.get("/roll", driver.new_browser())
    return [pupil["number"] for pupil in roll["pupils"] if pupil["missing"]]


def cards(driver):
    return {card["number"]: card["card"] for card in ok(driver.do("POST /cards"))}


def test_a_class_that_is_opened_again_calls_its_roll_by_itself(new_browser):
    assert missing(ClassDriver(new_browser, 2)) == []
    driver = reopened(new_browser, 3)
    driver.me(2)
    assert missing(driver) == [1, 3]
    assert "2 children are not here yet" in driver.view("lesson")
    assert "tap your own number" in driver.view("projector")


def test_the_teacher_can_call_the_roll_in_mid_lesson(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("nim")
    ok(driver.do("POST /roll-call"))
    assert missing(driver) == [1, 2]
    assert "tap your own number" in driver.view("projector")
    match = driver.me(2)["match"]
    tablet = tap(driver, 1)
    assert ok(driver.do("POST /roll-call/admissions")) == {"admitted": [1]}
    assert driver.get("/me", tablet)["match"] == match


def test_one_tap_admits_all_but_two_claims_to_one_number(new_browser):
    driver = reopened(new_browser, 4)
    one, two, three, mistaken = (tap(driver, number) for number in (1, 2, 3, 3))
    assert ok(driver.do("POST /roll-call/admissions")) == {"admitted": [1, 2]}
    numbers = [driver.get("/me", it)["number"] for it in (one, two, three, mistaken)]
    assert numbers == [1, 2, None, None]
    assert "2 devices ask to be #3" in driver.view("lesson")
    assert "Tapped twice" in driver.view("projector")
    assert "Somebody else tapped 3" in driver.get("/me", three)["words"]
    assert driver.do("POST /pupils/3/approval", approved=True).status_code == 409

    ok(driver.do("POST /join", mistaken, number=4))
    assert ok(driver.do("POST /roll-call/admissions", numbers=[3])) == {"admitted": [3]}
    assert (driver.get()["asking"], len(driver.get()["pupils"])) == ([4], 4)


def test_a_number_that_is_in_use_or_removed_is_not_admitted_with_the_rest(new_browser):
    driver = reopened(new_browser, 3)
    driver.me(1)
    ok(driver.do("DELETE /pupils/2"))
    for number in (1, 2, 3):
        tap(driver, number)
    assert ok(driver.do("POST /roll-call/admissions")) == {"admitted": [3]}


def test_no_goes_to_every_device_that_asks_and_only_so_many_may(new_browser):
    driver = reopened(new_browser, 1)
    browsers = [tap(driver, 1) for _device in range(roster.MOST_CLAIMS)]
    assert "5 devices" in driver.do("POST /join", new_browser(), number=1).json()["detail"]
    ok(driver.do("POST /pupils/1/approval", approved=False))
    assert all("if it is yours" in driver.do("GET /me", it).json()["detail"] for it in browsers)


@pytest.mark.parametrize("state", [{"locked": True}, {"open": False}])
def test_a_card_signs_its_child_in_without_the_teacher(new_browser, state):
    driver, tablet = ClassDriver(new_browser, 2), new_browser()
    card = cards(driver)[2]
    ok(driver.do("PATCH", **state))
    joined = ok(driver.do("POST /join", tablet, card=f"{card[:4]}-{card[4:]} ".lower()))
    assert (joined["number"], joined["waiting"]) == (2, False)
    assert ok(driver.do("POST /join", tablet, card=card))["number"] == 2
    assert driver.do("GET /me", driver.pupils[2]).status_code == 403


def test_printing_again_gives_the_same_cards_and_replacing_one_voids_only_that(new_browser):
    driver = ClassDriver(new_browser, 2)

    def printed():
        page = driver.teacher.get(f"/teach/{driver.code}/cards").text
        return re.findall(r'class="code">(\w{4}-\w{4})<', page)

    first = printed()
    driver.join()
    assert (printed()[:2], len({*printed()})) == (first, 3)
    ok(driver.do("DELETE /pupils/1/card"))
    tries = [driver.do("POST /join", new_browser(), card=it) for it in (*first, printed()[0])]
    assert [answer.status_code for answer in tries] == [404, 200, 200]
    ok(driver.do("DELETE /cards"))
    assert driver.do("POST /join", new_browser(), card=first[1]).status_code == 404


def test_a_card_is_no_way_round_being_removed_and_none_is_shown_to_children(new_browser):
    driver = ClassDriver(new_browser, 2)
    card = cards(driver)[1]
    assert card not in str([driver.get("/roll"), driver.me(1), driver.view("projector")])
    ok(driver.do("DELETE /pupils/1"))
    tablet = new_browser()
    assert ok(driver.do("POST /join", tablet, card=card))["waiting"]
    assert ok(driver.do("POST /roll-call/admissions")) == {"admitted": []}
    assert driver.get("/me", tablet)["number"] is None
    assert "You removed that child" in driver.view("lesson")


@pytest.mark.parametrize("tablet_passed_on", [False, True])
def test_the_teacher_can_put_a_removed_child_back_with_their_work(new_browser, tablet_passed_on):
    driver = ClassDriver(new_browser, 2)
    tablet = driver.pupils[2]
    ok(tablet.patch("/api/progress", json={"topic": "puzzles", "changes": {"5": True}}))
    ok(driver.do("DELETE /pupils/2"))
    if tablet_passed_on:
        ok(driver.do("DELETE /me", tablet))
        assert ok(driver.do("POST /join", tablet))["number"] == 3
    assert "POST /pupils/2/restore" in driver.view("lesson")
    ok(driver.do("POST /pupils/2/restore"))
    assert "/restore" not in driver.view("lesson")
    assert ok(driver.do("POST /join", tablet))["number"] == (3 if tablet_passed_on else 2)
    if tablet_passed_on:
        assert missing(driver) == [2]
        tablet = tap(driver, 2)
        assert ok(driver.do("POST /roll-call/admissions")) == {"admitted": [2]}
    assert ok(tablet.get("/api/progress?topic=puzzles"))["entries"] == {"5": True}


def test_a_newcomer_at_another_address_may_be_a_child_who_was_here_a_moment_ago(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.me(1)
    driver.me(2)
    roll = ok(new_browser().get(f"{driver.path}/roll", headers={"host": "192.168.7.7:8642"}))
    assert [pupil["missing"] for pupil in roll["pupils"]] == [True, True]
    assert missing(driver) == []


def test_even_a_pupil_who_guesses_cards_is_stopped(new_browser):
    driver, guesser = ClassDriver(new_browser, 1), new_browser("10.5.5.5")
    ok(driver.do("POST /join", guesser))
    guesses = ["", "é", *(f"CCCCCCC{digit}" for digit in range(8)), cards(driver)[1]]
    statuses = [driver.do("POST /join", guesser, card=it).status_code for it in guesses]
    assert statuses == [404] * 10 + [429]
