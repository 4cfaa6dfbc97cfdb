"""Restoring a backup under a server, which stops for it so that nothing stale is left in memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from waterbug.core.errors import WaterbugError
from waterbug.store.restore import restore

UPLOAD = "uploaded.sqlite3"
"""In the data folder, from when it is sent until it is restored or refused."""


@dataclass
class Restoring:
    """It outlasts the server that it stops, to tell the page how things went."""

    stop_server: Callable[[], None] = lambda: None
    busy: bool = False
    source: Path | None = None
    problem: str = ""

    def begin(self, source: Path) -> None:
        self.source, self.problem = source, ""
        self.stop_server()

    def finish(self, folder: Path) -> bool:
        """Once the server has stopped: whether that was for a restore, so that it must go on."""
        source, self.source = self.source, None
        try:
            if source:
                restore(folder, source)
        except WaterbugError as error:
            self.problem = str(error)
        self.busy = False
        (folder / UPLOAD).unlink(missing_ok=True)
        return source is not None
