"""Homework that is remembered in progress: an entry for each link, the latest first."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from waterbug.api.context import Backend
from waterbug.core.errors import WaterbugError

from .assignment import Assignment, read_link


class Dated(BaseModel):
    time: float


Note = TypeVar("Note", bound=Dated)


@dataclass(frozen=True)
class Shelf(Generic[Note]):
    """A page may store anything as progress, so an entry that makes no sense is left out."""

    topic: str
    note: type[Note]

    async def notes(self, backend: Backend, owner: str) -> dict[str, Note]:
        notes = {}
        for link, entry in (await backend.store.progress.load(owner, self.topic)).items():
            with suppress(ValidationError):
                notes[link] = self.note.model_validate(entry)
        return dict(sorted(notes.items(), key=lambda it: -it[1].time))

    async def listed(
        self, backend: Backend, owner: str, since: float = 0
    ) -> list[tuple[Assignment, Note]]:
        found = []
        for link, note in (await self.notes(backend, owner)).items():
            if note.time < since:
                break
            with suppress(WaterbugError):
                found.append((read_link(link), note))
        return found

    async def put(self, backend: Backend, owner: str, notes: dict[str, Note | None]) -> None:
        changes = {link: it and it.model_dump(exclude_defaults=True) for link, it in notes.items()}
        await backend.store.progress.change(owner, self.topic, changes)
