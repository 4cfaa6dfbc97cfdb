"""Files of one item a line, however an editor, a shell or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from waterbug.cli.arguments import named_file
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import MAX_TEXT

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_PADDING = " \t\n\x1a\xa0\ufeff"
# A cell such as #N/A is no comment: the rest of its line must not pass for the whole.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]{3,}[!?]).*|^\ufeff?(?:```|sep=).*")
_NUMBER = r"[0-9]+(?:\.00?)?"
_NUMBER_CELLS = re.compile(rf"{_NUMBER}(?:(?: ?; ?{_NUMBER})*|(?: ?[,\t] ?{_NUMBER})*)")


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """What each line of a file says, with its number. `-` is standard input.

    Blank lines and `#` comments are left out. Lines are read as they are needed, so that another
    program can hold a conversation through a pipe.
    """
    try:
        if name == "-":
            yield from _read(sys.stdin.buffer if sys.stdin else io.BytesIO())
        else:
            with named_file(Path(name)).open("rb") as file:
                yield from _read(file)
    except OSError as error:
        raise WaterbugError(
            _("The file {name} cannot be read: {cause}.").format(name=name, cause=error.strerror)
        ) from None


def _read(file: BinaryIO) -> Iterator[tuple[int, str]]:
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, _encoding(buffered.peek(4)), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(2 * MAX_TEXT), ""), 1):
        rest = line
        while rest and not rest.endswith("\n"):  # An endless line must not fill the memory.
            rest = text.readline(MAX_TEXT)
        if said := _content(line):
            yield number, said


def _content(line: str) -> str:
    """A line without its comment, and without what a spreadsheet adds to cells."""
    said = _COMMENT.sub("", line).replace('"', "").strip(_PADDING).rstrip(",;" + _PADDING)
    if _NUMBER_CELLS.fullmatch(said):
        # Where a comma is the decimal point, semicolons part the cells.
        return re.sub(r"\.0+", "", said).replace(";", ",")
    return said


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero that goes with a plain first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head[:2].find(0), "utf-8")
