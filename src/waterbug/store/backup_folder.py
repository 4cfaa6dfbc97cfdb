"""The backups that Waterbug makes by itself, in the data folder's `backups/`."""

from __future__ import annotations

import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock

from waterbug.core.i18n import N_, _
from waterbug.play.errors import StorageError

from .backup import DRAFT_PREFIX, back_up, saying_why_not
from .integrity import checked_revision, contents

Reason = Literal["daily", "before-upgrade", "before-restore", "before-clean-up"]

KEPT = 7
"""Days of daily ones, and backups before a clean-up. The other kinds are rare, and all stay."""

_REASONS = {
    "daily": N_("routine"),
    "before-upgrade": N_("before an upgrade"),
    "before-restore": N_("before a backup was restored"),
    "before-clean-up": N_("before a clean-up"),
}
_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\d)_(\d\d)(\d\d)_({'|'.join(_REASONS)})\.sqlite3")


class Backup(NamedTuple):
    """They are put in order by their numbers, since a computer's clock may be wrong."""

    number: int
    day: str
    time: str
    reason: str
    path: Path

    @property
    def words(self) -> str:
        return f"{self.day} {self.time}, {_(_REASONS[self.reason])}"


class BackupFolder:
    def __init__(
        self,
        data_folder: Path,
        name: str = "backups",
        copy_to: Callable[[Path], None] | None = None,
    ) -> None:
        """With no `copy_to`, they are copies of the folder's own file."""
        self.path, self._copy_to = data_folder / name, copy_to or partial(back_up, data_folder)

    def listed(self) -> list[Backup]:
        """The latest first."""
        found = []
        for path in self.path.glob("*.sqlite3"):
            if named := _NAME.fullmatch(path.name):
                number, day, hour, minute, reason = named.groups()
                found.append(Backup(int(number), day, f"{hour}:{minute}", reason, path))
        return sorted(found, reverse=True)

    def with_contents(self) -> list[tuple[Backup, str]]:
        """Those that can be read, each with how much it holds."""
        found = []
        for backup in self.listed():
            with suppress(sqlite3.Error):
                found.append((backup, contents(backup.path)))
        return found

    def latest_whole(self) -> Backup | None:
        """The latest that can be restored."""
        for backup in self.listed():
            with suppress(StorageError, OSError, sqlite3.Error):
                checked_revision(backup.path)
                return backup
        return None

    def add(self, reason: Reason) -> Path:
        """Back the data up now. A daily backup takes the place of one from earlier in the day."""
        with self.locked():
            for abandoned in self.path.glob(f"{DRAFT_PREFIX}*"):
                shutil.rmtree(abandoned)
            before, now = self.listed(), datetime.now()
            number = before[0].number + 1 if before else 1
            path = self.path / f"{number:05}_{now:%Y-%m-%d_%H%M}_{reason}.sqlite3"
            self._copy_to(path)
            for old in _outdated(before, reason, f"{now:%Y-%m-%d}"):
                old.path.unlink()
        return path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """While the backups are being changed, by one process at a time."""
        with saying_why_not(_("Cannot change the backups in {path}: {cause}."), self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / ".lock"):
                yield


def _outdated(before: list[Backup], reason: Reason, today: str) -> list[Backup]:
    """Those that go to make room for a new one."""
    alike = [old for old in before if old.reason == reason]
    if reason != "daily":
        return alike[KEPT - 1 :] if reason == "before-clean-up" else []
    days = [*dict.fromkeys([today, *(old.day for old in alike)])][:KEPT]
    # One from before a restore stays, for whoever has tried the wrong backup first.
    since_restore = takewhile(lambda old: old.reason != "before-restore", before)
    replaced = [old for old in since_restore if old in alike[:1] and old.day == today]
    return replaced + [old for old in alike if old.day not in days]
