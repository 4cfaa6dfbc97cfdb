"""Records as Othello players keep them: `f5d6c3`, after a board unless play began at the start."""

from __future__ import annotations

import re
from collections.abc import Sequence

from waterbug.core.errors import PositionError
from waterbug.core.game import PASS, Game
from waterbug.core.i18n import _
from waterbug.core.notation import quoted
from waterbug.core.records import ParsedRecord, RecordFormat, more_than_one

from .ggf import read_ggf
from .notation import has_moves, other_size, seat_flags, split_board, without_comment
from .rules import Position, Reversi

_FIRST_MOVE = re.compile(
    r"(?<![^\s,])(?:[0-9]{1,3}(?:\.+|\)) ?)?(?:[a-z][0-9]|pass|p[as]\b|--(?= ?[a-h][0-9]))"
    r"|(?<=[-xo*])[a-h][0-9]|$"
)
_SQUARE = re.compile("[-.·_xo*●○]")
_MIN_SQUARES = 12
"""Text with fewer is not even a mistaken board."""
# A line of a title has a word that is neither squares, the columns' letters nor a pass.
_WORD = re.compile(r"\b(?![xobw_]+\b|abcd|pas[so]\b)[^\W\d]{3,}\b")
_COLOUR = re.compile(r"\b(?:black|white|red|yellow|[xo]\b|(?:negr|blanc|roj|amarill)[ao])")
_EXAMPLES = {8: "f5d6c3", 6: "c2b4c5", 4: "b1a1a2"}


class ReversiRecordFormat(RecordFormat[Position]):
    game: Reversi

    @property
    def names(self) -> tuple[str, ...]:
        return "reversi", "othello"

    def write(self, start: Position, moves: Sequence[str]) -> str:
        transcript = "".join(move for move in moves if move != PASS)
        # It takes two moves to tell a smaller board from the usual one.
        if start == self.game.start() and len(moves) >= (1 if self.game == Reversi.usual() else 2):
            return transcript
        return f"{self.game.text(start)} {transcript}".rstrip()

    def example(self) -> str:
        return _EXAMPLES[self.game.size]

    def split(self, text: str, moves_expected: bool) -> ParsedRecord:
        if text.startswith("(;"):
            return read_ggf(self.game, text)
        title, rest = _split_title(text)
        board, _semicolon, after = rest.partition(";")
        if _board_length(board) == len(board) > 0:
            comment, _line_end, moves = after.partition("\n")
            if _board_length(moves):
                raise more_than_one()
            board = without_comment(f"{board};{comment}")
        elif length := _board_length(rest):
            board, moves = rest[:length], rest[length:]
        else:
            return ParsedRecord(self.game, None, text)
        return ParsedRecord(self.game, _titled(board, title), moves)

    def game_for(self, moves: str) -> Game[Position]:
        """A transcript does not state its board, but no two sizes share their first two moves."""
        opening = self.game.split_moves(" ".join(moves.split()))[:2]
        games = (Reversi({"size": size}) for size in Reversi.size.choices if len(opening) == 2)
        fitting = next((game for game in games if _opens(game, *opening)), self.game)
        if fitting != self.game and "size" in self.game.stated:
            raise other_size(fitting.size, self.game.size)
        return fitting


def _opens(game: Reversi, first: str, second: str) -> bool:
    start = game.start()
    return first in game.moves(start) and second in game.moves(game.after(start, first))


def _split_title(text: str) -> tuple[str, str]:
    """The lines of words at the head of some text, and the rest."""
    lines = text.split("\n")
    count = next((index for index, line in enumerate(lines) if not _is_title(line)), 0)
    return " ".join(lines[:count]), "\n".join(lines[count:])


def _is_title(line: str) -> bool:
    return bool(_WORD.search(line)) and not ("=" in line or _board_length(line) or has_moves(line))


def _titled(board: str, title: str) -> str:
    """A board, with who its title says is to move."""
    if flags := seat_flags(title):
        return board + flags
    if (
        _COLOUR.search(title)
        and "seat=" not in board
        and not split_board(" ".join(board.split()))[1]
    ):
        message = _("Waterbug cannot tell who moves from {text}. Put X or O after the board.")
        raise PositionError(message.format(text=quoted(title)))
    return board


def _board_length(text: str) -> int:
    """How many characters a board takes at the head of some text; 0 if there is none."""
    end = next(_FIRST_MOVE.finditer(text)).start()
    return end if len(_SQUARE.findall(text, 0, end)) >= _MIN_SQUARES else 0
