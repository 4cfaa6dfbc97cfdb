"""Boards and transcripts, in the many ways that Othello players and programs write them."""

from __future__ import annotations

import re

from waterbug.core.errors import PositionError
from waterbug.core.game import PASS
from waterbug.core.i18n import _
from waterbug.core.notation import quoted

_SIZES = (16, 36, 64)
_SPELLINGS = str.maketrans("*b●w○.·_", "xxxoo---", " /|,")
_COLUMNS = re.compile(r"a[ ,]?b[ ,]?c[ ,]?d(?:[ ,]?e[ ,]?f(?:[ ,]?g[ ,]?h)?)?")
_ROW_NUMBER = re.compile(r"(?<![^ ,|])[1-8](?=[ ,|]|$)")
_SIDE_IN_WORDS = re.compile(r" (?:(b)lack|(w)hite|(\S))(?: to (?:move|play)|['’]s turn)?\.?$")

_SCORE = re.compile(r"(?<![^ ,;])(?:\(?[0-9]{1,2} ?[-:] ?[0-9]{1,2}\)?|1/2-1/2|\*)$")
_TOKEN = re.compile(
    r"""
      (?P<square>[a-z][0-9])(?:(?![0-9])|(?=[0-9]{1,3}\.))[!?]*
    | (?P<passed>pass|paso|pa|ps|@@|-{2,4}(?!-))(?![0-9])
    | [0-9]{1,3}(?:\.+|[):])
    | (?P<number>[0-9]{1,3})(?=[ ,;]+[a-z])
    | [ ,;.-]
    | (?P<other>[a-z][0-9]+|[^ ,;]+)
    """,
    re.VERBOSE,
)


def split_transcript(text: str) -> list[str]:
    """The moves of tidied text, less move numbers and the final score.

    Whatever is not understood stays in the list, to be refused when its turn comes.
    """
    moves: list[str] = []
    for token in _TOKEN.finditer(_SCORE.sub("", text)):
        if token["number"] and int(token["number"]) <= len(moves) + 1:
            continue
        if kind := token.lastgroup:
            moves.append(PASS if kind == "passed" else token[kind])
    return moves


def split_board(text: str) -> tuple[str, str]:
    """The squares of a tidied board as `x`, `o` and `-`, and who moves if it says.

    It is one line of Othello board format, or rows, which may have their coordinates.
    """
    if _COLUMNS.match(text.lstrip(" ,|")):
        text = _ROW_NUMBER.sub("", _COLUMNS.sub("", text)).strip()
    side = ""
    if found := _SIDE_IN_WORDS.search(text):
        letter = found[1] or found[2] or found[3]
        # In a board with spaces between its squares, a last letter may be just the last square.
        if len(found[0]) > 2 or text.count(" ") == 1:
            text, side = text[: found.start()], letter
    squares = text.translate(_SPELLINGS)
    if not side and len(squares) - 1 in _SIZES:
        squares, side = squares[:-1], squares[-1]
    if strange := sorted(set(squares) - set("xo-")):
        raise PositionError(
            _("A square is written X, O or -, not {text}.").format(text=quoted(strange[0]))
        )
    if len(squares) not in _SIZES:
        raise PositionError(
            _("A Reversi board has 16, 36 or 64 squares, not {count}.").format(count=len(squares))
        )
    return squares, side.translate(_SPELLINGS) or side
