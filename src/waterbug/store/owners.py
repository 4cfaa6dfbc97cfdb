"""The browsers that own a data folder, having come with a token that only its reader can make.

They are files and not rows, so that a command can make a token for a running server, and so that
restoring a backup changes no owner.
"""

from __future__ import annotations

import hashlib
import secrets
from pathlib import Path

from waterbug.core.i18n import _

from .backup import saying_why_not


class Owners:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "owners"

    def new_token(self) -> str:
        """A token that can be used once. Any unused one stops working."""
        token = secrets.token_hex(16)
        with saying_why_not(_("Cannot write {path}: {cause}."), self._folder):
            self._folder.mkdir(0o700, exist_ok=True)
            for unused in self._folder.glob("token-*"):
                unused.unlink(missing_ok=True)
            self._file_of(token).touch()
        return token

    def admit(self, player: str, token: str) -> None:
        """Spend a token on a browser, if it is still good."""
        if self._file_of(token).exists():
            self._file_of(token).replace(self._folder / f"browser-{player}")

    def __contains__(self, player: str) -> bool:
        return (self._folder / f"browser-{player}").exists()

    def _file_of(self, token: str) -> Path:
        return self._folder / f"token-{hashlib.sha256(token.encode(errors='replace')).hexdigest()}"
