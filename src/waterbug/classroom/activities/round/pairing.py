"""Who plays whom. Children are numbers here; a unit is those who must stay together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import ceil
from random import Random

Unit = tuple[int, ...]
Met = Counter[frozenset[int]]
"""In how many rounds each two children have met. A set of one counts rounds with no partner."""

_SWAPS = 20_000


def meetings(games: Iterable[tuple[int, Sequence[int]]]) -> Met:
    """Count meetings from each game's round and children. Rematches count once."""
    distinct = {(number, pair) for number, group in games for pair in _pairs(group)}
    return Counter(pair for _number, pair in distinct)


def group_sizes(children: int, least: int, most: int, limit: int) -> list[int]:
    """Sizes as even as can be. Seven make one circle of seven, if `limit` allows, not 4 and 3."""
    count = ceil(children / most)
    if least == most:
        return [most] * count
    if count > 1 and children // count < least and ceil(children / (count - 1)) <= limit:
        count -= 1
    return [children // count + (index < children % count) for index in range(count)]


def in_order(units: Sequence[Unit], sizes: Sequence[int]) -> list[list[int]]:
    """Groups of children who are next to each other in the list."""
    return [_children(group) for group in _fill(units, sizes)]


def at_random(
    units: Sequence[Unit], sizes: Sequence[int], met: Met, rng: Random
) -> list[list[int]]:
    """Random groups, then swaps until nobody meets an old partner, if that can be found."""
    groups = _fill(rng.sample(units, len(units)), sizes)

    def cost(group: list[Unit]) -> int:
        # Those who share a device meet whatever is done.
        return 0 if _one_device(group) else sum(met[pair] for pair in _pairs(_children(group)))

    costs = list(map(cost, groups))
    for _swap in range(_SWAPS // max(sizes, default=1) ** 2 if len(groups) > 1 else 0):
        if not any(costs):
            break
        a, b = rng.choices(range(len(groups)), costs)[0], rng.randrange(len(groups))
        first, second = list(groups[a]), list(groups[b])
        i, j = rng.randrange(len(first)), rng.randrange(len(second))
        if a == b or len(first[i]) != len(second[j]):
            continue
        first[i], second[j] = second[j], first[i]
        # An equal swap is taken too, which is the way out of a dead end.
        if sum(new := (cost(first), cost(second))) <= costs[a] + costs[b]:
            groups[a], groups[b] = first, second
            costs[a], costs[b] = new
    return [_children(group) for group in groups]


def beside(units: Sequence[Unit], neighbours: Mapping[int, int]) -> list[Unit]:
    """Join each child to the neighbour they named, those who named each other first."""
    free = {unit[0] for unit in units if len(unit) == 1}
    joined = [unit for unit in units if len(unit) > 1]
    for child, other in sorted(neighbours.items(), key=lambda it: neighbours.get(it[1]) != it[0]):
        if child != other and {child, other} <= free:
            free -= {child, other}
            joined.append((child, other))
    return sorted([*joined, *((child,) for child in free)])


def _fill(units: Sequence[Unit], sizes: Sequence[int]) -> list[list[Unit]]:
    groups: list[list[Unit]] = [[] for _size in sizes]
    space = list(sizes)
    for unit in sorted(units, key=len, reverse=True):
        index = next((index for index, left in enumerate(space) if left >= len(unit)), len(space))
        if index == len(space):
            groups.append([])
            space.append(max(sizes))
        groups[index].append(unit)
        space[index] -= len(unit)
    return [group for group in groups if group]


def _one_device(group: Sequence[Unit]) -> bool:
    return len(group) == 1 and len(group[0]) > 1


def _children(group: Iterable[Unit]) -> list[int]:
    return [child for unit in group for child in unit]


def _pairs(group: Sequence[int]) -> list[frozenset[int]]:
    return [frozenset(group)] if len(group) == 1 else list(map(frozenset, combinations(group, 2)))
