"""Who is working at each device, and whether they are still at the class's task."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from time import monotonic, time
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl

from waterbug.classroom.observation import Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.presence import ShownPage
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.store import thinking as stored
from waterbug.store.classes import Pupil
from waterbug.store.ownership import pupil_id
from waterbug.store.thinking import SavedEntries

AWAY_SECONDS = 4.0
"""Longer than it takes to go from one page to the next."""
QUIET_SECONDS = 120.0
"""After so long with nothing done, a child may need help."""

OnTask = Callable[[ShownPage], bool]
Whereabouts = Literal["here", "away", "apart", "offline"]
Reason = tuple[int, str]
"""A visit's urgency, and why."""


class Desk(NamedTuple):
    """A child, or two who share a device and so show one's work."""

    pupils: tuple[Pupil, ...]
    """First, the one whose work is open."""
    owner: str
    where: Whereabouts
    """`apart` is on a path to which the teacher has sent them."""

    @property
    def number(self) -> int:
        return self.pupils[0].number


def on_page(address: str, **defaults: object) -> OnTask:
    """Being at just this address. `defaults` are what its page takes a missing key to be."""
    path, _mark, query = address.partition("#")[0].partition("?")
    usual = {key: str(value) for key, value in defaults.items()}
    wanted = {**usual, **dict(parse_qsl(query))}
    return lambda page: page.path == path and {**usual, **page.query} == wanted


def under(*paths: str) -> OnTask:
    """Being at one of some paths, or below it."""
    return lambda page: any(f"{page.path}/".startswith(f"{path}/") for path in paths)


def desks_of(classroom: OpenClass, on_task: OnTask, began: float) -> list[Desk]:
    """Everybody in the class, for an activity that `began` at some time."""
    presence, sharing = classroom.presence, defaultdict(list)
    for pupil in classroom.state.members:
        sharing[pupil.player or pupil.number].append(pupil)
    settled, long_ago = time() - began >= AWAY_SECONDS, monotonic() - AWAY_SECONDS

    def where(pupils: Sequence[Pupil]) -> Whereabouts:
        if not presence.in_use(pupils[0].player):
            return "offline"
        if any(pupil.number in classroom.state.apart for pupil in pupils):
            return "apart"
        page = presence.pages.get(pupils[0].player)
        left = page and settled and page.since <= long_ago and not on_task(page)
        return "away" if left else "here"

    groups = (sorted(group, key=lambda pupil: -pupil.joined) for group in sharing.values())
    return [Desk(tuple(it), pupil_id(classroom.code, it[0].number), where(it)) for it in groups]


def topic(name: str, game: Game[Any]) -> str:
    """As `progressForRules` in `static/coach/study.js` names it."""
    rules = {"game": game.about.id, "options": dict(game.options)}
    return json.dumps([name, rules], ensure_ascii=False, separators=(",", ":"), sort_keys=True)


async def progress_of(
    classroom: OpenClass, desks: Sequence[Desk], *topics: str
) -> Mapping[tuple[str, str], SavedEntries]:
    """By owner and topic. Browsers write it, so an entry may hold anything."""
    query = partial(stored.saved_entries, [desk.owner for desk in desks], topics)
    return {(it.owner, it.topic): it for it in await classroom.database.fetch(query)}


def is_quiet(*times: float) -> bool:
    """Whether the latest of some times is long ago."""
    return time() - max(times) >= QUIET_SECONDS


def visit_to(desk: Desk, finished: bool, reason: Reason | None) -> list[Visit]:
    """At most one. Somebody who has finished is free to go elsewhere."""
    if desk.where == "away" and not finished:
        reason = 7, _("Has left the task.")
    there = desk.where in ("here", "away")
    return [Visit(reason[0], desk.number, reason[1])] if reason and there else []


def numbers_at(desks: Iterable[Desk]) -> set[int]:
    return {pupil.number for desk in desks for pupil in desk.pupils}
