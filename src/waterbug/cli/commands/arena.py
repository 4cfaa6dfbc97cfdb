"""`waterbug arena`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from waterbug.cli.arguments import GameId, Json, Moves, Options, Position, open_match
from waterbug.cli.progress import interruptible, progress
from waterbug.core.board import board_of
from waterbug.core.i18n import _

HELP = _("Play bots against each other, and count who wins.")
_MAX_GAMES = 1_000_000

Level = Annotated[
    int, typer.Option(min=0, max=5, metavar="L", help=_("A level from 1 to 5, or 0 for random."))
]


def arena(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    first: Level = 5,
    second: Level = 1,
    games: Annotated[int, typer.Option(min=1, max=_MAX_GAMES, metavar="N")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="S", help=_("Make it repeatable."))] = None,
    as_json: Json = False,
) -> None:
    from waterbug.coach import experiments

    match = open_match(game, options, position, moves)
    board_of(match.game).check_fits()
    with interruptible(), progress():
        score = experiments.arena(match, first, second, games, seed)._asdict()
    words = _("First won {first}, second won {second}, and {draws} were drawn.")
    print(json.dumps(score) if as_json else words.format(**score))
