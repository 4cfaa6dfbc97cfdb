import pytest

import waterbug
from tests.every_game import GAMES
from tests.playing import random_play
from waterbug import Match, solvers
from waterbug.coach.move_values import TABLE_BUDGET
from waterbug.coach.review import WinShares, review, turning_point
from waterbug.solvers.progress import watching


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


@pytest.mark.parametrize(
    ("estimates", "turned"), [((0.5, 0.55, 0.7, 0.72), 2), ((0.5, 0.55, 0.45, 0.4), 4)]
)
def test_an_estimate_that_is_only_confirmed_is_no_turning_point(estimates, turned):
    match = Match(waterbug.game("nim", piles=(1, 1, 1, 1, 1)))
    match.play_all("1:1 2:1 3:1 4:1 5:1")
    standings = [WinShares((it, 1 - it), False) for it in estimates] + [WinShares((1, 0), True)] * 2
    assert turning_point(match, standings, [], ()) == turned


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


def test_a_long_reversi_ending_is_judged_by_who_wins_without_working_out_margins(monkeypatch):
    game = waterbug.game("reversi", size=8)
    *_earlier, match = random_play(game, 2)
    late = next(step.before for step in match.steps if game.empties(step.before) == 18)
    ending = Match(game, game.text(late, full=True))
    for step in match.steps[[step.before for step in match.steps].index(late) :]:
        ending.play(step.move)
    solved = [solvers.analyse(game, step.before) for step in ending.steps]
    slips = [
        ply
        for ply, (solution, step) in enumerate(zip(solved, ending.steps, strict=True), 1)
        if solution.moves[step.move].outcome != solution.outcome
    ]
    analysed, analyse = [], solvers.analyse
    monkeypatch.setattr(
        solvers, "analyse", lambda game, at: analysed.append(game.empties(at)) or analyse(game, at)
    )
    found = review(ending)
    assert max(analysed) <= 16
    assert slips[0] <= 2, "The game must have a mistake among the moves that are judged so."
    assert [mistake.ply for mistake in found.mistakes] == slips
    for mistake in found.mistakes:
        solution = solved[mistake.ply - 1]
        assert solution.moves[mistake.better].outcome == solution.outcome
    for standing, solution, step in zip(found.standings, solved, ending.steps, strict=False):
        share = {"win": 1, "draw": 0.5, "loss": 0}[solution.outcome]
        assert (standing.shares[step.before.seat - 1], standing.exact) == (share, True)


def test_a_review_counts_each_position_once_whatever_it_has_to_solve_on_the_way():
    heard = []
    with watching(lambda *progress: heard.append(progress)):
        reviewed("pig", "roll r:2 hold", dice="d6", goal=13)
    assert list(dict.fromkeys(heard)) == [(0, 4), (1, 4), (2, 4), (3, 4)]
