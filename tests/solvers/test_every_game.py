"""What holds for every game, the toy among them."""

import subprocess
import sys
from functools import partial
from itertools import islice
from random import Random

import pytest

from tests.every_game import GAMES, PRESETS
from tests.solvers import reference
from waterbug import Match, OutOfReachError, WaterbugError, game, solve
from waterbug.core.strategy import Strategy
from waterbug.solvers import Reach, estimate, kernels, reach, time_limit, value
from waterbug.solvers.exact import general_solver
from waterbug.solvers.listing import listing

SMALL_GRID = game("grid-nim", rows=3, cols=3)


def random_line(rules, seed=1):
    """A match at each moment of one random game."""
    match, rng = Match(rules), Random(seed)
    while not match.over and len(match.steps) < 150:
        yield match
        due = rules.dice_due(match.state)
        match.play(rules.throw(match.state, rng) if due else rng.choice(match.legal_moves))
    yield match


def check_one_move_ahead(rules, position, solution):
    """A solution follows, by the rules and plain arithmetic, from the values one move later."""

    def worth(move):
        return reference.one_move_ahead(rules, position, move, partial(value, rules))

    def fields(found):
        return found.outcome, found.remoteness, found.score, found.win_probability

    if rules.dice_due(position):
        average = sum(chance * worth(move)[-1] for move, chance in rules.chances(position))
        assert solution.win_probability == pytest.approx(average)
        return
    expected = {move: worth(move) for move in rules.moves(position)}
    assert list(solution.moves) == list(expected)
    for move, found in solution.moves.items():
        assert fields(found) == pytest.approx(expected[move])
    liking = {move: reference.preference(*it) for move, it in expected.items()}
    ordered = sorted(liking, key=liking.get, reverse=True)
    enough = liking[ordered[0]][0] - 1e-9
    best = [move for move in ordered if liking[move][0] >= enough]
    # Moves that are liked equally may come in any order.
    assert sorted(solution.best) == sorted(best)
    assert [liking[move] for move in solution.best] == [liking[move] for move in best]
    assert fields(solution) == pytest.approx(expected[ordered[0]])


@pytest.mark.parametrize("rules", PRESETS)
def test_a_position_is_worth_what_its_best_move_is(rules):
    answered = 0
    for match in random_line(rules):
        if reach(rules, match.state) is not Reach.QUICK:
            continue
        answered += 1
        solution = solve(match)
        assert solution.value == value(rules, match.state)
        # A quiz has right answers, but no values.
        if not rules.result(match.state) and not rules.free_entry:
            check_one_move_ahead(rules, match.state, solution)
    assert answered or rules.seats > 2


@pytest.mark.parametrize("rules", GAMES)
def test_a_finished_game_is_valued_for_whoever_would_move_next(rules):
    match = next(
        it for seed in range(9) for it in random_line(rules, seed) if rules.result(it.state)
    )
    solution, won = solve(match), match.result.winner == match.state.seat
    assert (solution.remoteness, solution.best, solution.moves) == (0, [], {})
    if solution.outcome or solution.win_probability is not None:
        assert (solution.value.worth > 0) == won


@pytest.mark.parametrize("rules", [*GAMES, pytest.param(SMALL_GRID, id="small-grid-nim")])
def test_a_table_s_rows_are_what_solve_and_a_plain_search_say_of_them(rules):
    # Three moves from an ending, even the largest game is small.
    *_earlier, match = random_line(rules)
    root = rules.start() if reach(rules, rules.start()) is Reach.QUICK else match.steps[-3].before
    columns, rows = listing(rules, root, best=True)
    searched, checked = {}, 0
    for text, *cells in islice(rows, 0, 300, 7):
        solution, (same_rules, position) = solve(rules, text), rules.load(text)
        row = dict(zip(columns[1:], cells, strict=True))
        assert row == {column: getattr(solution, column) for column in row}
        # A plain search of the usual grid would take minutes.
        if "outcome" in row and rules != game("grid-nim"):
            if position not in searched:
                searched |= reference.loopy_search(same_rules, position)
            outcome, remoteness = searched[position]
            assert (row["outcome"], row.get("remoteness", remoteness)) == (outcome, remoteness)
        elif rules.free_entry:
            assert not rules.result(rules.after(position, *row["best"]))
        elif not rules.result(position):
            check_one_move_ahead(same_rules, position, solution)
        checked += 1
    assert checked


@pytest.mark.parametrize("rules", PRESETS)
def test_an_estimate_is_marked_and_names_a_legal_move(rules):
    match = Match(rules)
    match.advance(Random(1))
    guess = estimate(rules, match.state, 0.005, Random(1))
    assert (guess.exact, guess.outcome, guess.remoteness) == (False, None, None)
    assert guess.best[0] in match.legal_moves
    assert 0 <= guess.win_probability <= 1


def test_an_estimate_finds_a_win_in_one():
    nim = game("nim", piles=(4,))
    assert estimate(nim, nim.start(), 0.2, Random(1)).best == ["1:4"]


def test_the_toy_is_solved_just_by_naming_its_kind():
    # Each hop is odd, so the pads' parity decides, and the winner sets the pace.
    assert solve(game("hop")).value[:3] == ("win", 3, 1)
    assert solve(game("hop", pads=8)).value[:3] == ("loss", 4, 0)


def test_a_game_that_names_no_kind_is_refused(monkeypatch):
    hop = game("hop")
    monkeypatch.setitem(hop.parts, Strategy, Strategy)
    with pytest.raises(OutOfReachError, match="no exact solver"):
        general_solver(hop)


def test_what_was_played_before_a_position_does_not_count():
    match = Match(game("tapatan"), "xo./o.x/.xo x")
    fresh = solve(match)
    match.play_all("c2-c1 a2-a3 c1-c2 a3-a2 " * 2)
    assert match.over
    assert solve(match) == fresh


def test_a_slip_in_span_loses_at_once_and_has_no_grundy_value():
    assert solve(game("span"), "o../ooo/ooo").moves["a1"][:3] == ("loss", 1, None)


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        (game("chopsticks", players=3), "two players"),
        (game("pig", players=4), "two players"),
        (game("reversi"), "limit is 26"),
        (game("grid-nim", rows=4, cols=7), "limit is 26"),
        (game("span", rows=6, cols=6), "limit is 26"),
        (game("nim", rule="end", piles=(1999, 1000)), "limit is 2,000,000"),
        (game("row-nim", counters=10**18, take=(1, 10**9)), "up to 1,999,999"),
        (game("lady-luck", dice=(20,) * 6), "limit is 300,000"),
    ],
    ids=str,
)
def test_past_the_reach_a_refusal_names_the_limit_before_any_work(rules, limit):
    assert reach(rules, rules.start()) is Reach.BEYOND
    with time_limit(-1), pytest.raises(OutOfReachError, match=limit):
        solve(rules)
    assert not solve(rules, seconds=0.02).exact


@pytest.mark.parametrize(
    "rules",
    [
        game("grid-nim", rows=5, cols=5),
        game("span", rows=5, cols=5),
        game("nim", rule="end", piles=(1999, 999)),
        game("pig", goal=200),
    ],
    ids=str,
)
def test_large_work_is_called_slow_and_can_be_stopped(rules, restart):
    assert reach(rules, rules.start()) is Reach.SLOW
    with time_limit(-1), pytest.raises(TimeoutError):
        solve(rules)


def test_a_short_time_limit_gives_an_estimate_rather_than_wait_for_the_compiler(
    restart, monkeypatch
):
    monkeypatch.setattr(kernels, "_compiled", {})
    assert not solve(game("nim", rule="end", piles=(999, 999)), seconds=0.1).exact
    assert not kernels._compiled


def test_a_time_limit_that_is_long_enough_gives_the_exact_answer():
    assert solve(game("nim"), seconds=60) == solve(game("nim"))


def test_just_past_the_table_no_move_needs_one():
    nim = game("nim", piles=(125, 125, 125), take=(1, 2))
    solve(nim.changed({"piles": (999, 999, 999)}))
    with time_limit(-1):
        assert solve(nim).grundy == 125 % 3


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf")])
def test_a_senseless_time_limit_is_refused(seconds):
    with pytest.raises(WaterbugError, match="seconds"):
        solve(game("nim"), seconds=seconds)


def test_lists_of_moves_stop_at_a_thousand():
    solution = solve(game("nim", piles=(10**18, 10**18)))
    assert (len(solution.best), len(solution.moves), solution.truncated) == (1000, 1000, True)
    assert solution.remoteness == 2 * 10**18
    assert not solve(game("nim", piles=(500, 500))).truncated


def test_solvers_load_no_numpy_and_no_preset_needs_numba():
    script = """
import sys, waterbug
from waterbug.games import game_classes
presets = [rules(it.options) for rules in game_classes() for it in rules.presets]
for rules in presets:
    waterbug.solvers.exact.solver_of(rules)
assert "numpy" not in sys.modules
for rules in presets:
    # The larger Reversi boards have an engine, which the first move does without.
    if rules.options.get("size") not in ("6", "8"):
        waterbug.solvers.reach(rules, rules.start()).name == "BEYOND" or waterbug.solve(rules)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
