"""An experiment's short cuts give what the rules and the solver give, for far less work."""

from itertools import islice
from random import Random

import pytest

import waterbug
from tests.playing import random_play
from waterbug.coach.experiments import compare, move_by_move, play_out
from waterbug.core.tutor import tutor_of
from waterbug.core.values import OutOfReachError
from waterbug.games.pig.rules import Pig
from waterbug.solvers import analyse

BEST = "best", 0


@pytest.mark.parametrize(
    ("options", "plans"),
    [
        ({}, [("hold-at", 20), ("catch-up", 10)]),
        ({"goal": 40, "jowler": 15}, [BEST, ("hold-at", 1)]),
        ({"goal": 30, "touching": "turn"}, [("catch-up", 7), BEST]),
        ({"goal": 50, "dice": "d6"}, [BEST, BEST]),
    ],
)
def test_quick_games_of_pig_use_the_same_dice_and_have_the_same_winners(options, plans):
    game = waterbug.game("pig", **options)
    quick, plain = tutor_of(game).quick_trial(plans), move_by_move(game, plans)
    one, other = Random(1), Random(1)
    assert [quick(one) for _ in range(150)] == [plain(other) for _ in range(150)]
    assert one.getstate() == other.getstate()


def test_a_game_of_pig_that_goes_on_and_on_is_a_draw():
    game = waterbug.game("pig", dice="d6", goal=140)
    quick = tutor_of(game).quick_trial([("hold-at", 200)] * 2)
    plain = [play_out(game, game.start(), lambda _: "roll", Random(seed)) for seed in range(20)]
    assert [quick(Random(seed)) for seed in range(20)] == plain
    assert set(plain) > {None}


def test_catching_up_holds_only_when_ahead():
    tutor = tutor_of(game := waterbug.game("pig"))
    moves = [
        tutor.follow("catch-up", 10, game.load(it)[1]) for it in ("5,0,9", "5,15,10", "6,15,10")
    ]
    assert moves == ["roll", "roll", "hold"]


def test_an_experiment_in_pig_asks_the_rules_about_few_of_its_moves(monkeypatch):
    asked, after = [], Pig.after
    monkeypatch.setattr(Pig, "after", lambda *move: asked.append(1) or after(*move))
    compare(waterbug.game("pig", dice="d6", goal=99), ("hold-at", 20), ("catch-up", 10), 2_000, 1)
    assert len(asked) < 2_000 * 10  # A game has over a hundred moves.


@pytest.mark.parametrize("options", [{}, {"dice": "4,4,6,3", "rolls": 4}])
def test_lady_lucks_one_best_move_is_among_the_best_of_them_all(options):
    game = waterbug.game("lady-luck", **options)
    states = [match.state for seed in range(20) for match in islice(random_play(game, seed), 20)]
    choices = [it for it in states if not game.dice_due(it) and not game.result(it)]
    assert len(choices) > 40
    for position in choices:
        assert analyse(game, position, value_only=True).best[0] in analyse(game, position).best


def test_perfect_play_past_the_solvers_reach_is_refused_with_the_limit():
    game = waterbug.game("lady-luck", dice="20,20,20,20,20")
    with pytest.raises(OutOfReachError, match=r"limit is 300,000\. Choose fewer dice"):
        compare(game, ("average", 0), BEST, 2, 1)
