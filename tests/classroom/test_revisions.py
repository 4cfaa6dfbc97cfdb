"""Two servers on one database, neither told of what the other does, lose nothing."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.classroom.servers import LocalServer
from tests.match_routes import play
from waterbug.classroom import open_class
from waterbug.classroom.activities.round import quiz
from waterbug.store.peers import Peers


@pytest.fixture
def both(storage):
    """One class of two, as each of two servers has it."""
    databases = storage.open(), storage.open()
    for database in databases:
        database.peers = Peers()  # As when word of a change is still on its way.
    with LocalServer(databases[0]) as one, LocalServer(databases[1]) as two:
        second = copy(first := ClassDriver(one.new_browser, 2))
        second.new_browser, second.teacher = two.new_browser, two.new_browser(first.teacher)
        second.pupils = {number: two.new_browser(it) for number, it in first.pupils.items()}
        second.get()
        yield first, second


def test_a_change_from_a_stale_copy_is_made_again_on_the_latest(both):
    first, second = both
    ok(first.do("PATCH", hints=True))
    first.join()
    second.join()
    ok(first.do("DELETE /pupils/1"))
    seen = ok(second.do("PATCH", undo=True))
    assert (seen["hints"], seen["undo"]) == (True, True)
    assert [pupil["number"] for pupil in seen["pupils"]] == [2, 3, 4]


def test_a_round_from_a_stale_copy_begins_its_matches_once_and_takes_the_next_number(both):
    first, second = both
    first.round(**TWO_MOVES, groups=[[1, 2]])
    assert second.round(**TWO_MOVES, groups=[[1, 2]])["round"] == 2
    assert second.run(second.services.store.matches.count) == 2


def test_a_class_that_votes_at_once_through_both_has_every_vote_counted(both):
    first, second = both
    voters = [side.join() for side in both for _child in range(15)]
    version = ok(first.do("POST /poll", **TWO_MOVES))["version"]
    second.run(second.services.classes.refresh)

    def vote(browser):
        return ok(first.do("POST /poll/moves", browser, move="1", version=version))

    with ThreadPoolExecutor(30) as pool:
        list(pool.map(vote, voters))
    first.run(first.services.classes.refresh)
    assert first.get("/poll")["votes"] == {"1": 30}


def test_a_change_that_never_gets_in_first_is_refused_and_stores_nothing(both, monkeypatch):
    first, second = both
    ok(first.do("PATCH", hints=True))
    monkeypatch.setattr(open_class, "MOST_TRIES", 1)
    assert second.do("PATCH", undo=True).status_code == 409
    assert (second.get()["hints"], second.get()["undo"]) == (True, False)


def test_a_state_that_was_kept_from_an_earlier_revision_is_not_stored(new_browser):
    driver = ClassDriver(new_browser)
    earlier = driver.loaded.state
    ok(driver.do("PATCH", hints=True))
    with pytest.raises(open_class.StaleRevisionError):
        driver.run(driver.loaded.save, replace(earlier, undo=True))


def test_a_class_that_was_deleted_elsewhere_is_not_brought_back(both):
    first, second = both
    ok(first.do("DELETE"))
    assert second.do("PATCH", undo=True).status_code == 404
    assert second.do("GET").status_code == 404


def test_a_server_catches_up_with_a_round_that_began_elsewhere(both):
    first, second = both
    first.round(**TWO_MOVES, groups=[[1, 2]])
    second.run(second.services.classes.refresh)
    assert second.play(1, "2")["over"]


def test_a_closed_class_is_let_go_and_is_loaded_when_it_is_asked_for(both):
    first, _second = both
    ok(first.do("PATCH", open=False))
    held = first.loaded
    first.run(first.services.classes.new_day)
    assert first.code in first.teacher.get("/teach").text
    assert first.loaded is not held
    assert first.loaded.state == held.state


def test_no_move_writes_to_its_class(both):
    driver, _second = both
    driver.join()
    driver.round("bizz-buzz", groups=[[1, 2, 3]])
    driver.play(1, "1 9")
    driver.wait(quiz.READING_SECONDS)
    revision = driver.loaded.state.revision
    play(driver.pupils[2], driver.match(2), "2 bizz")
    driver.wait()
    assert driver.play(1, "9")["over"]
    assert (driver.me(2)["streak"], driver.loaded.state.revision) == (2, revision)


def test_a_rematch_wakes_only_its_own_players_and_a_pause_wakes_everybody(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round(**TWO_MOVES, groups=[[1, 2], [3, 4]])
    driver.play(1, "2")
    classroom, pupils = driver.loaded, driver.loaded.state.pupils
    with classroom.watch(pupils[2].player) as partner, classroom.watch(pupils[3].player) as other:
        driver.again(1)
        assert (partner.is_set(), other.is_set()) == (True, False)
        ok(driver.do("PATCH", paused=True))
        assert other.is_set()
