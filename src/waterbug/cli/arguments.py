"""The arguments that commands share: `GAME [key=value …] [--position] [--moves] [--json]`."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.notation import quoted
from waterbug.core.options import split_options
from waterbug.games import make_game

if TYPE_CHECKING:
    from waterbug.coach.move_values import TimeBudget

GameId = Annotated[str, typer.Argument(metavar="GAME", help=_("A game's id, such as nim."))]
Options = Annotated[
    list[str] | None,
    typer.Argument(metavar="[KEY=VALUE]...", help=_("Options: see waterbug games GAME.")),
]
Position = Annotated[str | None, typer.Option(help=_("Begin here instead of at the start."))]
Moves = Annotated[str, typer.Option(help=_("Moves to play first, or the record of a game."))]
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
    return Match.load(make_game(game, read_options(options)), moves, position, moves_expected=True)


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
