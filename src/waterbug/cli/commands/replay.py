"""`waterbug replay`."""

from __future__ import annotations

import json

from waterbug.cli import match_text
from waterbug.cli.arguments import GameId, Json, Moves, Options, Position, open_match
from waterbug.core.i18n import _

HELP = _("Play out a list of moves and show where it leads.")


def replay(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    as_json: Json = False,
) -> None:
    match = open_match(game, options, position, moves)
    if as_json:
        print(json.dumps(match.summary()))
        return
    print(match_text.board_and_state(match))
    print(_("Position: {position}").format(position=match.position))
    print(_("Record: {record}").format(record=match.record))
    if match.legal_moves:
        print(match_text.legal_moves(match))
