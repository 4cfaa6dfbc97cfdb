"""A poll's position as a pupil's page shows it."""

from __future__ import annotations

from typing import Any

from typing_extensions import TypedDict

from waterbug.api.frames import BoardFrame, BoardReply, SeatView, frame
from waterbug.api.links import workshop_link
from waterbug.classroom.activities._voting import VotingActivity
from waterbug.classroom.activities.poll import PollActivity
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.core.board import board_of
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.lessons.verdicts import move_in_words
from waterbug.render.svg import board_svg

from .titles import variation_apart_from_start


class PollScreen(BoardReply):
    version: int
    picked: str
    voter: int
    name: str
    rules: str
    invention: str
    """Its address in the workshop, if the game is one."""


class DrawnTip(TypedDict):
    text: str
    svg: str


def drawn_tips(game: Game[Any]) -> list[DrawnTip]:
    return [{"text": it.text, "svg": board_svg(it.picture)} for it in board_of(game).tips()]


def poll_screen(classroom: OpenClass, player: str, picked: str, tall: bool) -> PollScreen:
    """In the form of a match's screen. A vote can be changed until the votes are shown."""
    state, poll = classroom.state, PollActivity.latest(classroom)
    match, voting = poll.setup.match(), poll is state.activity and poll.stage == "voting"
    seats, mine = range(1, match.game.seats + 1), [match.state.seat] if voting else []
    shown = frame(match, SeatView(seats, [None] * len(seats), mine), picked, tall)
    say_votes(shown, classroom, player, poll, match, picked if voting else None)
    return {
        "version": state.serial,
        "frames": [shown],
        "picked": picked,
        "voter": poll.next_voter(classroom, player),
        "name": match.game.name,
        "rules": variation_apart_from_start(match.game),
        "invention": workshop_link(match.game),
    }


def say_votes(
    shown: BoardFrame,
    classroom: OpenClass,
    player: str,
    voting: VotingActivity,
    match: Match[Any],
    picked: str | None,
) -> None:
    """Put on a board whose vote is wanted, and a browser's own. With no `picked`, it is shut."""
    here, voter = classroom.state.pupils_at(player), voting.next_voter(classroom, player)
    voted = [pupil for pupil in here if pupil.number in voting.move_of]
    if picked is None:
        shown["headline"] = _("Voting has closed. Look up!")
    elif len(here) > 1:
        message = (
            _("Number {number} may change their vote.")
            if voter in voting.move_of
            else _("Number {number}, vote for a move.")
        )
        shown["headline"] = message.format(number=voter)
    else:
        shown["headline"] = _("You have voted.") if voted else _("Vote for a move!")
    if len(voted) == len(here) and picked == "":
        shown["active"] = False
        shown["prompt"] = _("Make another move to change it.") * (len(here) == 1)
    own = (
        _("{nickname}’s vote: {move}").format(
            nickname=nickname(pupil), move=move_in_words(match, voting.move_of[pupil.number])
        )
        for pupil in voted
    )
    shown["said"] = " ".join(own) or shown["said"]
