"""The routes of games and matches."""

from __future__ import annotations

import asyncio
from time import monotonic
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response, WebSocket
from pydantic import BaseModel, StrictInt

from waterbug.api.frames import Json
from waterbug.api.screen import screen_text
from waterbug.classroom import rounds
from waterbug.classroom.registry import no_such_class
from waterbug.coach.players import HUMAN, read_players
from waterbug.core.board import board_of
from waterbug.core.game import PASS
from waterbug.core.match import Match
from waterbug.core.seat_colours import colours_in
from waterbug.games import describe, game_classes, make_game_on_screen
from waterbug.play import friends
from waterbug.play.live import LiveMatch, open_match
from waterbug.play.open_match import OpenMatch
from waterbug.play.record import MatchEnding
from waterbug.play.tally import tally
from waterbug.web.context import Player, Server, Services
from waterbug.web.sockets import tell

router = APIRouter(prefix="/api")

_SECONDS_A_MATCH = 0.2
"""A socket can go from match to match no faster than this."""


class Rules(BaseModel, extra="forbid"):
    game: str
    options: dict[str, Any] | None = None


class Setting(Rules):
    position: str | None = None


class Start(Setting):
    record: str | None = None

    async def opened(self) -> Match[Any]:
        """The match that this describes."""
        rules = self.game, self.options or {}, self.position
        if self.record is None:
            return open_match(*rules)
        return await asyncio.to_thread(open_match, *rules, self.record)


class NewMatch(Start):
    players: list[str] | None = None
    opponent: str | None = None
    """Without `players`: who has every seat but the next to move."""
    badges: list[StrictInt] | None = None


class Rematch(BaseModel):
    options: dict[str, Any] | None = None
    """Between friends: other rules for the next game."""


class Versioned(BaseModel):
    version: StrictInt


class Move(Versioned):
    move: str


@router.get("/games")
async def list_games() -> list[Json]:
    return [dict(describe(rules)) for rules in game_classes()]


@router.post("/games/check")
async def check_rules(body: Rules) -> Json:
    """The options as a match would have them, without making one."""
    game = make_game_on_screen(body.game, body.options or {}, in_form=True)
    board_of(game).check_fits()
    return dict(game.options)


@router.post("/matches")
async def create_match(body: NewMatch, server: Server, player: Player) -> Json:
    match = await body.opened()
    players, seats = body.players, match.game.seats
    if players is None and body.opponent is not None:
        players = [body.opponent] * seats
        read_players(players, match)  # In a game for one, a bad name would go unnoticed.
        players[_next_to_choose(match) - 1] = HUMAN
    if body.players is None and match.over:
        players = [HUMAN] * seats  # No bot had a hand in a game that was over when it came.
    badges = colours_in(body.record or "", seats) if body.badges is None else body.badges
    live = LiveMatch.new(player, match, players, badges)
    return (await server.matches.begin(live)).describe(player)


def _next_to_choose(match: Match[Any]) -> int:
    """The seat to move, or the one after it if it can only pass."""
    state = match.state
    seat: int = (match.game.after(state, PASS) if match.legal_moves == [PASS] else state).seat
    return seat


@router.get("/matches/{match_id}")
async def read_match(match_id: str, server: Server, player: Player) -> Json:
    return (await server.matches.open(match_id, player)).live.describe(player)


@router.post("/matches/{match_id}/moves")
async def make_move(match_id: str, body: Move, server: Server, player: Player) -> Json:
    return (await server.matches.move(match_id, player, body.version, body.move)).describe(player)


@router.post("/matches/{match_id}/undo")
async def undo(match_id: str, body: Versioned, server: Server, player: Player) -> Json:
    return (await server.matches.undo(match_id, player, body.version)).describe(player)


@router.post("/matches/{match_id}/redo")
async def redo(match_id: str, body: Versioned, server: Server, player: Player) -> Json:
    return (await server.matches.redo(match_id, player, body.version)).describe(player)


@router.post("/matches/{match_id}/rematch")
async def rematch(
    match_id: str, server: Server, player: Player, body: Rematch | None = None
) -> Json:
    live = (await server.matches.open(match_id, player)).live
    if live.record.policy.shared and live.seats_of(player):
        options = body.options if body else None
        return (await friends.play_again(server.matches, live, options)).describe(player)
    if not live.record.round:
        return (await server.matches.begin(live.rematch(player))).describe(player)
    if not (room := server.school.find(live.record.owner)):
        raise no_such_class()
    async with server.school.changing(room):
        return (await rounds.play_again(room, match_id, player)).describe(player)


@router.get("/matches/{match_id}/tally")
async def read_tally(match_id: str, server: Server, player: Player) -> Json:
    live = (await server.matches.open(match_id, player)).live
    return tally(live.match, await own_endings(live, server, player))


async def own_endings(live: LiveMatch, server: Services, player: str) -> list[MatchEnding]:
    """How a player's matches like this one ended. Moves that were pasted in are not theirs."""
    endings = await server.store.matches.endings(player, live.record)
    return [ending for ending in endings if not ending.loaded]


@router.get("/matches/{match_id}/screen")
async def read_screen(
    match_id: str,
    server: Server,
    player: Player,
    since: Annotated[int | None, Query(ge=0)] = None,
    picked: Annotated[str, Query(max_length=100)] = "",
    tall: bool = False,
) -> Response:
    room = await server.matches.open(match_id, player)
    view = player, since, picked, tall, room.seconds_used
    text = screen_text(room.live, *view)
    return Response(text, media_type="application/json")


@router.websocket("/matches/{match_id}/live")
async def watch(
    socket: WebSocket, match_id: str, server: Server, player: Player, tall: bool | None = None
) -> None:
    """Sends the version now and at each change. Given `tall`, each change is sent as its screen.

    A page that goes on to another match sends that match's id, and keeps the socket.
    """
    wanted: str | None = match_id
    while wanted:
        room = await server.matches.open(wanted, player)
        soonest = monotonic() + _SECONDS_A_MATCH
        if wanted := await _follow(socket, room, server, player, tall):
            await asyncio.sleep(soonest - monotonic())


async def _follow(
    socket: WebSocket, room: OpenMatch, server: Server, player: str, tall: bool | None
) -> str | None:
    told = None

    async def news() -> Json | str | None:
        nonlocal told
        if not (room.live.mover and room.live.mover.player == player):
            await asyncio.sleep(0)  # Whoever moves next is told first.
        live, since, told = room.live, told, room.live.version
        if since == told:
            return None
        if tall is None:
            return {"version": told}
        if since is None:
            return {"id": live.record.id, "version": told}
        view = player, since, "", tall, room.seconds_used
        return screen_text(live, *view)

    with room.watch(player) as changed:
        return await tell(socket, changed, news)
