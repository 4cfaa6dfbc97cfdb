"""`waterbug table`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from waterbug.cli.arguments import GameId, Moves, Options, Position, named_file, open_match
from waterbug.cli.progress import interruptible, progress
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

if TYPE_CHECKING:
    from waterbug.solvers.listing import Listing

HELP = _("Write the value of every position, as CSV or JSON lines.")
_OUTPUT_HELP = _("Write to a file, which appears only when it is complete.")
_JSON_HELP = _("Write JSON lines, as a file named .jsonl or .json does anyway.")


def table(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=_OUTPUT_HELP)
    ] = None,
    best: Annotated[bool, typer.Option("--best", help=_("Add the best moves."))] = False,
    as_json: Annotated[bool, typer.Option("--json", help=_JSON_HELP)] = False,
) -> None:
    from waterbug.solvers.listing import listing

    match = open_match(game, options, position, moves)
    if output == Path("-"):
        output = None
    output = output and named_file(output)
    as_json |= output is not None and output.suffix.lower() in (".jsonl", ".json")
    with interruptible(), _opened(output) as file:
        with progress():
            found = listing(match.game, match.state, best=best)
        # Rows that scroll past are their own progress.
        with nullcontext() if file.isatty() else progress():
            (_write_json if as_json else _write_csv)(found, file)


@contextmanager
def _opened(path: Path | None) -> Iterator[TextIO]:
    from waterbug.solvers.files import replacing

    try:
        if path is None:
            yield sys.stdout
            sys.stdout.flush()
            return
        # A device or a pipe is written to, never replaced.
        special = path.exists() and not path.is_file()
        with (
            nullcontext(path) if special else replacing(path.resolve()) as draft,
            draft.open("w", encoding="utf-8") as file,
        ):
            yield file
    except BrokenPipeError:
        raise  # The reader has seen enough, and Typer leaves quietly.
    except OSError as error:
        raise WaterbugError(
            _("The table cannot be written to {name}: {cause}.").format(
                name=path or sys.stdout.name, cause=error.strerror
            )
        ) from None


def _write_json(found: Listing, file: TextIO) -> None:
    for row in found.rows:
        file.write(json.dumps(dict(zip(found.columns, row, strict=True))) + "\n")


def _write_csv(found: Listing, file: TextIO) -> None:
    import csv

    # The file turns this into the system's own line end.
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(found.columns)
    if "best" in found.columns:
        writer.writerows([*row, " ".join(best)] for *row, best in found.rows)
    else:
        writer.writerows(found.rows)
