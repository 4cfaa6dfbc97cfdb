"""Who plays whom in a tournament: a matching of least cost, by Edmonds' blossom algorithm.

Children are numbers here. A bye is a game against `NOBODY`, who makes an odd group even.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import ceil
from random import Random

NOBODY = 0

Pair = tuple[int, int]
"""The lower number first."""
Met = Counter[Pair]

_LOOKAHEAD_PAIRS = 300_000
"""How many possible pairs are weighed in all, in search of a round that leads to no dead end."""
_MOST_TRIES = 60
_TRIES_AHEAD = 6
_TIER = 10**11
"""More than any round's sum of the costs of a lower tier."""
_CHANCE = 1_000


def meetings(pairs: Iterable[tuple[int, int | None]]) -> Met:
    return Counter(_pair(first, second or NOBODY) for first, second in pairs)


def swiss(points: Mapping[int, int], met: Met, later: int, rng: Random) -> list[Pair]:
    """A round for the children in `points`, which has so many `later` rounds to leave room for.

    It has as few repeats as any round could, then the fairest bye, then the closest points.
    A round that would force a later repeat is passed over, if a search finds a better one.
    """
    group = _even(points)
    unmet = _unmet(group, met)
    # The bye goes to the foot of the table.
    level = {NOBODY: min(points.values()) - 1, **points}
    costs = {
        (a, b): _repeat_cost((a, b), met) + (level[a] - level[b]) ** 2 * _CHANCE
        for a, b in combinations(group, 2)
    }
    widest = (max(level.values()) - level[NOBODY]) ** 2 * _CHANCE
    fewest = min(_degrees(group, unmet))
    later = max(0, min(later, fewest - 1))
    # By Dirac's theorem, a group can be paired while each has half of it still to meet.
    safe = fewest - later >= len(group) / 2
    tries = min(_MOST_TRIES, _LOOKAHEAD_PAIRS // (1 + len(unmet) * later * _TRIES_AHEAD)) or 1
    found = []
    for attempt in range(tries):
        chance = _CHANCE // len(group) + 2 * widest * attempt**2 // tries**2
        pairs = _cheapest({pair: cost + rng.randint(0, chance) for pair, cost in costs.items()})
        if safe or not unmet.issuperset(pairs):
            return pairs
        room = 0
        for _try in range(_TRIES_AHEAD):
            room = max(room, _rounds_found(unmet.difference(pairs), len(group), later, rng))
            if room == later:
                return pairs
        found.append((room, pairs))
    return max(found, key=lambda it: it[0])[1]


def round_robin(children: Collection[int], met: Met, later: int, rng: Random) -> list[Pair]:
    """The next round of the circle method. Once the group has changed, one is searched for."""
    group = _even(children)
    unmet = _unmet(group, met)
    free = [pairs for pairs in _circle(group) if unmet.issuperset(pairs)]
    if free and sum(map(len, free)) == len(unmet):
        return rng.choice(free)
    return swiss(dict.fromkeys(children, 0), met, later, rng)


def newcomers(children: Collection[int], met: Met) -> list[Pair]:
    """As many pairs as can be made of children who have not met."""
    return _cheapest(dict.fromkeys(_unmet(children, met), 0))


def rounds_to_meet(children: Collection[int], met: Met) -> int:
    """The fewest further rounds in which all could have met."""
    unmet = _unmet(children, met)
    return max(*_degrees(children, unmet), ceil(len(unmet) / (len(children) // 2)))


def _repeat_cost(pair: Pair, met: Met) -> int:
    """A repeat is worst, then a further bye, and then meeting for the third time or more."""
    if NOBODY in pair:
        return met[pair] * _TIER**2
    return met[pair] and _TIER**3 + met[pair] * _TIER


def _rounds_found(unmet: set[Pair], size: int, wanted: int, rng: Random) -> int:
    """How many whole rounds, drawn at random one after another, some pairs turn out to hold."""
    for count in range(wanted):
        pairs = _cheapest({pair: rng.randrange(_CHANCE) for pair in sorted(unmet)})
        if 2 * len(pairs) < size:
            return count
        unmet = unmet.difference(pairs)
    return wanted


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """Of the largest sets of pairs with no child twice, one that costs least."""
    import rustworkx  # Most runs of the program hold no tournament.

    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    numbers = sorted({number for pair in costs for number in pair})
    node = dict(zip(numbers, graph.add_nodes_from([None] * len(numbers)), strict=True))
    graph.add_edges_from([(node[a], node[b], ceiling - cost) for (a, b), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(_pair(numbers[a], numbers[b]) for a, b in matched)


def _circle(group: Sequence[int]) -> Iterator[list[Pair]]:
    """One child sits still, while the rest go round the table."""
    still, *moving = group
    for turn in range(len(moving)):
        table = [still, *moving[turn:], *moving[:turn]]
        yield sorted(_pair(table[place], table[~place]) for place in range(len(table) // 2))


def _even(children: Collection[int]) -> list[int]:
    return [NOBODY] * (len(children) % 2) + sorted(children)


def _unmet(group: Collection[int], met: Met) -> set[Pair]:
    return {pair for pair in combinations(sorted(group), 2) if not met[pair]}


def _degrees(group: Collection[int], pairs: Iterable[Pair]) -> list[int]:
    counts = Counter(number for pair in pairs for number in pair)
    return [counts[number] for number in group]


def _pair(a: int, b: int) -> Pair:
    return min(a, b), max(a, b)
