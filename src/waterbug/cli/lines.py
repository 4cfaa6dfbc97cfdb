"""Files of one position a line, however an editor, a shell or a spreadsheet saved them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TextIO

from waterbug.cli.arguments import opened_text
from waterbug.core.errors import PositionError
from waterbug.core.notation import MAX_TEXT, check_length, thousands_refusal

_PADDING = " \t\n\x1a\xa0\ufeff"
# A cell such as #N/A or #### is no comment: the rest of its line must not pass for the whole.
_ERROR_CELL = r"#(?:N/[AD]|NV\b|[¡¿]?[A-ZÚ/0]{3,}[!?]|#++(?=[,;\t]))|(?<=[,;\t])#++(?=\s*+$)"
_COMMENT = re.compile(rf"(?<!#)(?!{_ERROR_CELL})#.*|^\ufeff?(?:```[a-z]*+|sep=.)\s*+$")
_NUMBER = r"[0-9]+(?:\.00?)?"
_NUMBER_CELLS = re.compile(rf"{_NUMBER}(?:(?: ?; ?{_NUMBER})*|(?: ?[,\t] ?{_NUMBER})*)")
_CELL = re.compile(r'"[^"]*+"|[^,;\t]++')


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """What each line of a file says, with its number. `-` is standard input.

    Blank lines and `#` comments are left out. Lines are read as they are needed, so that another
    program can hold a conversation through a pipe.
    """
    with opened_text(name) as text:
        yield from _read(text)


def _read(text: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(2 * MAX_TEXT), ""), 1):
        rest = line
        while rest and not rest.endswith("\n"):  # An endless line must not fill the memory.
            rest = text.readline(MAX_TEXT)
        said = _COMMENT.sub("", line)
        # What was cut short stays too long to be read, unless only its comment was cut.
        if rest is not line and said == line and len(line) > MAX_TEXT:
            yield number, line
        elif said.strip(',;"' + _PADDING):
            yield number, said.strip(_PADDING)


def position_in(line: str) -> str:
    """A line without what a spreadsheet adds to cells."""
    check_length(line, PositionError, MAX_TEXT)
    said = line.replace('"', "").strip(_PADDING).rstrip(",;" + _PADDING)
    # Where a comma is the decimal point, semicolons or tabs part the cells.
    parted = re.split("[;\t]", said) if re.search("[;\t]", said) else _CELL.findall(line)
    cells = [cell for part in parted if (cell := part.strip('"' + _PADDING))]
    if len(cells) > 1 and re.fullmatch(r"[0-9,.;\s]+", said):
        for cell in cells:
            if "," in cell or " " in cell:
                raise thousands_refusal(cell, PositionError)
    if _NUMBER_CELLS.fullmatch(said):
        return re.sub(r"\.0+", "", said).replace(";", ",")
    return said
