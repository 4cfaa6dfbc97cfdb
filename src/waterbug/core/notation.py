"""Forgiving readers for what people type: numbers, squares, move lists and position flags."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .errors import InvalidMoveError, PositionError, WaterbugError
from .i18n import _

MAX_TEXT = 4_000
"""Characters in one position, option or move."""
MAX_TRANSCRIPT = 500_000
"""Characters in a list of moves. The longest match of the longest moves fits."""

# What editors, tablets and East Asian keyboards make of plain text, and what it was.
_TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"), ""),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "“”"), '"'),
    ord("—"): "--",
    ord("…"): "...",
    **{0xFEE0 + code: chr(code) for code in range(ord("!"), ord("~") + 1)},
}
_MAX_DIGITS = 30
# `12.` or `12)` before a move. In `1.2`, where a move is a number, nobody can say what was meant.
_MOVE_NUMBER = re.compile(r"(?<![^ ,])([0-9]{1,5})(?:\.+|\))(?= ?[^ ,])(?![0-9]+(?:[ ,]|$))")
# Alone, `1,618` is two numbers. The zero of `2,048` or the one space of `1,618, 5` says otherwise.
_THOUSANDS = re.compile(
    r"""
      (?<![0-9])[0-9]{1,3}[,\ \xa0\u202f]0[0-9]{2}(?![0-9])
    | (?<![0-9])[0-9]{1,3},[0-9]{3}(?=,[\ \t]+[0-9]+(?![0-9:]))
    | (?<=[0-9],[\ \t])[0-9]{1,3},[0-9]{3}(?![0-9])
    """,
    re.VERBOSE,
)


def check_length(text: str, error: type[WaterbugError], limit: int) -> None:
    """Refuse text that is longer than a limit."""
    if len(text) > limit:
        raise error(_("That is too long: the limit is {limit:,} characters.").format(limit=limit))


def check_thousands(text: str, error: type[WaterbugError]) -> None:
    """Refuse untidied text in which one number would be read as two."""
    if found := _THOUSANDS.search(text):
        raise thousands_refusal(found[0], error)


def thousands_refusal(number: str, error: type[WaterbugError]) -> WaterbugError:
    """The refusal of a number that seems to have thousands marks."""
    message = _(
        "{text} could be one number or more. Leave out thousands marks, like this: {example}"
    )
    example = re.sub(r"\D", "", number[:_MAX_DIGITS])
    shown = quoted(" ".join(number.split()))
    return error(message.format(text=shown, example=example)).with_example()


def tidy(text: str, error: type[WaterbugError], limit: int = MAX_TEXT) -> str:
    """Lower-case text with single spaces, and none beside a comma, colon, slash or `@`."""
    check_length(text, error, limit)
    text = " ".join(text.translate(_TYPOGRAPHY).lower().split())
    return re.sub(r" ?([,:/@]) ?", r"\1", text).replace("= ", "=") if " " in text else text


def quoted(text: str) -> str:
    """Someone's text, made short and printable enough to repeat in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"


def listed(items: Iterable[object]) -> str:
    """Items with commas between, for a message."""
    return ", ".join(map(str, items))


def joined(numbers: Iterable[object]) -> str:
    """Items with bare commas between, for notation."""
    return ",".join(map(str, numbers))


def whole(text: str) -> int | None:
    """The whole number written in `text`, if that is all it holds."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS else None


def wholes(text: str) -> tuple[int, ...] | None:
    """The comma-separated whole numbers in `text`, if that is all it holds."""
    numbers = [whole(part) for part in text.split(",")]
    found = tuple(number for number in numbers if number is not None)
    return found if len(found) == len(numbers) else None


def number_list(text: str) -> tuple[int, ...] | None:
    """As `wholes`, or with spaces in place of every comma. A mixture is more than one list."""
    return wholes(text if "," in text else text.replace(" ", ","))


def square_name(index: int, cols: int) -> str:
    """`a1` for the top left square, counting along the rows."""
    row, col = divmod(index, cols)
    return f"{chr(ord('a') + col)}{row + 1}"


def square_index(name: str, cols: int) -> int:
    """The reverse of `square_name`, for a name that is known to be good."""
    return (int(name[1:]) - 1) * cols + ord(name[0]) - ord("a")


def read_square(text: str, rows: int, cols: int) -> int:
    """The index of a typed square, or a refusal that says what the board holds."""
    if re.fullmatch(r"[a-z][1-9][0-9]?", text) and (
        ord(text[0]) - ord("a") < cols and int(text[1:]) <= rows
    ):
        return square_index(text, cols)
    raise InvalidMoveError(
        _("{text} is not on this board, which runs from a1 to {last}.").format(
            text=quoted(text), last=square_name(rows * cols - 1, cols)
        )
    )


def check_move_numbers(numbers: Sequence[int]) -> None:
    """Refuse numbering that goes back, as it does in two columns or two games."""
    if [*numbers] != sorted(numbers):
        raise InvalidMoveError(_("The moves are not numbered in order."))


def split_moves(text: str) -> list[str]:
    """The moves of a tidied list, less any numbering. Commas separate, except in `r:3,4`."""
    moves: list[str] = []
    text = re.sub(r";|,(?=[a-z]+:|=|(?<=[0-9],)[a-z])", " ", text)
    check_move_numbers([*map(int, _MOVE_NUMBER.findall(text))])
    for word in re.sub(r" ?- ?", "-", _MOVE_NUMBER.sub(" ", text)).split():
        moves += [word.rstrip(",")] if re.match(r"[a-z]+:|=", word) else word.split(",")
    return [move for move in moves if move]


class PositionFlags(NamedTuple):
    """What may follow a written position: `seat=3`, `out=1,4` and `due`."""

    seat: int | None = None
    out: frozenset[int] = frozenset()
    due: bool = False

    @property
    def mover(self) -> int:
        """The seat to move: seat 1 unless the position says otherwise."""
        return self.seat or 1

    def side(self, letter: str) -> int:
        """The seat to move in a game that writes it as `x` or `o`."""
        if not letter:
            return self.mover
        if letter not in ("x", "o"):
            raise PositionError(
                _("Who moves is written x or o, not {text}.").format(text=quoted(letter))
            )
        seat = 1 if letter == "x" else 2
        if self.seat not in (None, seat):
            raise PositionError(_("The position names two different players to move."))
        return seat


def split_flags(text: str) -> tuple[str, PositionFlags]:
    """Separate a tidied position from the flags that follow it."""
    body: list[str] = []
    found: dict[str, tuple[int, ...]] = {}
    for word in text.replace(" =", "=").split():
        key, equals, value = word.partition("=")
        if word != "due" and not (equals and key in ("seat", "out")):
            body.append(word)
            continue
        numbers = () if word == "due" else wholes(value)
        if numbers is None or (key == "seat" and len(numbers) > 1):
            raise PositionError(
                _("{text} should look like seat=3 or out=1,4.").format(text=quoted(word))
            )
        if found.setdefault(key, numbers) != numbers:
            raise PositionError(_("The position gives {key} twice.").format(key=key))
    seat = found["seat"][0] if "seat" in found else None
    return " ".join(body), PositionFlags(seat, frozenset(found.get("out", ())), "due" in found)
