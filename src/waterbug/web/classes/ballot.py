"""A poll's position as a pupil's page shows it, and its moves as the teacher's page lists them."""

from __future__ import annotations

from typing import Any, NamedTuple

from waterbug.api.frames import Json, SeatView, frame
from waterbug.classroom import polls, verdicts
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _, language
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of

from .titles import variation

_MOST_LISTED = 300
_FEW = 8
"""With no more moves than this, the projector gives the value of every one."""
_MOST_UNCHOSEN = 4
"""With more, it gives this many of the best moves that nobody voted for."""


class Choice(NamedTuple):
    """A move of a poll."""

    move: str
    words: str
    votes: int
    hands: int
    """How many of the votes the teacher counted."""
    worth: str
    best: bool
    exact: bool


def in_words(match: Match[Any], move: str) -> str:
    """A move, without giving away whether it is a right answer."""
    game = match.game
    if game.free_entry:
        return move.upper().replace("-", " ")
    return lesson_of(game).move_in_words(match.state, move)


def choices(room: OpenClass, every: bool) -> list[Choice]:
    """Each move with votes, most first, then some without; or `every` move in a steady order."""
    match, totals, hands = polls.question(room), polls.totals(room), polls.hands(room)
    values = verdicts.read_moves(room.lesson.activity.values)
    voted = [move for move, _count in totals.most_common()]
    if every:
        offered = strategy_of(match.game).actions(match.state) if match.game.free_entry else []
        moves = [*[*(offered or ()), *match.legal_moves][:_MOST_LISTED], *sorted(voted)]
    else:
        best = [move for move in values if values[move]["best"] and not totals[move]]
        moves = [*voted, *([*best, *values] if len(values) <= _FEW else best[:_MOST_UNCHOSEN])]
    wrong = _("Wrong") if values and match.game.free_entry else ""
    unknown = {"worth": wrong, "best": False, "exact": True}
    return [
        Choice(
            move, _words(room, match, move), totals[move], hands[move], **values.get(move, unknown)
        )
        for move in dict.fromkeys(moves)
    ]


def screen(room: OpenClass, player: str, picked: str, tall: bool) -> Json:
    """In the form of a match's screen. A vote can be changed until the votes are shown."""
    lesson, here = room.lesson, room.at(player)
    # A page asks for this just after hearing of a poll, by when the poll may have ended.
    ended = room.last_poll if lesson.activity.kind != "poll" else None
    match = ended.match() if ended else polls.question(room)
    voting, seats = lesson.activity.stage == "voting" and not ended, range(1, match.game.seats + 1)
    mine = [match.state.seat] if voting else []
    shown = frame(match, SeatView(seats, [None] * len(seats), mine), picked, tall)
    voted = [pupil for pupil in here if pupil.number in room.votes]
    voter = polls.next_voter(room, player)
    if not voting:
        shown["headline"] = _("Voting has closed. Look up!")
    elif len(here) > 1:
        message = (
            _("Number {number} may change their vote.")
            if voter in room.votes
            else _("Number {number}, vote for a move.")
        )
        shown["headline"] = message.format(number=voter)
    else:
        shown["headline"] = _("You have voted.") if voted else _("Vote for a move!")
    if voted == here and voting and not picked:
        shown |= {
            "active": False,
            "prompt": _("Make another move to change it.") * (len(here) == 1),
        }
    shown["said"] = " ".join(
        _("{nickname}’s vote: {move}").format(
            nickname=nickname(pupil), move=_words(room, match, room.votes[pupil.number])
        )
        for pupil in voted
    )
    return {
        "version": lesson.serial,
        "frames": [shown],
        "picked": picked,
        "voter": voter,
        "rules": variation(match.game),
    }


def _words(room: OpenClass, match: Match[Any], move: str) -> str:
    if (key := (move, language())) not in room.ballot_words:
        room.ballot_words[key] = in_words(match, move)
    return room.ballot_words[key]
