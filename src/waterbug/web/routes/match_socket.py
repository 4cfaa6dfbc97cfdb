"""The socket on which a page hears of its match, and plays it with no request for each tap."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext
from functools import partial
from time import perf_counter
from typing import Any, Literal

from fastapi import WebSocket
from pydantic import BaseModel, ValidationError

from waterbug.api import coach, matches
from waterbug.api.context import Visitor
from waterbug.api.match_view import match_view
from waterbug.api.matches import MatchViewRequest, RematchRequest
from waterbug.api.requests import MoveRequest, VersionRequest
from waterbug.core.errors import WaterbugError
from waterbug.pages.refusals import explain, status_of
from waterbug.play.open_match import OpenMatch
from waterbug.web.brief_views import BriefViews
from waterbug.web.context import AppServices, Player, Services, owner_at
from waterbug.web.routing import json_router
from waterbug.web.sockets import ON_ANSWER, Conversation, PageNumber, in_own_task

router = json_router("/api")


class _Ask(BaseModel, extra="forbid"):
    """What would otherwise be a request to one of a match's routes."""

    ask: PageNumber
    """Its number, which the answer repeats."""
    match: str
    route: Literal["moves", "undo", "redo", "screen", "tally", "rematch"]
    body: dict[str, Any]


@router.websocket("/matches/{match_id}/live")
async def watch(
    socket: WebSocket,
    services: AppServices,
    browser: Player,
    match_id: str,
    tall: bool | None = None,
    brief: bool = False,
) -> None:
    """A page that goes on to another match names that match, and keeps the socket."""
    await services.matches.open(match_id)  # With no such match, the socket never opens.
    async with Conversation(socket) as page:
        with closing(_Watcher(page, services, browser, tall, brief)) as watcher:
            await watcher.follow(match_id)
            await in_own_task(watcher.listen(socket.scope.get(ON_ANSWER)))
        await page.close()


class _Changed(asyncio.Event):
    """It is not set while a page is being answered, since a move's answer has its news."""

    answering = False

    def set(self) -> None:
        if not self.answering:
            super().set()


class _Watcher:
    """One page, and the match that it follows."""

    _opened: OpenMatch
    _changed: _Changed
    _told: int | None

    def __init__(
        self, page: Conversation, services: Services, browser: str, tall: bool | None, brief: bool
    ) -> None:
        self._page, self._services, self._browser, self._tall = page, services, browser, tall
        self._brief = BriefViews() if brief else None
        self._following = ExitStack()
        self._in_order = asyncio.Lock()
        """Each view goes on from the last, so none may overtake another, or be broken off."""

    def close(self) -> None:
        self._following.close()

    async def follow(self, match_id: str) -> None:
        async with self._in_order:
            player = await owner_at(self._services, self._browser, match_id)
            await self._watch(match_id, player, caught_up=False)

    async def listen(self, on_answer: Callable[[str, int, float], None] | None) -> None:
        """Until the page leaves, or says something that no page would."""
        moves_first = self._services.moves_first
        async for text in self._page.heard():
            await self._page.pace()
            if not text.startswith("{"):
                await self._services.database.peers.catch_up()
                await self.follow(text)
                continue
            try:
                asked = _Ask.model_validate_json(text)
            except ValidationError:
                return
            began = perf_counter()
            if asked.route in ("tally", "rematch"):
                await moves_first.give_way()
            with moves_first.moving() if asked.route == "moves" else nullcontext():
                status = await self.answer(asked)
            if on_answer:
                on_answer(f"socket/{asked.route}", status, perf_counter() - began)

    async def answer(self, asked: _Ask) -> int:
        """Answer as the route would, but a change with the view that it leads to."""
        async with self._in_order:
            self._changed.answering = True
            try:
                status, body = 200, self._short(await self._do(asked))
            except WaterbugError as error:
                status, body = status_of(error), {"detail": str(error)}
            except ValidationError as error:
                problem = {**error.errors()[0], "loc": ("body", *error.errors()[0]["loc"])}
                status, body = 400, {"detail": explain(problem)}
            await self._page.say({"answer": asked.ask, "status": status, "body": body})
        self._changed.answering = False
        if self._told != self._opened.live.version:
            self._changed.set()
        return status

    async def _watch(self, match_id: str, player: str, caught_up: bool) -> None:
        opened = await self._services.matches.open(match_id, player)
        self.close()
        self._opened, self._player, self._changed = opened, player, _Changed()
        self._told = opened.live.version if caught_up else None
        self._next_update = matches.updates(opened, player, self._tall, self._told)
        self._following.enter_context(opened.watch(player, self._changed))
        self._following.enter_context(self._page.telling(self._changed, self._push))

    async def _do(self, asked: _Ask) -> Any:
        services, key = self._services, asked.match
        if not self._only_looks(asked):
            await services.database.peers.catch_up()
        player = await owner_at(services, self._browser, key)
        # The match may also have been read again from the store, or the device have another child.
        if await services.matches.find(key) is not self._opened or player != self._player:
            await self._watch(key, player, caught_up=key != self._opened.live.record.id)
        opened = self._opened
        match asked.route:
            case "screen":
                seen = MatchViewRequest.model_validate(asked.body)
                view = match_view(opened, player, seen.since, seen.picked, seen.tall)
                return await self._with_offers(view)
            case "tally":
                return await matches.read_tally(services, player, key)
            case "rematch":
                if opened.live.record.round:
                    live = await services.classes.play_again(opened.live, self._browser)
                    return {"id": live.record.id, "version": live.version}
                return await matches.rematch(services, player, key, RematchRequest())
            case "moves":
                move = MoveRequest.model_validate(asked.body)
                await services.matches.move(key, player, move.version, move.move)
            case "undo" | "redo":
                change = services.matches.undo if asked.route == "undo" else services.matches.redo
                await change(key, player, VersionRequest.model_validate(asked.body).version)
        await asyncio.sleep(0)  # Those who were waiting are told first.
        return await self._news()

    def _only_looks(self, asked: _Ask) -> bool:
        """At the board as this server has it. If another has a later one, that will be pushed."""
        live = self._opened.live
        same = (asked.match, asked.body.get("since")) == (live.record.id, live.version)
        return same and asked.route == "screen"

    async def _push(self) -> None:
        async with self._in_order:
            if update := await self._news():
                await self._page.say(self._short(update))

    async def _news(self) -> Any:
        if update := await self._next_update():
            self._told = update["version"]
        return await self._with_offers(update)

    async def _with_offers(self, view: Any) -> Any:
        """In a class the coach's offers need no solver, so they come as a game begins and ends."""
        in_class = self._opened.live.record.round
        if in_class and view and "frames" in view and (view["over"] or view["since"] is None):
            allows = partial(self._services.classes.allows, self._browser)
            visitor = Visitor(self._player, hints=allows("hints"), analysis=allows("analysis"))
            view["offers"] = await coach.offers(self._services, visitor, view["id"])
        return view

    def _short(self, message: Any) -> object:
        if self._brief and message and "frames" in message:
            return self._brief.shorten(message)
        return message
