"""The compiled engine, against searches that share no code with it."""

import json
import os
import subprocess
import sys
from random import Random

import numba
import pytest

from tests.reversi.positions import random_match
from tests.solvers.reference import reversi_search
from waterbug import Match, game, solve
from waterbug.games.reversi.engine import bitboards, layout, patterns
from waterbug.games.reversi.engine.deepening import RootSearch
from waterbug.games.reversi.engine.searcher import Searcher
from waterbug.games.reversi.plain_search import PlainSearch
from waterbug.games.reversi.rules import Position
from waterbug.games.reversi.solver import ReversiSolver
from waterbug.solvers import progress
from waterbug.solvers.scored import ScoredSolver


def plain_score(match):
    """By the alpha-beta in Python, which is itself checked against a search with no pruning."""
    return ScoredSolver.value(ReversiSolver(match.game), match.state).score


@pytest.mark.parametrize("size", [4, 6, 8])
def test_plain_python_agrees_with_a_search_with_no_pruning(size):
    search = reversi_search(game("reversi", size=size))
    for seed in range(21):
        match = random_match(size, 1 + seed % 7, seed)
        assert plain_score(match) == (score := search(match.state))
        move = PlainSearch(match.game).winning_move(match.state)
        assert bool(move) == (score > 0 and match.legal_moves != ["pass"])
        assert not move or search(match.game.after(match.state, move)) < 0


def exact(searcher, match):
    *_guesses, last = RootSearch(searcher, match.game, match.state).deepen(64)
    assert last.exact
    return last.score


@pytest.mark.parametrize("size", [4, 6, 8])
def test_every_move_of_a_short_endgame_has_the_score_of_a_search_with_no_pruning(size):
    search = reversi_search(game("reversi", size=size))
    for seed in range(35):
        match = random_match(size, 1 + seed % 7, seed)
        solution = solve(match)
        assert solution.score == search(match.state) == plain_score(match)
        for move, value in solution.moves.items():
            assert value.score == -search(match.game.after(match.state, move))


@pytest.mark.parametrize(("size", "empties"), [(4, 11), (6, 9), (6, 12), (8, 9), (8, 11)])
def test_longer_endgames_have_the_score_of_the_plain_search(size, empties):
    for seed in range(4):
        match = random_match(size, empties, seed)
        solution = solve(match, value_only=True)
        assert solution.score == plain_score(match)
        assert solve(match).moves[solution.best[0]].score == solution.score


@pytest.mark.parametrize("size", [4, 6, 8])
def test_arrangements_that_no_game_reaches_are_solved_too(size):
    rules, rng = game("reversi", size=size), Random(size)
    search = reversi_search(rules)
    for _case in range(60):
        squares = rng.choices("XO", [1, rng.choice([0.05, 1, 20])], k=size * size)
        for square in rng.sample(range(size * size), 6):
            squares[square] = "-"
        match = Match(rules, f"{''.join(squares)} {rng.choice('XO')}")
        assert solve(match).score == search(match.state)


@pytest.mark.parametrize("size", [6, 8])
def test_the_score_does_not_depend_on_threads_weights_or_what_the_table_holds(size):
    blind = Searcher(size, 1, patterns.trained(size) * 0)
    parallel = Searcher(size, 4)
    for seed in range(6):
        match = random_match(size, 18, seed)
        whole_window = blind.score(match.state, -100, 100, 64, layout.CERTAIN)
        assert exact(parallel, match) == whole_window


@pytest.mark.parametrize("size", [4, 6, 8])
def test_a_counter_called_stable_keeps_its_colour_in_every_game(size):
    stable = numba.njit(lambda side, empty, board: bitboards.stable(side, empty, board))
    centred, rng, found = Searcher(size, 1).centred, Random(0), 0
    board = centred((1 << size * size) - 1)
    for _game in range(30):
        match, kept = Match(game("reversi", size=size)), {1: 0, 2: 0}
        while not match.over:
            match.play(rng.choice(match.legal_moves))
            sides = {seat: centred(match.state.counters(seat)) for seat in kept}
            for seat, side in sides.items():
                assert not kept[seat] & ~side
                kept[seat] |= stable(side, board & ~(sides[1] | sides[2]), board)
        found += kept[1].bit_count() + kept[2].bit_count()
    assert found > 15 * size * size


@pytest.mark.parametrize("size", [6, 8])
def test_the_evaluation_is_far_nearer_the_truth_than_the_lead_in_counters(size):
    searcher, ours, counting = Searcher(size, 1), 0, 0
    for seed in range(60):
        match = random_match(size, 13, seed)
        mine, theirs, _seat = match.state
        truth = exact(searcher, match)
        ours += (searcher.score(match.state, -100, 100, 0, layout.CERTAIN) - truth) ** 2
        counting += (mine.bit_count() - theirs.bit_count() - truth) ** 2
    assert ours < counting / 6


@pytest.mark.parametrize("size", [6, 8])
def test_mirror_images_have_one_evaluation(size):
    searcher = Searcher(size, 1)
    for seed in range(20):
        *sides, seat = random_match(size, 20, seed).state
        guesses = set()
        for turn in range(8):
            guesses.add(searcher.score(Position(*sides, seat), -100, 100, 0, layout.CERTAIN))
            places = [
                size * (i % size) + i // size if turn % 2 else i + size - 1 - 2 * (i % size)
                for i in range(size * size)
            ]
            sides = [sum((side >> i & 1) << to for i, to in enumerate(places)) for side in sides]
        assert len(guesses) == 1


def test_the_shipped_weights_are_under_two_megabytes():
    assert sum(patterns.weights_file(size).stat().st_size for size in (6, 8)) < 2_000_000


@pytest.mark.parametrize("stop", [KeyboardInterrupt, TimeoutError])
def test_a_search_of_hours_can_be_stopped_and_leaves_nothing_wrong_behind(stop):
    hopeless, later = random_match(8, 40, 0), random_match(8, 17, 0)

    def watcher(visits, _total):
        if visits > first[0] + 200_000:
            raise stop

    first = []
    with (
        progress.watching(lambda visits, _total: first.append(visits)),
        progress.watching(watcher),
        pytest.raises(stop),
    ):
        solve(hopeless, force=True)
    assert solve(later).score == exact(Searcher(8, 1), later)


def solved_in_new_process(match, **environment):
    """The score from a new process, and whether that found the engine in the cache."""
    program = (
        "import json, sys, waterbug; from waterbug.games.reversi.engine import loading;"
        "ready = loading.is_ready(); rules = waterbug.game('reversi');"
        "print(json.dumps([waterbug.solve(rules, sys.argv[1]).score, ready]))"
    )
    command = [sys.executable, "-c", program, match.position]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def test_a_plain_processor_gets_the_same_answer_and_a_second_process_need_not_compile(tmp_path):
    match = random_match(8, 17, 1)
    score = solve(match).score
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    assert solved_in_new_process(match, **plain) == [score, False]
    assert solved_in_new_process(match, **plain) == [score, True]
