"""What a poll says of its moves, its votes and their values."""

import re
from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.every_game import PRESETS
from waterbug import Match
from waterbug.core.i18n import languages, use_language
from waterbug.core.scene import Group
from waterbug.games import make_game
from waterbug.lessons.verdicts import move_in_words
from waterbug.lessons.vote_jobs import places_of_moves
from waterbug.lessons.vote_marks import votes_on_board


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 1)


def values(driver, game, **body):
    ok(driver.do("POST /poll", game=game, **body))
    return ok(driver.do("POST /poll/reveal", stage="values"))["values"]


@pytest.mark.parametrize("game", PRESETS)
def test_different_moves_have_different_words(game):
    rng, match = Random(1), Match(game)
    for _move in range(40):
        if match.over:
            match = Match(game)
        match.advance(rng)
        moves = match.legal_moves
        for language in languages():
            with use_language(language):
                assert len({move_in_words(match, move) for move in moves}) == len(moves)
        if moves:
            match.play(rng.choice(moves))


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [("reversi", {}, 4), ("chopsticks", {"players": "3"}, 8), ("pig", {"players": "4"}, 2)],
)
@pytest.mark.spread(3)
def test_a_position_beyond_the_solver_gets_estimates_marked_as_such(driver, game, options, moves):
    found = values(driver, game, options=options)
    assert len(found) == moves
    assert all("about" in it["worth"].lower() and not it["exact"] for it in found.values())
    assert all("only estimates" in driver.view(name) for name in ("lesson", "projector"))


def test_exact_values_are_not_called_estimates(driver):
    assert all(value["exact"] for value in values(driver, "nim").values())
    assert "estimate" not in driver.view("projector")


def test_a_move_without_a_tick_never_shows_the_same_chance_as_one_with(driver):
    rules = {"dice": "12,12,12,12", "rolls": "2"}
    found = values(driver, "lady-luck", options=rules, position="7,7,7,3 1 -").values()
    ticked, others = ({it["worth"] for it in found if it["best"] is best} for best in (True, False))
    assert ticked
    assert ticked.isdisjoint(others)


def test_the_projector_counts_the_best_moves_that_it_has_no_room_for(driver):
    best = sum(value["best"] for value in values(driver, "grid-nim").values())
    assert f"{best - driver.view('projector').count('Wins')} more moves" in driver.view("projector")


@pytest.mark.parametrize(("piles", "lost"), [("1,2,3", True), ("3,4,5", False)])
def test_the_class_is_told_when_no_move_would_have_won(driver, piles, lost):
    ok(driver.do("POST /poll", game="nim", options={"piles": piles}))
    assert "every move loses" not in driver.view("projector")
    ok(driver.do("POST /poll/reveal", stage="values"))
    for view in ("projector", "lesson"):
        assert ("every move loses" in driver.view(view)) is lost


def test_the_teacher_can_count_hands_for_every_move(driver):
    ok(driver.do("POST /poll", game="grid-nim"))
    assert driver.view("lesson").count("One more hand") == 18 + 27


def test_once_voting_closes_the_teacher_sees_the_voted_moves_first(driver):
    version = ok(driver.do("POST /poll", game="span"))["version"]
    ok(driver.do("POST /poll/moves", driver.pupils[1], move="c3", version=version))

    def order():
        return re.findall(r"One more hand: Take the counter on (..)", driver.view("lesson"))

    assert order()[:2] == ["a1", "b1"]
    ok(driver.do("POST /poll/reveal", stage="votes"))
    ok(driver.do("POST /poll/hands", move="b2"))  # A row must not move under a counting finger.
    assert order()[:3] == ["c3", "a1", "b1"]


def test_a_poll_of_pig_begins_where_there_is_a_choice(driver):
    assert set(values(driver, "pig", options={"goal": "10"})) == {"roll", "hold"}


def test_the_projector_and_the_pupils_are_told_of_unusual_rules(driver):
    ok(driver.do("POST /poll", game="nim", options={"last": "loses"}))
    assert "Last stone loses" in driver.view("projector")
    assert driver.get("/poll/screen", driver.pupils[1])["rules"] == "Last stone loses"


def test_voting_can_be_reopened_with_its_votes_kept_and_hidden(driver):
    version = ok(driver.do("POST /poll", game="row-nim"))["version"]
    ok(driver.do("POST /poll/hands", move="2"))
    for stage in ("values", "voting"):
        ok(driver.do("POST /poll/reveal", stage=stage))
    ok(driver.do("POST /poll/moves", driver.pupils[1], move="1", version=version))
    assert driver.get("/poll")["votes"] == {"1": 1, "2": 1}
    assert "Take 2" not in driver.view("projector")


def test_a_vote_sent_twice_is_not_counted_for_the_other_child_at_the_device(driver):
    device = driver.pupils[1]
    ok(driver.do("POST /join", device, sharing=True))
    ok(driver.do("POST /poll", game="row-nim"))
    screen = driver.get("/poll/screen", device)
    vote = {"move": "1", "version": screen["version"], "number": screen["voter"]}
    for _sending in range(2):
        ok(driver.do("POST /poll/moves", device, **vote))
    assert driver.do("POST /poll/moves", driver.join(), **vote).status_code == 403
    assert driver.get("/poll")["votes"] == {"1": 1}


def bubbles(game, position=None, **options):
    """Those that the board gains from a vote for every move, and where each move is made."""
    match = Match(make_game(game, options), position)
    places = places_of_moves(match.game, match.game.text(match.state, full=True))
    bare = votes_on_board(match, {}, Counter(), []).shapes
    added = votes_on_board(match, places, Counter(match.legal_moves), []).shapes[len(bare) :]
    return [shape for shape in added if isinstance(shape, Group)], places


def test_votes_do_not_cover_dice():
    assert bubbles("lady-luck", "3,3,8 2 -")[0] == []


def test_every_voted_move_has_a_bubble_just_where_it_is_made():
    found, places = bubbles("tapatan")
    assert sorted([it.x, it.y] for it in found) == sorted(way[0] for way in places.values())


@pytest.mark.parametrize("game", ["shisima", "chopsticks", "row-nim", "grid-nim", "wythoff"])
def test_bubbles_do_not_cover_each_other(game):
    found, places = bubbles(game)
    assert len(found) == len(places)
    for one, two in combinations(found, 2):
        assert dist((one.x, one.y), (two.x, two.y)) >= 24 * (one.scale + two.scale) - 1e-6
