"""Choosing the lane for work whose length depends on what is solved already."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from waterbug import solvers
from waterbug.core.match import Match
from waterbug.play.ports import JobRunner, Lane

T = TypeVar("T")


async def run_solving(
    jobs: JobRunner,
    position: object,
    function: Callable[..., T],
    match: Match[Any],
    *arguments: object,
    remember: bool = False,
) -> T:
    """`function(match, *arguments)`, which is quick work if `position` is quick to solve.

    Only a worker can tell, since the server's own process loads no engine and no table.
    """
    found: T | None
    found = await jobs.run(_if_quick, position, function, match, *arguments, lane=Lane.QUICK)
    if found is None:
        return await jobs.run(function, match, *arguments, remember=remember)
    return found


def _if_quick(
    position: Any, function: Callable[..., T], match: Match[Any], *arguments: object
) -> T | None:
    quick = solvers.reach(match.game, position) is solvers.Reach.QUICK
    return function(match, *arguments) if quick else None
