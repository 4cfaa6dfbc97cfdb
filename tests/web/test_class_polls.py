"""What a poll says of its moves, its votes and their values."""

from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest

from tests.classroom.lesson import Lesson, ok
from tests.every_game import PRESETS
from waterbug import Match
from waterbug.classroom import jobs
from waterbug.classroom.state import Activity
from waterbug.core.i18n import languages, use_language
from waterbug.core.scene import Group
from waterbug.web.classes import ballot, pictures


@pytest.fixture
def lesson(new_browser):
    return Lesson(new_browser, 1)


def values(lesson, game, **body):
    ok(lesson.do("POST /poll", game=game, **body))
    return ok(lesson.do("POST /poll/reveal", stage="values"))["values"]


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
                assert len({ballot.in_words(match, move) for move in moves}) == len(moves)
        if moves:
            match.play(rng.choice(moves))


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [("reversi", {}, 4), ("chopsticks", {"players": "3"}, 8), ("pig", {"players": "4"}, 2)],
)
def test_a_position_beyond_the_solver_gets_estimates_marked_as_such(lesson, game, options, moves):
    found = values(lesson, game, options=options)
    assert len(found) == moves
    assert all("about" in it["worth"].lower() and not it["exact"] for it in found.values())
    assert all("only estimates" in lesson.view(name) for name in ("lesson", "projector"))


def test_exact_values_are_not_called_estimates(lesson):
    assert all(value["exact"] for value in values(lesson, "nim").values())
    assert "estimate" not in lesson.view("projector")


def test_a_move_without_a_tick_never_shows_the_same_chance_as_one_with(lesson):
    rules = {"dice": "12,12,12,12", "rolls": "2"}
    found = values(lesson, "lady-luck", options=rules, position="7,7,7,3 1 -").values()
    ticked, others = ({it["worth"] for it in found if it["best"] is best} for best in (True, False))
    assert ticked
    assert ticked.isdisjoint(others)


def test_the_projector_counts_the_best_moves_that_it_has_no_room_for(lesson):
    best = sum(value["best"] for value in values(lesson, "grid-nim").values())
    assert f"{best - lesson.view('projector').count('Wins')} more moves" in lesson.view("projector")


def test_the_teacher_can_count_hands_for_every_move(lesson):
    ok(lesson.do("POST /poll", game="grid-nim"))
    assert lesson.view("lesson").count("One more hand") == 18 + 27


def test_a_poll_of_pig_begins_where_there_is_a_choice(lesson):
    assert set(values(lesson, "pig", options={"goal": "10"})) == {"roll", "hold"}


def test_the_projector_and_the_pupils_are_told_of_unusual_rules(lesson):
    ok(lesson.do("POST /poll", game="nim", options={"last": "loses"}))
    assert "Last stone loses" in lesson.view("projector")
    assert lesson.get("/poll/screen", lesson.pupils[1])["rules"] == "Last stone loses"


def test_voting_can_be_reopened_with_its_votes_kept_and_hidden(lesson):
    version = ok(lesson.do("POST /poll", game="row-nim"))["version"]
    ok(lesson.do("POST /poll/hands", move="2"))
    for stage in ("values", "voting"):
        ok(lesson.do("POST /poll/reveal", stage=stage))
    ok(lesson.do("POST /poll/moves", lesson.pupils[1], move="1", version=version))
    assert lesson.get("/poll")["votes"] == {"1": 1, "2": 1}
    assert "Take 2" not in lesson.view("projector")


def test_a_vote_sent_twice_is_not_counted_for_the_other_child_at_the_device(lesson):
    device = lesson.pupils[1]
    ok(lesson.do("POST /join", device, sharing=True))
    ok(lesson.do("POST /poll", game="row-nim"))
    screen = lesson.get("/poll/screen", device)
    vote = {"move": "1", "version": screen["version"], "number": screen["voter"]}
    for _sending in range(2):
        ok(lesson.do("POST /poll/moves", device, **vote))
    assert lesson.do("POST /poll/moves", lesson.join(), **vote).status_code == 403
    assert lesson.get("/poll")["votes"] == {"1": 1}


def bubbles(game, position=None, **options):
    """Those that the board gains from a vote for every move, and where each move is made."""
    match = (asked := Activity("poll", game, options, position)).match()
    places = jobs.places_of_moves(match.game, match.game.text(match.state, full=True))
    shown = Activity("poll", game, options, position, stage="votes", places=places)
    bare = pictures.votes_on_board(asked, Counter()).shapes
    added = pictures.votes_on_board(shown, Counter(match.legal_moves)).shapes[len(bare) :]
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
