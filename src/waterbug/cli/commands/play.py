"""`waterbug play`: a game at the terminal."""

from __future__ import annotations

from random import Random
from typing import Annotated, Any

import typer

from waterbug.cli import match_text
from waterbug.cli.arguments import GameId, Moves, Options, Position, open_match
from waterbug.core.board import View, board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.notation import tidy

HELP = _("Play a game in the terminal.")
_PLAYERS_HELP = _("By seat, with commas between: human, or bot:1 to bot:5.")


def play(
    game: GameId,
    options: Options = None,
    position: Position = None,
    moves: Moves = "",
    players: Annotated[str | None, typer.Option(help=_PLAYERS_HELP)] = None,
    seed: Annotated[int | None, typer.Option(help=_("Make the dice repeatable."))] = None,
) -> None:
    from waterbug.coach.bots import choose_move
    from waterbug.coach.move_values import TABLE_BUDGET
    from waterbug.coach.players import read_players

    match = open_match(game, options, position, moves)
    board_of(match.game).check_fits()
    levels = read_players(players.split(",") if players else None, match)
    people = {seat for seat, level in enumerate(levels, 1) if level is None}
    dice, bots = Random(seed), Random(None if seed is None else f"bots {seed}")
    print(_("Type a move, or one of: help, undo, redo, quit."))
    announced = len(match.steps)
    while True:
        match.advance(dice)
        _announce(match, announced)
        announced = len(match.steps)
        level = None if match.over else levels[match.state.seat - 1]
        if level is not None:
            seen = [step.before for step in match.steps]
            match.play(choose_move(match.game, match.state, level, bots, seen, TABLE_BUDGET))
            continue
        print(f"\n{match_text.board_and_state(match)}")
        if match.over:
            return
        print(match_text.legal_moves(match))
        if not _take_turn(match, people):
            print(_("Stopped at: {position}").format(position=match.summary()["full_position"]))
            return


def _announce(match: Match[Any], since: int) -> None:
    badges = View.of(match).badges
    for step in match.steps[since:]:
        if said := board_of(match.game).announce(step, badges):
            print(said)


def _take_turn(match: Match[Any], people: set[int]) -> bool:
    """Ask until the match changes. False if the person leaves instead."""
    while True:
        try:
            line = tidy(input("> "), WaterbugError)
            if line in ("quit", "exit"):
                return False
            if line in ("help", "?"):
                print(*(tip.text for tip in board_of(match.game).tips()), sep="\n")
                continue
            if line == "undo":
                match.rewind(match.undo_length(people))
            elif line == "redo":
                match.forward(match.redo_length(people))
            elif line == TIMEOUT:
                raise WaterbugError(_("There is no clock in the terminal."))
            else:
                match.play(line)
        except WaterbugError as error:
            print(error)
        except (EOFError, KeyboardInterrupt):
            print()
            return False
        else:
            return True
