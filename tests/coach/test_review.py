import pytest

import waterbug
from tests.every_game import GAMES
from tests.playing import random_play
from waterbug import Match, solvers
from waterbug.coach.move_values import TABLE_BUDGET
from waterbug.coach.review import review


def reviewed(name, moves, position=None, **options):
    match = Match(waterbug.game(name, **options), position)
    match.play_all(moves)
    return review(match)


def test_in_row_nim_a_mistake_is_failing_to_leave_one_more_than_a_multiple_of_three():
    found = reviewed("row-nim", "1 1 2 2 2 1 2 2 1 1")  # 14 13 11 9 7 6 4 2 1 0
    assert [(m.ply, m.played, m.better) for m in found.mistakes] == [(1, "1", "2"), (4, "2", "1")]
    assert found.turning_point == 4
    assert [standing.shares[0] for standing in found.standings] == [1, 0, 0, 0, *[1] * 7]


def test_a_wrong_answer_is_a_mistake():
    (mistake,) = reviewed("bizz-buzz", "1 2 3", players=3).mistakes
    assert (mistake.ply, mistake.better) == (3, "bizz")
    assert "3 ÷ 3 = 1 exactly" in mistake.why


def test_luck_is_told_from_choice():
    found = reviewed("lady-luck", "r:6 keep:none r:1 r:2 keep:all", dice=6, rolls=2)
    assert [(m.ply, m.better) for m in found.mistakes] == [(2, "keep:all")]
    start, end = found.standings[0].shares[0], found.standings[-1].shares[0]
    assert start + found.luck[0] - found.mistakes[0].cost == pytest.approx(end)


def test_with_dice_the_game_turns_on_the_reviewers_own_choice_or_not_at_all():
    match = Match(waterbug.game("pig", dice="d6", goal=20))
    match.play_all("roll r:2 hold roll r:3 hold roll r:6 roll r:6 roll r:6")
    assert [review(match, seats=[seat]).turning_point for seat in (1, 2)] == [3, 6]
    assert reviewed("pig", "roll r:6 roll r:6", dice="d6", goal=10).turning_point is None


@pytest.mark.parametrize("game", GAMES)
def test_the_mistakes_are_the_moves_that_the_solver_says_gave_something_up(game):
    *_earlier, match = random_play(game, 5)
    found = review(match, TABLE_BUDGET)
    assert len(found.standings) == len(match.steps) + 1
    assert all(sum(standing.shares) == pytest.approx(1) for standing in found.standings)
    if game.can_repeat and len({step.before for step in match.steps}) < len(match.steps):
        match.rewind(len(match.steps) - 6)  # The solver alone knows nothing of repetition.
        found = review(match)
    expected = []
    for ply, (before, move, _after) in enumerate(match.steps, 1):
        if found.standings[ply - 1].exact and not game.dice_due(before):
            solution = solvers.analyse(game, before)
            if solution.win_probability is not None:
                worse = solution.win_probability - solution.moves[move].win_probability > 0.01
            elif solution.outcome:
                worse = solution.moves[move].outcome != solution.outcome
            else:
                worse = move not in solution.best
            expected += [ply] * worse
    assert [mistake.ply for mistake in found.mistakes] == expected


def test_what_cannot_be_solved_is_estimated_and_never_called_a_mistake():
    found = reviewed("pig", "roll r:2 hold", dice="d6", players=3, goal=10)
    assert (found.mistakes, found.unjudged, found.luck) == ([], 2, None)
    assert not any(standing.exact for standing in found.standings)
