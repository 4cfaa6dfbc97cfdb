from contextlib import suppress
from itertools import islice
from random import Random

import pytest

import waterbug
from tests.every_game import GAMES, PRESETS
from tests.playing import random_play
from waterbug import Match, solvers
from waterbug.coach.bots import choose_move
from waterbug.coach.experiments import arena
from waterbug.coach.hints import hint
from waterbug.coach.move_values import TABLE_BUDGET, move_values, wins_at_once
from waterbug.coach.review import review

WITH_CHOICES = [game for game in PRESETS if not game.values[0].free_entry]
SOLVED = [
    game
    for game in WITH_CHOICES
    if game.values[0].seats == 2 and game.values[0].options.get("size", "4") == "4"
]


def positions(game, games):
    return [m.state for seed in range(games) for m in random_play(game, seed) if m.legal_moves]


@pytest.mark.parametrize("game", GAMES)
def test_every_level_makes_a_legal_move(game):
    for level in range(1, 6):
        position = positions(game, 1)[0]
        move = choose_move(game, position, level, Random(level))
        assert game.check(position, move) == move


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_from_level_two_a_win_in_one_is_never_missed(game):
    for position in positions(game, 4):
        if any(wins_at_once(game, position, move) for move in game.moves(position)):
            for level in range(2, 6):
                assert wins_at_once(game, position, choose_move(game, position, level, Random(1)))


@pytest.mark.parametrize("game", SOLVED)
def test_the_top_level_keeps_the_value_and_hurries_a_win(game):
    rng = Random(0)
    every = positions(game, 3)
    for position in rng.sample(every, min(len(every), 20)):
        move = choose_move(game, position, 5, rng, budget=TABLE_BUDGET)
        solution = solvers.analyse(game, position)
        assert move in solution.best or wins_at_once(game, position, move)
        if solution.outcome == "win" and solution.score is None:
            assert solution.moves[move].remoteness == solution.remoteness


def test_the_top_level_varies_among_the_quickest_wins():
    game = waterbug.game("nim", piles=(1, 1, 1))
    moves = {choose_move(game, game.start(), 5, Random(seed)) for seed in range(30)}
    assert moves == {"1:1", "2:1", "3:1"}


def test_when_lost_the_top_level_gives_nothing_away():
    """From 5,5 it could take a whole pile and lose at once; one stone keeps the problem hard."""
    game = waterbug.game("nim", piles=(5, 5))
    assert {choose_move(game, game.start(), 5, Random(s))[2:] for s in range(10)} == {"1"}


@pytest.mark.parametrize("level", range(1, 6))
def test_every_level_slips_now_and_then_in_bizz_buzz(level):
    game, rng = waterbug.game("bizz-buzz"), Random(0)
    answers = [choose_move(game, game.load("21")[1], level, rng) for _turn in range(400)]
    assert 0 < answers.count("21") == 400 - answers.count("bizz-buzz") < 120


def test_higher_levels_beat_lower_ones_in_nim():
    def wins(strong, weak):
        match = Match(waterbug.game("nim"))
        return arena(match, strong, weak, 100, 1).first + arena(match, weak, strong, 100, 1).second

    assert wins(3, 1) > 160
    assert wins(5, 3) > 160


def repeating_wins(game):
    """Matches in which a move that the solver calls a win would repeat into a draw."""
    for position in dict.fromkeys(positions(game, 30)):
        if game.in_hand(position, 2) or solvers.value(game, position).outcome != "loss":
            continue
        for theirs in game.moves(position):
            for mine in game.moves(game.after(position, theirs)):
                back = ["-".join(move.split("-")[::-1]) for move in (theirs, mine)]
                match = Match(game, game.text(position))
                with suppress(waterbug.MoveError):
                    match.play_all(" ".join([theirs, mine, *back, theirs, mine, back[0]]))
                    if back[1] in solvers.analyse(game, match.state).best:
                        yield match, back[1]


def test_bots_hints_and_reviews_allow_for_the_draw_by_repetition():
    game = waterbug.game("tapatan")
    found = list(islice(repeating_wins(game), 5))
    assert len(found) == 5
    for match, repeating in found:
        seen = [step.before for step in match.steps]
        values = move_values(game, match.state, seen)
        assert values[repeating].outcome == "draw"
        assert next(iter(values.values())).outcome == "win"
        assert hint(match).reason.move != repeating
        assert arena(match, 5, 5, 5, 0).first == 5
        match.play(repeating)
        assert review(match).mistakes[-1].played == repeating
