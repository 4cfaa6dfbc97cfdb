"""A child's list: what is done, by the progress that the ordinary pages keep, and their code.

The first child on a device works in its own progress. Each other has a scope, which starts empty.
"""

from __future__ import annotations

from collections.abc import Sequence
from time import time
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.api.context import Backend, Visitor
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from .assignment import Assignment, read_link
from .codes import MOST_NUMBER, Codes, HandIn
from .items import CountedItem, Result
from .shelves import Dated, Shelf

MOST_CHILDREN = 6
MOST_REMEMBERED = 30
DAYS_ON_HOME_PAGE = 14

Place = Annotated[int, Field(ge=1, le=MOST_CHILDREN)]
"""Which of the children who share a device."""
Number = Annotated[int, Field(ge=1, le=MOST_NUMBER)]


class Opened(Dated):
    first: float
    earlier: Sequence[int] = ()
    """The items that were done already at `first`."""
    numbers: Annotated[Sequence[Number | None], Field(min_length=1, max_length=MOST_CHILDREN)] = (
        None,
    )
    """Of each child on the device, once it is given."""
    child: Place = 1
    """Who was here last."""
    done: Sequence[int] = ()
    """The items that they had done then."""
    had_last_code: bool = False
    """They had done all, and were shown their code."""
    away: bool = False


OPENED = Shelf("homework opened", Opened)


class ChecklistRequest(BaseModel, extra="forbid"):
    child: Annotated[int, Field(ge=1)] | None = None
    """One more than there are adds a child."""
    number: Number | None = None


class ChecklistLine(TypedDict):
    address: str
    words: str
    done: bool
    begun: bool
    earlier: bool


class ChecklistReply(TypedDict):
    child: int
    numbers: list[int | None]
    children: list[str]
    """What each on the device is called."""
    lines: list[ChecklistLine]
    code: str | None
    """Once the child has given their number. So too the address that hands it in."""
    hand_in: str | None


class HomeworkVisit(NamedTuple):
    """What an ordinary page needs to know when a homework list has led to it."""

    back: str
    scope: str


class Standing(NamedTuple):
    assignment: Assignment
    words: str
    """Empty if nothing is done."""


def visit_from(link: str, child: int) -> HomeworkVisit | None:
    if not link:
        return None
    assignment = read_link(link)
    return HomeworkVisit(f"{assignment.address}?child={child}", _scope(assignment, child))


async def look(
    backend: Backend, visitor: Visitor, link: str, request: ChecklistRequest
) -> ChecklistReply:
    """It also remembers the homework, so that it can be found again."""
    assignment, now = read_link(link), time()
    notes = await OPENED.notes(backend, visitor.player)
    known = notes.pop(assignment.link, None)
    opened = _with_child(known or Opened(time=now, first=now), request)
    if not known and opened.child == 1:
        opened.earlier = [*range(len(assignment.items))]
    results = await _results(backend, visitor, assignment, opened)
    if opened.child == 1:
        opened.earlier = [index for index, result in enumerate(results) if result.earlier]
    lines, number = _lines(assignment, results, opened.child), opened.numbers[opened.child - 1]
    opened.done = [index for index, line in enumerate(lines) if line["done"]]
    opened.had_last_code = bool(number) and len(opened.done) == len(lines)
    opened.time, opened.away = now, False
    forgotten = dict.fromkeys([*notes][MOST_REMEMBERED - 1 :])
    await OPENED.put(backend, visitor.player, {**forgotten, assignment.link: opened})
    code = Codes(assignment).write(HandIn(number, results)) if number else None
    return {
        "child": opened.child,
        "numbers": [*opened.numbers],
        "children": [
            _("{child}: number {number}").format(child=name, number=it) if it else name
            for name, it in zip(_child_names(), opened.numbers, strict=False)
        ],
        "lines": lines,
        "code": code,
        "hand_in": code and f"{assignment.address}/done/{code}",
    }


async def put_away(backend: Backend, player: str, link: str) -> None:
    """It is no longer listed, until its link is opened again."""
    link = read_link(link).link
    if opened := (await OPENED.notes(backend, player)).get(link):
        await OPENED.put(backend, player, {link: opened.model_copy(update={"away": True})})


async def mine(
    backend: Backend, player: str, since: float = 0, most: int | None = None
) -> list[Standing]:
    """Of the child who was here last. A pattern is as their list last found it."""
    listed = [it for it in await OPENED.listed(backend, player, since) if not it[1].away][:most]
    topics = [
        item.topic(_scope(assignment, opened.child))
        for assignment, opened in listed
        for item in assignment.items
    ]
    stored = await backend.store.progress.load_many(player, topics) if topics else {}
    standings = []
    for assignment, opened in listed:
        scope = _scope(assignment, opened.child)
        done = sum(
            item.is_done(item.count(stored.get(item.topic(scope), {})))
            if isinstance(item, CountedItem)
            else index in opened.done
            for index, item in enumerate(assignment.items)
        )
        standings.append(Standing(assignment, _how_far(opened, done, len(assignment.items))))
    return standings


async def latest(backend: Backend, player: str) -> Standing | None:
    """For the home page. It takes two queries at most, and solves nothing."""
    return next(iter(await mine(backend, player, time() - DAYS_ON_HOME_PAGE * 86_400, 1)), None)


def _how_far(opened: Opened, done: int, most: int) -> str:
    if not done:
        return ""
    if done < most:
        words = _("{count} of {most} done").format(count=done, most=most)
    else:
        words = _("All done!") if opened.had_last_code else _("All done! Now hand it in.")
    return f"{_child_names()[opened.child - 1]} · {words}" if opened.numbers[1:] else words


def _child_names() -> list[str]:
    """With no digits, which a child would take for their number in the class."""
    first = [_("First child"), _("Second child"), _("Third child")]
    return [*first, _("Fourth child"), _("Fifth child"), _("Sixth child")]


def _scope(assignment: Assignment, child: int) -> str:
    return f"{assignment.name}-{child}" if child > 1 else ""


def _with_child(opened: Opened, request: ChecklistRequest) -> Opened:
    child = min(request.child or opened.child, len(opened.numbers) + 1)
    if child > MOST_CHILDREN:
        message = _("The limit is {most} children on one device, for one homework.")
        raise WaterbugError(message.format(most=MOST_CHILDREN))
    numbers = [*opened.numbers, None][: max(child, len(opened.numbers))]
    if request.number and request.number in numbers[: child - 1] + numbers[child:]:
        message = _("Number {number} has a list here already. If it is yours, tap it at the top.")
        raise WaterbugError(message.format(number=request.number))
    numbers[child - 1] = request.number or numbers[child - 1]
    return opened.model_copy(update={"child": child, "numbers": numbers})


async def _results(
    backend: Backend, visitor: Visitor, assignment: Assignment, opened: Opened
) -> list[Result]:
    scope = _scope(assignment, opened.child)
    topics = [topic for item in assignment.items for topic in item.topics(scope)]
    stored = await backend.store.progress.load_many(visitor.player, topics)
    results = []
    for index, item in enumerate(assignment.items):
        result = await item.result(backend, visitor, stored, scope)
        earlier = opened.child == 1 and index in opened.earlier and item.is_done(result.score)
        earlier = earlier and not item.done_again(stored.get(item.topic(scope), {}), opened.first)
        results.append(Result(item.most, earlier=True) if earlier else result)
    return results


def _lines(assignment: Assignment, results: Sequence[Result], child: int) -> list[ChecklistLine]:
    query = urlencode({"homework": assignment.link, "child": child})
    return [
        {
            "address": item.address() + ("&" if "?" in item.address() else "?") + query,
            "words": item.in_words(result),
            "done": item.is_done(result.score),
            "begun": result.score > 0,
            "earlier": result.earlier,
        }
        for item, result in zip(assignment.items, results, strict=True)
    ]
