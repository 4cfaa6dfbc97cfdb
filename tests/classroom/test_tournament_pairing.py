"""A tournament's rounds, against a search of every way to pair the children."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from waterbug import Match
from waterbug.classroom.activities.tournament import pairing
from waterbug.classroom.activities.tournament.rounds import with_next_round
from waterbug.classroom.activities.tournament.starts import fresh_start
from waterbug.classroom.club import Tournament
from waterbug.classroom.game_setup import GameSetup
from waterbug.games import game_classes
from waterbug.play.errors import HaltedError
from waterbug.play.live import open_match

NIM = GameSetup("nim", {})
SEEDS = st.integers(0, 10**6)
SYSTEMS = st.sampled_from(["swiss", "round-robin"])


def every_round(children):
    """Each way to pair them. One who is left over is a group of one."""
    if len(children) % 2:
        for child in children:
            for rest in every_round(children - {child}):
                yield [frozenset([child]), *rest]
    elif children:
        first = min(children)
        for other in children - {first}:
            for rest in every_round(children - {first, other}):
                yield [frozenset([first, other]), *rest]
    else:
        yield []


def played(tournament, children, rng):
    """With one more round, whose games end at random."""
    tournament = with_next_round(tournament, sorted(children), rng)
    results = [(2, 0), (0, 2), (1, 1)]
    return tournament.with_pairings(
        [it._replace(scores=tuple(rng.choices(results, k=2))) for it in tournament.pairings]
    )


def groups(pairings):
    return [frozenset(it.children) for it in pairings]


def whole(system, children, rounds, seed):
    """How often each pair met, and each child sat out, in a group that never changes."""
    tournament, rng = Tournament(setup=NIM, system=system, asked=rounds), Random(seed)
    tournament = played(tournament, range(1, children + 1), rng)
    while not tournament.finished:
        tournament = played(tournament, range(1, children + 1), rng)
    return tournament, Counter(group for row in tournament.rounds for group in groups(row))


@settings(max_examples=150)
@given(SYSTEMS, st.lists(st.sets(st.integers(1, 8), max_size=3), min_size=1, max_size=10), SEEDS)
def test_whoever_comes_and_goes_no_round_has_a_repeat_or_a_further_bye_that_it_need_not(
    system, absences, seed
):
    tournament, rng = Tournament(setup=NIM, system=system, asked=len(absences)), Random(seed)
    met, everybody = Counter(), set(range(1, rng.choice([6, 8, 9])))

    def faults(round_):
        repeats = sum(met[group] > 0 for group in round_ if len(group) == 2)
        return repeats, sum(met[group] for group in round_ if len(group) == 1)

    for away in absences:
        here = everybody - away
        if system == "round-robin" and all(met[frozenset(it)] for it in combinations(here, 2)):
            with pytest.raises(HaltedError, match="have played each other"):
                played(tournament, here, rng)
            continue
        tournament = played(tournament, here, rng)
        chosen = groups(tournament.pairings)
        assert sorted(child for group in chosen for child in group) == sorted(here)
        assert faults(chosen) == min(map(faults, every_round(here)))
        met.update(chosen)


@given(st.lists(st.integers(0, 12), min_size=2, max_size=8), SEEDS)
def test_a_last_swiss_round_has_the_closest_points_and_its_bye_is_the_lowest(points, seed):
    points = dict(enumerate(points, 1))

    def gaps(round_):
        levels = ([*(points[n] for n in group if n), min(points.values()) - 1] for group in round_)
        return sum((first - second) ** 2 for first, second, *_rest in levels)

    chosen = pairing.swiss(points, Counter(), 0, Random(seed))
    assert gaps(chosen) == min(map(gaps, every_round(set(points))))
    assert all(points[child] == min(points.values()) for other, child in chosen if not other)


@pytest.mark.parametrize("children", [*range(2, 14), 29, 30])
def test_in_a_round_robin_everybody_meets_exactly_once(children):
    tournament, met = whole("round-robin", children, None, children)
    numbers = range(1, children + 1)
    byes = combinations(numbers, 1) if children % 2 else ()
    assert met == Counter(map(frozenset, [*combinations(numbers, 2), *byes]))
    assert len(tournament.rounds) == children - 1 + children % 2


@settings(max_examples=60)
@given(st.integers(3, 14), st.integers(0, 2), SEEDS)
def test_a_swiss_tournament_walks_into_no_dead_end(children, spare, seed):
    # Six children who pair at will can be left with two triangles after three rounds.
    _tournament, met = whole("swiss", children, children - 1 + children % 2 - spare, seed)
    assert set(met.values()) == {1}


@pytest.mark.parametrize("children", [2, 3, 4])
def test_with_more_rounds_than_opponents_the_repeats_are_shared_out(children):
    _tournament, met = whole("swiss", children, 2 * (children - 1 + children % 2), 0)
    assert set(met.values()) == {2}


@settings(max_examples=40)
@given(st.integers(3, 8), st.integers(1, 2), st.integers(1, 3), SEEDS)
def test_a_round_robin_goes_on_until_latecomers_have_met_everybody(early, before, late, seed):
    tournament, rng = Tournament(setup=NIM, system="round-robin"), Random(seed)
    for _round in range(before):
        tournament = played(tournament, range(1, early + 1), rng)
    while not tournament.finished:
        tournament = played(tournament, range(1, early + late + 1), rng)
    met = {group for row in tournament.rounds for group in groups(row)}
    assert met >= set(map(frozenset, combinations(range(1, early + late + 1), 2)))


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_the_largest_class_is_paired_with_no_repeat_as_children_leave(system):
    tournament, rng = Tournament(setup=NIM, system=system), Random(0)
    for children in (300, 298, 295):
        tournament = played(tournament, range(1, children + 1), rng)
    assert len({group for row in tournament.rounds for group in groups(row)}) == 150 + 149 + 148


RULES = [
    game
    for rules in game_classes()
    for game in {rules(), *(rules(preset.options) for preset in rules.presets)}
    if game.seats == 2
]


@pytest.mark.parametrize("game", sorted(RULES, key=repr), ids=repr)
def test_a_fresh_start_is_new_legal_and_not_won_in_one_move(game):
    setup, rng = GameSetup(game.about.id, game.options), Random(0)
    first = fresh_start(setup, [], rng)
    second = fresh_start(setup, [first], rng)
    assert len({first, second, game.text(game.start(), full=True)}) == 3
    for start in (first, second):
        match = open_match(game.about.id, game.options, start)
        assert match.legal_moves
        for move in match.legal_moves:
            after = match.copy()
            after.play(move)
            assert not (after.result and after.result.winner == match.to_move)


def test_rules_too_small_for_a_fresh_start_keep_their_own():
    setup = GameSetup("row-nim", {"counters": "2"})
    assert Match(setup.rules, fresh_start(setup, [], Random(0))).position == "2"
