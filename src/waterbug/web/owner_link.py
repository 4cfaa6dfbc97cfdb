"""The link that makes a browser an owner, who has every class and the backups."""

from __future__ import annotations

import sys
import threading
import webbrowser
from pathlib import Path

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.store.owners import Owners


def hand_over_token(folder: Path, url: str, open_browser: bool) -> threading.Thread | None:
    """Open the link that makes a browser the folder's owner, or else print it."""
    try:
        link = f"{url}open?token={Owners(folder).new_token()}"
    except WaterbugError as error:  # A full disk is no reason not to look at what is saved.
        print(error, file=sys.stderr)
        link = url

    def hand_over() -> None:
        if not (open_browser and webbrowser.open(link)):
            message = _("To reach every class and the backups, open this once: {link}")
            print(message.format(link=link), flush=True)

    if not open_browser:
        hand_over()
        return None
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=hand_over, daemon=True)
    opening.start()
    return opening
