"""The `waterbug` command. Every command is loaded, so each imports heavy things lazily."""

from __future__ import annotations

import importlib
import io
import os
import pkgutil
import re
import sys
from itertools import pairwise

import typer

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from . import commands
from .commands.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for found in pkgutil.iter_modules(commands.__path__):
    module = importlib.import_module(f"{commands.__name__}.{found.name}")
    app.command(help=module.HELP)(getattr(module, found.name))


@app.callback(
    invoke_without_command=True,
    help=_("Math games to play, solve and teach. With no command, starts the server."),
)
def default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    """Run a command. A refusal is one message on standard error and exit status 2."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or pipe an old code page. A terminal keeps its own
            # encoding, and one that cannot show every quotation mark is no reason to stop.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    try:
        _refuse_stray_database(sys.argv)
        app(prog_name="waterbug")
    except WaterbugError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


def _refuse_stray_database(arguments: list[str]) -> None:
    """Any other refusal would repeat the argument, with its password."""
    for before, argument in pairwise(arguments):
        stray = re.match(r"(?!--database=)(-[\w-]+=)?postgres[\w+]*://", argument, re.IGNORECASE)
        if stray and before != "--database":
            raise WaterbugError(_("A database’s address goes after --database."))
