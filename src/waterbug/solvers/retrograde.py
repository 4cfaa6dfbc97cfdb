"""Retrograde analysis: work back from the endings. What is never settled is a draw."""

from __future__ import annotations

from waterbug.core.position import P
from waterbug.core.values import Value

from .graph import Graph


def retrograde(graph: Graph[P]) -> list[Value]:
    """The outcome and remoteness of each position."""
    positions = graph.positions
    parents: list[list[int]] = [[] for _position in positions]
    for parent, children in enumerate(graph.children):
        for child in children:
            parents[child].append(parent)
    unsettled = [len(children) for children in graph.children]
    settled = {end: Value(outcome, 0) for end, outcome in graph.endings.items()}
    # The queue is in order of remoteness, so the first win found for a position is its
    # quickest, and the last of its moves to be settled is its longest defence.
    queue = [end for end, outcome in graph.endings.items() if outcome != "draw"]
    for child in queue:
        for parent in parents[child]:
            if parent in settled:
                continue
            value = settled[child].one_move_earlier(positions[parent].seat == positions[child].seat)
            unsettled[parent] -= 1
            if value.outcome == "win" or not unsettled[parent]:
                settled[parent] = value
                queue.append(parent)
    return [settled.get(number, Value("draw")) for number in range(len(positions))]
