"""`waterbug serve`, which is also what `waterbug` alone does."""

from __future__ import annotations

import gc
from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.arguments import named_file
from waterbug.core.i18n import _

HELP = _("Start the server and open a browser.")
_HOST_HELP = _(
    "Listen on exactly this address; 0.0.0.0 is all of them. "
    "Without it: this computer alone, and the local network while a class is open."
)
_PUBLIC_HELP = _("The address of the HTTPS proxy in front. Making a class then takes a key.")
_PORT_HELP = _("Use exactly this port. Without it: 8642, or the next one free.")
_DATA_HELP = _("Keep saved games in this folder instead of your data folder.")


def serve(
    host: Annotated[str | None, typer.Option(help=_HOST_HELP)] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=_PORT_HELP)] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=_("Open no browser."))] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help=_PUBLIC_HELP)] = None,
) -> None:
    gc.disable()  # Starting makes no garbage, and looking for some is a tenth of it.
    try:
        from waterbug.web.server import run

        run(host, port, data and named_file(data), not no_browser, public_url)
    finally:
        gc.enable()
