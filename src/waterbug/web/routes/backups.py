"""Becoming the data folder's owner, and the backups that only an owner may have."""

from __future__ import annotations

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.responses import FileResponse, RedirectResponse
from starlette.background import BackgroundTask
from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, NotFoundError
from waterbug.store.backup import saying_why_not
from waterbug.store.restore import check_restorable, not_in_place
from waterbug.store.snapshot import back_up_database, backups_of
from waterbug.web.context import AppServices
from waterbug.web.restoring import UPLOAD, Restoring
from waterbug.web.roles import AsOwner, use_owners_token
from waterbug.web.routing import json_router

router = json_router()


class RestoreStatus(TypedDict):
    busy: bool
    problem: str


async def _check_alone(services: AppServices) -> None:
    if services.database.shared:
        raise not_in_place()


_MAY_RESTORE = [AsOwner, Depends(_check_alone)]


@router.get("/open", response_class=RedirectResponse)
async def use_token(request: Request, services: AppServices, token: str = "") -> RedirectResponse:
    await use_owners_token(request, services, token)
    return RedirectResponse("/", 303)


@router.get("/api/backup", dependencies=[AsOwner])
async def download(services: AppServices) -> FileResponse:
    scratch = tempfile.TemporaryDirectory()
    copy = Path(scratch.name) / f"waterbug-{date.today()}.sqlite3"
    await asyncio.to_thread(back_up_database, services.database, copy)
    return FileResponse(
        copy,
        filename=copy.name,
        media_type="application/vnd.sqlite3",
        headers={"cache-control": "no-store"},
        background=BackgroundTask(scratch.cleanup),
    )


@router.get("/api/backup/restore", dependencies=[AsOwner])
async def restore_status(services: AppServices) -> RestoreStatus:
    restoring = services.hosting.restoring
    return {"busy": restoring.busy, "problem": restoring.problem}


@router.post("/api/backup/restore", status_code=204, dependencies=_MAY_RESTORE)
async def restore_file(
    request: Request, services: AppServices, name: Annotated[str, Query(max_length=255)] = UPLOAD
) -> None:
    """The body is the backup itself, and `name` is what to call it in a refusal."""
    upload = services.database.folder / UPLOAD
    with _one_at_a_time(services.hosting.restoring, upload):
        with saying_why_not(_("Cannot write {path}: {cause}."), upload), upload.open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        await asyncio.to_thread(check_restorable, upload, name)
        services.hosting.restoring.begin(upload)


@router.post("/api/backup/restore/{number}", status_code=204, dependencies=_MAY_RESTORE)
async def restore_automatic(number: int, services: AppServices) -> None:
    database = services.database
    listed = backups_of(database).listed()
    if not (backup := next((it for it in listed if it.number == number), None)):
        raise NotFoundError(_("A newer backup has taken that one’s place. Reload this page."))
    with _one_at_a_time(services.hosting.restoring, database.folder / UPLOAD):
        await asyncio.to_thread(check_restorable, backup.path, backup.path.name)
        services.hosting.restoring.begin(backup.path)


@contextmanager
def _one_at_a_time(restoring: Restoring, upload: Path) -> Iterator[None]:
    if restoring.busy:
        raise HaltedError(_("A backup is being restored already."))
    restoring.busy = True
    try:
        yield
    except BaseException:
        upload.unlink(missing_ok=True)
        restoring.busy = False
        raise
