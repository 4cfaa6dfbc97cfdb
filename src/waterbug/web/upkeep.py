"""What a server does to its data unasked: checkpoints, backups, and a host's `--keep-days`."""

from __future__ import annotations

import asyncio
import logging
from datetime import date
from functools import partial
from time import monotonic, time

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.store import classes, clean_up, deleted_classes
from waterbug.store.database import Database
from waterbug.store.snapshot import backups_of

from .context import Services

BACKUP_SECONDS = 600
"""While the data keeps changing, the day's backup is made again this often."""

_IDLE_SECONDS = 1
_RETRY_SECONDS = 30
_EXPIRY_SECONDS = 3_600
_DAY = 86_400

_log = logging.getLogger(__name__)


async def keep_data_safe(database: Database) -> None:
    """Checkpoint when idle, back up what has changed, and take deleted classes out of backups.

    PostgreSQL's routine backups are its host's to make, so there only the last of these is done.
    """
    if database.shared:
        await _keep_purging(database)
    backups = backups_of(database)
    seen = checkpointed = database.writes
    backed_up, due = None, monotonic()
    while True:
        await asyncio.sleep(_IDLE_SECONDS)
        if checkpointed != seen == database.writes:
            checkpointed = seen
            await asyncio.to_thread(database.checkpoint)
        seen = database.writes
        try:
            await asyncio.to_thread(deleted_classes.purge, backups)
            if backed_up != seen and monotonic() >= due:
                due = monotonic() + BACKUP_SECONDS
                await asyncio.to_thread(backups.add, "daily")
                backed_up = seen
        except WaterbugError as error:
            _log.error("%s", error)
            await asyncio.sleep(_RETRY_SECONDS)


async def _keep_purging(database: Database) -> None:
    """Every server does, since any may once have led, and made a backup before a clean-up."""
    done = frozenset[str]()
    while True:
        try:
            done = await asyncio.to_thread(deleted_classes.purge_for, database, done)
        except WaterbugError as error:
            _log.error("%s", error)
        await asyncio.sleep(_RETRY_SECONDS)


def back_up_at_stop(database: Database) -> None:
    """So that the latest backup has the last minutes of a lesson too."""
    try:
        if database.writes and not database.shared:
            backups_of(database).add("daily")
    except WaterbugError as error:
        _log.error("%s", error)


async def keep_expiring(services: Services, days: int) -> None:
    """Every hour, and as soon as this server becomes the one of several that does the chores."""
    peers = services.database.peers
    while True:
        if peers.leading:
            await asyncio.sleep(_EXPIRY_SECONDS)
        while not peers.leading:
            await asyncio.sleep(_IDLE_SECONDS)
        await expire(services, days)


async def expire(services: Services, days: int) -> None:
    """Delete what has gone unused, but only after a backup, and say what went."""
    database, before = services.database, (time() // _DAY - days) * _DAY
    if not database.peers.leading:
        return
    # A hosted server's output goes to a log, which is no place for a class's code or name.
    logged = database.shared or services.hosting.public_url
    try:
        old = [it for it in await database.fetch(classes.headers) if it.used < before]
        games = await database.fetch(partial(clean_up.count_old_matches, before))
        if not (old or games):
            return
        backup = await asyncio.to_thread(backups_of(database).add, "before-clean-up")
        message = ngettext(
            "Deleting what has been unused for {days} day. It is all in {file}",
            "Deleting what has been unused for {days} days. It is all in {file}",
            days,
        )
        print(message.format(days=days, file=backup), flush=True)
        deleted = 0
        for header in old:
            await database.peers.catch_up()
            classroom = await services.classes.find(header.code)
            if classroom and classroom.state.used < before:
                await services.classes.delete(classroom)
                deleted += 1
                if not logged:
                    message = _("Deleted class {code}, {name}, last used on {day}.")
                    day = date.fromtimestamp(header.used)
                    print(message.format(code=header.code, name=header.name, day=day), flush=True)
        if logged and deleted:
            message = ngettext("Deleted {count} class.", "Deleted {count} classes.", deleted)
            print(message.format(count=deleted), flush=True)
        if games:
            await database.commit(partial(clean_up.delete_old_matches, before))
            await services.matches.new_day()
            message = ngettext(
                "Deleted {count} game outside classes.",
                "Deleted {count} games outside classes.",
                games,
            )
            print(message.format(count=games), flush=True)
    except WaterbugError as error:
        _log.error("%s", error)
