"""`waterbug hint`."""

from __future__ import annotations

import json

from waterbug.cli import match_text
from waterbug.cli.arguments import (
    GameId,
    Json,
    Moves,
    Options,
    Position,
    Seconds,
    budget,
    open_match,
)
from waterbug.cli.progress import interruptible, progress
from waterbug.core.i18n import _

HELP = _("Suggest a move, and say why.")


def hint(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    seconds: Seconds = None,
    as_json: Json = False,
) -> None:
    from waterbug.coach import hints

    match = open_match(game, options, position, moves)
    with interruptible(), progress():
        found = hints.hint(match, budget(seconds))
    if as_json:
        print(json.dumps(found.summary()))
        return
    print(match_text.board_and_state(match), found.reason.why, sep="\n")
    print(_("Move: {move}").format(move=found.reason.move))
    if found.line:
        print(_("Best play: {moves}").format(moves=" ".join(found.line)))
