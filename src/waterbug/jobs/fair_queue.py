"""A queue in which classes take turns, and so do the children within each."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Owner(NamedTuple):
    group: str
    """A class's code. All who are in no class make one group."""
    name: str


class FairQueue(Generic[T]):
    """Iterating gives the items in the order that they would be taken, if no more came."""

    def __init__(self) -> None:
        self._groups: dict[str, dict[Owner, list[T]]] = {}

    def __iter__(self) -> Iterator[T]:
        return _in_turn(_in_turn(owners.values()) for owners in self._groups.values())

    def __len__(self) -> int:
        return sum(map(self.count, self._groups))

    def count(self, group: str) -> int:
        """How many items a group has waiting."""
        return sum(map(len, self._groups.get(group, {}).values()))

    def add(self, owner: Owner, item: T) -> None:
        self._groups.setdefault(owner.group, {}).setdefault(owner, []).append(item)

    def remove(self, owner: Owner, item: T) -> None:
        owners = self._groups[owner.group]
        owners[owner].remove(item)
        if not owners[owner]:
            del owners[owner]
        if not owners:
            del self._groups[owner.group]

    def take(self, passing_over: Container[Owner] = ()) -> T | None:
        """The next item, if there is one. Its owner and their group then go to the back."""
        waiting = (owner for owners in self._groups.values() for owner in owners)
        owner = next((owner for owner in waiting if owner not in passing_over), None)
        if owner is None:
            return None
        owners = self._groups[owner.group] = self._groups.pop(owner.group)
        owners[owner] = owners.pop(owner)
        item = owners[owner][0]
        self.remove(owner, item)
        return item


def _in_turn(lines: Iterable[Iterable[T]]) -> Iterator[T]:
    return (item for turn in zip_longest(*lines) for item in turn if item is not None)
