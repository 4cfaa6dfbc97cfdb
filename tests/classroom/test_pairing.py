from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from waterbug.classroom.activities.round import pairing


def rounds_of(children, count):
    units, played = [(number,) for number in range(1, children + 1)], []
    sizes = pairing.group_sizes(children, 2, 2, 2)
    for number in range(count):
        groups = pairing.at_random(units, sizes, pairing.meetings(played), Random(number))
        played += [(number, group) for group in groups]
    return Counter(frozenset(group) for _number, group in played)


@pytest.mark.parametrize(("children", "rounds"), [(4, 3), (5, 3), (30, 15), (31, 15)])
def test_nobody_repeats_a_partner_or_is_the_odd_one_twice(children, rounds):
    assert set(rounds_of(children, rounds).values()) == {1}


def test_circles_hold_four_to_six_whenever_that_is_possible():
    sizes = {count: pairing.group_sizes(count, 4, 6, 40) for count in range(4, 60)}
    assert sizes.pop(7) == [7]
    assert all(sum(found) == count and {*found} <= {4, 5, 6} for count, found in sizes.items())


@given(st.lists(st.integers(1, 2), max_size=25), st.sampled_from([(2, 2), (3, 3), (3, 4), (4, 6)]))
def test_everybody_is_seated_once_and_a_device_is_never_split(devices, size):
    numbers = iter(range(1, 100))
    units = [tuple(next(numbers) for _child in range(count)) for count in devices]
    sizes = pairing.group_sizes(sum(devices), *size, 40)
    groups = pairing.at_random(units, sizes, Counter(), Random(0))
    assert sorted(n for group in groups for n in group) == list(range(1, sum(devices) + 1))
    assert all(any({*unit} <= {*group} for group in groups) for unit in units)
    assert all(len(group) <= max(sizes) for group in groups)


def test_neighbours_who_name_each_other_come_first_and_the_rest_go_by_number():
    units = pairing.beside([(n,) for n in range(1, 7)], {1: 5, 2: 5, 5: 2})
    assert pairing.in_order(units, [2, 2, 2]) == [[2, 5], [1, 3], [4, 6]]
