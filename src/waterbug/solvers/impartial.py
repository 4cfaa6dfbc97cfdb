"""Sprague-Grundy values, and the one-number form of outcome and remoteness that tables use."""

from __future__ import annotations

from collections.abc import Container
from graphlib import TopologicalSorter
from itertools import count

from waterbug.core.position import P
from waterbug.core.values import Value

from .graph import Graph
from .retrograde import retrograde


def mex(values: Container[int | None]) -> int:
    """The least whole number that is missing."""
    return next(number for number in count() if number not in values)


def sprague_grundy(graph: Graph[P]) -> list[Value]:
    """The outcome, remoteness and Grundy value of each position."""
    values = retrograde(graph)
    if "loss" not in graph.endings.values():
        return values  # The last move always loses, and misère play has no Grundy values.
    for number in TopologicalSorter(dict(enumerate(graph.children))).static_order():
        if graph.endings.get(number, "loss") == "loss":
            options = {values[child].grundy for child in graph.children[number]}
            values[number] = values[number]._replace(grundy=mex(options))
    return values


def impartial_fields(misere: bool) -> tuple[str, ...]:
    """What can be told of a position, by whether the last move loses."""
    return ("outcome", "remoteness") if misere else ("outcome", "remoteness", "grundy")


# A position's *appeal* is how good it is to move there, so that the best move is a plain maximum.
# It is `top - remoteness` for a lost position, `remoteness + 1` for a won one, and 0 for no move.

BYTE_TOP = 255
"""The `top` of a table of bytes."""


def appeal_after(best: int, top: int, misere: bool) -> int:
    """The appeal of a position whose most appealing option is `best`."""
    if best > top // 2:
        return top - best + 2
    return 1 if misere and not best else top - best


def appeal_value(appeal: int, top: int, grundy: int | None) -> Value:
    """The value that an appeal stands for."""
    if appeal > top // 2:
        return Value("loss", top - appeal, grundy)
    return Value("win", appeal - 1, grundy)
