"""`waterbug serve`, which is also what `waterbug` alone does."""

from __future__ import annotations

import gc
from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.data import (
    MOST_DAYS,
    DatabaseUrl,
    asked_to_restore,
    folder_of,
    offering_backup,
    url_of,
)
from waterbug.core.i18n import _

HELP = _("Start the server and open a browser.")
_HOST_HELP = _(
    "Listen on exactly this address; 0.0.0.0 is all of them. "
    "Without it: this computer alone, and the local network while a class is open."
)
_PUBLIC_HELP = _("The address of the HTTPS proxy in front. Making a class then takes a key.")
_PORT_HELP = _("Use exactly this port. Without it: 8642, or the next one free.")
_KEEP_HELP = _("Delete classes and games unused for N days, after a backup. Without it: never.")
_DATA_HELP = _("Keep saved games in this folder instead of your data folder.")
_METRICS_HELP = _("Give Prometheus its metrics on this port. Without it: no metrics.")
_METRICS_HOST_HELP = _("The address for --metrics-port. Whoever can reach it can read them.")
_MOST_HELP = _("Refuse newcomers while this server has N children in lessons. Without it: 3100.")
_DRAIN_HELP = _(
    "After SIGTERM, fail /readyz for N seconds before stopping. "
    "Without it: 3 with --database, and else 0."
)


def serve(
    host: Annotated[str | None, typer.Option(help=_HOST_HELP)] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=_PORT_HELP)] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=_("Open no browser."))] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help=_PUBLIC_HELP)] = None,
    keep_days: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_DAYS, help=_KEEP_HELP)
    ] = None,
    database: DatabaseUrl = None,
    metrics_port: Annotated[
        int | None, typer.Option(metavar="PORT", min=0, max=65535, help=_METRICS_HELP)
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(metavar="HOST", help=_METRICS_HOST_HELP)
    ] = "127.0.0.1",
    drain_seconds: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=600, help=_DRAIN_HELP)
    ] = None,
    most_children: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1_000_000, help=_MOST_HELP)
    ] = None,
) -> None:
    gc.disable()  # Starting makes no garbage, and looking for some is a tenth of it.
    try:
        from waterbug.store.integrity import DamagedDataError
        from waterbug.web.server import Settings, run

        folder = folder_of(data)
        settings = Settings(
            folder=folder,
            host=host,
            port=port,
            open_browser=not no_browser,
            public_url=public_url,
            keep_days=keep_days,
            metrics_host=metrics_host,
            metrics_port=metrics_port,
            drain_seconds=drain_seconds,
            most_children=most_children,
        )
        with offering_backup(folder):
            try:
                run(settings, url_of(database))
            except DamagedDataError as damage:
                if not asked_to_restore(folder, damage):
                    raise
                run(settings)
    finally:
        gc.enable()
