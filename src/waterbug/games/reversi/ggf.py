"""Generic Game Format: `(;GM[Othello]BO[8 ---… *]B[f5//0.01]W[d6];)`. Plain SGF is the same."""

from __future__ import annotations

import re
from collections.abc import Iterator

from waterbug.core.errors import InvalidMoveError
from waterbug.core.game import PASS, Game
from waterbug.core.i18n import _
from waterbug.core.notation import quoted
from waterbug.core.records import ParsedRecord, more_than_one, not_understood

from .notation import other_size
from .rules import Position

_PROPERTY = re.compile(r"[\s;]*+([a-z]++)\[([^\[\]]*+)\]")
# The players, their ranks and clocks, the place, the result, and comments.
_DESCRIBING = re.compile(r"[prt][bw]|[bw][lrt]|ap|c|ca|co|dt|ev|ff|gc|gn|pc|re|ro|so|ti|tm|us")
# Any other value is another game, such as Anti-Othello. An `r` is a start that `BO` gives.
_VALUES = {
    "gm": "othello|reversi|2",
    "ty": "s?[468](?:r[0-9]*)?",
    "sz": "[468]",
    "bo": r"[468]\s.*",
}
_SEATS = {"b": 1, "w": 2}


def read_ggf(game: Game[Position], text: str) -> ParsedRecord:
    """The one game in tidied text."""
    if text.count("(;") > 1:
        raise more_than_one()
    settings: dict[str, str] = {}
    moves: list[tuple[int, str]] = []
    for name, value in _properties(text):
        if name in _SEATS:
            moves.append((_SEATS[name], value.partition("/")[0].strip() or PASS))
        elif name in _VALUES and re.fullmatch(_VALUES[name], value, re.DOTALL) and not moves:
            if settings.setdefault(name, value) != value:
                raise more_than_one()
        elif not _DESCRIBING.fullmatch(name):
            raise not_understood(f"{name}[{value}]")
    board = settings["bo"][1:] if "bo" in settings else None
    if size := re.search("[468]", settings.get("sz") or settings.get("ty", "")):
        if not board and "size" in game.stated and game.options["size"] != size[0]:
            raise other_size(size[0], game.options["size"])
        game = game.changed({"size": size[0]})
    _check_colours(*(game.load(board) if board else (game, game.start())), moves)
    return ParsedRecord(game, board, " ".join(move for _seat, move in moves))


def _properties(text: str) -> Iterator[tuple[str, str]]:
    end = len("(")
    while found := _PROPERTY.match(text, end):
        yield found[1], found[2]
        end = found.end()
    # Without its closing bracket, the record may have been cut short.
    if not re.fullmatch(r"[\s;]*\)", text[end:]):
        raise not_understood(text[end:].lstrip(";) \n") or text[-20:])


def _check_colours(game: Game[Position], position: Position, moves: list[tuple[int, str]]) -> None:
    """An illegal move ends the check, and is refused when the moves are played."""
    for number, (seat, typed) in enumerate(moves, 1):
        move = "".join(game.split_moves(typed))
        if move != PASS and game.moves(position) == [PASS]:
            position = game.after(position, PASS)
        if game.result(position) or move not in game.moves(position):
            return
        if seat != position.seat:
            message = _("Move {number}, {move}, is marked with the wrong colour.")
            raise InvalidMoveError(message.format(number=number, move=quoted(move)))
        position = game.after(position, move)
