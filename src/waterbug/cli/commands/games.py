"""`waterbug games`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from waterbug.cli.arguments import Json
from waterbug.core.i18n import _
from waterbug.games import GameDescription, describe, every_class, game_class

HELP = _("List the games, or one game's options.")


def games(
    game: Annotated[str | None, typer.Argument(help=_("Show this game's options."))] = None,
    as_json: Json = False,
) -> None:
    found = [describe(rules) for rules in ([game_class(game)] if game else every_class())]
    if as_json:
        print(json.dumps(found[0] if game else found))
    elif game:
        _print_game(found[0])
    else:
        rows = ((entry["id"], entry["name"], entry["blurb"]) for entry in found)
        _print_table((_("Game"), _("Name"), _("What you do")), rows)


def _print_game(entry: GameDescription) -> None:
    print(entry["name"], entry["blurb"], sep="\n")
    defaults = {option["key"]: option["default"] for option in entry["options"]}
    _print_table(
        (_("Option and default"), _("Meaning"), _("Values")),
        ((f"{o['key']}={o['default']}", o["label"], o["allowed"]) for o in entry["options"]),
    )
    _print_table(
        (_("Variation"), _("Options")),
        (
            (p["name"], " ".join(f"{k}={v}" for k, v in p["options"].items() if v != defaults[k]))
            for p in entry["presets"]
        ),
    )


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*row)
    if table.rows:
        Console(markup=False).print(table)
