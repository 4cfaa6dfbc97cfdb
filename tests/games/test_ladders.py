"""Every stage of every ladder is what it says it is, by an independent search."""

import re
from functools import cache
from math import prod
from random import Random

import pytest

from tests.coach.plain_claims import solved
from tests.every_game import READY_MADE
from tests.ladder_reference import (
    COUNTEREXAMPLES,
    LADDERS,
    WORTH,
    best_move,
    move_worths,
    stages_of,
    worth,
)
from waterbug import Match, solvers
from waterbug.coach.claims import claim_named, has_claims, next_move_to_break
from waterbug.coach.conjectures.cards import Clause, Rule
from waterbug.coach.conjectures.conjecture import Conjecture
from waterbug.coach.ladder_tries import WRONG_CHOICE
from waterbug.core.ladder import Find, Play, Refute, Say
from waterbug.core.strategy import GameKind, strategy_of


def has_luck(game):
    return strategy_of(game).kind in (GameKind.DICE, GameKind.QUIZ)


def test_every_game_but_the_toy_has_a_ladder():
    assert {game.id for game in READY_MADE} - {ladder.id for ladder in LADDERS} == {"hop"}


@pytest.mark.parametrize("ladder", LADDERS)
def test_a_ladder_goes_from_a_pointing_hand_to_three_fresh_starts(ladder):
    first, *_between, last = stages = ladder.stages
    assert 8 <= len(stages) <= 12
    assert (first.hand, last.fresh) == (True, 3)
    assert sum(isinstance(it, Refute if has_claims(ladder.game) else Say) for it in stages) == 1
    names = [stage.name for stage in stages]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", name) for name in names)
    for stage in stages:
        sentences = re.split(r"(?<=[.?!:]) ", f"{stage.task} {stage.idea}")
        assert max(len(sentence.split()) for sentence in sentences) <= 14, stage.name


@pytest.mark.parametrize(("game", "stage"), stages_of(Play | Find))
def test_every_position_is_different_unfinished_and_quick_to_solve(game, stage):
    matches = [Match(game, position) for position in stage.positions]
    assert len({(match.game, match.state) for match in matches}) == len(matches)
    for match in matches:
        assert not match.over
        assert match.state.seat == 1  # So the child has the first colour, in a card too.
        assert solvers.reach(match.game, match.state) is solvers.Reach.QUICK


@pytest.mark.parametrize(("game", "stage"), stages_of(Play, lambda stage: not stage.turns))
def test_every_position_to_be_won_can_be_won_from_the_childs_seat(game, stage):
    worths = [worth(*game.load(position)) for position in stage.positions]
    if has_luck(game):
        assert min(worths) > 0.3
    elif stage.first != "choose":
        assert set(worths) == {WORTH["win" if stage.first == "you" else "loss"]}
    else:
        assert set(worths) == ({0, 1} if len(worths) > 1 else {1})


@pytest.mark.parametrize(("game", "stage"), stages_of(Play, lambda stage: stage.turns))
def test_a_stage_of_good_choices_is_never_lost_already_and_can_be_got_wrong(game, stage):
    for position in stage.positions:
        best, *others = move_worths(*game.load(position)).values()
        assert best > 0 if has_luck(game) else best == WORTH["draw"]
        if not stage.hand and stage.name != "hold-the-draw":
            assert best - min(others) > 1.5 * WRONG_CHOICE, position


@pytest.mark.parametrize(("game", "stage"), stages_of(Play, lambda stage: stage.fresh))
def test_there_are_fresh_starts_for_two_climbs_without_a_repeat(game, stage):
    assert len(stage.positions) >= 2 * stage.fresh
    for position in stage.positions:
        rules, start = game.load(position)
        moves = () if rules.dice_due(start) else rules.moves(start)
        assert rules.free_entry or not any(
            (result := rules.result(rules.after(start, move))) and result.winner == 1
            for move in moves
        )


@pytest.mark.parametrize(("game", "stage"), stages_of(Find))
def test_the_cards_to_pick_are_just_those_that_the_search_picks(game, stage):
    def is_wanted(position):
        if stage.wanted in WORTH:
            return worth(*game.load(position)) == WORTH[stage.wanted]
        (best, value), (_next, next_value), *_rest = move_worths(*game.load(position)).items()
        assert value - next_value > WRONG_CHOICE, f"{position} is too close to call"
        return best == stage.wanted

    assert {*filter(is_wanted, stage.positions)} == {*stage.answers}
    assert 0 < len(stage.answers) < len(stage.positions)


@pytest.mark.parametrize(("game", "stage"), stages_of(Find, lambda stage: stage.wanted == "win"))
def test_a_card_that_is_a_win_is_won_in_one_move(game, stage):
    for rules, position in map(game.load, stage.answers):
        endings = (rules.result(rules.after(position, move)) for move in rules.moves(position))
        assert any(ending and ending.winner == 1 for ending in endings)


@pytest.mark.parametrize(("game", "stage"), stages_of(Say))
def test_the_rule_that_a_stage_shows_is_true_or_is_a_good_plan(game, stage):
    said = Conjecture(game, stage.sheet, Rule(tuple(Clause(**it) for it in stage.rule)))
    assert {case.predicted for case in said.cases} == {True, False}
    if said.topic.kind == "plan":
        assert wins_in_100(game, said.move) >= 40
    elif said.topic.kind == "words":
        assert all(case.predicted == ("bizz" in best_move(case.match)) for case in said.cases)
    else:
        # Larger grids take the plain search minutes. The climb in a browser covers those.
        for case in said.cases:
            if "rows" not in game.options or prod(case.numbers) <= 12:
                lost = worth(case.match.game, case.match.state) == WORTH["loss"]
                assert case.predicted == lost, case.numbers


def wins_in_100(game, plan):
    """Against the plain search's best play, in 300 games."""
    rng, wins = Random(1), 0
    best = cache(lambda position: next(iter(move_worths(game, position))))
    for seat in (1, 2) * 150:
        position = game.start()
        while not (result := game.result(position)):
            mover = plan if position.seat == seat else best
            move = game.throw(position, rng) if game.dice_due(position) else mover(position)
            position = game.after(position, move)
        wins += result.winner == seat
    return wins / 3


@pytest.mark.parametrize(("game", "stage"), stages_of(Refute))
def test_a_claim_can_be_broken_and_hints_find_the_shortest_way_from_anywhere(game, stage):
    whole, rng = solved(game), Random(1)
    assert claim_named(game, stage.claim).game == game

    def distance(position):
        """To the end of a move that breaks the claim."""
        level, seen, count = {position}, set(), 1
        while level:
            if any(whole.verdict(stage.claim, it, m) is False for it in level for m in moves(it)):
                return count
            seen |= level
            level, count = {to for it in level for to in moves(it).values()} - seen, count + 1
        return None

    def moves(position):
        return whole.options.get(position, {})

    match = Match(game)
    match.play_all(" ".join(COUNTEREXAMPLES[stage.claim]))
    assert whole.verdict(stage.claim, *match.steps[-1][:2]) is False
    for length in range(12):
        match = Match(game)
        while len(match.steps) < length and not match.over:
            match.play(rng.choice(match.legal_moves))
        move, left = next_move_to_break(match, stage.claim), distance(match.state)
        if left is None:
            assert move is None
        elif left == 1:
            assert whole.verdict(stage.claim, match.state, move) is False
        else:
            assert distance(game.after(match.state, move)) == left - 1
