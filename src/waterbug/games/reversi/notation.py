"""Boards and transcripts, in the many ways that Othello players and programs write them."""

from __future__ import annotations

import re

from waterbug.core.errors import InvalidMoveError, PositionError
from waterbug.core.game import PASS
from waterbug.core.i18n import _
from waterbug.core.notation import check_move_numbers, quoted

_SIZES = (16, 36, 64)
_SPELLINGS = str.maketrans("*b●w○.·_", "xxxoo---", " /|,")
_COLUMNS = re.compile(r"a[ ,]?b[ ,]?c[ ,]?d(?:[ ,]?e[ ,]?f(?:[ ,]?g[ ,]?h)?)?")
_ROW_NUMBER = re.compile(r"(?<![^ ,|])[1-8](?=[ ,|]|$)")
_SIDE_IN_WORDS = re.compile(r" (?:(b)lack|(w)hite|(\S))(?: to (?:move|play)|['’]s turn)?\.?$")

_WHO_MOVES = re.compile(r"\b(?:(b)lack|(w)hite|([xo]))(?: to (?:move|play)|['’]s (?:turn|move))\b")
_SCORED_MOVE = re.compile(r"\b[a-h][1-8]:[-+]?[0-9]+")
_MOVES = re.compile(r"^[^a-z]*(?:[a-h][1-8]|pa(?:ss)?\b)|[a-h][1-8][^a-z]*[a-h][1-8]")

_SCORE = re.compile(r"(?<![^ ,;])(?:\(?([0-9]{1,2}) ?[-:] ?([0-9]{1,2})\)?|1/2-1/2|\*)$")
_TOKEN = re.compile(
    r"""
      (?P<square>[a-z][0-9])(?:(?![0-9])|(?=[0-9]{1,3}\.))[!?]*
    | (?P<passed>pass|paso|pa|ps|@@|-{2,4}(?!-))(?![0-9])
    | (?P<label>[0-9]{1,3})(?:\.+|[):])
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
    numbers: list[int] = []
    if (score := _SCORE.search(text)) and sum(map(int, score.groups(0))) <= max(_SIZES):
        text = text[: score.start()]
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "label" or (kind == "number" and int(token[kind]) <= len(moves) + 1):
            numbers.append(int(token[kind]))
        elif kind:
            moves.append(PASS if kind == "passed" else token[kind])
    check_move_numbers(numbers)
    return moves


def other_size(found: object, stated: object) -> InvalidMoveError:
    """The refusal of moves that belong on another board than the one that was asked for."""
    message = _(
        "Those moves are for {found} × {found}, not {size} × {size}. The top left square is a1."
    )
    return InvalidMoveError(message.format(found=found, size=stated))


def has_moves(words: str) -> bool:
    """Whether a title or a comment begins with a move, or has two in a row."""
    return bool(_MOVES.search(_SCORED_MOVE.sub("", words)))


def seat_flags(words: str) -> str:
    """Who a title or a comment says is to move, as what follows a position."""
    letters = ("".join(groups) for groups in _WHO_MOVES.findall(words))
    return "".join(f" seat={1 if letter in 'bx' else 2}" for letter in letters)


def without_comment(text: str) -> str:
    """A tidied line of Othello board format, less its `;` and the scores or words after that."""
    board, _semicolon, comment = text.partition(";")
    # Programs put there both the moves that were played next and the moves that are best.
    if has_moves(comment):
        message = _(
            "Moves after a semicolon could be played or only suggested. "
            "To play them, paste a record like this: {record}"
        )
        moves = "".join(re.findall("[a-h][1-8]", _SCORED_MOVE.sub("", comment)))
        record = " ".join([*board.upper().split(), moves])
        raise PositionError(message.format(record=record)).with_example()
    return board + seat_flags(comment)


def split_board(text: str) -> tuple[str, str]:
    """The squares of a tidied board as `x`, `o` and `-`, and who moves if it says.

    It is one line of Othello board format, or rows, which may have their coordinates.
    """
    if _COLUMNS.match(text.lstrip(" ,|")):
        if (numbers := _ROW_NUMBER.findall(text)) != sorted(numbers):
            raise PositionError(_("The rows must be numbered from 1 at the top."))
        text = _ROW_NUMBER.sub("", _COLUMNS.sub("", text)).strip()
    side = ""
    if found := _SIDE_IN_WORDS.search(text):
        letter = found[1] or found[2] or found[3]
        # In a board with spaces between its squares, a last letter may be just the last square.
        if len(found[0]) > 2 or text.count(" ") == 1:
            text, side = text[: found.start()], letter
    squares = text.translate(_SPELLINGS)
    if not side and len(squares) - 1 in _SIZES:
        text, squares, side = text.rstrip(" /|,")[:-1], squares[:-1], squares[-1]
    if strange := sorted(set(squares) - set("xo-")):
        raise PositionError(
            _("A square is written X, O or -, not {text}.").format(text=quoted(strange[0]))
        )
    if len(squares) not in _SIZES:
        raise PositionError(
            _("A Reversi board has 16, 36 or 64 squares, not {count}.").format(count=len(squares))
        )
    # One long line may be broken anywhere. Other uneven rows would shift the squares after them.
    widths = [len(row) for row in re.findall("[^ /|,]+", text)]
    if len(set(widths)) > 1 and (len(widths) > 2 or widths[0] == 1):
        raise PositionError(_("The rows of the grid are not all the same length."))
    return squares, side.translate(_SPELLINGS) or side
