"""Records as Othello players keep them: `f5d6c3`, after a board unless play began at the start."""

from __future__ import annotations

import re
from collections.abc import Sequence

from waterbug.core.game import PASS, Game
from waterbug.core.records import ParsedRecord, RecordFormat, more_than_one

from .rules import Position, Reversi

_FIRST_MOVE = re.compile(
    r"(?<![^\s,])(?:[0-9]{1,3}(?:\.+|\)) ?)?(?:[a-z][0-9]|pass|p[as]\b|--(?= ?[a-h][0-9]))"
    r"|(?<=[-xo*])[a-h][0-9]|$"
)
_SQUARE = re.compile("[-.·_xo*●○]")
_MIN_SQUARES = 12
"""Text with fewer is not even a mistaken board."""


class ReversiRecordFormat(RecordFormat[Position]):
    def write(self, start: Position, moves: Sequence[str]) -> str:
        transcript = "".join(move for move in moves if move != PASS)
        # It takes two moves to tell a smaller board from the usual one.
        if start == self.game.start() and len(moves) >= (1 if self.game == Reversi() else 2):
            return transcript
        return f"{self.game.text(start)} {transcript}".rstrip()

    def split(self, text: str, moves_expected: bool) -> ParsedRecord:
        if text.startswith("(;"):
            return self._from_ggf(text)
        board, _semicolon, comment = text.partition(";")
        if _board_length(board) == len(board) > 0:
            # What follows on that line is OBF's comment, which lists moves with their scores.
            if _board_length(moves := comment.partition("\n")[2]):
                raise more_than_one()
            return ParsedRecord(self.game, board, moves)
        if length := _board_length(text):
            return ParsedRecord(self.game, text[:length], text[length:])
        return ParsedRecord(self._sized_for(text), None, text)

    def _from_ggf(self, text: str) -> ParsedRecord:
        """Generic Game Format: `(;GM[Othello]BO[8 ---… *]B[f5//0.01]W[d6];)`."""
        if text.count("(;") > 1:
            raise more_than_one()
        board = re.search(r"(?<![a-z])bo\[[0-9]+\s([^\[\]]*)\]", text)
        moves = re.findall(r"(?<![a-z])[bw]\[([^\[\]/]*)", text)
        if not (board or moves):
            return ParsedRecord(self.game, None, text)
        return ParsedRecord(self.game, board[1] if board else None, " ".join(moves))

    def _sized_for(self, transcript: str) -> Game[Position]:
        """A transcript does not state its board, but no two sizes share their first two moves."""
        opening = self.game.split_moves(" ".join(transcript.split()))[:2]
        for size in Reversi.size.choices if len(opening) == 2 else ():
            game, (first, second) = Reversi({"size": size}), opening
            start = game.start()
            if first in game.moves(start) and second in game.moves(game.after(start, first)):
                return game
        return self.game


def _board_length(text: str) -> int:
    """How many characters a board takes at the head of some text; 0 if there is none."""
    end = next(_FIRST_MOVE.finditer(text)).start()
    return end if len(_SQUARE.findall(text, 0, end)) >= _MIN_SQUARES else 0
