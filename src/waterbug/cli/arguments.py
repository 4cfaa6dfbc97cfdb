"""The arguments that commands share: `GAME [key=value …] [--position] [--moves] [--json]`."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO, TextIO

import typer

from waterbug.core.encoding import decoded
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.notation import MAX_TRANSCRIPT, quoted
from waterbug.core.options import split_options
from waterbug.core.records import nothing_to_load
from waterbug.games import make_game

if TYPE_CHECKING:
    from waterbug.coach.move_values import TimeBudget

_UNFINISHED_UTF8 = re.compile(rb"[\xc2-\xf4][\x80-\xbf]{0,2}\Z")

GameId = Annotated[str, typer.Argument(metavar="GAME", help=_("A game's id, such as nim."))]
Options = Annotated[
    list[str] | None,
    typer.Argument(metavar="[KEY=VALUE]...", help=_("Options: see waterbug games GAME.")),
]
Position = Annotated[str | None, typer.Option(help=_("Begin here instead of at the start."))]
Moves = Annotated[
    str,
    typer.Option(
        help=_("Moves to play first, or the record of a game. @FILE reads it from a file.")
    ),
]
Seconds = Annotated[
    float | None,
    typer.Option(metavar="N", help=_("Wait this long at most for a position's exact value.")),
]
Json = Annotated[bool, typer.Option("--json", help=_("Print JSON, for programs."))]


def read_options(words: list[str] | None) -> dict[str, str]:
    """The `key=value` words of a command line, however the shell split them."""
    return split_options(" ".join(words or ()))


def open_match(
    game: str, options: list[str] | None, position: str | None, moves: str
) -> Match[Any]:
    """The match that a command line describes."""
    rules = make_game(game, read_options(options))
    return Match.load(rules, read_moves(moves), position, moves_expected=True)


def read_moves(moves: str) -> str:
    """What `--moves` gives. A long record is more than a system lets a command line hold."""
    if not moves.startswith("@") or moves.startswith("@@"):  # The second is a pass in Reversi.
        return moves
    with opened_text(moves[1:]) as text:
        record = text.read(MAX_TRANSCRIPT + 1)
    if not record.strip():
        raise nothing_to_load()
    return record


def named_file(path: Path) -> Path:
    """A typed path with its `~` spelled out, or a refusal of one that the system cannot follow."""
    with suppress(RuntimeError):  # There is no such user, so it is only an odd name.
        path = path.expanduser()
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        message = _("{file} cannot be used as a name: {reason}.")
        raise WaterbugError(message.format(file=quoted(str(path)), reason=error.strerror)) from None
    return path


@contextmanager
def opened_text(name: str) -> Iterator[TextIO]:
    """A file to read, in whatever encoding it was saved. `-` is standard input."""
    try:
        if name == "-":
            yield _as_text(sys.stdin.buffer if sys.stdin else io.BytesIO())
        else:
            with named_file(Path(name)).open("rb") as file:
                yield _as_text(file)
    except OSError as error:
        raise WaterbugError(
            _("The file {name} cannot be read: {cause}.").format(name=name, cause=error.strerror)
        ) from None


def _as_text(file: BinaryIO) -> TextIO:
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    # A pipe cannot wait for the whole, so the first block decides. It may end inside a character.
    head = decoded(_UNFINISHED_UTF8.sub(b"", buffered.peek()))
    if head is None:
        raise WaterbugError(_("That file is not text. Save it as UTF-8."))
    return io.TextIOWrapper(buffered, head.encoding, errors="replace")


def write_out(out: Path, content: bytes) -> None:
    """Write the file that `--out` names, and say so."""
    try:
        out.write_bytes(content)
    except OSError as error:
        message = _("Cannot write {file}: {reason}.")
        raise WaterbugError(message.format(file=out, reason=error.strerror)) from None
    print(_("Wrote {file}.").format(file=out))


def budget(seconds: float | None) -> TimeBudget:
    """What `--seconds` means to the coach."""
    from waterbug.coach.move_values import FULL_BUDGET, TimeBudget
    from waterbug.solvers import check_seconds

    if seconds is None:
        return FULL_BUDGET
    check_seconds(seconds)
    return TimeBudget(seconds, seconds)
