"""Files of one item a line, however an editor, a shell or a spreadsheet saved them."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from waterbug.cli.arguments import named_file
from waterbug.core.encoding import decoded
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import MAX_TEXT

_UNFINISHED_UTF8 = re.compile(rb"[\xc2-\xf4][\x80-\xbf]{0,2}\Z")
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
    # A pipe cannot wait for the whole, so the first block decides. It may end inside a character.
    head = decoded(_UNFINISHED_UTF8.sub(b"", buffered.peek()))
    if head is None:
        raise WaterbugError(_("That file is not text. Save it as UTF-8."))
    text = io.TextIOWrapper(buffered, head.encoding, errors="replace")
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
