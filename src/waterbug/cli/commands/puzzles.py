"""`waterbug puzzles`."""

from __future__ import annotations

import json
import sys
from typing import Annotated

import typer

from waterbug.cli.arguments import GameId, Json, Options, Position, open_match
from waterbug.cli.progress import interruptible, progress
from waterbug.core.i18n import _, ngettext
from waterbug.core.tutor import tutor_of

HELP = _("Make puzzles, from the easiest to the hardest.")


def puzzles(
    game: GameId,
    options: Options = None,
    position: Position = None,
    count: Annotated[int, typer.Option(metavar="N", help=_("How many."))] = 10,
    seed: Annotated[int, typer.Option(metavar="S", help=_("Each seed gives its own set."))] = 1,
    as_json: Json = False,
) -> None:
    from waterbug.coach import puzzles as making

    rules = open_match(game, options, position, "").game
    with interruptible(), progress():
        found = making.puzzles(rules, count, seed)
    if changed := tutor_of(rules).scaled_for_puzzles().options.items() - rules.options.items():
        message = _("These keep the rules, but use a size that suits puzzles: {options}.")
        print(message.format(options=" ".join(map("=".join, sorted(changed)))), file=sys.stderr)
    for number, puzzle in enumerate(found, 1):
        if as_json:
            print(json.dumps(puzzle._asdict()))
        else:
            line = _("{number}. {position}  {task}  Answer: {solutions}")
            fields = puzzle._asdict() | {"solutions": " ".join(puzzle.solutions)}
            print(line.format(number=number, **fields))
    if len(found) < count:
        message = ngettext(
            "Only {count} puzzle was found under these rules.",
            "Only {count} different puzzles were found under these rules.",
            len(found),
        )
        print(message.format(count=len(found)), file=sys.stderr)
