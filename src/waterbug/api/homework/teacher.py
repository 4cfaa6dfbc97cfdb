"""A teacher with no class: the homework that they set, and its codes, kept in their progress."""

from __future__ import annotations

import io
import re
import unicodedata
from random import sample
from time import time
from typing import Annotated

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.api.context import Backend
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from . import marking
from .alphabet import BASE, spelled
from .assignment import MARK_LETTERS, Assignment, find_link, read_items, read_link
from .codes import Codes
from .marking import HandIns, MarksReply, PastedCodesRequest
from .shelves import Dated, Shelf

MOST_SET = 80
LONGEST_LABEL = 30
LONGEST_URL = 1_000


class Labelled(Dated):
    label: Annotated[str, Field(max_length=LONGEST_LABEL)] = ""
    """The teacher's own, such as the name of a class. It is in no link."""


SET = Shelf("homework set", Labelled)


class NewHomeworkRequest(BaseModel, extra="forbid"):
    items: Annotated[str, Field(max_length=LONGEST_URL)]
    """As in a link: `nim.copy.p1_row-nim.s0`."""


class HomeworkUrlRequest(BaseModel, extra="forbid"):
    url: Annotated[str, Field(min_length=1, max_length=LONGEST_URL)]


class HomeworkLabelRequest(BaseModel, extra="forbid"):
    label: Annotated[str, Field(max_length=LONGEST_LABEL)]


class HomeworkReply(TypedDict):
    link: str


class QrReply(TypedDict):
    svg: str


async def create(backend: Backend, player: str, request: NewHomeworkRequest) -> HomeworkReply:
    """The same items for a second class make another assignment, with codes of its own."""
    items, used = read_items(request.items), await SET.notes(backend, player)
    marks = (
        spelled(n, MARK_LETTERS).lower() for n in sample(range(BASE**MARK_LETTERS), MOST_SET + 1)
    )
    links = [Assignment(mark, items).link for mark in marks]
    link = min(links, key=used.__contains__)
    await _keep(backend, player, link)
    return {"link": link}


def find(request: HomeworkUrlRequest) -> HomeworkReply:
    return {"link": find_link(request.url).link}


def qr_code(request: HomeworkUrlRequest) -> QrReply:
    """Only the page knows its whole address."""
    import segno

    find_link(request.url)
    drawn = io.BytesIO()
    try:
        code = segno.make_qr(request.url, error="m")
    except ValueError:
        raise WaterbugError(_("That link is too long for a QR code.")) from None
    code.save(drawn, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return {"svg": drawn.getvalue().decode()}


async def relabel(backend: Backend, player: str, link: str, request: HomeworkLabelRequest) -> None:
    await _keep(backend, player, read_link(link).link, request.label.strip())


async def label_of(backend: Backend, player: str, assignment: Assignment) -> str:
    note = (await SET.notes(backend, player)).get(assignment.link)
    return note.label if note else ""


async def file_name(backend: Backend, player: str, assignment: Assignment) -> str:
    """A header takes only plain letters."""
    label = unicodedata.normalize("NFKD", await label_of(backend, player, assignment))
    words = re.findall(r"\w+", label.encode("ascii", "ignore").decode())
    return f"waterbug-homework-{'-'.join(words) or assignment.name}.csv"


async def delete(backend: Backend, player: str, link: str) -> None:
    """With its codes."""
    assignment = read_link(link)
    saved = await backend.store.progress.load(player, _topic(assignment))
    await backend.store.progress.change(player, _topic(assignment), dict.fromkeys(saved))
    await SET.put(backend, player, {assignment.link: None})


async def hand_ins(backend: Backend, player: str, assignment: Assignment) -> HandIns:
    saved = await backend.store.progress.load(player, _topic(assignment))
    return {it.number: it for it in map(Codes(assignment).read, map(str, saved.values())) if it}


async def marks(backend: Backend, player: str, link: str) -> MarksReply:
    assignment = read_link(link)
    return marking.table(assignment, await hand_ins(backend, player, assignment))


async def enter(
    backend: Backend, player: str, link: str, request: PastedCodesRequest
) -> MarksReply:
    assignment = read_link(link)
    known = await hand_ins(backend, player, assignment)
    intake = marking.take_in(assignment, known, request.text)
    if intake.changed:
        await _keep(backend, player, assignment.link)
        changes = {str(n): Codes(assignment).write(it) for n, it in intake.changed.items()}
        await backend.store.progress.change(player, _topic(assignment), changes)
    return marking.table(assignment, known, intake)


async def remove(backend: Backend, player: str, link: str, number: int) -> MarksReply:
    await backend.store.progress.change(player, _topic(read_link(link)), {str(number): None})
    return await marks(backend, player, link)


async def _keep(backend: Backend, player: str, link: str, label: str | None = None) -> None:
    notes = await SET.notes(backend, player)
    if link not in notes and len(notes) >= MOST_SET:
        message = _("The limit is {most} homework lists. Delete an old one first.")
        raise WaterbugError(message.format(most=MOST_SET))
    note = notes.get(link) or Labelled(time=round(time(), 2))
    note.label = note.label if label is None else label
    await SET.put(backend, player, {link: note})


def _topic(assignment: Assignment) -> str:
    return f"homework codes {assignment.link}"
