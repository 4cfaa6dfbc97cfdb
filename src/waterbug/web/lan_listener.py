"""Opening a laptop's server to the network that it was asked to, for as long as that is needed."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Sized
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play import friends
from waterbug.play.service import MatchService

from . import networks
from .networks import Network

AWAY_SECONDS = 600
"""An unfinished game by link keeps the network open this long after anybody had it open."""
AFTER_GAME_SECONDS = 300
"""A finished one does so for this long at most, and only while somebody is looking at it."""

_BETWEEN_PAGES_SECONDS = 5
_REMEMBERED_SECONDS = 3_600


@dataclass
class _Invitation:
    seen: float
    going: float
    """When it was last known to be unfinished."""


class LanListener:
    """Listens on the same port at each allowed address. Until then only this computer gets in.

    What is allowed is written in `note`, so that a restart carries on, but on no other network.
    """

    def __init__(self, port: int, protocol: Callable[[], asyncio.Protocol], note: Path) -> None:
        self.port, self._protocol, self._note = port, protocol, note
        self._listeners: dict[str, asyncio.Server] = {}
        self._present: list[Network] = []
        self._allowed: set[str] = set()
        self._invitations: dict[str, _Invitation] = {}
        self._noted = ""
        self._lock = asyncio.Lock()
        with suppress(OSError, ValueError):
            self._noted = note.read_text("utf-8")
            allowed, invited = json.loads(self._noted)
            away = monotonic() - AWAY_SECONDS
            self._allowed = set(allowed)
            self._invitations = {key: _Invitation(away, away) for key in invited}

    @property
    def addresses(self) -> list[str]:
        """Where it is open."""
        return list(self._listeners)

    @property
    def offers(self) -> list[Network]:
        """Where it could be opened, if somebody at the computer chose."""
        return [network for network in self._present if network.key not in self._allowed]

    async def allow(self, address: str | None = None, match_id: str | None = None) -> None:
        """Let the next `sync` open one address, or else the private networks that it is on now."""
        async with self._lock:
            present = await asyncio.to_thread(networks.networks)
            if address is None:
                chosen = [network for network in present if network.kind == "private"]
            elif not (chosen := [network for network in present if network.address == address]):
                raise WaterbugError(_("This computer is no longer on that network."))
            self._allowed &= {network.key for network in present}
            self._allowed |= {network.key for network in chosen}
            if match_id:
                self._invitations[match_id] = _Invitation(monotonic(), monotonic())

    async def sync(self, lessons: Callable[[], Sized], matches: MatchService) -> None:
        """Be open just where it is allowed, and while a lesson or a game by link needs it."""
        async with self._lock:
            in_lesson = bool(lessons())
            wanted = await self._in_game(matches) or in_lesson
            self._present = await asyncio.to_thread(networks.networks)
            if not (in_lesson or self._invitations):
                self._allowed.clear()
            allowed = [it.address for it in self._present if wanted and it.key in self._allowed]
            await self._listen_at(allowed)
            self._write_note()

    async def close(self) -> None:
        await self._listen_at([])

    async def _listen_at(self, addresses: list[str]) -> None:
        loop, listeners = asyncio.get_running_loop(), {}
        for address in dict.fromkeys(addresses):
            with suppress(OSError):  # The adapter is down, or the port is taken on it.
                listeners[address] = self._listeners.get(address) or await loop.create_server(
                    self._protocol, address, self.port, backlog=2048
                )
        for address in self._listeners.keys() - listeners.keys():
            self._listeners[address].close()
        self._listeners = listeners

    async def _in_game(self, matches: MatchService) -> bool:
        """Whether invited friends are playing. An invitation passes on to their next game."""
        now, wanted, remembered = monotonic(), False, {}
        for match_id, invitation in self._invitations.items():
            with suppress(WaterbugError):
                opened = await matches.open(match_id)
                while following := await friends.next_game(matches, opened.live):
                    opened = await matches.open(following.record.id)
                if any(opened.present(it.player) for it in opened.live.record.seats if it.player):
                    invitation.seen = now
                if opened.live.to_move:
                    invitation.going = now
                    wanted |= now - invitation.seen < AWAY_SECONDS
                elif now - invitation.going < AFTER_GAME_SECONDS:
                    wanted |= now - invitation.seen < _BETWEEN_PAGES_SECONDS
                if now - invitation.seen < _REMEMBERED_SECONDS:
                    remembered[opened.live.record.id] = invitation
        self._invitations = remembered
        return wanted

    def _write_note(self) -> None:
        text = json.dumps([sorted(self._allowed), sorted(self._invitations)])
        if text != self._noted:
            self._noted = text
            with suppress(OSError):
                self._note.write_text(text, "utf-8")
