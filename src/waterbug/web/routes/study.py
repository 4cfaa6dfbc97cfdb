"""A board that is not stored: for exploring and puzzles. The page keeps the moves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse
from pydantic import Field, StrictInt

from waterbug.api.coaching import hint_steps, values_of
from waterbug.api.frames import Json, Seating, frame, frames, link
from waterbug.coach.experiments import plans_for
from waterbug.coach.hints import LONGEST_LINE
from waterbug.coach.players import HUMAN, read_players
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.games import describe
from waterbug.play.live import open_match, read_badges
from waterbug.web.access import allow_analysis, allow_hints
from waterbug.web.context import Player, Server, page
from waterbug.web.links import linked_badges, linked_match

from .matches import Setting

router = APIRouter()

MAX_LINE = 2_000
"""Moves on a board that is not stored."""


class Line(Setting):
    moves: Annotated[list[str], Field(max_length=MAX_LINE, default_factory=list)]
    badges: list[StrictInt] | None = None

    def badges_in(self, match: Match[Any]) -> Sequence[int]:
        """Each seat's badge. New rules or a typed position may have left these behind."""
        fitting = len(self.badges or ()) == match.game.seats
        return read_badges(self.badges if fitting else None, match)

    def link(self, match: Match[Any], page: str) -> str:
        """The address of a match's position, in these colours."""
        return link(match, page, badges=self.badges_in(match))

    def match(self) -> Match[Any]:
        """Where the moves lead."""
        match = open_match(self.game, self.options or {}, self.position)
        for move in self.moves:
            match.play(move)
        return match


class Showing(Line):
    players: list[str] | None = None
    watching: bool = False
    """Nobody moves, and no dice are thrown."""
    seen: int = MAX_LINE
    """How many of the moves the page has shown already."""
    picked: Annotated[str, Field(max_length=100)] = ""
    tall: bool = False


class Watching(Setting):
    moves: Annotated[list[str], Field(max_length=LONGEST_LINE)]
    players: list[str]
    badges: list[StrictInt] | None = None
    tall: bool = False


async def _switches(server: Server, player: Player) -> dict[str, bool]:
    allows = server.school.allows
    return {"hints": allows(player, "hints"), "analysis": allows(player, "analysis")}


Switches = Annotated[dict[str, bool], Depends(_switches)]
"""The help that no teacher has switched off for this browser."""


class Activity(NamedTuple):
    """A page that goes with a game."""

    key: str
    title: str
    blurb: str
    address: str


def activities(game: Game[Any]) -> list[Activity]:
    """The pages on which a game can be studied under its options."""
    pages = [
        ("explore", _("Explore"), _("Set up any position, and see what each move is worth.")),
        ("patterns", _("Patterns"), _("Colour in your guesses, then have them checked.")),
        ("puzzles", _("Puzzles"), _("Find the move, from easy to hard.")),
    ]
    if plans_for(game):
        pages.append(("experiments", _("Experiment"), _("Pit two plans against each other.")))
    return [Activity(*entry, link(Match(game), entry[0])) for entry in pages]


def study_page(
    kind: str, match: Match[Any], opening: Mapping[str, object], switches: Switches, **more: object
) -> HTMLResponse:
    """One of the coach's pages. Its script is given the game's rules and `opening`."""
    game = match.game
    return page(
        f"coach/{kind}.html",
        kind=kind,
        switches=switches,
        game=game,
        about=describe(type(game)),
        activities=activities(game),
        play=link(match, at_start=True),
        opening={"game": game.about.id, "options": game.options, **opening},
        **more,
    )


@router.get("/explore/{game_id}", dependencies=[Depends(allow_analysis)])
async def explore_page(
    game_id: str, request: Request, switches: Switches, line: str = ""
) -> HTMLResponse:
    """`line` is a list of moves to step through."""
    match = linked_match(game_id, request, "line")
    position = match.game.text(match.start, full=True)
    match.play_all(line)
    opening = {"position": position, "line": match.moves, "badges": linked_badges(request, match)}
    return study_page("explore", match, opening, switches)


@router.get("/api/study/switches")
async def read_switches(switches: Switches) -> Json:
    return switches


@router.post("/api/study/screen")
def show(body: Showing, server: Server) -> Json:
    """The board after some moves, and after the dice and passes that follow them."""
    match = body.match()
    if not body.watching:
        match.advance(server.matches.dice)
    seats = range(1, match.game.seats + 1)
    levels = read_players(body.players or [HUMAN for _seat in seats], match)
    mine = [] if body.watching else [seat for seat in seats if levels[seat - 1] is None]
    seating = Seating(body.badges_in(match), levels, mine)
    return match.summary() | {
        "frames": frames(match, seating, len(match.steps) - body.seen, body.picked, body.tall),
        "picked": body.picked,
        "link": body.link(match, "play"),
    }


@router.post("/api/study/line")
def watch(body: Watching) -> list[Json]:
    """A frame before a hint's line of play, and one after each of its moves."""
    match = open_match(body.game, body.options or {}, body.position)
    seating = Seating(read_badges(body.badges, match), read_players(body.players, match))
    shown = [frame(match, seating, tall=body.tall, touchable=False)]
    for move in body.moves:
        match.play(move)
        shown.append(frame(match, seating, tall=body.tall, touchable=False))
    return shown


@router.post("/api/study/values", dependencies=[Depends(allow_analysis)])
async def value_moves(body: Line, server: Server) -> Json:
    match = body.match()
    match.game.require_thrown(match.state)
    return await server.jobs.run(values_of, match, body.badges_in(match))


@router.post("/api/study/hint", dependencies=[Depends(allow_hints)])
async def give_hint(body: Line, server: Server) -> Json:
    return await server.jobs.run(hint_steps, body.match())
