"""Starting a match, playing it, and following it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from time import time
from typing import Annotated, Any, NotRequired

from pydantic import BaseModel, Field, StrictInt
from typing_extensions import TypedDict

from waterbug.coach.players import HUMAN, read_players
from waterbug.core.board import board_of
from waterbug.core.game import PASS, Game
from waterbug.core.match import Match
from waterbug.core.seat_colours import colours_in
from waterbug.games import GameDescription, describe, every_class, make_game_on_screen
from waterbug.play import friends
from waterbug.play.live import LiveMatch, MatchReply
from waterbug.play.open_match import OpenMatch
from waterbug.play.ports import UnfinishedMatch
from waterbug.play.record import MatchEnding
from waterbug.play.tally import TallyReply, tally

from .context import Backend
from .links import QueryPairs, linked_badges, linked_match, read_query
from .match_view import MatchView, match_view
from .requests import GameRequest, MoveRequest, Picked, RecordRequest, VersionRequest

FRIEND_SECONDS = 24 * 3600
"""After this long with no move, a friend is no longer taken to be waiting."""


class NewMatchRequest(RecordRequest):
    players: list[str] | None = None
    opponent: str | None = None
    """Without `players`: who has every seat but the next to move."""
    badges: list[StrictInt] | None = None


class RematchRequest(BaseModel):
    options: dict[str, Any] | None = None
    """Between friends: other rules for the next game."""


class MatchViewRequest(BaseModel):
    since: Annotated[int | None, Field(ge=0, le=10**9)] = None
    picked: Picked = ""
    tall: bool = False


class VersionNotice(TypedDict):
    id: NotRequired[str]
    version: int


class LinkedStart(TypedDict):
    """What a page sends as a `NewMatchRequest`."""

    game: str
    options: Mapping[str, str]
    position: str
    badges: Sequence[int]
    opponent: str | None


def games() -> list[GameDescription]:
    return [describe(rules) for rules in every_class()]


def check_options(request: GameRequest) -> dict[str, str]:
    """The options as a match would have them, without making one."""
    game = make_game_on_screen(request.game, request.options or {}, in_form=True)
    board_of(game).check_fits()
    return dict(game.options)


async def create(backend: Backend, player: str, request: NewMatchRequest) -> MatchReply:
    match = await request.load(backend.jobs)
    players, seats = request.players, match.game.seats
    if players is None and request.opponent is not None:
        players = [request.opponent] * seats
        read_players(players, match)  # In a game for one, a bad name would go unnoticed.
        players[_next_to_choose(match) - 1] = HUMAN
    if request.players is None and match.over:
        players = [HUMAN] * seats  # No bot had a hand in a game that was over when it came.
    badges = colours_in(request.record or "", seats) if request.badges is None else request.badges
    live = LiveMatch.new(player, match, players, badges)
    return (await backend.matches.begin(live)).describe(player)


def _next_to_choose(match: Match[Any]) -> int:
    """The seat to move, or the one after it if it can only pass."""
    state = match.state
    seat: int = (match.game.after(state, PASS) if match.legal_moves == [PASS] else state).seat
    return seat


async def read(backend: Backend, player: str, match_id: str) -> MatchReply:
    return (await backend.matches.open(match_id, player)).live.describe(player)


async def view(
    backend: Backend, player: str, match_id: str, request: MatchViewRequest
) -> MatchView:
    opened = await backend.matches.open(match_id, player)
    return match_view(opened, player, request.since, request.picked, request.tall)


async def move(backend: Backend, player: str, match_id: str, request: MoveRequest) -> MatchReply:
    live = await backend.matches.move(match_id, player, request.version, request.move)
    return live.describe(player)


async def undo(backend: Backend, player: str, match_id: str, request: VersionRequest) -> MatchReply:
    return (await backend.matches.undo(match_id, player, request.version)).describe(player)


async def redo(backend: Backend, player: str, match_id: str, request: VersionRequest) -> MatchReply:
    return (await backend.matches.redo(match_id, player, request.version)).describe(player)


async def rematch(
    backend: Backend, player: str, match_id: str, request: RematchRequest
) -> MatchReply:
    """The next game, outside any class: with the same friends, or else the player's own."""
    live = (await backend.matches.open(match_id, player)).live
    if live.record.policy.shared and live.seats_of(player):
        return (await friends.play_again(backend.matches, live, request.options)).describe(player)
    return (await backend.matches.begin(live.rematch(player))).describe(player)


async def read_tally(backend: Backend, player: str, match_id: str) -> TallyReply:
    live = (await backend.matches.open(match_id, player)).live
    return tally(live.match, await own_endings(backend, player, live))


async def own_endings(backend: Backend, player: str, live: LiveMatch) -> list[MatchEnding]:
    """How a player's matches like this one ended. Moves that were pasted in are not theirs."""
    endings = await backend.store.matches.endings(player, live.record)
    return [ending for ending in endings if not ending.loaded]


async def follow_link(
    backend: Backend, player: str, game_id: str, query: QueryPairs
) -> UnfinishedMatch | tuple[Game[Any], LinkedStart]:
    """The match that a link would start. A bare link resumes one that was left unfinished."""
    match = linked_match(game_id, query, "opponent")
    game, store = match.game, backend.store.matches
    if not read_query(query) and (going := await store.unfinished(player, game.about.id)):
        return going
    start: LinkedStart = {
        "game": game.about.id,
        "options": game.options,
        "position": game.text(match.start, full=True),
        "badges": linked_badges(query, match),
        "opponent": read_query(query).get("opponent"),
    }
    return game, start


async def unfinished_with_friend(backend: Backend, player: str) -> UnfinishedMatch | None:
    """The match by link in which a friend may still be waiting."""
    return await backend.store.matches.unfinished_by_link(player, time() - FRIEND_SECONDS)


def updates(
    opened: OpenMatch, player: str, tall: bool | None, told: int | None = None
) -> Callable[[], Awaitable[MatchView | VersionNotice | None]]:
    """A function that gives a watcher what has changed since they last asked, if anything.

    At first that is the version, unless they were `told` it. Given `tall`, each later change
    comes as its view.
    """

    async def next_update() -> MatchView | VersionNotice | None:
        nonlocal told
        if told == opened.live.version:
            return None
        if not (opened.live.mover and opened.live.mover.player == player):
            await asyncio.sleep(0)  # Whoever moves next is told first.
        since, told = told, opened.live.version
        if tall is None:
            return {"version": told}
        if since is None:
            return {"id": opened.live.record.id, "version": told}
        return match_view(opened, player, since, "", tall)

    return next_update
