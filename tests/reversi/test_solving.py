"""What `solve`, hints and bots make of the engine, and what they do without it."""

from random import Random

import pytest

from tests.reversi.positions import random_match
from waterbug import Match, OutOfReachError, game, solve
from waterbug.coach import bots, hints
from waterbug.coach.experiments import arena
from waterbug.coach.move_values import QUICK_BUDGET
from waterbug.coach.review import review
from waterbug.games.reversi.engine import compilation, loading
from waterbug.solvers import time_limit


def test_a_large_position_is_refused_unless_it_is_asked_for_outright():
    # One move ends this game, although 62 squares are empty.
    rules, position = game("reversi"), "XO" + "-" * 62 + " X"
    with pytest.raises(OutOfReachError, match="62 squares are empty, and the limit is 26"):
        solve(rules, position)
    solution = solve(rules, position, force=True)
    assert (solution.score, solution.best, solution.exact) == (64, ["c1"], True)


@pytest.mark.parametrize("value_only", [False, True])
def test_with_time_to_spare_deepening_ends_in_the_exact_answer(value_only):
    match = random_match(8, 17, 2)
    timed, whole = solve(match, seconds=600, value_only=value_only), solve(match)
    assert (timed.exact, timed.depth, timed.value) == (True, None, whole.value)
    assert set(timed.best) <= set(whole.best)
    assert timed.moves == (None if value_only else whole.moves)


def test_without_it_the_answer_is_an_estimate_that_says_how_far_it_looked():
    match = random_match(8, 50, 0)
    guess = solve(match, seconds=0.05)
    assert (guess.exact, guess.outcome, list(guess.moves)) == (False, None, match.legal_moves)
    assert guess.depth >= 2
    assert guess.score == max(value.score for value in guess.moves.values())
    assert all((it.score > 0) == (it.win_probability > 0.5) for it in guess.moves.values())


def test_a_search_that_cannot_end_in_time_is_not_begun():
    with time_limit(2), pytest.raises(TimeoutError):
        solve(game("reversi", size=6))


def test_a_forced_pass_is_a_move_like_any_other():
    passing = (random_match(8, empties, seed) for seed in range(200) for empties in (3, 4))
    match = next(match for match in passing if match.legal_moves == ["pass"])
    solution = solve(match)
    match.play("pass")
    assert (solution.best, solution.score) == (["pass"], -solve(match).score)


def test_the_upper_bots_beat_the_level_below_and_repeat_their_games_for_a_seed():
    start = Match(game("reversi"))
    assert arena(start, 4, 3, 6, seed=1).first >= 5
    assert arena(start, 4, 5, 2, seed=1).second == 2
    match = random_match(8, 35, 0)
    assert len({bots.choose_move(match.game, match.state, 5, Random(0)) for _ in range(3)}) == 1


def test_a_review_judges_the_endgame_exactly_and_only_estimates_the_rest():
    match = random_match(8, 14, 3)
    while not match.over:
        match.play(min(solve(match).moves.items(), key=lambda item: item[1].score)[0])
    found = review(match, QUICK_BUDGET)
    exact = [standing.exact for standing in found.standings]
    assert exact == sorted(exact)
    assert exact.count(True) >= 17
    assert found.mistakes


def test_before_the_engine_is_compiled_bots_and_hints_answer_without_it(monkeypatch):
    def compiling():
        raise AssertionError("This waited for the compiler.")

    monkeypatch.setattr(loading, "_loaded", [])
    monkeypatch.setattr(compilation, "from_cache", lambda: None)
    monkeypatch.setattr(compilation, "compile_and_cache", compiling)
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0.02)
    monkeypatch.setattr(hints, "THINKING_SECONDS", 0.02)
    for size, empties in ((8, 59), (8, 19), (6, 31), (6, 20)):
        match = Match(game("reversi", size=size), random_match(size, empties, 0).position)
        for level in (4, 5):
            assert bots.choose_move(match.game, match.state, level, Random(0)) in match.legal_moves
        assert hints.hint(match, QUICK_BUDGET).reason.move in match.legal_moves
