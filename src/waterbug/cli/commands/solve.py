"""`waterbug solve`."""

from __future__ import annotations

import json
import sys
from typing import Annotated, Any

import typer

from waterbug import solvers
from waterbug.cli import match_text, solution_text
from waterbug.cli.arguments import (
    GameId,
    Json,
    Moves,
    Options,
    Position,
    open_match,
    read_moves,
    read_options,
)
from waterbug.cli.lines import numbered_lines, position_in
from waterbug.cli.progress import interruptible, progress
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.values import OutOfReachError, TooSlowError
from waterbug.games import make_game

HELP = _("Find who wins, how fast, and by which move.")
_POSITIONS_HELP = _("Solve each line of a file, or with - of standard input.")
_VALUE_ONLY_HELP = _("Leave out the value of each move.")
_SECONDS_HELP = _("Think for this long at most, and estimate if there is no exact answer by then.")
_FORCE_HELP = _("Solve a position exactly even if that may take hours.")


def solve(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    positions: Annotated[str | None, typer.Option(metavar="FILE", help=_POSITIONS_HELP)] = None,
    value_only: Annotated[bool, typer.Option("--value-only", help=_VALUE_ONLY_HELP)] = False,
    seconds: Annotated[float | None, typer.Option(metavar="N", help=_SECONDS_HELP)] = None,
    as_json: Json = False,
    force: Annotated[bool, typer.Option("--force", help=_FORCE_HELP)] = False,
) -> None:
    if seconds is not None:
        solvers.check_seconds(seconds)
    with interruptible():
        if positions is None:
            match = open_match(game, options, position, moves)
            solution = _solve(match, value_only, seconds, force)
            print(_as_json(match, solution) if as_json else _as_text(match, solution))
            return
        if position is not None:
            raise WaterbugError(_("Give --position or --positions, not both."))
        if positions == "-" and moves == "@-":
            raise WaterbugError(_("Standard input can hold the moves or the positions, not both."))
        moves = read_moves(moves)
        rules, failed = make_game(game, read_options(options)), False
        for number, text in numbered_lines(positions):
            try:
                match = Match.load(rules, moves, position_in(text), moves_expected=True)
                solution = _solve(match, value_only, seconds, force)
            except WaterbugError as error:
                failed = True
                message = _("Line {number}: {cause}").format(number=number, cause=error)
                print(message, file=sys.stderr)
                continue
            if as_json:
                print(_as_json(match, solution, line=number), flush=True)
            else:
                print(solution_text.one_line(match.position, solution), flush=True)
        if failed:
            raise typer.Exit(2)


def _solve(
    match: Match[Any], value_only: bool, seconds: float | None, force: bool
) -> solvers.Solution:
    try:
        with progress():
            return solvers.solve(match, value_only=value_only, seconds=seconds, force=force)
    except TooSlowError as error:
        message = _("{cause} For an estimate, add --seconds 5. To try anyway, add --force.")
        raise TooSlowError(message.format(cause=error)) from None
    except OutOfReachError as error:
        message = _("{cause} For an estimate, add --seconds 5.")
        raise OutOfReachError(message.format(cause=error)) from None


def _as_json(match: Match[Any], solution: solvers.Solution, **more: int) -> str:
    game = match.game
    where = {"game": game.about.id, "options": dict(game.options), "position": match.position}
    return json.dumps(more | where | {"seat": match.state.seat} | solution.summary())


def _as_text(match: Match[Any], solution: solvers.Solution) -> str:
    if match.game.result(match.state):
        return match_text.board_and_state(match)
    # The value is that of the position, even where repeating it has ended this match.
    fresh = Match(match.game, match.game.text(match.state, full=True))
    return "\n".join([match_text.board_and_state(fresh), *solution_text.in_full(solution)])
